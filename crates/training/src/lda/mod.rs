//! The second stage: latent Dirichlet allocation gives each content token a topic.

mod chain;
mod draw;
mod sampler;
mod shard;
mod warm_up;

use std::cmp::Reverse;
use std::iter::repeat_n;
use std::path::Path;

use rand::RngExt;

use crate::checkpoint::{Autosave, Checkpoint, Tensor, key};
use crate::corpus::Corpus;
use crate::error::Result;
use crate::progress::Stage;
use crate::random::{Purpose, stream};
use crate::run::Run;
use crate::senses::{ASSIGNMENTS, Labels};
use crate::settings::TopicPlan;
use chain::Chain;

/// Fits a topic model. Topics are numbered by falling share.
pub(crate) fn fit(run: &Run, corpus: &Corpus, plan: &TopicPlan) -> Result<Labels> {
    let key = key((corpus.digest, plan, run.identity()));
    let path = run.work.path("topics", key, "safetensors");
    if !path.exists() {
        sample(run, corpus, plan, &path)?;
    }
    Ok(Labels { key, width: plan.topics, saved: Checkpoint::open(&path)? })
}

fn sample(run: &Run, corpus: &Corpus, plan: &TopicPlan, path: &Path) -> Result<()> {
    let passages = &corpus.content_tokens;
    let (words, tokens) = (corpus.vocabulary().len(), passages.ids.len());
    let mut autosave = Autosave::new(run.work, path);
    let restored = autosave.restore()?;
    let done = restored.as_ref().map_or(Ok(0), Checkpoint::steps_done)?;
    run.progress.begin(Stage::Topics, done as u64, Some(plan.sweeps as u64));

    let mut assignments = match restored {
        Some(saved) => run.work.on_disk(saved.get(ASSIGNMENTS)?.iter().copied()),
        None => {
            // A passage starts in one topic, so the words that occur together start together.
            let mut random = stream(run.seed, Purpose::FirstTopics, 0, 0);
            let lengths = (0..passages.len()).map(|passage| passages.span(passage).len());
            let first = |length| repeat_n(random.random_range(0..plan.topics as u8), length);
            run.work.on_disk(lengths.flat_map(first))
        }
    }?;
    let mut chain = Chain::new(plan, passages, &assignments, words, run.threads)?;
    for sweep in done..plan.sweeps {
        chain.sweep(&mut assignments, warm_up::priors(plan, sweep), run.seed, sweep);
        autosave.offer(sweep + 1, vec![Tensor::new(ASSIGNMENTS, &assignments, &[tokens])])?;
        run.progress.advance(1);
    }

    let mut by_share: Vec<usize> = (0..plan.topics).collect();
    by_share.sort_by_key(|&topic| Reverse(chain.topic_counts()[topic]));
    let mut rank = [0; 256];
    by_share.iter().zip(0..=u8::MAX).for_each(|(&topic, place)| rank[topic] = place);
    assignments.iter_mut().for_each(|topic| *topic = rank[usize::from(*topic)]);
    let counts: Vec<u32> = (0..words)
        .map(|word| chain.word_counts(word))
        .flat_map(|row| by_share.iter().map(|&topic| row[topic] as u32))
        .collect();

    Labels::save(run.work, path, &assignments, &counts, plan.topics)?;
    autosave.discard();
    run.progress.end();
    Ok(())
}

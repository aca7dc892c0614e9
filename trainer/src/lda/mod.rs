//! The second stage: latent Dirichlet allocation gives each topical token a topic.

mod chain;
mod draw;
mod sampler;

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use rand::RngExt;

use crate::checkpoint::{Autosave, Checkpoint, Tensor, key};
use crate::corpus::Corpus;
use crate::error::{At, Result};
use crate::memory::Buffer;
use crate::progress::Stage;
use crate::random::{Purpose, stream};
use crate::run::Run;
use crate::settings::TopicPlan;
use chain::Chain;

const ASSIGNMENTS: &str = "assignments";
const COUNTS: &str = "counts";

/// A fitted topic model. Topics are numbered by falling share.
pub(crate) struct Topics {
    pub key: u64,
    pub len: usize,
    pub beta: f32,
    saved: Checkpoint,
}

impl Topics {
    pub fn fit(run: &Run, corpus: &Corpus, plan: &TopicPlan) -> Result<Self> {
        let key = key((corpus.digest, plan, run.identity()));
        let path = run.work.path("topics", key, "safetensors");
        if !path.exists() {
            sample(run, corpus, plan, &path)?;
        }
        Ok(Self { key, len: plan.topics, beta: plan.beta, saved: Checkpoint::open(&path)? })
    }

    /// The topic of each of the corpus's topical tokens.
    pub fn assignments(&self) -> Result<&[u8]> {
        self.saved.get(ASSIGNMENTS)
    }

    /// count(word, topic), a row for each word.
    pub fn counts(&self) -> Result<&[u32]> {
        self.saved.get(COUNTS)
    }
}

fn sample(run: &Run, corpus: &Corpus, plan: &TopicPlan, path: &Path) -> Result<()> {
    let (words, tokens) = (corpus.vocabulary().len(), corpus.topical.ids.len());
    let mut autosave = Autosave::new(run.work, path);
    let restored = autosave.restore()?;
    let done = restored.as_ref().map_or(Ok(0), Checkpoint::steps_done)?;
    run.progress.begin(Stage::Topics, done as u64, Some(plan.sweeps as u64));

    let folder = run.work.scratch();
    let mut assignments = match restored {
        Some(saved) => on_disk(folder, saved.get(ASSIGNMENTS)?.iter().copied()),
        None => {
            let mut random = stream(run.seed, Purpose::FirstTopics, 0, 0);
            on_disk(folder, (0..tokens).map(|_| random.random_range(0..plan.topics as u8)))
        }
    }
    .at(folder)?;
    let mut chain = Chain::new(plan, &corpus.topical, &assignments, words, run.threads)?;
    for sweep in done..plan.sweeps {
        chain.sweep(&mut assignments, run.seed, sweep);
        autosave.offer(sweep + 1, vec![Tensor::new(ASSIGNMENTS, &assignments, &[tokens])])?;
        run.progress.advance(1);
    }

    let mut by_share: Vec<usize> = (0..plan.topics).collect();
    by_share.sort_by_key(|&topic| Reverse(chain.topic_counts()[topic]));
    let mut rank = [0; 256];
    by_share.iter().zip(0..=u8::MAX).for_each(|(&topic, place)| rank[topic] = place);
    assignments.iter_mut().for_each(|topic| *topic = rank[usize::from(*topic)]);
    let counts: Vec<u32> = chain
        .word_counts()
        .flat_map(|row| by_share.iter().map(|&topic| row[topic] as u32))
        .collect();

    let tensors = [
        Tensor::new(ASSIGNMENTS, &assignments, &[tokens]),
        Tensor::new(COUNTS, &counts, &[words, plan.topics]),
    ];
    run.work.save(path, &tensors)?;
    autosave.discard();
    run.progress.end();
    Ok(())
}

/// The file is written before it is mapped, so that a full disk is an error and not a signal.
fn on_disk(folder: &Path, mut topics: impl Iterator<Item = u8>) -> io::Result<Buffer<u8>> {
    let mut writer = BufWriter::with_capacity(1 << 20, tempfile::tempfile_in(folder)?);
    topics.try_for_each(|topic| writer.write_all(&[topic]))?;
    Buffer::backed_by(writer.into_inner()?)
}

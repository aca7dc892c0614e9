//! The third stage: a vector for each word, and an offset from it for each sense.

mod adagrad;
mod descent;
mod examples;
mod glove;
mod huang;
mod kernels;
mod learner;
mod noise;
mod tile;
mod weights;
mod word2vec;

use std::path::Path;

use ndarray::Array2;
use polyseme_quantise::Learnt;

use crate::checkpoint::{Autosave, Checkpoint, Tensor, key};
use crate::corpus::Corpus;
use crate::error::Result;
use crate::run::Run;
use crate::senses::{Sense, SenseTable};
use crate::settings::{Objective, Pairs, VectorPlan};
use examples::Examples;
use glove::Glove;
use huang::Huang;
use learner::Trainable;
use word2vec::Word2vec;

pub(crate) struct Vectors {
    dim: usize,
    saved: Checkpoint,
}

impl Vectors {
    /// `source` is the key of whatever gave `senses`.
    pub fn learn(
        run: &Run,
        corpus: &Corpus,
        senses: &SenseTable,
        source: u64,
        plan: &VectorPlan,
    ) -> Result<Self> {
        let key = key((source, plan, run.identity()));
        let path = run.work.path("vectors", key, "safetensors");
        if !path.exists() {
            train(run, corpus, senses, plan, &path)?;
        }
        Ok(Self { dim: plan.dim, saved: Checkpoint::open(&path)? })
    }

    pub fn learnt(&self) -> Result<Learnt> {
        let matrix = |name| {
            let values: &[f32] = self.saved.get(name)?;
            Array2::from_shape_vec((values.len() / self.dim, self.dim), values.to_vec())
                .map_err(|_| self.saved.damaged())
        };
        Ok(Learnt {
            words: matrix("words")?,
            contexts: matrix("contexts")?,
            offsets: matrix("offsets")?,
        })
    }
}

fn train(
    run: &Run,
    corpus: &Corpus,
    table: &SenseTable,
    plan: &VectorPlan,
    path: &Path,
) -> Result<()> {
    let examples = Examples::new(corpus, table, plan);
    let embedding: Box<dyn Trainable> = match plan.embedding {
        Objective::Skipgram | Objective::Cbow => Box::new(Word2vec::new(plan, &examples, run.seed)),
        Objective::Glove => Box::new(Glove::new(run, plan, &examples)?),
        Objective::Huang(huang) => Box::new(Huang::new(plan, huang, &examples, run.seed)),
    };
    let mut autosave = Autosave::new(run.work, path);
    let mut weights = learner::learn(run, plan, &*embedding, &mut autosave)?;

    let (words, senses, dim) = (corpus.vocabulary().len(), &table.senses, plan.dim);
    let (word_vectors, offsets) = weights.inputs.unpad().split_at_mut(words * dim);
    if plan.pairs == Pairs::Independent {
        as_offsets(word_vectors, offsets, dim, senses, &examples.label_counts);
    }
    let contexts = match plan.embedding {
        // A word has one vector, wherever it stands in the window.
        Objective::Huang(_) => &vec![0.0; words * dim],
        _ => &weights.outputs.unpad()[..words * dim],
    };
    let listed: Vec<u32> = senses.iter().flat_map(|it| [it.word, it.id.into(), it.count]).collect();
    let tensors = [
        Tensor::new("words", word_vectors, &[words, dim]),
        Tensor::new("offsets", offsets, &[senses.len(), dim]),
        Tensor::new("contexts", contexts, &[words, dim]),
        Tensor::new("senses", &listed, &[senses.len(), 3]),
    ];
    run.work.save(path, &tensors)?;
    autosave.discard();
    run.progress.end();
    Ok(())
}

/// Rewrites independent pair vectors as offsets from the mean of each word's occurrences.
/// `counts` starts with how often each word occurred outside its pairs.
fn as_offsets(words: &mut [f32], pairs: &mut [f32], dim: usize, senses: &[Sense], counts: &[u64]) {
    let mut seen = counts.to_vec();
    for (sense, pair) in senses.iter().zip(pairs.chunks(dim)) {
        let word = sense.word as usize;
        seen[word] += u64::from(sense.count);
        let share = sense.count as f32 / seen[word] as f32;
        let mean = &mut words[word * dim..][..dim];
        mean.iter_mut().zip(pair).for_each(|(mean, pair)| *mean += share * (pair - *mean));
    }
    for (sense, pair) in senses.iter().zip(pairs.chunks_mut(dim)) {
        let mean = &words[sense.word as usize * dim..][..dim];
        pair.iter_mut().zip(mean).for_each(|(pair, mean)| *pair -= mean);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn independent_pairs_become_offsets_from_the_mean_occurrence() {
        let senses = [(0, 1), (1, 2)].map(|(id, count)| Sense { word: 0, id, count });
        let (mut words, mut pairs) = ([4.0, 7.0], [8.0, 0.0]);
        as_offsets(&mut words, &mut pairs, 1, &senses, &[1, 5]);
        assert_eq!((words, pairs), ([3.0, 7.0], [5.0, -3.0]));
    }
}

//! Senses without topics: each frequent word's contexts are clustered (Huang et al., 2012), and
//! every occurrence is labelled with the nearest cluster.

mod contexts;
mod prototypes;
mod restaurant;

use std::cmp::Reverse;
use std::iter::repeat_n;
use std::path::Path;

use ndarray::{Array1, Array2};
use polyseme_core::parts::{Clusters, Matrix, Parts};
use rayon::prelude::*;

use crate::checkpoint::{Checkpoint, key};
use crate::corpus::Corpus;
use crate::error::Result;
use crate::progress::Stage;
use crate::random::{Purpose, stream};
use crate::run::Run;
use crate::senses::Labels;
use crate::settings::{ClusterPlan, Senses, VectorPlan};
use contexts::{Contexts, Place, directions, greatest, idf, sample};

/// A word is clustered if it occurs this many times as often as a sense must.
const FREQUENT: u64 = 10;

/// Shaping adds each word's vector as a context, which leans to its commonest sense. Offsets made
/// longer by this factor get clear of that, and much longer ones lose the word.
const STRETCH: f32 = 1.3;

pub(crate) struct Clustering<'a> {
    pub run: &'a Run<'a>,
    pub corpus: &'a Corpus,
    pub plan: &'a ClusterPlan,
    pub vectors: &'a VectorPlan,
}

impl Clustering<'_> {
    /// `learn_words` gives the one vector a word that contexts are made of. It is not called if a
    /// checkpoint holds the result.
    pub fn label(&self, learn_words: impl FnOnce() -> Result<Matrix>) -> Result<Labels> {
        let Self { run, corpus, plan, vectors } = *self;
        let key = key((corpus.digest, plan, vectors, run.identity()));
        let path = run.work.path("clusters", key, "safetensors");
        if !path.exists() {
            let contexts = Contexts::new(corpus, &learn_words()?);
            run.progress.begin(Stage::Clusters, 0, Some(corpus.vocabulary().len() as u64));
            self.relabel(&contexts, &self.centroids(&contexts), &path)?;
            run.progress.end();
        }
        Ok(Labels { key, width: plan.prototypes, saved: Checkpoint::open(&path)? })
    }

    /// For each word, a row for each sense, or none if the word is not clustered.
    fn centroids(&self, contexts: &Contexts) -> Vec<Array2<f32>> {
        let Self { run, corpus, plan, vectors } = *self;
        let (words, least) = (corpus.vocabulary(), u64::from(vectors.min_sense_count));
        let places = sample(corpus, |id| !words[id].stop && words[id].count >= FREQUENT * least);
        let cluster = |(word, places): (usize, Vec<Place>)| {
            let (contexts, most) = (contexts.at(&places), plan.prototypes);
            let random = &mut stream(run.seed, Purpose::Clusters, 0, word);
            // A sense must be common enough in the corpus, and clear enough in the sample.
            let least = (least * places.len() as u64 / words[word].count) as usize;
            let centroids = match vectors.senses {
                _ if places.is_empty() => Array2::default((0, 0)),
                Senses::Crp => {
                    restaurant::centroids(&contexts, most, least.max(places.len() / 50), random)
                }
                _ => prototypes::centroids(&contexts, most, random),
            };
            run.progress.advance(1);
            centroids
        };
        places.into_par_iter().with_max_len(16).enumerate().map(cluster).collect()
    }

    fn relabel(&self, contexts: &Contexts, centroids: &[Array2<f32>], path: &Path) -> Result<()> {
        let Self { run, corpus, plan, vectors } = *self;
        let (words, content) = (corpus.vocabulary(), &corpus.content_tokens);
        let mut labels = run.work.on_disk(repeat_n(0, content.ids.len()))?;
        let mut rest = &mut labels[..];
        let split = |passage| rest.split_off_mut(..content.span(passage).len()).unwrap_or_default();
        let passages: Vec<&mut [u8]> = (0..content.len()).map(split).collect();
        passages.into_par_iter().enumerate().for_each(|(passage, labels)| {
            let passage = corpus.tokens.get(passage);
            let mut context = Array1::zeros(contexts.dim());
            let offsets = (0..passage.len()).filter(|&at| !words[passage[at] as usize].stop);
            for (label, offset) in labels.iter_mut().zip(offsets) {
                let centroids = &centroids[passage[offset] as usize];
                if centroids.nrows() > 1 {
                    contexts.around(passage, offset, &mut context);
                    *label = greatest(&centroids.dot(&context)) as u8;
                }
            }
        });
        let mut counts = vec![0; words.len() * plan.prototypes];
        for (&word, &label) in content.ids.iter().zip(labels.iter()) {
            counts[word as usize * plan.prototypes + usize::from(label)] += 1;
        }
        let rank = |counts| rank(counts, vectors.min_sense_count);
        let ranks: Vec<Vec<u8>> = counts.chunks_mut(plan.prototypes).map(rank).collect();
        for (&word, label) in content.ids.iter().zip(labels.iter_mut()) {
            *label = ranks[word as usize][usize::from(*label)];
        }
        Labels::save(run.work, path, &labels, &counts, plan.prototypes)
    }
}

/// Sorts one word's counts, commonest first, and gives each old label's new one. Unless two of the
/// senses occur `least` times, the word keeps none.
fn rank(counts: &mut [u32], least: u32) -> Vec<u8> {
    let mut order: Vec<usize> = (0..counts.len()).collect();
    order.sort_by_key(|&label| Reverse(counts[label]));
    let mut ranks = vec![0; counts.len()];
    order.iter().zip(0..=u8::MAX).for_each(|(&label, rank)| ranks[label] = rank);
    counts.sort_by_key(|&count| Reverse(count));
    if counts[1] < least {
        counts.fill(0);
    }
    ranks
}

/// Makes a model whose senses are `labels` into one that can tell which of them is meant.
pub(crate) fn complete(parts: &mut Parts, corpus: &Corpus, labels: &Labels) -> Result<()> {
    if let Matrix::Full(offsets) = &mut parts.offsets {
        *offsets *= STRETCH;
    }
    parts.clusters = Some(locate(corpus, labels, parts)?);
    Ok(())
}

/// Where each sense's contexts lie among the vectors of `parts`, which were learnt afresh from the
/// labels and so are turned another way than those that were clustered.
fn locate(corpus: &Corpus, labels: &Labels, parts: &Parts) -> Result<Clusters> {
    let (contexts, assignments) = (Contexts::new(corpus, &parts.words), labels.assignments()?);
    let has_label: Vec<bool> = corpus.vocabulary().iter().map(|word| !word.stop).collect();
    let label = |&Place { passage, offset }: &Place| {
        let before = &corpus.tokens.get(passage as usize)[..offset as usize];
        let content = before.iter().filter(|&&word| has_label[word as usize]);
        usize::from(
            assignments[corpus.content_tokens.span(passage as usize).start + content.count()],
        )
    };
    let senses = |word| parts.senses.row(word).len();
    let places = sample(corpus, |word| senses(word) > 0).into_par_iter().enumerate();
    let values = places.flat_map_iter(|(word, places)| {
        directions(&contexts.at(&places), places.iter().map(label), senses(word))
    });
    let shape = (parts.senses.cells(), contexts.dim());
    let centroids = Array2::from_shape_vec(shape, values.collect()).expect("a row for each sense");
    let words = idf(corpus).zip(has_label.iter().map(|has| !has));
    Ok(Clusters::new(words, Matrix::Full(centroids)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn senses_are_numbered_from_the_commonest_and_a_lone_one_is_dropped() {
        let (mut several, mut lone) = ([5, 30, 2, 9], [1, 30, 2, 0]);
        assert_eq!((rank(&mut several, 5), several), (vec![2, 0, 3, 1], [30, 9, 5, 2]));
        rank(&mut lone, 5);
        assert_eq!(lone, [0; 4]);
    }
}

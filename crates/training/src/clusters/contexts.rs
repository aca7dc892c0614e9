//! The context of an occurrence: the idf-weighted mean of the words on each side of it.

use ndarray::{Array2, ArrayRef1, aview1, s};
use polyseme_core::parts::{Clusters, Matrix};

use crate::corpus::Corpus;

/// Contexts keep only the strongest components, which say what a passage is about.
const MOST_COMPONENTS: usize = 96;
/// Occurrences of a word that are enough to place its centroids.
const SAMPLE: u64 = 2_000;

/// Where a word occurs.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub passage: u32,
    pub offset: u32,
}

pub(super) struct Contexts<'a> {
    corpus: &'a Corpus,
    /// Each word's vector times its idf, end to end.
    weighted: Vec<f32>,
    dim: usize,
}

impl<'a> Contexts<'a> {
    pub fn new(corpus: &'a Corpus, words: &Matrix) -> Self {
        let dim = words.dim().min(MOST_COMPONENTS);
        let weighted = |(word, idf): (usize, f32)| {
            words.row(word).slice_move(s![..dim]).mapv(|value| value * idf)
        };
        Self { corpus, weighted: idf(corpus).enumerate().flat_map(weighted).collect(), dim }
    }

    pub fn dim(&self) -> usize {
        self.dim
    }

    /// Overwrites `context` with the direction of the words around `passage[offset]`.
    pub fn around(&self, passage: &[u32], offset: usize, context: &mut ArrayRef1<f32>) {
        let before = passage[..offset].iter().rev().take(Clusters::REACH);
        let after = passage[offset + 1..].iter().take(Clusters::REACH);
        let window = before.chain(after).map(|&word| word as usize * self.dim);
        let mut sum = [0.0; MOST_COMPONENTS];
        for start in window {
            sum.iter_mut()
                .zip(&self.weighted[start..][..self.dim])
                .for_each(|(sum, part)| *sum += part);
        }
        context.assign(&aview1(&sum[..self.dim]));
        normalise(context);
    }

    /// A row for each place.
    pub fn at(&self, places: &[Place]) -> Array2<f32> {
        let mut contexts = Array2::zeros((places.len(), self.dim));
        for (mut context, place) in contexts.outer_iter_mut().zip(places) {
            let passage = self.corpus.tokens.get(place.passage as usize);
            self.around(passage, place.offset as usize, &mut context);
        }
        contexts
    }
}

/// ln(passages / passages that have the word), for each word.
pub(super) fn idf(corpus: &Corpus) -> impl Iterator<Item = f32> {
    let passages = corpus.tokens.len() as f32;
    corpus.vocabulary().iter().map(move |word| (passages / word.passages as f32).ln().max(0.0))
}

/// For each word that is `wanted`, occurrences spread evenly over the corpus.
pub(super) fn sample(corpus: &Corpus, wanted: impl Fn(usize) -> bool) -> Vec<Vec<Place>> {
    let stride =
        |(word, count): (usize, u64)| if wanted(word) { count.div_ceil(SAMPLE) } else { 0 };
    let counts = corpus.vocabulary().iter().map(|word| word.count);
    let strides: Vec<u64> = counts.enumerate().map(stride).collect();
    let mut until_next = strides.clone();
    let mut places = vec![Vec::new(); strides.len()];
    for passage in 0..corpus.tokens.len() {
        for (&word, offset) in corpus.tokens.get(passage).iter().zip(0..) {
            let (word, passage) = (word as usize, passage as u32);
            if until_next[word] == 1 {
                places[word].push(Place { passage, offset });
                until_next[word] = strides[word];
            } else {
                until_next[word] = until_next[word].saturating_sub(1);
            }
        }
    }
    places
}

/// Scales to unit length, unless the vector is zero.
pub(super) fn normalise(vector: &mut ArrayRef1<f32>) {
    let length = vector.dot(vector).sqrt();
    if length > 0.0 {
        *vector /= length;
    }
}

/// The index of the first greatest value.
pub(super) fn greatest(values: &ArrayRef1<f32>) -> usize {
    (1..values.len()).fold(0, |best, index| if values[index] > values[best] { index } else { best })
}

/// The direction of the contexts that have each label. A label without any gets a zero row.
pub(super) fn directions(
    contexts: &Array2<f32>,
    labels: impl IntoIterator<Item = usize>,
    count: usize,
) -> Array2<f32> {
    let mut sums = Array2::zeros((count, contexts.ncols()));
    for (context, label) in contexts.outer_iter().zip(labels).filter(|&(_, label)| label < count) {
        sums.row_mut(label).scaled_add(1.0, &context);
    }
    sums.outer_iter_mut().for_each(|mut sum| normalise(&mut sum));
    sums
}

/// Unit vectors scattered around the first `groups` axes, taking the axes in turn.
#[cfg(test)]
pub(super) fn scattered(groups: usize, count: usize, seed: u64) -> Array2<f32> {
    use rand::{RngExt, SeedableRng};
    let mut random = crate::random::Random::seed_from_u64(seed);
    let mut points = Array2::from_shape_fn((count, MOST_COMPONENTS), |(point, axis)| {
        f32::from(axis == point % groups) + random.random_range(-0.2..0.2)
    });
    points.outer_iter_mut().for_each(|mut point| normalise(&mut point));
    points
}

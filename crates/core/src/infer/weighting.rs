//! How a word's topic vectors are mixed into one: equation 3, and its refinement.
//!
//! ```text
//! vector(word | text) = Σ weight(t) · vector(word, t)     vector(word, t) = word + offset(word, t)
//! ```

use ndarray::{Array1, ArrayRef1, Zip};

use super::Word;
use crate::parts::{Inference, Parts};
use crate::vector::{Vector, norm, reciprocal};

/// A word's vector under each topic. A topic without an offset leaves the word as it is.
pub(super) struct TopicVectors<'a> {
    word: &'a Vector,
    senses: Vec<(usize, Vector)>,
}

impl<'a> TopicVectors<'a> {
    pub(super) fn new(parts: &Parts, word: &'a Word) -> Self {
        let cells = word.id.into_iter().flat_map(|id| parts.senses.row(id));
        let senses = cells.map(|cell| (cell.id, parts.offsets.row(cell.index) + &word.vector));
        Self { word: &word.vector, senses: senses.collect() }
    }

    /// Equation 3, for weights that sum to 1.
    pub(super) fn mix(&self, weights: &ArrayRef1<f32>) -> Vector {
        let with_offset: f32 = self.senses.iter().map(|(topic, _)| weights[*topic]).sum();
        let mut mixed = self.word * (1.0 - with_offset);
        for (topic, vector) in &self.senses {
            mixed.scaled_add(weights[*topic], vector);
        }
        mixed
    }

    /// The weighted mean of the senses' unit vectors. The dot product of two such means is the
    /// weighted mean of the cosines of all pairs of senses: AvgSimC, or for even weights AvgSim.
    pub(super) fn mean_direction(&self, weight: impl Fn(usize) -> f32) -> Vector {
        let total: f32 = self.senses.iter().map(|(topic, _)| weight(*topic)).sum();
        if reciprocal(total) == 0.0 {
            return self.word * reciprocal(norm(self.word));
        }
        let mut mean = Array1::zeros(self.word.len());
        for (topic, vector) in &self.senses {
            mean.scaled_add(weight(*topic) / total * reciprocal(norm(vector)), vector);
        }
        mean
    }

    /// fit(t) = cos(vector(word, t), nearby words)
    fn fits(&self, nearby: &Vector, topics: usize) -> Array1<f32> {
        let fit = |vector: &Vector| vector.dot(nearby) * reciprocal(norm(vector));
        let mut fits = Array1::from_elem(topics, fit(self.word));
        for (topic, vector) in &self.senses {
            fits[*topic] = fit(vector);
        }
        fits
    }
}

/// How one word's topics are weighted.
pub(crate) struct Weights {
    /// By Gibbs inference alone, or by the distances to a word's clusters.
    pub(crate) gibbs: Array1<f32>,
    /// Of each topic's vector to the nearby words, if they were asked.
    pub(crate) fits: Option<Array1<f32>>,
    /// What the word is mixed by.
    pub(crate) used: Array1<f32>,
}

impl Weights {
    /// As the two papers use them.
    pub(super) fn unchanged(gibbs: Array1<f32>) -> Self {
        Self { used: gibbs.clone(), gibbs, fits: None }
    }

    /// All the weight on one topic.
    pub(super) fn pinned(gibbs: Array1<f32>, topic: usize) -> Self {
        Self { used: one_hot(gibbs.len(), topic), gibbs, fits: None }
    }

    /// weight(t) ∝ gibbs(t)^power · exp(sharpness · fit(t))
    ///
    /// The power falls from 1 as the nearby words give more evidence of their own.
    pub(super) fn refined(
        gibbs: Array1<f32>,
        vectors: &TopicVectors,
        nearby: &Vector,
        inference: &Inference,
    ) -> Self {
        let fits = vectors.fits(nearby, gibbs.len());
        let power = 1.0 + (inference.gibbs_power - 1.0) * norm(nearby);
        let logits = Zip::from(&gibbs).and(&fits).map_collect(|weight, fit| {
            power * libm::logf(weight.max(f32::MIN_POSITIVE)) + inference.sharpness * fit
        });
        Self { used: softmax(&logits), gibbs, fits: Some(fits) }
    }
}

pub(super) fn softmax(logits: &ArrayRef1<f32>) -> Array1<f32> {
    let highest = logits[heaviest(logits)];
    let weights = logits.mapv(|logit| libm::expf(logit - highest));
    &weights / weights.sum()
}

/// The fewest topics that have `mass` of the weight, but at most `most`, heaviest first. Their
/// weights are scaled to sum to 1.
pub(super) fn leading(weights: &Array1<f32>, mass: f32, most: usize) -> Vec<(usize, f32)> {
    let (mut left, mut kept, mut total) = (weights.clone(), Vec::new(), 0.0);
    while total < mass && kept.len() < most {
        let topic = heaviest(&left);
        let weight = std::mem::take(&mut left[topic]);
        if weight <= 0.0 {
            break;
        }
        kept.push((topic, weight));
        total += weight;
    }
    kept.iter_mut().for_each(|(_, weight)| *weight /= total);
    kept
}

pub(super) fn one_hot(topics: usize, topic: usize) -> Array1<f32> {
    Array1::from_shape_fn(topics, |other| f32::from(other == topic))
}

/// The index of the first greatest value.
pub(super) fn heaviest(weights: &ArrayRef1<f32>) -> usize {
    (1..weights.len())
        .fold(0, |best, topic| if weights[topic] > weights[best] { topic } else { best })
}

//! Weights over a word's senses, or over a text's topics.

use ndarray::Array1;

use crate::vector::heaviest;

/// How one word's senses are weighted.
pub struct Weights {
    /// By Gibbs inference alone, or by the distances to the word's clusters.
    pub inferred: Array1<f32>,
    /// Of each sense's vector to the nearby words, if they were asked.
    pub fits: Option<Array1<f32>>,
    /// What the word is mixed by.
    pub used: Array1<f32>,
}

impl Weights {
    /// As the two papers use them.
    pub(super) fn unchanged(inferred: Array1<f32>) -> Self {
        Self { used: inferred.clone(), inferred, fits: None }
    }

    /// All the weight on one sense.
    pub(super) fn pinned(inferred: Array1<f32>, sense: usize) -> Self {
        Self { used: one_hot(inferred.len(), sense), inferred, fits: None }
    }
}

/// The fewest indices that have `mass` of the weight, but at most `most`, heaviest first. Their
/// weights are scaled to sum to 1.
pub(super) fn leading(weights: &Array1<f32>, mass: f32, most: usize) -> Vec<(usize, f32)> {
    let (mut left, mut kept, mut total) = (weights.clone(), Vec::new(), 0.0);
    while total < mass && kept.len() < most {
        let index = heaviest(&left);
        let weight = std::mem::take(&mut left[index]);
        if weight <= 0.0 {
            break;
        }
        kept.push((index, weight));
        total += weight;
    }
    kept.iter_mut().for_each(|(_, weight)| *weight /= total);
    kept
}

pub(super) fn one_hot(length: usize, index: usize) -> Array1<f32> {
    Array1::from_shape_fn(length, |other| f32::from(other == index))
}

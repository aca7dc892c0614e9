//! A vector for an unknown word, from the known words that are spelt most like it.

use ndarray::Array1;

use super::refine::signature;
use crate::Model;
use crate::vector::{Vector, norm, unit};

/// An estimate is shorter than a rare word's vector, so that it counts for less in a sum.
const GUESS_LENGTH: f32 = 0.4;

pub(super) struct Estimate {
    pub(super) vector: Vector,
    pub(super) sources: Vec<usize>,
}

/// A vector for an unknown word: the known words of like spelling, as far as they overlap with
/// it, and its own signature for the rest. Two unrelated unknown words thus stay apart.
pub(super) fn estimate(model: &Model, word: &str) -> Estimate {
    let parts = model.parts();
    let alike: Vec<(f32, usize)> =
        model.spelling_index().most_alike(&parts.vocabulary, word).collect();
    let mut borrowed = Array1::zeros(parts.words.dim());
    for &(overlap, id) in &alike {
        borrowed.scaled_add(libm::powf(overlap, 8.0), &unit(&parts.words.row(id)));
    }
    let trust = alike.first().map_or(0.0, |&(overlap, _)| overlap);
    let mut direction = unit(&borrowed) * trust;
    signature::add(word, 1.0 - trust, &mut direction);

    let rarest = parts.words.row(parts.vocabulary.len() - 1);
    Estimate {
        vector: unit(&direction) * (GUESS_LENGTH * norm(&rarest)),
        sources: alike.into_iter().map(|(_, id)| id).collect(),
    }
}

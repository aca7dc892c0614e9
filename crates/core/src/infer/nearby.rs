//! The direction in which the words around a word point.

use ndarray::Array1;

use super::Word;
use crate::vector::{Vector, norm, reciprocal, unit};

/// A sum shorter than this is weak evidence, and is not stretched to unit length.
const LEAST_EVIDENCE: f32 = 0.5;

pub(super) struct Nearby {
    window: usize,
    /// Each word's unit vector times its rarity.
    clues: Vec<Vector>,
    /// The same for a surrounding passage as a whole.
    passage: Vector,
}

impl Nearby {
    pub(super) fn new(words: &[Word], passage: &[Word], window: usize, dim: usize) -> Self {
        let clue = |word: &Word| &word.vector * (word.rarity * reciprocal(norm(&word.vector)));
        let passage = passage.iter().fold(Array1::zeros(dim), |sum, word| sum + clue(word));
        Self { window, clues: words.iter().map(clue).collect(), passage: unit(&passage) }
    }

    /// Σ clue(j) / √|i − j| over the other words j within the window.
    fn sum(&self, position: usize) -> Vector {
        let mut sum = Array1::zeros(self.passage.len());
        let start = position.saturating_sub(self.window);
        let window = self.clues.iter().enumerate().take(position + self.window + 1).skip(start);
        for (other, clue) in window.filter(|&(other, _)| other != position) {
            sum.scaled_add(1.0 / (other.abs_diff(position) as f32).sqrt(), clue);
        }
        sum
    }

    /// Of the text alone.
    pub(super) fn in_text(&self, position: usize) -> Vector {
        direction(self.sum(position))
    }

    /// Of the text and the passage.
    pub(super) fn with_passage(&self, position: usize) -> Vector {
        direction(self.sum(position) + &self.passage)
    }
}

fn direction(sum: Vector) -> Vector {
    let length = norm(&sum).max(LEAST_EVIDENCE);
    sum / length
}

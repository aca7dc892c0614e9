//! The direction in which the words around a word point.
//!
//! ```text
//! nearby(i) ∝ Σ rarity(j) · exp(attention · cos(word i, word j)) / √|i − j| · unit(word j)
//! ```

use ndarray::Array1;

use super::Word;
use crate::parts::{Inference, Parts};
use crate::vector::{Vector, norm, unit};

/// A sum shorter than this is weak evidence, and is not stretched to unit length.
const LEAST_EVIDENCE: f32 = 0.5;
/// How fast a word stops leaning toward nearby words that it fits already.
const LEAN_DECAY: f32 = 1.2;

pub(super) struct Nearby {
    inference: Inference,
    /// Each word's unit vector and rarity.
    words: Vec<(Vector, f32)>,
    /// The direction of a surrounding passage as a whole; zero without one.
    passage: Vector,
}

impl Nearby {
    pub(super) fn new(parts: &Parts, words: &[Word], passage: &[Word]) -> Self {
        let mut sum = Array1::zeros(parts.words.dim());
        passage.iter().for_each(|word| sum.scaled_add(word.rarity, &unit(&word.vector)));
        Self {
            inference: parts.metadata.inference,
            words: words.iter().map(|word| (unit(&word.vector), word.rarity)).collect(),
            passage: direction(sum),
        }
    }

    /// What a word's topics are fitted to. The passage counts as much as the text.
    pub(super) fn with_passage(&self, position: usize) -> Vector {
        let in_text = self.in_text(position);
        let evidence = norm(&in_text).max(norm(&self.passage));
        unit(&(in_text + &self.passage)) * evidence
    }

    /// Adds some of the nearby direction to a word's vector: the more, the less its topics
    /// account for that direction. This tells apart uses that no topic does.
    pub(super) fn lean(&self, position: usize, vector: &mut Vector) {
        let nearby = self.in_text(position);
        let fit = unit(vector).dot(&nearby).max(0.0);
        let share = self.inference.nearby_share * libm::expf(-LEAN_DECAY * fit);
        let length = share * norm(vector);
        vector.scaled_add(length, &nearby);
    }

    fn in_text(&self, position: usize) -> Vector {
        let Inference { window, attention, .. } = self.inference;
        let (word, _) = &self.words[position];
        let start = position.saturating_sub(window);
        let around = self.words.iter().enumerate().take(position + window + 1).skip(start);
        let mut sum = Array1::zeros(word.len());
        for (place, (other, rarity)) in around.filter(|&(place, _)| place != position) {
            let relatedness = libm::expf(attention * word.dot(other));
            let distance = place.abs_diff(position) as f32;
            sum.scaled_add(rarity * relatedness / distance.sqrt(), other);
        }
        direction(sum)
    }
}

fn direction(sum: Vector) -> Vector {
    let length = norm(&sum).max(LEAST_EVIDENCE);
    sum / length
}

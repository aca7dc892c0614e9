//! The direction in which the words around a word point.
//!
//! ```text
//! nearby(i) ∝ taper ∘ Σ rarity(j)² · exp(attention · cos(word i, word j)) / √|i − j| · unit(word j)
//! ```

use ndarray::Array1;

use crate::infer::Word;
use crate::parts::{Inference, Parts};
use crate::vector::{Vector, norm, unit};

/// A sum shorter than this is weak evidence, and is not stretched to unit length.
const LEAST_EVIDENCE: f32 = 0.5;
/// A stop word says little of any subject: "I am going to the" must not make two words alike.
pub const STOP_WORD_WEIGHT: f32 = 0.15;
/// How much less the last component counts than the first. The strongest components carry what
/// a passage is about; the weakest, which word was chosen for it.
const TAPER: f32 = 6.0;

/// Which words count as nearby.
pub(crate) struct Reach {
    /// How many on each side.
    pub(crate) window: usize,
    /// How strongly those that are related to the word are preferred.
    pub(crate) attention: f32,
}

impl Reach {
    pub(crate) const DEFAULT: Self = Self { window: 30, attention: 3.0 };
}

pub(crate) struct Nearby {
    reach: Reach,
    /// Each word's unit vector and weight.
    words: Vec<(Vector, f32)>,
    /// A factor for each component.
    taper: Vector,
    /// The direction of a surrounding passage as a whole; zero without one.
    passage: Vector,
}

impl Nearby {
    pub(crate) fn new(parts: &Parts, words: &[Word], passage: &[Word]) -> Self {
        let Inference { window, attention, .. } = parts.metadata.inference;
        let dim = parts.words.dim();
        let taper =
            Array1::from_shape_fn(dim, |j| 1.0 / (1.0 + TAPER * j as f32 / dim as f32).sqrt());
        let weight = |word: &Word| {
            let kind = if word.is_stop_word(parts) { STOP_WORD_WEIGHT } else { 1.0 };
            kind * word.rarity * word.rarity
        };
        let mut sum = Array1::zeros(dim);
        passage.iter().for_each(|word| sum.scaled_add(weight(word), &unit(&word.vector)));
        Self {
            reach: Reach { window, attention },
            words: words.iter().map(|word| (unit(&word.vector), weight(word))).collect(),
            passage: direction(sum, &taper),
            taper,
        }
    }

    /// What a word's senses are fitted to. The passage counts as much as the text.
    pub(crate) fn with_passage(&self, position: usize) -> Vector {
        let in_text = self.in_text(position);
        let evidence = norm(&in_text).max(norm(&self.passage));
        unit(&(in_text + &self.passage)) * evidence
    }

    pub(crate) fn in_text(&self, position: usize) -> Vector {
        let Reach { window, attention } = self.reach;
        let (word, _) = &self.words[position];
        let start = position.saturating_sub(window);
        let around = self.words.iter().enumerate().take(position + window + 1).skip(start);
        let mut sum = Array1::zeros(word.len());
        for (place, (other, weight)) in around.filter(|&(place, _)| place != position) {
            let relatedness = libm::expf(attention * word.dot(other));
            let distance = place.abs_diff(position) as f32;
            sum.scaled_add(weight * relatedness / distance.sqrt(), other);
        }
        direction(sum, &self.taper)
    }
}

fn direction(sum: Vector, taper: &Vector) -> Vector {
    let evidence = (norm(&sum) / LEAST_EVIDENCE).min(1.0);
    unit(&(sum * taper)) * evidence
}

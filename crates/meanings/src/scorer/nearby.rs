//! The weighted sum of the words around a target, as inference and training both take it.
//!
//! ```text
//! nearby ∝ Σ strength(word) / √distance · unit(word)
//! ```

use ndarray::ArrayRef1;
use polyseme_core::infer::STOP_WORD_WEIGHT;
use polyseme_core::parts::Parts;
use polyseme_core::vector::{Vector, add_scaled, norm, reciprocal};

/// Keeps the sum of a few weak words from being stretched into a strong direction.
const LEAST_LENGTH: f32 = 0.5;

/// That sum, so far.
#[derive(Debug, Clone)]
pub struct NearbySum(Vector);

impl NearbySum {
    /// How many words on each side count.
    pub const REACH: usize = 30;

    /// Of no words.
    pub fn new(dim: usize) -> Self {
        Self(Vector::zeros(dim))
    }

    /// How much a word says, given its id if it has one: `voice` · its rarity, and less for a stop
    /// word.
    pub fn strength(model: &Parts, word: Option<usize>, voice: f32) -> f32 {
        let is_stop_word = word.is_some_and(|id| model.is_stop_word(id));
        voice * model.rarity(word) * if is_stop_word { STOP_WORD_WEIGHT } else { 1.0 }
    }

    /// Of a word so many words away.
    pub fn weight(strength: f32, distance: usize) -> f32 {
        strength / (distance as f32).sqrt()
    }

    /// Adds a word's unit vector.
    pub fn add(&mut self, weight: f32, direction: &ArrayRef1<f32>) {
        add_scaled(&mut self.0, weight, direction);
    }

    /// What brings it to unit length, unless the words say little.
    pub(super) fn scale(&self) -> f32 {
        reciprocal(norm(&self.0).max(LEAST_LENGTH))
    }

    /// The sum at that length.
    pub fn finish(self) -> Vector {
        let scale = self.scale();
        self.0 * scale
    }
}

//! A marked word takes on some of the nearby direction: the more, the less its senses account
//! for that direction. This tells apart uses that no topic does.
//!
//! ```text
//! vector += share · exp(−decay · fit) · min(1, shortText / other words) · |vector| · nearby
//! ```

use crate::parts::Inference;
use crate::vector::{Vector, norm, reciprocal, unit};

/// How far a word may lean in a search, relative to its length. Any further, and its neighbours
/// would only echo its sentence.
const MOST_IN_A_SEARCH: f32 = 0.55;

pub(crate) struct Lean {
    pub(crate) share: f32,
    pub(crate) decay: f32,
    /// A longer text settles the topics, and its direction is mostly beside the point.
    pub(crate) short_text: usize,
}

impl Lean {
    pub(crate) fn of(inference: &Inference) -> Self {
        let &Inference { nearby_share, nearby_decay, short_text, .. } = inference;
        Self { share: nearby_share, decay: nearby_decay, short_text }
    }

    pub(crate) fn apply(&self, vector: &mut Vector, nearby: &Vector, other_words: usize) {
        let fit = unit(vector).dot(nearby).max(0.0);
        let fading = (self.short_text as f32 / other_words.max(1) as f32).min(1.0);
        let length = self.share * libm::expf(-self.decay * fit) * fading * norm(vector);
        vector.scaled_add(length, nearby);
    }
}

/// A word that has `leant` away from its `mixed` senses, drawn back far enough for a search.
pub(crate) fn restrained(mixed: Vector, leant: Vector) -> Vector {
    let lean = leant - &mixed;
    let restraint = (MOST_IN_A_SEARCH * norm(&mixed) * reciprocal(norm(&lean))).min(1.0);
    mixed + lean * restraint
}

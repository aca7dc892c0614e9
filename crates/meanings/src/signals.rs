//! What the calibration reads of one use, and of two.

use ndarray::Array1;
use polyseme_core::vector::{softmax, unit};

use crate::{CLUE_SIGNALS, Signals, Usage};

/// No probability is taken to be nearer to 0 or 1 than this.
const LEAST_DOUBT: f32 = 0.005;
/// Brings cosines to the size of the other signals.
const COSINE_GAIN: f32 = 4.0;

impl Signals {
    /// Of two uses that each have candidates.
    pub(crate) fn of(uses: [&Usage; 2], is_one_text: bool) -> Self {
        let [a, b] = uses;
        let meanings = uses.map(Usage::meanings);
        let mut overlap = 0.0;
        for (one, p) in a.candidates().iter().zip(a.probabilities()) {
            for (other, q) in b.candidates().iter().zip(b.probabilities()) {
                let is_one = one.meaning() == other.meaning();
                overlap += f32::from(is_one || one.entry.concept == other.entry.concept) * p * q;
            }
        }
        let closeness = a.by_meanings(a.probabilities()).dot(&b.by_meanings(b.probabilities()));

        let likeliest = [0, 1].map(|side| {
            let (usage, members) = (uses[side], &meanings[side][0].candidates);
            let only = |index| f32::from(members.contains(&index)) * usage.probabilities()[index];
            let weights = Array1::from_shape_fn(usage.probabilities().len(), only);
            (usage.candidates()[members[0]].meaning(), unit(&usage.by_meanings(&weights)))
        });
        let [(meaning_a, vector_a), (meaning_b, vector_b)] = likeliest;
        Self {
            pair: [1.0, log_odds(overlap), closeness, a.vector().dot(&b.vector())],
            clues: uses.map(Usage::clue_signals),
            clearness: meanings[0][0].probability.min(meanings[1][0].probability),
            kinship: (meaning_a != meaning_b).then(|| vector_a.dot(&vector_b)),
            is_one_text,
        }
    }
}

impl Usage<'_> {
    /// Of a use that has candidates.
    pub(crate) fn clue_signals(&self) -> [f32; CLUE_SIGNALS] {
        let support = self.opinion.support();
        let halved = self.candidates().iter().map(|candidate| libm::logf(candidate.prior) * 0.5);
        let flat_prior = softmax(&Array1::from_iter(halved));
        // How far apart two concepts lie that are drawn by these weights.
        let spread = |weights: &Array1<f32>| {
            let mean = self.by_meanings(weights);
            1.0 - mean.dot(&mean)
        };
        let ambiguity = spread(&flat_prior);
        let moved = self.probabilities().iter().zip(&flat_prior);
        [
            1.0,
            log_odds(self.meanings()[0].probability),
            spread(self.probabilities()),
            ambiguity,
            ambiguity * libm::logf(0.1 + support.said),
            ambiguity * COSINE_GAIN * self.probabilities().dot(&support.best),
            COSINE_GAIN * (self.probabilities() - &flat_prior).dot(&support.related),
            moved.map(|(now, before)| now * libm::logf((now + f32::EPSILON) / before)).sum(),
        ]
    }
}

fn log_odds(probability: f32) -> f32 {
    libm::logf((probability + LEAST_DOUBT) / (1.0 - probability.min(1.0) + LEAST_DOUBT))
}

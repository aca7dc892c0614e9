//! From two uses of a word to a verdict, by two logistic regressions.
//!
//! ```text
//! p(the text says enough to tell) = σ(clue · signals of one use)
//! p(the uses have one meaning)    = σ(same · signals of the pair)
//! ```

use ndarray::Array1;
use serde::{Deserialize, Serialize};

use super::{Usage, by_meaning, feature};
use crate::error::require;
use crate::infer::weights::softmax;
use crate::vector::unit;
use crate::{Doubt, LoadError, Relation};

/// The length of [`Signals::pair`].
pub const PAIR_SIGNALS: usize = 4;
/// The length of each of [`Signals::clues`].
pub const CLUE_SIGNALS: usize = 8;

/// No probability is taken to be nearer to 0 or 1 than this.
const LEAST_DOUBT: f32 = 0.005;
/// Brings cosines to the size of the other signals.
const COSINE_GAIN: f32 = 4.0;

/// Weights for the [`Signals`], and where to cut.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Calibration {
    /// For the signals of a pair.
    pub same: [f32; PAIR_SIGNALS],
    /// For those of one use.
    pub clue: [f32; CLUE_SIGNALS],
    /// Under this probability of a clue, a text leaves its meaning open.
    pub least_clue: f32,
    /// From this probability on, the meaning is the same.
    pub least_same: f32,
    /// Up to this one, it differs.
    pub most_different: f32,
    /// Two meanings are each clear from this probability on,
    pub least_clear: f32,
    /// and then related if they have this cosine.
    pub least_related: f32,
}

impl Default for Calibration {
    /// Takes the scorer at its word: the probability is the overlap, and a text has a clue if its
    /// likeliest meaning has more than about 0.6.
    fn default() -> Self {
        let mut clue = [0.0; CLUE_SIGNALS];
        (clue[0], clue[1]) = (-0.8, 2.0);
        Self {
            same: [0.0, 1.0, 0.0, 0.0],
            clue,
            least_clue: 0.5,
            least_same: 0.6,
            most_different: 0.4,
            least_clear: 0.6,
            least_related: 0.6,
        }
    }
}

/// What a verdict is made from.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Signals {
    /// 1; the log odds that a meaning drawn for each use is the same; the mean cosine of two
    /// concepts so drawn; and the cosine of the two words' vectors.
    pub pair: [f32; PAIR_SIGNALS],
    /// For each use, what tells whether its text has a clue. `docs/meanings.md` lists them.
    pub clues: [[f32; CLUE_SIGNALS]; 2],
    /// The lower of the probabilities of each use's likeliest meaning.
    pub clearness: f32,
    /// The cosine of those two meanings; `None` if they are one.
    pub kinship: Option<f32>,
    /// Whether the two texts have the same words. Then whatever one means, so does the other.
    pub is_one_text: bool,
}

impl Signals {
    /// Of two uses that each have candidates.
    pub(crate) fn of(uses: [&Usage; 2], is_one_text: bool) -> Self {
        let [a, b] = uses;
        let meanings = uses.map(|it| by_meaning(it.candidates(), &it.probabilities));
        let mut overlap = 0.0;
        for (one, p) in a.candidates().iter().zip(&a.probabilities) {
            for (other, q) in b.candidates().iter().zip(&b.probabilities) {
                let is_one = one.meaning() == other.meaning();
                overlap += f32::from(is_one || one.entry.concept == other.entry.concept) * p * q;
            }
        }
        let closeness = a.by_meanings(&a.probabilities).dot(&b.by_meanings(&b.probabilities));

        let likeliest = [0, 1].map(|side| {
            let (usage, members) = (uses[side], &meanings[side][0].candidates);
            let only = |index| f32::from(members.contains(&index)) * usage.probabilities[index];
            let weights = Array1::from_shape_fn(usage.probabilities.len(), only);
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
        let features = &self.hearing.evidence.features;
        let flat_prior = softmax(&(&features.column(feature::PRIOR) * 0.5));
        // How far apart two concepts lie that are drawn by these weights.
        let spread = |weights: &Array1<f32>| {
            let mean = self.by_meanings(weights);
            1.0 - mean.dot(&mean)
        };
        let ambiguity = spread(&flat_prior);
        let said: f32 = self.hearing.witnesses.iter().map(|witness| witness.weight).sum();
        let moved = self.probabilities.iter().zip(&flat_prior);
        [
            1.0,
            log_odds(by_meaning(self.candidates(), &self.probabilities)[0].probability),
            spread(&self.probabilities),
            ambiguity,
            ambiguity * libm::logf(0.1 + said),
            ambiguity * COSINE_GAIN * self.probabilities.dot(&features.column(feature::BEST)),
            COSINE_GAIN
                * (&self.probabilities - &flat_prior).dot(&features.column(feature::RELATED)),
            moved.map(|(now, before)| now * libm::logf((now + f32::EPSILON) / before)).sum(),
        ]
    }
}

impl Calibration {
    /// p(the uses have one meaning)
    pub fn probability(&self, signals: &Signals) -> f32 {
        logistic(&self.same, &signals.pair)
    }

    /// p(the text says enough to tell)
    pub fn clue(&self, signals: &[f32; CLUE_SIGNALS]) -> f32 {
        logistic(&self.clue, signals)
    }

    /// The verdict, or why there is none.
    pub fn judge(&self, signals: &Signals) -> Result<Relation, Doubt> {
        if signals.is_one_text {
            return Ok(Relation::Same);
        }
        match signals.clues.map(|it| self.clue(&it) >= self.least_clue) {
            [false, false] => return Err(Doubt::NoClueBoth),
            [false, true] => return Err(Doubt::NoClueA),
            [true, false] => return Err(Doubt::NoClueB),
            [true, true] => {}
        }
        let probability = self.probability(signals);
        let are_clear = signals.clearness >= self.least_clear;
        match signals.kinship {
            Some(cosine) if are_clear && cosine >= self.least_related => Ok(Relation::Related),
            _ if probability >= self.least_same => Ok(Relation::Same),
            Some(_) if probability <= self.most_different => Ok(Relation::Different),
            _ => Err(Doubt::Borderline),
        }
    }

    pub(super) fn validate(&self) -> Result<(), LoadError> {
        let cuts = [self.least_clue, self.least_same, self.most_different, self.least_clear];
        let in_range = self.same.iter().chain(&self.clue).all(|weight| weight.abs() <= 1e3)
            && cuts.iter().chain([&self.least_related]).all(|cut| (0.0..=1.0).contains(cut));
        require(in_range, "the calibration is out of range")
    }
}

fn logistic(weights: &[f32], signals: &[f32]) -> f32 {
    let log_odds: f32 = weights.iter().zip(signals).map(|(weight, signal)| weight * signal).sum();
    1.0 / (1.0 + libm::expf(-log_odds))
}

fn log_odds(probability: f32) -> f32 {
    libm::logf((probability + LEAST_DOUBT) / (1.0 - probability.min(1.0) + LEAST_DOUBT))
}

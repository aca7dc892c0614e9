//! From two uses of a word to a verdict, by two logistic regressions.
//!
//! ```text
//! p(the text says enough to tell) = σ(clue · signals of one use)
//! p(the uses have one meaning)    = σ(same · signals of the pair)
//! ```

use polyseme_core::{LoadError, require};
use serde::{Deserialize, Serialize};

/// The length of [`Signals::pair`].
pub const PAIR_SIGNALS: usize = 4;
/// The length of each of [`Signals::clues`].
pub const CLUE_SIGNALS: usize = 8;

/// How the meanings of two uses of a word stand to each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    /// They are one.
    Same,
    /// Each is clear, and they are close: a newspaper as paper and as a firm.
    Related,
    /// They differ.
    Different,
    /// It cannot be told.
    Unsure,
}

impl std::fmt::Display for Relation {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// Why a verdict is [`Relation::Unsure`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Doubt {
    /// The first text leaves its meaning open.
    NoClueA,
    /// The second does.
    NoClueB,
    /// Both do.
    NoClueBoth,
    /// The probability is neither high nor low.
    Borderline,
    /// The marked words are no forms of one word.
    DifferentWords,
    /// The dictionary lacks the word.
    NotInDictionary,
}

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

impl Calibration {
    /// p(the uses have one meaning)
    pub fn probability(&self, signals: &Signals) -> f32 {
        logistic(&self.same, &signals.pair)
    }

    /// p(the text says enough to tell)
    pub fn clue(&self, signals: &[f32; CLUE_SIGNALS]) -> f32 {
        logistic(&self.clue, signals)
    }

    /// Whether that is too little.
    pub fn leaves_open(&self, signals: &[f32; CLUE_SIGNALS]) -> bool {
        self.clue(signals) < self.least_clue
    }

    /// The verdict, or why there is none.
    pub fn judge(&self, signals: &Signals) -> Result<Relation, Doubt> {
        if signals.is_one_text {
            return Ok(Relation::Same);
        }
        match signals.clues.map(|it| !self.leaves_open(&it)) {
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

    pub(crate) fn validate(&self) -> Result<(), LoadError> {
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

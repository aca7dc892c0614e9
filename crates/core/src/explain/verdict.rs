//! Whether a word has one meaning in two texts.

use serde::Serialize;

use super::Meanings;
use crate::dictionary::{Candidate, Signals, Usage};
use crate::infer::Reading;
use crate::{Error, Method, Model, Options};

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

/// What speaks for one meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Signal {
    /// Always 1.
    Bias,
    /// The log odds that a meaning drawn for each use is the same.
    Overlap,
    /// The mean cosine of two senses so drawn.
    Closeness,
    /// The cosine of the two words' vectors.
    Cosine,
}

/// One term of probability = 1 / (1 + exp(−Σ value · weight)).
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Term {
    /// What was measured.
    pub signal: Signal,
    /// For these two texts.
    pub value: f32,
    /// By the dictionary's calibration.
    pub weight: f32,
}

/// Two uses of a word, judged.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Verdict {
    /// Same, related, different or unsure.
    pub verdict: Relation,
    /// That the two uses have one meaning; there is none for different or unlisted words.
    pub probability: Option<f32>,
    /// Why it is unsure.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub reason: Option<Doubt>,
    /// The meanings in the first text.
    pub a: Meanings,
    /// The meanings in the second.
    pub b: Meanings,
    /// What the probability is made of.
    pub terms: Vec<Term>,
}

impl Model {
    /// Whether the word that two texts mark as `[[word]]` has the same meaning in both.
    pub fn verdict(&self, a: &str, b: &str, options: &Options) -> Result<Verdict, Error> {
        let options = Options { method: Some(Method::Meanings), ..options.clone() };
        let readings = [Reading::new(self, a, &options)?, Reading::new(self, b, &options)?];
        let is_one_sided = readings.iter().any(|reading| reading.text.marked.is_some());
        self.verdict_on(&readings).ok_or(if is_one_sided {
            Error::OneSidedMark
        } else {
            Error::NoMark
        })
    }

    /// What that verdict is made from, for those who calibrate it; `None` where it has no
    /// probability.
    pub fn signals(&self, a: &str, b: &str) -> Result<Option<Signals>, Error> {
        let options = Method::Meanings.into();
        let readings = [Reading::new(self, a, &options)?, Reading::new(self, b, &options)?];
        let uses = readings[0].usage().zip(readings[1].usage()).ok_or(Error::NoMark)?;
        Ok(signals(&readings, uses.into()).ok())
    }

    /// `None` unless both were read by their meanings, with a word marked.
    pub(super) fn verdict_on(&self, readings: &[Reading; 2]) -> Option<Verdict> {
        const SIGNALS: [Signal; 4] =
            [Signal::Bias, Signal::Overlap, Signal::Closeness, Signal::Cosine];
        let dictionary = self.dictionary_parts().ok()?;
        let uses = [readings[0].usage()?, readings[1].usage()?];
        let calibration = &dictionary.header.calibration;
        let signals = signals(readings, uses);
        let judged = signals.as_ref().map_err(|&doubt| doubt).and_then(|it| calibration.judge(it));
        let values = signals.iter().flat_map(|signals| signals.pair);
        let terms = SIGNALS.into_iter().zip(values).zip(calibration.same);
        Some(Verdict {
            verdict: judged.unwrap_or(Relation::Unsure),
            probability: signals.as_ref().ok().map(|signals| calibration.probability(signals)),
            reason: judged.err(),
            a: self.meanings_in_text(dictionary, &readings[0].text, uses[0]),
            b: self.meanings_in_text(dictionary, &readings[1].text, uses[1]),
            terms: terms.map(|((signal, value), weight)| Term { signal, value, weight }).collect(),
        })
    }
}

fn signals([a, b]: &[Reading; 2], uses: [&Usage; 2]) -> Result<Signals, Doubt> {
    let [of_a, of_b] = uses.map(Usage::candidates);
    let is_shared = |one: &Candidate| of_b.iter().any(|other| other.headword == one.headword);
    if !of_a.iter().any(is_shared) {
        let [a, b] = [a, b].map(|it| it.text.spelling(it.text.marked.clone().unwrap_or_default()));
        return Err(if a == b { Doubt::NotInDictionary } else { Doubt::DifferentWords });
    }
    let [words_a, words_b] = [a, b].map(|it| it.text.words.iter().map(|word| &word.spelling));
    Ok(Signals::of(uses, a.text.marked == b.text.marked && words_a.eq(words_b)))
}

impl std::fmt::Display for Relation {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

//! Whether a word has one meaning in two texts.

use polyseme_core::infer::Text;
use polyseme_core::{Method, Options};
use serde::Serialize;

use super::Meanings;
use crate::engine::Read;
use crate::{Candidate, Doubt, Engine, Error, Relation, Signals, Usage};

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

impl Engine {
    /// Whether the word that two texts mark as `[[word]]` has the same meaning in both.
    pub fn verdict(&self, a: &str, b: &str, options: &Options) -> Result<Verdict, Error> {
        let options = Options { method: Some(Method::Meanings), ..options.clone() };
        let read = [self.read(a, &options)?, self.read(b, &options)?];
        self.verdict_on(&read).ok_or_else(|| match read.iter().any(|it| it.usage.is_some()) {
            true => polyseme_core::Error::OneSidedMark.into(),
            false => Error::NoMark,
        })
    }

    /// What that verdict is made from, for those who calibrate it; `None` where it has no
    /// probability.
    pub fn signals(&self, a: &str, b: &str) -> Result<Option<Signals>, Error> {
        let options = Method::Meanings.into();
        let read = [self.read(a, &options)?, self.read(b, &options)?];
        Ok(signals(both(&read).ok_or(Error::NoMark)?).ok())
    }

    pub(super) fn verdict_on(&self, read: &[Read; 2]) -> Option<Verdict> {
        const SIGNALS: [Signal; 4] =
            [Signal::Bias, Signal::Overlap, Signal::Closeness, Signal::Cosine];
        let uses @ [(text_a, a), (text_b, b)] = both(read)?;
        let calibration = &a.dictionary.header.calibration;
        let signals = signals(uses);
        let judged = signals.as_ref().map_err(|&doubt| doubt).and_then(|it| calibration.judge(it));
        let values = signals.iter().flat_map(|signals| signals.pair);
        let terms = SIGNALS.into_iter().zip(values).zip(calibration.same);
        Some(Verdict {
            verdict: judged.unwrap_or(Relation::Unsure),
            probability: signals.as_ref().ok().map(|signals| calibration.probability(signals)),
            reason: judged.err(),
            a: self.meanings_in_text(text_a, a),
            b: self.meanings_in_text(text_b, b),
            terms: terms.map(|((signal, value), weight)| Term { signal, value, weight }).collect(),
        })
    }
}

type Use<'a> = (&'a Text<'a>, &'a Usage<'a>);

/// `None` unless both were read by their meanings, with a word marked.
fn both<'a>([a, b]: &'a [Read; 2]) -> Option<[Use<'a>; 2]> {
    Some([(&a.reading.text, a.usage.as_ref()?), (&b.reading.text, b.usage.as_ref()?)])
}

fn signals([(text_a, a), (text_b, b)]: [Use; 2]) -> Result<Signals, Doubt> {
    if !Candidate::share_a_headword(a.candidates(), b.candidates()) {
        let is_one_word = text_a.spelling(&a.target) == text_b.spelling(&b.target);
        return Err(if is_one_word { Doubt::NotInDictionary } else { Doubt::DifferentWords });
    }
    let [words_a, words_b] = [text_a, text_b].map(|it| it.words.iter().map(|word| &word.spelling));
    Ok(Signals::of([a, b], a.target == b.target && words_a.eq(words_b)))
}

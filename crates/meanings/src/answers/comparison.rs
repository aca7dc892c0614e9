//! A similarity, with everything that explains it.

use std::slice::from_ref;

use polyseme_core::infer::{Reading, WordInContext};
use polyseme_core::statistics::percentile;
use polyseme_core::vector::{Vector, precise_dot};
use polyseme_core::{Method, Options, Point, Settings};
use serde::{Deserialize, Serialize};

use super::{Analysis, Verdict};
use crate::{Engine, Error};

/// What was compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The two words marked as `[[word]]`.
    Words,
    /// The two whole texts.
    Texts,
}

/// What keeps two texts from having a similarity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Lack {
    /// The first has no word or number.
    WordsInA,
    /// The second has none.
    WordsInB,
    /// Neither has any.
    WordsInBoth,
    /// A vector is zero.
    Direction,
}

impl std::fmt::Display for Lack {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::WordsInA => "the first text has no word or number in it",
            Self::WordsInB => "the second text has no word or number in it",
            Self::WordsInBoth => "neither text has a word or number in it",
            Self::Direction => "a vector is zero, so it has no direction to compare",
        })
    }
}

/// The last step: similarity = dot / (`norm_a` · `norm_b`).
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Calculation {
    /// The dot product of the two vectors.
    pub dot: f64,
    /// The length of the first.
    pub norm_a: f64,
    /// The length of the second.
    pub norm_b: f64,
}

/// Each token's part of the similarity. Either list sums to it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Contributions {
    /// For the first text.
    pub a: Vec<f64>,
    /// For the second text.
    pub b: Vec<f64>,
}

/// Two texts compared.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Comparison {
    /// `words` where both texts mark one word as `[[bank]]`.
    pub kind: Kind,
    /// The cosine; `None` when a text has no word or number in it.
    pub similarity: Option<f64>,
    /// Why there is no similarity.
    pub lack: Option<Lack>,
    /// The similarity by the static method, with the same composer.
    pub baseline: Option<f64>,
    /// From 0 to 1: where the similarity lies on the model's scale for this kind, if it has one.
    pub percentile: Option<f64>,
    /// How the first text was read.
    pub a: Analysis,
    /// How the second text was read.
    pub b: Analysis,
    /// `None` unless whole texts were added up.
    pub contributions: Option<Contributions>,
    /// `None` for `avg-sim` and `avg-sim-c`, which average many cosines.
    pub calculation: Option<Calculation>,
    /// By the `meanings` method, with a word marked in both texts.
    pub verdict: Option<Verdict>,
    /// The options that were used.
    pub settings: Settings,
}

impl Engine {
    /// [`similarity`](Self::similarity), with everything that explains it.
    pub fn compare(&self, a: &str, b: &str, options: &Options) -> Result<Comparison, Error> {
        let read = [self.read(a, options)?, self.read(b, options)?];
        let readings = [&read[0].reading, &read[1].reading];
        let points = [Point::of(readings[0])?, Point::of(readings[1])?];
        let similarity = points[0].similarity(&points[1])?;
        let settings = readings[0].settings;
        let unaware = Options { compose: Some(settings.compose), ..Method::Static.into() };

        let marked = points.iter().any(|point| point.is_word);
        // The scale of words was measured without a dictionary, and says nothing of meanings.
        let scales = self.parts().metadata.scales.as_ref().filter(|_| read[0].usage.is_none());
        let scale = scales.map(|scales| if marked { &scales.words } else { &scales.texts });
        let is_one_cosine = similarity.is_some() && !points[0].averages_cosines;
        let vectors =
            points[0].vector.as_ref().zip(points[1].vector.as_ref()).filter(|_| is_one_cosine);
        Ok(Comparison {
            kind: if marked { Kind::Words } else { Kind::Texts },
            similarity,
            lack: similarity.is_none().then(|| lack(&points)),
            baseline: match settings.method {
                Method::Static => similarity,
                _ => self.similarity(a, b, &unaware)?,
            },
            percentile: scale.zip(similarity).map(|(scale, value)| percentile(scale, value)),
            a: self.analysis(&read[0], &points[0]),
            b: self.analysis(&read[1], &points[1]),
            contributions: vectors.filter(|_| !marked).and_then(|(a, b)| {
                let lengths = length(a) * length(b);
                let (a, b) = (shares(readings[0], b, lengths)?, shares(readings[1], a, lengths)?);
                Some(Contributions { a, b })
            }),
            calculation: vectors.map(|(a, b)| Calculation {
                dot: precise_dot(a, b),
                norm_a: length(a),
                norm_b: length(b),
            }),
            verdict: self.verdict_on(&read),
            settings,
        })
    }
}

fn lack([a, b]: &[Point; 2]) -> Lack {
    match (&a.vector, &b.vector) {
        (None, None) => Lack::WordsInBoth,
        (None, _) => Lack::WordsInA,
        (_, None) => Lack::WordsInB,
        _ => Lack::Direction,
    }
}

fn length(vector: &Vector) -> f64 {
    precise_dot(vector, vector).sqrt()
}

/// If a text's vector is a sum, its cosine with `other` is a sum too: one term for each word.
fn shares(reading: &Reading, other: &Vector, lengths: f64) -> Option<Vec<f64>> {
    let share = |(word, in_context): (_, WordInContext)| {
        reading.composer.weight(word)?;
        let term = reading.composer.compose(from_ref(word), &mut [in_context.vector].into_iter());
        Some(precise_dot(&term, other) / lengths)
    };
    reading.text.words.iter().zip(reading.words()).map(share).collect()
}

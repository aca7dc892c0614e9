//! Every kind of set behind one interface, and what is found out on it.

use std::path::{Path, PathBuf};

use polyseme_core::Options;
use polyseme_input::{Error, LabelledPair};
use polyseme_meanings::Engine;
use serde::Serialize;

use crate::formats::tagged::Tag;
use crate::measure::{Item, Measure, interval, mean};
use crate::{Report, Role, Score, Set, evaluate, tagging, verdicts};

/// An evaluation set of any kind.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Task {
    /// Such as `senseval2`, or the name of a user's file.
    pub name: String,
    /// What its scores may be used for.
    pub role: Role,
    pub(crate) cases: Cases,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Cases {
    Rated(Set),
    Tagged(PathBuf, Vec<Tag>),
    Labelled(PathBuf, Vec<LabelledPair>),
}

impl From<Set> for Task {
    fn from(set: Set) -> Self {
        Self { name: set.name.clone(), role: set.role, cases: Cases::Rated(set) }
    }
}

impl Task {
    /// Whether it asks for meanings or verdicts, which only a dictionary gives.
    pub fn needs_dictionary(&self) -> bool {
        !matches!(self.cases, Cases::Rated(_))
    }

    /// Where its texts are from.
    pub fn paths(&self) -> Vec<&Path> {
        match &self.cases {
            Cases::Rated(set) => set.parts.iter().map(|part| &*part.path).collect(),
            Cases::Tagged(path, _) | Cases::Labelled(path, _) => vec![path],
        }
    }

    /// Scores `model`, with an interval from `resamples` bootstrap samples.
    pub fn assess(
        &self,
        model: &Engine,
        options: &Options,
        resamples: u32,
    ) -> Result<Assessment, Error> {
        let answers = match &self.cases {
            Cases::Rated(set) => return evaluate::assess(model, options, set, resamples),
            Cases::Tagged(path, tags) => tagging::answer(model, options, path, tags)?,
            Cases::Labelled(path, pairs) => verdicts::answer(model, options, path, pairs)?,
        };
        let Answers { measure, items, covered, figures, reliability } = answers;
        let total = Score {
            name: self.name.clone(),
            score: measure.of(&items),
            interval: interval(measure.resampled(&items, resamples, 0)),
            pairs: items.iter().map(Vec::len).sum(),
            covered,
            unscored: 0,
        };
        let (role, metric) = (self.role, measure.name());
        let report = Report { total, role, metric, threshold: None, parts: Vec::new() };
        Ok(Assessment { report, figures, reliability })
    }
}

/// What a dictionary made of a set.
pub(crate) struct Answers {
    pub measure: Measure,
    pub items: Vec<Item>,
    /// How many of the points are about a word that it has.
    pub covered: usize,
    pub figures: Vec<Figure>,
    pub reliability: Vec<Bin>,
}

/// A [`Report`], and the figures that stand beside its score.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Assessment {
    /// The score.
    #[serde(flatten)]
    pub report: Report,
    /// Official measures, a baseline, or the rate of each kind of error.
    pub figures: Vec<Figure>,
    /// For labelled pairs: how often each probability came true.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reliability: Vec<Bin>,
}

/// One more measure of a set.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// Such as `same-called-different`.
    pub name: &'static str,
    /// The same in English.
    pub description: &'static str,
    /// Times 100. `None` where it is undefined, as for a share of no pairs.
    pub score: Option<f64>,
    /// How many pairs or tags it is taken over.
    pub pairs: usize,
}

impl Figure {
    /// The share of `outcomes` that are true.
    pub(crate) fn share(
        name: &'static str,
        description: &'static str,
        outcomes: impl Iterator<Item = bool>,
    ) -> Self {
        let outcomes: Vec<_> = outcomes.map(|outcome| Some(100.0 * f64::from(outcome))).collect();
        let pairs = outcomes.len();
        Self { name, description, score: mean(outcomes.into_iter()), pairs }
    }
}

/// The pairs whose probability of one meaning lies in some tenth of the range.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bin {
    /// Their mean probability, from 0 to 1.
    pub probability: f64,
    /// The share of them that are labelled the same, from 0 to 1.
    pub same: f64,
    /// At least one.
    pub pairs: usize,
}

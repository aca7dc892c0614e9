//! Every kind of set behind one interface.

use std::path::{Path, PathBuf};

use polyseme_core::Options;
use polyseme_input::{Error, LabelledPair};
use polyseme_meanings::Engine;

use crate::answers::Answers;
use crate::formats::tagged::Tag;
use crate::measure::interval;
use crate::{Report, Role, Score, Set, ratings, tagging, verdicts};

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

    /// Its rated pairs, if that is what it holds.
    pub fn into_rated(self) -> Option<Set> {
        if let Cases::Rated(set) = self.cases { Some(set) } else { None }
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
    ) -> Result<Report, Error> {
        let answers = match &self.cases {
            Cases::Rated(set) => return ratings::assess(model, options, set, resamples),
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
        Ok(Report { total, role, metric, threshold: None, parts: Vec::new(), figures, reliability })
    }
}

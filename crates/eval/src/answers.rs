//! Putting a set's questions to a model.

use std::path::Path;

use polyseme_input::{Error, Problem};
use rayon::prelude::*;

use crate::measure::{Item, Measure};
use crate::{Bin, Figure};

/// What a dictionary made of a set.
pub(crate) struct Answers {
    pub measure: Measure,
    pub items: Vec<Item>,
    /// How many of the points are about a word that it has.
    pub covered: usize,
    pub figures: Vec<Figure>,
    pub reliability: Vec<Bin>,
}

/// Asks about every case in parallel. An error is the first line's, not the fastest thread's.
pub(crate) fn ask_each<Case: Sync, Answer: Send>(
    path: &Path,
    cases: &[Case],
    line: fn(&Case) -> u64,
    ask: impl Fn(&Case) -> Result<Answer, polyseme_meanings::Error> + Sync,
) -> Result<Vec<Answer>, Error> {
    let answer =
        |case| ask(case).map_err(|error| Problem::Invalid(error.to_string()).at(path, line(case)));
    cases.par_iter().map(answer).collect::<Vec<_>>().into_iter().collect()
}

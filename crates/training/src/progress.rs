//! How training reports on itself.

use std::fmt;

use serde::Serialize;

/// A part of training, in the order in which they run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Stage {
    /// Documents become word ids. A step is a word.
    Reading,
    /// LDA gives each word a topic. A step is a sweep.
    Topics,
    /// GloVe counts each word's neighbours. A step is a passage.
    Counting,
    /// Words and senses get vectors. A step is a passage, or a batch of GloVe's counts. With clusters, this runs twice.
    Vectors,
    /// Each frequent word's contexts are clustered. A step is a word of the vocabulary.
    Clusters,
    /// The vectors are centred and turned.
    Shaping,
    /// The model is tried on the corpus, for its scales and examples.
    Calibrating,
    /// The vectors are compressed to fit the file.
    Quantising,
    /// Each meaning of a dictionary gets a vector.
    Meanings,
    /// A dictionary's examples and tagged text are read.
    Uses,
    /// Its network guesses hidden words of plain text. A step is a batch.
    Guessing,
    /// It learns from the examples and tags. A step is a batch.
    Scoring,
}

impl fmt::Display for Stage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Reading => "Reading",
            Self::Topics => "Finding topics",
            Self::Counting => "Counting pairs",
            Self::Vectors => "Learning vectors",
            Self::Clusters => "Finding senses",
            Self::Shaping => "Shaping vectors",
            Self::Calibrating => "Calibrating",
            Self::Quantising => "Quantising",
            Self::Meanings => "Placing meanings",
            Self::Uses => "Reading examples",
            Self::Guessing => "Guessing words",
            Self::Scoring => "Learning meanings",
        })
    }
}

/// Hears how training is going. Every method does nothing by default, and `()` is silent.
pub trait Progress: Sync {
    /// A stage starts with `done` steps restored from a checkpoint. One that is wholly restored
    /// never begins.
    fn begin(&self, _stage: Stage, _done: u64, _total: Option<u64>) {}
    /// More steps are done. Any thread may call this.
    fn advance(&self, _steps: u64) {}
    /// The stage that last began is complete.
    fn end(&self) {}
    /// Training goes on, but the user should know this.
    fn warn(&self, _message: &str) {}
}

impl Progress for () {}

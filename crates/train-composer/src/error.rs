//! Why a composer could not be trained.

use std::path::PathBuf;

use thiserror::Error;

/// What stopped the training.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting has a value that it cannot have.
    #[error("--{name} must be {allowed}")]
    Setting {
        /// As the command spells it.
        name: &'static str,
        /// The values that it may have.
        allowed: &'static str,
    },
    /// One pair cannot be learnt from.
    #[error("{}, line {line}: {problem}", path.display())]
    Pair {
        /// The file that holds it.
        path: PathBuf,
        /// Its line there.
        line: u64,
        /// What is wrong with it.
        problem: String,
    },
    /// There is too little to learn from, or to check the learning on.
    #[error("there are too few {what}: found {found}, and at least {needed} are needed")]
    TooFew {
        /// What was counted.
        what: &'static str,
        /// How many there are.
        found: usize,
        /// How many there must be.
        needed: usize,
    },
    /// No pair is rated above another.
    #[error("all the {0} pairs have the same rating: both alike and unlike pairs are needed")]
    OneRating(&'static str),
    /// The weights have stopped being numbers.
    #[error("training diverged: lower --learning-rate")]
    Diverged,
    /// The checkpoint could not be written.
    #[error("cannot write the checkpoint {}: {problem}", path.display())]
    Checkpoint {
        /// Where it belongs.
        path: PathBuf,
        /// What the system said.
        problem: String,
    },
    /// The model cannot read the texts as asked.
    #[error(transparent)]
    Model(#[from] polyseme_core::Error),
}

pub(crate) fn at_least(needed: usize, found: usize, what: &'static str) -> Result<(), Error> {
    if found >= needed { Ok(()) } else { Err(Error::TooFew { what, found, needed }) }
}

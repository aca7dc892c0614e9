//! Why a dictionary could not be trained.

/// What went wrong.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Nothing in the sources can be looked up.
    #[error(
        "no single word of the sources is one that the model knows: are they in the model's language?"
    )]
    NoHeadwords,
    /// The tagged text names none of the sources' senses.
    #[error("no tag names a sense of an ambiguous word of the sources: is it of another wordnet?")]
    ForeignTags,
    /// A pair to calibrate on is not marked as it should be.
    #[error("the pair on line {0} cannot be judged: {1}")]
    Pair(u64, polyseme_meanings::Error),
    /// A checkpoint cannot be written or read.
    #[error(transparent)]
    Checkpoint(#[from] polyseme_training::Error),
    /// What was trained does not make a dictionary.
    #[error(transparent)]
    Invalid(#[from] polyseme_core::LoadError),
    /// The model refused what was trained.
    #[error(transparent)]
    Refused(#[from] polyseme_meanings::Error),
}

//! Why a model could not be opened, or a question not answered.

use thiserror::Error;

use crate::limits;
use crate::options::{Composer, Method};

/// What is wrong with a model file, or with one that goes beside it.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LoadError {
    /// There are no bytes at all.
    #[error("the file is empty, so it is not a Polyseme model")]
    Empty,
    /// The file starts like HTML, which servers send for a wrong address.
    #[error("this is a web page, not a Polyseme model: check the model's address")]
    WebPage,
    /// The file does not start with the signature.
    #[error("this is not a Polyseme model: it does not start with the POLYSEME signature")]
    NotAModel,
    /// The file is of a kind that goes beside a model, where a model was expected.
    #[error("this is a {0}, not a model: it goes beside the model that it was trained for")]
    SideFile(&'static str),
    /// The file is not of the kind that was expected beside a model.
    #[error("{message}")]
    OtherKind {
        /// Its [`code`](Self::code).
        code: &'static str,
        /// What was expected.
        message: &'static str,
    },
    /// A later release wrote the file.
    #[error(
        "the {kind} has format version {found}, newer than this Polyseme reads ({known}): upgrade Polyseme"
    )]
    TooNew {
        /// The kind of file.
        kind: &'static str,
        /// The file's version.
        found: u32,
        /// The newest of that kind that this release reads.
        known: u32,
    },
    /// The file ends early.
    #[error(
        "the model is truncated: it is cut short at {found} of {expected} bytes; fetch it again"
    )]
    Truncated {
        /// The length that is present.
        found: u64,
        /// The length that the header states.
        expected: u64,
    },
    /// The file is longer than [`limits::MODEL_BYTES`], or says that it is.
    #[error("the model has {0} bytes, over the limit of {limit}", limit = limits::MODEL_BYTES)]
    TooLarge(u64),
    /// The contents have changed since they were written.
    #[error("the model is damaged: its checksum does not match its contents; fetch it again")]
    Damaged,
    /// The checksum is right, but the contents break a rule of the format.
    #[error("the model is malformed: {0}")]
    Malformed(String),
}

impl LoadError {
    /// A stable name for the kind of error.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty | Self::WebPage | Self::NotAModel | Self::SideFile(_) => "not-a-model",
            Self::OtherKind { code, .. } => code,
            Self::TooNew { .. } => "model-too-new",
            Self::Truncated { .. } => "model-truncated",
            Self::TooLarge(_) => "model-too-large",
            Self::Damaged | Self::Malformed(_) => "model-damaged",
        }
    }
}

/// Fails with [`LoadError::Malformed`] unless a rule of the format holds.
pub fn require(holds: bool, otherwise: &str) -> Result<(), LoadError> {
    if holds { Ok(()) } else { Err(LoadError::Malformed(otherwise.into())) }
}

/// Fails with [`Error::OverLimit`] if more of something are `found` than its `limit`.
pub fn check_limit(found: usize, limit: usize, what: &'static str) -> Result<usize, Error> {
    if found <= limit { Ok(found) } else { Err(Error::OverLimit { what, found, limit }) }
}

/// What is wrong with a question put to a model.
#[derive(Debug, Clone, PartialEq, Error)]
#[non_exhaustive]
pub enum Error {
    /// Some texts mark a word and others do not.
    #[error("a word is marked as [[word]] on one side only: mark one in every text, or in none")]
    OneSidedMark,
    /// A text marks more than one word.
    #[error("a text has two or more words marked as [[word]]: mark only one")]
    SeveralMarks,
    /// One word was needed.
    #[error("expected one word, but found {0}")]
    NotOneWord(usize),
    /// The method compares words, and was asked about something else.
    #[error(
        "the {0} method gives only the similarity of two words: mark one in each text as [[word]]"
    )]
    WordsOnly(Method),
    /// The input is past one of the [`limits`].
    #[error("{found} {what} is over the limit of {limit}")]
    OverLimit {
        /// What was counted.
        what: &'static str,
        /// How many there are.
        found: usize,
        /// How many there may be.
        limit: usize,
    },
    /// The model was trained without topics.
    #[error("this model has no topics: use the static method, or train it with --senses topics")]
    NoTopics,
    /// The model's senses were found by clustering, so it has no topics.
    #[error(
        "this model has no topics, as its senses are clusters of contexts: use a model trained \
         with --senses topics"
    )]
    ClustersOnly,
    /// The topic number is too high.
    #[error("there is no topic {topic}: this model's topics are 0 to {last}")]
    NoSuchTopic {
        /// The topic asked for.
        topic: usize,
        /// The model's last topic.
        last: usize,
    },
    /// The composer needs trained weights.
    #[error(
        "this model has no weights for the {0} composer: use add, sif or multiply, or train some \
         with `polyseme train-composer TEXTS --model MODEL.polyseme --compose {0}`"
    )]
    NoComposer(Composer),
    /// The composer's weights are tied to another model's checksum.
    #[error(
        "these {0} weights were trained for another model file: train some for this one with \
         `polyseme train-composer`"
    )]
    ForeignComposer(Composer),
    /// The method needs more than a model: see [`Reading::give`](crate::infer::Reading::give).
    #[error("a model alone cannot serve the {0} method")]
    Unserved(Method),
    /// An option or argument has a value that it cannot have.
    #[error("{0}")]
    Invalid(String),
}

impl Error {
    /// A stable name for the kind of error.
    pub fn code(&self) -> &'static str {
        match self {
            Self::OneSidedMark | Self::SeveralMarks | Self::WordsOnly(_) => "bad-mark",
            Self::NotOneWord(_) => "not-one-word",
            Self::OverLimit { .. } => "over-limit",
            Self::NoTopics | Self::ClustersOnly | Self::NoComposer(_) | Self::Unserved(_) => {
                "unsupported"
            }
            Self::ForeignComposer(_) => "wrong-model",
            Self::NoSuchTopic { .. } | Self::Invalid(_) => "bad-option",
        }
    }
}

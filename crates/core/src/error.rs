//! Why a model could not be opened, or a question not answered.

use thiserror::Error;

use crate::limits;
use crate::options::{Composer, Method};

/// What is wrong with a model file.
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
    /// The file holds a trained composer, where a model was expected.
    #[error("this is a composer, not a model: it goes beside the model that it was trained for")]
    IsAComposer,
    /// The file holds a model, where a trained composer was expected.
    #[error("this is a model, not a composer: `polyseme train-composer` writes those")]
    NotAComposer,
    /// The file holds a dictionary, where a model was expected.
    #[error("this is a dictionary, not a model: it goes beside the model that it was trained for")]
    IsADictionary,
    /// The file holds something else, where a dictionary was expected.
    #[error("this is not a Polyseme dictionary: `polyseme train-dictionary` writes those")]
    NotADictionary,
    /// The file holds something else, where a dictionary's definitions were expected.
    #[error("these are not Polyseme definitions: `polyseme train-dictionary` writes those")]
    NotDefinitions,
    /// A later release wrote the file.
    #[error(
        "the model has format version {0}, newer than this Polyseme reads ({known}): upgrade Polyseme",
        known = crate::FORMAT_VERSION
    )]
    TooNew(u32),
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
            Self::Empty
            | Self::WebPage
            | Self::NotAModel
            | Self::IsAComposer
            | Self::IsADictionary => "not-a-model",
            Self::NotAComposer => "not-a-composer",
            Self::NotADictionary => "not-a-dictionary",
            Self::NotDefinitions => "not-definitions",
            Self::TooNew(_) => "model-too-new",
            Self::Truncated { .. } => "model-truncated",
            Self::TooLarge(_) => "model-too-large",
            Self::Damaged | Self::Malformed(_) => "model-damaged",
        }
    }
}

/// Fails with [`LoadError::Malformed`] unless a rule of the format holds.
pub(crate) fn require(holds: bool, otherwise: &str) -> Result<(), LoadError> {
    if holds { Ok(()) } else { Err(LoadError::Malformed(otherwise.into())) }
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
    /// A verdict needs a word to be about.
    #[error("no word is marked: mark one in each text as [[word]]")]
    NoMark,
    /// The question is about meanings, and no dictionary is loaded.
    #[error(
        "this model has no dictionary, so it cannot name meanings: make one with \
         `polyseme train-dictionary SOURCE --model MODEL.polyseme`"
    )]
    NoDictionary,
    /// The dictionary is tied to another model's checksum.
    #[error(
        "this dictionary was trained for another model file: train one for this one with \
         `polyseme train-dictionary`"
    )]
    ForeignDictionary,
    /// The definitions are tied to another dictionary's checksum.
    #[error("these definitions belong to another dictionary file")]
    ForeignDefinitions,
    /// An option or argument has a value that it cannot have.
    #[error("{0}")]
    Invalid(String),
}

impl Error {
    /// A stable name for the kind of error.
    pub fn code(&self) -> &'static str {
        match self {
            Self::OneSidedMark | Self::SeveralMarks | Self::NoMark | Self::WordsOnly(_) => {
                "bad-mark"
            }
            Self::NotOneWord(_) => "not-one-word",
            Self::OverLimit { .. } => "over-limit",
            Self::NoTopics | Self::ClustersOnly | Self::NoComposer(_) | Self::NoDictionary => {
                "unsupported"
            }
            Self::ForeignComposer(_) | Self::ForeignDictionary | Self::ForeignDefinitions => {
                "wrong-model"
            }
            Self::NoSuchTopic { .. } | Self::Invalid(_) => "bad-option",
        }
    }
}

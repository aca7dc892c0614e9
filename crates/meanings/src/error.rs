//! Why a question was not answered.

/// What is wrong with a question put to an [`Engine`](crate::Engine).
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It would be as wrong without a dictionary.
    #[error(transparent)]
    Model(#[from] polyseme_core::Error),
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
}

impl Error {
    /// An option or argument has a value that it cannot have.
    pub fn invalid(why: impl Into<String>) -> Self {
        polyseme_core::Error::Invalid(why.into()).into()
    }

    /// Whether it says that there are too many of something.
    pub fn is_over_limit_of(&self, counted: &str) -> bool {
        matches!(self, Self::Model(polyseme_core::Error::OverLimit { what, .. }) if *what == counted)
    }

    /// A stable name for the kind of error.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Model(error) => error.code(),
            Self::NoMark => "bad-mark",
            Self::NoDictionary => "unsupported",
            Self::ForeignDictionary | Self::ForeignDefinitions => "wrong-model",
        }
    }
}

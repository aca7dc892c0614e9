//! Why a search has no result.

/// What ends a search. A file that cannot be read does not.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The caller's `watch` broke it off.
    #[error("the search was cancelled")]
    Cancelled,
    /// The system would not start them.
    #[error("cannot start the search's threads: {0}")]
    Threads(String),
    /// The model refused, as when there are too many uses.
    #[error(transparent)]
    Model(#[from] polyseme_meanings::Error),
}

//! What a search needs of whoever reads the files.

use crate::Document;

/// One of the texts to search, or why its file ends here.
pub type Text<S> = Result<S, <S as Source>::Fault>;

/// A document that may be yet to be extracted from its file, which any thread can do.
pub trait Source: Send {
    /// What can go wrong with it.
    type Fault: Fault;

    /// The document, if that takes no more work.
    fn ready(&self) -> Option<&Document>;

    /// The document.
    fn open(self) -> Result<Document, Self::Fault>;
}

/// Why a file, or some of it, was not read.
pub trait Fault: Send {
    /// That of a file with some pages that hold no readable text.
    fn of_pages(file: &str, cause: &str) -> Self;

    /// The [unread](Document::unread) document that stands for its file.
    fn stand_in(&self) -> Document;
}

//! How to read a corpus.

use polyseme_readers::tables::TextColumn;

use crate::{Encoding, Format};

/// How to read a corpus. The default suits most.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The format of the files, in place of the one that their names suggest.
    pub format: Option<Format>,
    /// The field or column with the text, in place of `text`, `content`, `body` and the like.
    pub text_column: Option<String>,
    /// The encoding of files that have no byte-order mark, in place of UTF-8.
    pub encoding: Option<Encoding>,
}

impl Options {
    /// Nothing is guessed, as nobody would see the guess before the work is done.
    pub(crate) fn column(&self, keeps_others: bool) -> TextColumn {
        TextColumn { name: self.text_column.clone(), may_guess: false, keeps_others }
    }
}

//! How to read a corpus.

use crate::{Encoding, Format};

/// How to read a corpus. The default suits most.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The format of the files, in place of the one that their names suggest.
    pub format: Option<Format>,
    /// The field or column with the text, in place of `text`, `content` or `body`.
    pub text_column: Option<String>,
    /// The encoding of files that have no byte-order mark, in place of UTF-8.
    pub encoding: Option<Encoding>,
}

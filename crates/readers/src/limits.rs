//! How much of a file is read.

/// The largest document, in bytes.
pub const MAX_FILE_BYTES: usize = 200_000_000;

/// The most that a document's compressed parts may expand to. Pictures are never expanded.
pub const MAX_EXPANDED_BYTES: usize = 256_000_000;

/// The most characters on one page of a PDF. A dense page has 10,000.
pub const MAX_PAGE_CHARACTERS: usize = 1_000_000;

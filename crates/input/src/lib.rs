//! Reads users' files: a [`Corpus`] of documents, a [`TableReader`] of rows, or plain [`Lines`].
//!
//! Each streams, accepts gzip, bzip2, xz and zstd, and names the file and line in every error.
//!
//! ```
//! use polyseme_input::{Corpus, Options};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("notes.csv"), "Id;Text\r\n1;The river bank\r\n")?;
//!
//! let corpus = Corpus::open(&[folder.path()], Options::default())?;
//! let documents: Vec<String> = corpus.documents().collect::<Result<_, _>>()?;
//! assert_eq!(documents, ["The river bank"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "parquet")]
mod arrow;
mod bytes;
mod corpus;
mod documents;
mod error;
mod folder;
mod format;
mod formatted;
mod html;
mod json;
mod labelled;
mod lines;
#[cfg(feature = "parquet")]
mod parquet;
mod quoting;
mod table;
mod tagged;
mod texts;
mod wrapping;

pub use corpus::{Corpus, Documents, Options, Skipped};
pub use error::{Error, Problem, excerpt};
pub use format::Format;
pub use labelled::{Label, LabelledPair};
pub use lines::{Encoding, Line, Lines};
pub use table::{Row, TableReader};
pub use tagged::TaggedText;
pub use texts::{Pending, Texts};

/// Another name for [`TableReader`].
pub type Table = TableReader;

/// The path that stands for standard input.
pub const STDIN: &str = "-";

/// The longest line, table row or Markdown file, in bytes. The one-line corpus text8 has 100 MB.
pub const MAX_LINE_BYTES: usize = 256_000_000;

/// The most lines that the quoted cells of one row may span.
pub const MAX_ROW_LINES: usize = 1_000_000;

/// The most cells in a row. A spreadsheet has 16,384 columns.
pub const MAX_CELLS: usize = 100_000;

/// A compressed file may grow to this many times its size. Prose grows about fourfold.
pub const MAX_EXPANSION: u64 = 200;

/// [`MAX_EXPANSION`] holds only past this many decompressed bytes.
pub const FREE_EXPANSION_BYTES: u64 = 256_000_000;

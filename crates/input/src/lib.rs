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
mod encoding;
mod error;
mod folder;
mod format;
mod formatted;
mod html;
mod json;
mod labelled;
mod limits;
mod lines;
mod opening;
mod options;
#[cfg(feature = "parquet")]
mod parquet;
mod records;
mod tagged;
mod texts;
mod training;
mod wrapping;

pub use bytes::STDIN;
pub use corpus::Corpus;
pub use encoding::Encoding;
pub use error::{Error, Problem};
pub use folder::Skipped;
pub use format::Format;
pub use labelled::{Label, LabelledPair};
pub use limits::{FREE_EXPANSION_BYTES, MAX_EXPANSION};
pub use lines::{Lines, TableReader};
pub use options::Options;
pub use polyseme_readers::MAX_LINE_BYTES;
pub use polyseme_readers::tables::{Line, Row, TextColumn, excerpt};
pub use tagged::TaggedText;
pub use texts::{Pending, Texts};
pub use training::TrainingTexts;

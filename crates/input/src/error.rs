//! What can be wrong with a file, and where.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use polyseme_readers::tables::TableFault;

use crate::{MAX_LINE_BYTES, STDIN};

/// A [`Problem`] and the place where it is.
#[derive(Debug)]
pub struct Error {
    /// The file, or [`STDIN`].
    pub path: PathBuf,
    /// Counted from 1.
    pub line: Option<u64>,
    /// The cause.
    pub problem: Problem,
}

/// Why a file cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The system or a decompressor refused.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// The bytes are not UTF-8, and no other encoding was given.
    #[error("this is not UTF-8 text; name its encoding, as in --encoding windows-1252")]
    NotUtf8,
    /// There are zero bytes, which no text has.
    #[error(
        "this is not plain text, as it has a zero byte; save it as text or, if it is UTF-16, add --encoding utf-16"
    )]
    Binary,
    /// A line or row is over [`MAX_LINE_BYTES`].
    #[error("the text is longer than the limit of {} MB", MAX_LINE_BYTES / 1_000_000)]
    TooLong,
    /// A line of JSON Lines is not an object.
    #[error("expected one JSON object on each line, but found {0}")]
    NotJsonLines(String),
    /// The field or column with the text's name holds something else.
    #[error("{0:?} does not hold text; name the text with --text-column, or decode any token ids")]
    NotText(String),
    /// A table is broken, or nothing in a table or a record is named as its text.
    #[error("{0}{advice}", advice = advice(.0))]
    Table(#[from] TableFault),
    /// A PDF, Word, Excel, EPUB or HTML file cannot be read.
    #[error("{0}")]
    Unreadable(#[from] polyseme_readers::Fault),
    /// A folder has no file in a known format.
    #[error(
        "no file here is a corpus (.txt, .md, .html, .docx, .pdf, .epub, .jsonl, .csv, .tsv, .xlsx, .parquet, .arrow){0}"
    )]
    NoFiles(String),
    /// The contents are not what the caller's format asks for.
    #[error("{0}")]
    Invalid(String),
}

fn advice(fault: &TableFault) -> &'static str {
    match fault {
        TableFault::NoTextColumn { .. } => "; name the text with --text-column",
        _ => "",
    }
}

impl Problem {
    /// Places the problem in a file.
    pub fn in_file(self, path: &Path) -> Error {
        Error { path: path.into(), line: None, problem: self }
    }

    /// Places the problem on a line of a file.
    pub fn at(self, path: &Path, line: u64) -> Error {
        Error { path: path.into(), line: Some(line), problem: self }
    }
}

impl Error {
    /// The problem and its line, without the file.
    pub fn cause(&self) -> String {
        match self.line {
            Some(line) => format!("line {line}: {}", self.problem),
            None => self.problem.to_string(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.path == Path::new(STDIN) {
            write!(formatter, "standard input")?;
        } else {
            write!(formatter, "{}", self.path.display())?;
        }
        if let Some(line) = self.line {
            write!(formatter, ", line {line}")?;
        }
        write!(formatter, ": {}", self.problem)
    }
}

impl std::error::Error for Error {}

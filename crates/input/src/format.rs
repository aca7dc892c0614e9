//! The layouts of a corpus file, and which one a file has.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

/// How a file holds its documents.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// The file is one document. WikiExtractor's `<doc>` lines separate several.
    Text,
    /// The file is one document, less its markup and code.
    Markdown,
    /// Each line is a document.
    Lines,
    /// JSON objects, one on each line or in an array, with a document in one field of each.
    JsonLines,
    /// CSV or TSV, with a document in one cell of each row.
    Table,
    /// An .xlsx file, with a document in one cell of each row.
    Workbook,
    /// Parquet or Arrow, with a document in one column of each row.
    Parquet,
}

impl Format {
    /// The format that a file name's extension stands for.
    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "txt" | "text" => Some(Self::Text),
            "md" | "markdown" => Some(Self::Markdown),
            "jsonl" | "ndjson" | "json" => Some(Self::JsonLines),
            "csv" | "tsv" | "tab" => Some(Self::Table),
            "xlsx" | "xlsm" => Some(Self::Workbook),
            "parquet" | "parq" | "pq" | "arrow" | "feather" => Some(Self::Parquet),
            _ => None,
        }
    }

    /// The format of WikiExtractor's files, which have no extension, from the first line.
    pub(crate) fn of_first_line(line: &str) -> Option<Self> {
        let line = line.trim_start();
        let item = line.strip_prefix('[').map_or(line, str::trim_start);
        if item.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
            Some(Self::JsonLines)
        } else {
            line.starts_with("<doc ").then_some(Self::Text)
        }
    }
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "lines" => Ok(Self::Lines),
            _ => Self::of_extension(name)
                .ok_or("expected text, markdown, lines, jsonl, csv, tsv, xlsx or parquet"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Text => "text",
            Self::Markdown => "markdown",
            Self::Lines => "lines",
            Self::JsonLines => "jsonl",
            Self::Table => "csv",
            Self::Workbook => "xlsx",
            Self::Parquet => "parquet",
        })
    }
}

/// A file name's extension in lower case, under that of any compression: `jsonl` in `a.JSONL.gz`.
pub(crate) fn extension(path: &Path) -> Option<String> {
    let last = path.extension()?.to_string_lossy().to_lowercase();
    let inner = || extension(Path::new(path.file_stem()?));
    match last.as_str() {
        "gz" | "gzip" | "bz2" | "xz" | "zst" | "zstd" => inner(),
        // These only say how Parquet is compressed inside.
        "br" | "brotli" | "lz4" | "snappy" => inner().filter(|it| it == "parquet").or(Some(last)),
        _ => Some(last),
    }
}

/// The format that a name settles. `.txt` settles nothing: people keep anything in it.
pub(crate) fn named_format(path: &Path) -> Option<Format> {
    Format::of_extension(&extension(path)?).filter(|&format| format != Format::Text)
}

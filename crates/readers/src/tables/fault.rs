//! Why the rows of a table cannot be read.

use crate::MAX_CELLS;

/// Why the rows of a table cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TableFault {
    /// A quoted cell has no proper end.
    #[error("a cell opens with \" and is not closed; inside a quoted cell, write \" as \"\"")]
    UnclosedQuote,
    /// A row does not fit its table.
    #[error("this row has {found} cells, not {expected}; quote any cell that holds {delimiter:?}")]
    RowWidth {
        /// The table's width.
        expected: usize,
        /// The row's.
        found: usize,
        /// What separates cells.
        delimiter: char,
    },
    /// A row has more than [`MAX_CELLS`] cells.
    #[error("this row has more than the limit of {MAX_CELLS} cells")]
    TooWide,
    /// No field or column has the name that holds the text.
    #[error("nothing is named {wanted:?} among {found}")]
    NoTextColumn {
        /// The name that was looked for.
        wanted: String,
        /// The names that are there.
        found: String,
    },
}

/// A [`TableFault`] of a text that is no file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct TableError {
    /// The cause.
    pub fault: TableFault,
    /// Counted from 1.
    pub line: Option<u64>,
}

/// The first few words of `text`, quoted and safe to print in a message.
pub fn excerpt(text: &str) -> String {
    const CHARACTERS: usize = 60;
    match text.char_indices().nth(CHARACTERS) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

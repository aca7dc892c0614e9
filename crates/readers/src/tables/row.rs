//! The cells of a row, and the names in a header.

use serde::{Deserialize, Serialize};

/// A row of a table.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The line that it starts on.
    pub line: u64,
    /// Unquoted and trimmed.
    pub cells: Vec<String>,
}

impl Row {
    /// The cell in `column`; empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The number of cells, without the empty ones at the end.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The first column called `name`, whatever its case, spaces and punctuation.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.cells.iter().position(|cell| same_name(cell, name))
    }

    /// The columns of two texts, if this is a header with names like `text1` or `Sentence B`.
    pub fn pair_columns(&self) -> Option<[usize; 2]> {
        ["text", "sentence", "sent", "phrase", "word", "question"].iter().find_map(|stem| {
            let column = |suffix| self.column(&format!("{stem}{suffix}"));
            [('1', '2'), ('a', 'b')].iter().find_map(|(a, b)| Some([column(a)?, column(b)?]))
        })
    }
}

pub fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
}

pub fn same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

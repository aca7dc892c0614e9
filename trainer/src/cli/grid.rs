//! Aligned columns, and the few ways in which numbers and words are shown.

use std::fmt::{self, Display};

use polyseme_core::{Model, SenseKind};
pub use polyseme_uses::csv::printable;
use unicode_width::UnicodeWidthStr;

/// Rows of cells, printed in columns.
pub struct Grid {
    /// A character for each column: `<` aligns it left, `>` right.
    alignments: &'static str,
    rows: Vec<Vec<String>>,
}

impl Grid {
    pub fn new(alignments: &'static str) -> Self {
        Self { alignments, rows: Vec::new() }
    }

    pub fn row(&mut self, cells: &[&dyn Display]) -> &mut Self {
        self.cells(cells.iter().map(|cell| cell.to_string()))
    }

    /// A row whose length is not known beforehand.
    pub fn cells(&mut self, cells: impl Iterator<Item = String>) -> &mut Self {
        self.rows.push(cells.map(|cell| printable(&cell)).collect());
        self
    }
}

impl Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column: usize| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| cell.width()).max().unwrap_or(0)
        };
        let widths: Vec<_> = (0..self.alignments.len()).map(width).collect();
        for row in &self.rows {
            let mut line = String::new();
            for ((cell, width), alignment) in row.iter().zip(&widths).zip(self.alignments.chars()) {
                let padding = " ".repeat(width - cell.width());
                line.extend(if alignment == '>' { [&*padding, cell] } else { [&**cell, &padding] });
                line.push_str("  ");
            }
            writeln!(formatter, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

/// `12: water, river, sea`.
pub fn named_topic(model: &Model, topic: usize) -> String {
    let label = model.sense_label(topic);
    if model.sense_kind() == SenseKind::Topics { format!("{topic}: {label}") } else { label }
}

/// What to head a column of [`named_topic`]s with.
pub fn sense_noun(model: &Model) -> &'static str {
    if model.sense_kind() == SenseKind::Clusters { "sense" } else { "topic" }
}

/// A number to so many decimals, and never `-0.000`.
pub fn fixed(number: impl Into<f64>, decimals: usize) -> String {
    let text = format!("{:.decimals$}", number.into());
    if text.contains(|digit| matches!(digit, '1'..='9')) { text } else { text.replace('-', "") }
}

pub fn percent(share: impl Into<f64>) -> String {
    format!("{:.0}%", 100.0 * share.into())
}

/// `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    list(groups, ",")
}

/// `1 row`, `2 rows`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn list(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_around_wide_and_control_characters() {
        let mut grid = Grid::new("<>");
        grid.row(&[&"銀行", &1]).row(&[&"a\u{1b}b", &grouped(1234)]);
        assert_eq!(grid.to_string(), "銀行      1\na b   1,234\n");
    }
}

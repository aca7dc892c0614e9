//! CSV and TSV, as spreadsheets and scripts write them.
//!
//! The page reads tables by the same rules: both must pass `tests/fixtures/tables.json`.

use std::path::Path;

use crate::quoting::Dialect;
use crate::{Error, Lines, MAX_CELLS, Problem, Row};

/// Where two fit equally well, the one that is rarer in prose wins.
const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// What a first line such as `sep=;`, which is Excel's way, may declare in their place.
const DECLARABLE: [char; 4] = ['\t', ';', ',', '|'];

/// How many rows are looked at to find the delimiter and the header.
const SAMPLE_ROWS: usize = 30;
const SAMPLE_LINES: usize = 10_000;

/// The most rows in a title that is as wide as its table.
const TITLE_ROWS: usize = 5;

/// The rows of a table that are not blank. Cells are separated by tabs, semicolons or commas.
pub struct TableReader {
    lines: Lines,
    /// The delimiters that the file may have.
    delimiters: Vec<char>,
    dialect: Dialect,
    /// The number of cells in the header, or else in most rows.
    width: Option<usize>,
    blank_rows: u64,
}

impl TableReader {
    /// Finds the delimiter that cuts the first rows most evenly, unless the file declares one.
    pub fn new(mut lines: Lines) -> Result<Self, Error> {
        let declared = lines.peek(0)?.and_then(|line| declared_delimiter(&line.text));
        if declared.is_some() {
            lines.next();
        }
        let delimiters = declared.map_or(DELIMITERS.into(), |delimiter| vec![delimiter]);
        let mut table =
            Self { lines, delimiters, dialect: Dialect::new('\t'), width: None, blank_rows: 0 };
        let (mut evenest, mut most_rows) = (('\t', None), 0);
        for delimiter in table.delimiters.clone() {
            table.cut_by(delimiter, None);
            let widths: Vec<_> = table.sample()?.iter().map(|row| row.cells.len()).collect();
            for &width in widths.iter().filter(|&&width| width > 1) {
                let rows = widths.iter().filter(|&&other| other == width).count();
                if rows > most_rows {
                    (evenest, most_rows) = ((delimiter, Some(width)), rows);
                }
            }
            // Commas are common in prose and tabs are not, so tabs on half the rows settle it.
            if delimiter == '\t' && most_rows * 2 >= widths.len() {
                break;
            }
        }
        table.cut_by(evenest.0, evenest.1);
        Ok(table)
    }

    /// Looks among the first rows for a header, which `recognise` tells by returning something.
    ///
    /// If there is one, it and any title above it are used up. If not, nothing is.
    pub fn header<T>(&mut self, recognise: impl Fn(&Row) -> Option<T>) -> Result<Option<T>, Error> {
        let (evenest, width) = (self.delimiter(), self.width);
        let mut candidates = Vec::new();
        for delimiter in std::iter::once(evenest).chain(self.delimiters.clone()) {
            self.cut_by(delimiter, None);
            let rows = self.sample()?;
            let headers = rows.iter().enumerate().filter(|&(at, row)| is_title(&rows[..at], row));
            candidates.extend(
                headers.filter_map(|(_, row)| Some((recognise(row)?, row.clone(), delimiter))),
            );
        }
        let Some((found, header, delimiter)) =
            candidates.into_iter().min_by_key(|(_, row, _)| row.line)
        else {
            self.cut_by(evenest, width);
            return Ok(None);
        };
        // The commas in a lone column are part of its text.
        let width = header.cells.len();
        self.cut_by(if width == 1 { '\t' } else { delimiter }, Some(width));
        while self.lines.peek(0)?.is_some_and(|line| line.number < header.line) {
            self.lines.next();
        }
        self.next().transpose()?;
        Ok(Some(found))
    }

    /// The first rows that are not blank, without using them up.
    pub fn sample(&mut self) -> Result<Vec<Row>, Error> {
        let (mut rows, mut broken, mut skipped) = (Vec::new(), 0, 0);
        while rows.len() + broken < SAMPLE_ROWS && skipped < SAMPLE_LINES {
            match self.peek_row(skipped) {
                Ok(None) => break,
                Ok(Some((row, lines))) => {
                    rows.extend(Some(row).filter(|row| row.width() > 0));
                    skipped += lines;
                }
                // It may be the delimiter on trial that is at fault.
                Err(Error { problem: Problem::UnclosedQuote, .. }) => {
                    (broken, skipped) = (broken + 1, skipped + 1);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(rows)
    }

    /// The path that was opened.
    pub fn path(&self) -> &Path {
        self.lines.path()
    }

    /// What separates the cells.
    pub fn delimiter(&self) -> char {
        self.dialect.delimiter
    }

    /// How many blank rows have been passed over.
    pub fn blank_rows(&self) -> u64 {
        self.blank_rows
    }

    fn cut_by(&mut self, delimiter: char, width: Option<usize>) {
        (self.dialect, self.width) = (Dialect::new(delimiter), width);
    }

    /// The row that starts after `skipped` more lines, and how many lines it takes.
    fn peek_row(&mut self, skipped: usize) -> Result<Option<(Row, usize)>, Error> {
        self.dialect.peek_row(&mut self.lines, skipped, self.width)
    }

    fn next_row(&mut self) -> Result<Option<Row>, Error> {
        while let Some((row, lines)) = self.peek_row(0)? {
            self.lines.nth(lines - 1);
            if row.cells.len() > MAX_CELLS {
                return Err(Problem::TooWide.at(self.path(), row.line));
            }
            match (row.width(), self.width) {
                (0, _) => self.blank_rows += 1,
                (found, Some(expected)) if found > expected => {
                    let problem =
                        Problem::RowWidth { expected, found, delimiter: self.delimiter() };
                    return Err(problem.at(self.path(), row.line));
                }
                _ => return Ok(Some(row)),
            }
        }
        Ok(None)
    }
}

impl Iterator for TableReader {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_row().transpose()
    }
}

fn declared_delimiter(line: &str) -> Option<char> {
    let declared = line.strip_prefix("sep=")?.parse().ok()?;
    DECLARABLE.contains(&declared).then_some(declared)
}

/// Whether the rows `above` can be the title of `header`, and not data that would be lost.
fn is_title(above: &[Row], header: &Row) -> bool {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let is_narrow = |row| filled(row) < filled(header).max(2);
    let is_set_off = |last: &Row| above.len() <= TITLE_ROWS && last.line + 1 < header.line;
    above.iter().all(is_narrow) || above.last().is_some_and(is_set_off)
}

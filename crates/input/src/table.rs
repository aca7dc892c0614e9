//! CSV and TSV, as spreadsheets and scripts write them.

use std::path::Path;

use csv_core::ReadFieldResult;

use crate::{Error, Lines, MAX_LINE_BYTES, Problem};

/// Where two fit equally well, the one that is rarer in prose wins.
const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// How many rows are looked at to find the delimiter and the header.
const SAMPLE_ROWS: usize = 30;

/// A row of a table.
#[derive(Debug, Clone, PartialEq, Eq)]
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

pub(crate) fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}

/// The rows of a table that are not blank. Cells are separated by tabs, semicolons or commas.
pub struct Table {
    lines: Lines,
    delimiter: char,
    /// The number of cells in the header, or else in most rows.
    width: Option<usize>,
    blank_rows: u64,
}

impl Table {
    /// Finds the delimiter that cuts the first rows most evenly.
    pub fn new(lines: Lines) -> Result<Self, Error> {
        let mut table = Self { lines, delimiter: '\t', width: None, blank_rows: 0 };
        // Excel's way of declaring the delimiter.
        let is_hint = |text: &str| text.starts_with("sep=") && text.len() == "sep=;".len();
        if table.lines.peek(0)?.is_some_and(|line| is_hint(&line.text)) {
            table.lines.next();
        }
        let (mut best, mut most_rows) = (('\t', None), 0);
        for delimiter in DELIMITERS {
            table.delimiter = delimiter;
            let widths: Vec<_> = table.sample()?.iter().map(|row| row.cells.len()).collect();
            for &width in widths.iter().filter(|&&width| width > 1) {
                let rows = widths.iter().filter(|&&other| other == width).count();
                if rows > most_rows {
                    (best, most_rows) = ((delimiter, Some(width)), rows);
                }
            }
            // Commas are common in prose and tabs are not, so tabs on half the rows settle it.
            if delimiter == '\t' && most_rows * 2 >= widths.len() {
                break;
            }
        }
        (table.delimiter, table.width) = best;
        Ok(table)
    }

    /// Looks among the first rows for a header, which `recognise` tells by returning something.
    ///
    /// If there is one, it and any title above it are used up. If not, nothing is.
    pub fn header<T>(&mut self, recognise: impl Fn(&Row) -> Option<T>) -> Result<Option<T>, Error> {
        let evenest = (self.delimiter, self.width.take());
        let mut best: Option<(char, Row, T)> = None;
        for delimiter in std::iter::once(evenest.0).chain(DELIMITERS) {
            self.delimiter = delimiter;
            let sample = self.sample()?.into_iter();
            let Some((found, row)) = sample.filter_map(|row| Some((recognise(&row)?, row))).next()
            else {
                continue;
            };
            if best.as_ref().is_none_or(|(_, first, _)| row.line < first.line) {
                best = Some((delimiter, row, found));
            }
        }
        let Some((delimiter, header, found)) = best else {
            (self.delimiter, self.width) = evenest;
            return Ok(None);
        };
        // The commas in a lone column are part of its text.
        self.delimiter = if header.cells.len() == 1 { '\t' } else { delimiter };
        self.width = Some(header.cells.len());
        while self.lines.peek(0)?.is_some_and(|line| line.number < header.line) {
            self.lines.next();
        }
        self.next().transpose()?;
        Ok(Some(found))
    }

    /// The first rows that are not blank, without using them up.
    pub fn sample(&mut self) -> Result<Vec<Row>, Error> {
        let (mut rows, mut skipped) = (Vec::new(), 0);
        while rows.len() < SAMPLE_ROWS {
            match self.peek_row(skipped) {
                Ok(None) => break,
                Ok(Some((row, lines))) => {
                    rows.extend(Some(row).filter(|row| row.width() > 0));
                    skipped += lines;
                }
                // It may be the delimiter on trial that is at fault.
                Err(Error { problem: Problem::UnclosedQuote, .. }) => skipped += 1,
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
        self.delimiter
    }

    /// How many blank rows have been passed over.
    pub fn blank_rows(&self) -> u64 {
        self.blank_rows
    }

    /// The row that starts after `skipped` more lines, and how many lines it takes.
    fn peek_row(&mut self, skipped: usize) -> Result<Option<(Row, usize)>, Error> {
        let delimiter = self.delimiter;
        let Some(first) = self.lines.peek(skipped)? else { return Ok(None) };
        let line = first.number;
        let plain = Row { line, cells: first.text.split(delimiter).map(trimmed).collect() };
        if !plain.cells.iter().any(|cell| cell.starts_with('"')) {
            return Ok(Some((plain, 1)));
        }
        let width = self.width;
        let fits = |cells: &[String]| match width {
            Some(width) => cells.len() == width,
            None => true,
        };
        let quoted = quoted_cells(&mut self.lines, skipped, delimiter)?;
        match quoted {
            // Many tab-separated files use no quoting, and their quotation marks are text.
            Some((cells, lines)) if delimiter != '\t' || fits(&cells) => {
                Ok(Some((Row { line, cells }, lines)))
            }
            _ if delimiter == '\t' => Ok(Some((plain, 1))),
            _ => Err(Problem::UnclosedQuote.at(self.path(), line)),
        }
    }

    fn next_row(&mut self) -> Result<Option<Row>, Error> {
        while let Some((row, lines)) = self.peek_row(0)? {
            self.lines.nth(lines - 1);
            match (row.width(), self.width) {
                (0, _) => self.blank_rows += 1,
                (found, Some(expected)) if found > expected => {
                    let problem = Problem::RowWidth { expected, found, delimiter: self.delimiter };
                    return Err(problem.at(self.path(), row.line));
                }
                _ => return Ok(Some(row)),
            }
        }
        Ok(None)
    }
}

impl Iterator for Table {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_row().transpose()
    }
}

fn trimmed(cell: &str) -> String {
    cell.trim().to_owned()
}

/// Reads a row by RFC 4180: its cells and how many lines it takes, unless it breaks those rules.
fn quoted_cells(
    lines: &mut Lines,
    skipped: usize,
    delimiter: char,
) -> Result<Option<(Vec<String>, usize)>, Error> {
    let mut parser = csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (mut cells, mut source, mut cell) = (Vec::new(), Vec::new(), Vec::new());
    let (mut chunk, mut length, mut taken) = ([0; 1024], 0, 0);
    while length <= MAX_LINE_BYTES
        && let Some(line) = lines.peek(skipped + taken)?
    {
        let text = format!("{}\n", line.text);
        (length, taken) = (length + text.len(), taken + 1);
        let mut rest = text.as_bytes();
        while !rest.is_empty() {
            if source.is_empty() {
                // As typed by hand: `one, "two, three"`.
                rest = &rest[rest.iter().take_while(|&&byte| byte == b' ').count()..];
            }
            let (result, read, written) = parser.read_field(rest, &mut chunk);
            source.extend_from_slice(&rest[..read]);
            cell.extend_from_slice(&chunk[..written]);
            rest = &rest[read..];
            let ReadFieldResult::Field { record_end } = result else { continue };
            if !is_well_quoted(&source[..source.len() - 1]) {
                return Ok(None);
            }
            cells.push(trimmed(&String::from_utf8_lossy(&cell)));
            if record_end {
                return Ok(Some((cells, taken)));
            }
            source.clear();
            cell.clear();
        }
    }
    Ok(None)
}

/// The parser forgives a stray quotation mark, and would merge all rows up to the next one.
fn is_well_quoted(source: &[u8]) -> bool {
    let Some(opened) = source.strip_prefix(b"\"") else { return true };
    opened.trim_ascii_end().strip_suffix(b"\"").is_some_and(|inside| {
        inside.split(|&byte| byte != b'"').all(|marks| marks.len().is_multiple_of(2))
    })
}

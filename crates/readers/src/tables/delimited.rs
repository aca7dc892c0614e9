//! CSV and TSV, as spreadsheets and scripts write them.

use serde::{Deserialize, Serialize};

use super::fault::TableFault;
use super::header::{SAMPLE_ROWS, possible_headers};
use super::lines::LineSource;
use super::quoting::{Dialect, Peeked};
use super::row::Row;
use crate::MAX_CELLS;

/// Where two fit equally well, the one that is rarer in prose wins.
const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// What a first line such as `sep=;`, which is Excel's way, may declare in their place.
const DECLARABLE: [char; 4] = ['\t', ';', ',', '|'];

const SAMPLE_LINES: usize = 10_000;

/// One way to cut a text into rows.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    /// What separates the cells.
    pub delimiter: char,
    /// The number of cells in the header, or else in most rows.
    pub width: Option<usize>,
    /// The row under which the table starts.
    pub header: Option<Row>,
}

/// The rows of a table that are not blank. Cells are separated by tabs, semicolons or commas.
pub struct Delimited<L> {
    lines: L,
    /// The delimiters that the file may have.
    delimiters: Vec<char>,
    dialect: Dialect,
    /// The number of cells in the header, or else in most rows.
    width: Option<usize>,
    blank_rows: u64,
}

impl<L: LineSource> Delimited<L> {
    /// Finds the delimiter that cuts the first rows most evenly, unless the file declares one.
    pub fn new(mut lines: L) -> Result<Self, L::Error> {
        let declared = lines.peek(0)?.and_then(|line| declared_delimiter(&line.text));
        if declared.is_some() {
            lines.pass(1);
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
    pub fn header<T>(
        &mut self,
        recognise: impl Fn(&Row) -> Option<T>,
    ) -> Result<Option<T>, L::Error> {
        let found = |shape: Shape| Some((recognise(shape.header.as_ref()?)?, shape));
        let Some((found, shape)) = self.headed_shapes()?.into_iter().find_map(found) else {
            return Ok(None);
        };
        self.follow(&shape)?;
        Ok(Some(found))
    }

    /// As [`header`](Self::header), but takes the first of the rows that have the least `rank`.
    pub(super) fn surest_header<T: Ord>(
        &mut self,
        rank: impl Fn(&Row) -> Option<T>,
    ) -> Result<Option<Row>, L::Error> {
        let ranked = |shape: Shape| Some((rank(shape.header.as_ref()?)?, shape));
        let shapes = self.headed_shapes()?.into_iter().filter_map(ranked);
        let Some((_, shape)) = shapes.min_by(|a, b| a.0.cmp(&b.0)) else { return Ok(None) };
        self.follow(&shape)?;
        Ok(shape.header)
    }

    /// A shape for each row that could be the header by any delimiter, the earliest first.
    pub fn headed_shapes(&mut self) -> Result<Vec<Shape>, L::Error> {
        let (evenest, mut shapes) = (self.shape(), Vec::new());
        let others = self.delimiters.clone().into_iter().filter(|&it| it != evenest.delimiter);
        for delimiter in std::iter::once(evenest.delimiter).chain(others) {
            self.cut_by(delimiter, None);
            shapes.extend(possible_headers(&self.sample()?).map(|header| {
                let width = header.cells.len();
                // The commas in a lone column are part of its text.
                let delimiter = if width == 1 { '\t' } else { delimiter };
                Shape { delimiter, width: Some(width), header: Some(header.clone()) }
            }));
        }
        self.cut_by(evenest.delimiter, evenest.width);
        shapes.sort_by_key(|shape| shape.header.as_ref().map(|row| row.line));
        Ok(shapes)
    }

    /// Cuts the rows by `shape`, and uses up its header and any title above that.
    pub fn follow(&mut self, shape: &Shape) -> Result<(), L::Error> {
        self.cut_by(shape.delimiter, shape.width);
        let Some(header) = &shape.header else { return Ok(()) };
        while self.lines.peek(0)?.is_some_and(|line| line.number < header.line) {
            self.lines.pass(1);
        }
        self.next_row().map(drop)
    }

    /// How the rows from here on are cut.
    pub fn shape(&self) -> Shape {
        Shape { delimiter: self.delimiter(), width: self.width, header: None }
    }

    /// The first rows that are not blank, without using them up.
    pub fn sample(&mut self) -> Result<Vec<Row>, L::Error> {
        let (mut rows, mut broken, mut skipped) = (Vec::new(), 0, 0);
        while rows.len() + broken < SAMPLE_ROWS && skipped < SAMPLE_LINES {
            match self.dialect.peek_row(&mut self.lines, skipped, self.width)? {
                Peeked::End => break,
                Peeked::Row(row, lines) => {
                    rows.extend(Some(row).filter(|row| row.width() > 0));
                    skipped += lines;
                }
                // It may be the delimiter on trial that is at fault.
                Peeked::Unclosed(_) => (broken, skipped) = (broken + 1, skipped + 1),
            }
        }
        Ok(rows)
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

    pub(super) fn error(&self, fault: TableFault) -> L::Error {
        self.lines.error(fault, None)
    }

    fn next_row(&mut self) -> Result<Option<Row>, L::Error> {
        loop {
            let row = match self.dialect.peek_row(&mut self.lines, 0, self.width)? {
                Peeked::End => return Ok(None),
                Peeked::Unclosed(line) => {
                    return Err(self.lines.error(TableFault::UnclosedQuote, Some(line)));
                }
                Peeked::Row(row, lines) => {
                    self.lines.pass(lines);
                    row
                }
            };
            if row.cells.len() > MAX_CELLS {
                return Err(self.lines.error(TableFault::TooWide, Some(row.line)));
            }
            match (row.width(), self.width) {
                (0, _) => self.blank_rows += 1,
                (found, Some(expected)) if found > expected => {
                    let fault =
                        TableFault::RowWidth { expected, found, delimiter: self.delimiter() };
                    return Err(self.lines.error(fault, Some(row.line)));
                }
                _ => return Ok(Some(row)),
            }
        }
    }
}

impl<L: LineSource> Iterator for Delimited<L> {
    type Item = Result<Row, L::Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_row().transpose()
    }
}

fn declared_delimiter(line: &str) -> Option<char> {
    let declared = line.strip_prefix("sep=")?.parse().ok()?;
    DECLARABLE.contains(&declared).then_some(declared)
}

//! Lines to the cells of one row, with or without the quoting of RFC 4180.

use csv_core::ReadFieldResult;

use super::lines::{LineSource, TextLines};
use super::row::Row;
use crate::{MAX_CELLS, MAX_LINE_BYTES, MAX_ROW_LINES};

/// A row's cells, and how many lines it takes.
type Cells = (Vec<String>, usize);

pub enum Peeked {
    End,
    /// With how many lines it takes.
    Row(Row, usize),
    /// The line on which a quote opens.
    Unclosed(u64),
}

pub struct Dialect {
    pub delimiter: char,
    parser: csv_core::Reader,
}

impl Dialect {
    pub fn new(delimiter: char) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
        Self { delimiter, parser }
    }

    /// The row that starts after `skipped` more lines.
    pub fn peek_row<L: LineSource>(
        &mut self,
        lines: &mut L,
        skipped: usize,
        width: Option<usize>,
    ) -> Result<Peeked, L::Error> {
        let Some(first) = lines.peek(skipped)? else { return Ok(Peeked::End) };
        let line = first.number;
        // Past the limit, the rest is a quoted text or a row that will be refused.
        let plain: Vec<_> = first.text.splitn(MAX_CELLS + 1, self.delimiter).map(trimmed).collect();
        let (cells, taken) = if !plain.iter().any(|cell| cell.starts_with('"')) {
            (plain, 1)
        } else if self.delimiter == '\t' {
            self.quoted_if_it_fits(lines, skipped, width.unwrap_or(plain.len()))?
                .unwrap_or((plain, 1))
        } else {
            let too_wide = Some((plain, 1)).filter(|(cells, _)| cells.len() > MAX_CELLS);
            let quoted = self.quoted(lines, skipped, MAX_CELLS)?.or(too_wide);
            let Some(quoted) = quoted else { return Ok(Peeked::Unclosed(line)) };
            quoted
        };
        Ok(Peeked::Row(Row { line, cells }, taken))
    }

    /// Many tab-separated files use no quoting, and their quotation marks are text. So quotes
    /// count only if they give a row of the right width, and do not join two whole rows.
    fn quoted_if_it_fits<L: LineSource>(
        &mut self,
        lines: &mut L,
        skipped: usize,
        width: usize,
    ) -> Result<Option<Cells>, L::Error> {
        let Some((cells, taken)) = self.quoted(lines, skipped, width)? else { return Ok(None) };
        let mut is_whole_row = |at| {
            let line = lines.peek(skipped + at)?;
            Ok::<_, L::Error>(line.is_some_and(|line| line.text.split('\t').count() == width))
        };
        let joins_rows = taken > 1 && width > 1 && is_whole_row(0)? && is_whole_row(taken - 1)?;
        Ok((cells.len() == width && !joins_rows).then_some((cells, taken)))
    }

    /// `None` if the row breaks the rules of quoting.
    fn quoted<L: LineSource>(
        &mut self,
        lines: &mut L,
        skipped: usize,
        most_cells: usize,
    ) -> Result<Option<Cells>, L::Error> {
        self.parser.reset();
        let (mut cells, mut source, mut cell) = (Vec::new(), Vec::new(), Vec::new());
        let (mut chunk, mut length, mut taken) = ([0; 1024], 0, 0);
        while length <= MAX_LINE_BYTES
            && taken < MAX_ROW_LINES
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
                let (result, read, written) = self.parser.read_field(rest, &mut chunk);
                source.extend_from_slice(&rest[..read]);
                cell.extend_from_slice(&chunk[..written]);
                rest = &rest[read..];
                let ReadFieldResult::Field { record_end } = result else { continue };
                source.pop();
                if !is_well_quoted(&source) || cells.len() == most_cells {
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
}

/// The cells of one line. Its quotation marks are text if they break the rules of quoting.
pub fn cells_of_line(line: String, delimiter: char) -> Vec<String> {
    let plain = line.split(delimiter).map(trimmed).collect();
    if !line.contains('"') {
        return plain;
    }
    let quoted = Dialect::new(delimiter).quoted(&mut TextLines::new(line), 0, MAX_CELLS);
    quoted.ok().flatten().map_or(plain, |(cells, _)| cells)
}

fn trimmed(cell: &str) -> String {
    cell.trim().to_owned()
}

/// The parser forgives a stray quotation mark, and would merge all rows up to the next one.
fn is_well_quoted(source: &[u8]) -> bool {
    let Some(opened) = source.strip_prefix(b"\"") else { return true };
    opened.trim_ascii_end().strip_suffix(b"\"").is_some_and(|inside| {
        inside.split(|&byte| byte != b'"').all(|marks| marks.len().is_multiple_of(2))
    })
}

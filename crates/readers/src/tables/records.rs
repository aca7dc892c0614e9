//! A table as a text for each row, with the row's other cells.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::column::TextColumn;
use super::delimited::Delimited;
use super::fault::TableFault;
use super::header::{SAMPLE_ROWS, possible_headers, sign};
use super::lines::LineSource;
use super::row::Row;
use super::workbook::Sheet;

/// A row of a table, a JSON object or a line.
#[derive(Debug, Default, Serialize)]
pub struct Record {
    /// The cell of the text column.
    pub text: String,
    /// The line that it starts on, or its number in its sheet.
    pub line: u64,
    /// Its other cells, if [they are wanted](TextColumn::keeps_others).
    pub columns: BTreeMap<String, String>,
}

/// The texts of a table.
pub struct Records<E> {
    /// The names of its columns.
    pub columns: Vec<String>,
    /// The name of the text column.
    pub chosen: String,
    /// Names the sheets that lack that column.
    pub unread: Option<String>,
    /// The rows under the header.
    pub rows: Box<dyn Iterator<Item = Result<Record, E>> + Send>,
}

impl<E: 'static> Records<E> {
    /// Reads only as far as the rows that are asked for.
    pub fn of_delimited<L>(mut table: Delimited<L>, wanted: &TextColumn) -> Result<Self, E>
    where
        L: LineSource<Error = E> + Send + 'static,
    {
        let sample = table.sample()?;
        let header = table.surest_header(|row| sign(row, &sample, wanted))?;
        let columns = Columns::new(header, &table.sample()?, wanted);
        let columns = columns.map_err(|fault| table.error(fault))?;
        let (names, chosen) = (columns.offered.clone(), columns.name(columns.text));
        let rows = table.filter_map(move |row| row.map(|row| columns.record(row)).transpose());
        Ok(Self { columns: names, chosen, unread: None, rows: Box::new(rows) })
    }

    /// Every sheet that has the text column. The longest chooses it, as a workbook often opens
    /// with a page of notes.
    pub fn of_workbook(mut sheets: Vec<Sheet>, wanted: &TextColumn) -> Result<Self, TableFault> {
        sheets.retain(|sheet| !sheet.rows.is_empty());
        sheets.sort_by_key(|sheet| Reverse(sheet.rows.len()));
        let (mut wanted, mut read, mut unread) = (wanted.clone(), Vec::new(), Vec::new());
        for sheet in sheets {
            match Columns::of_sheet(&sheet, &wanted) {
                Ok(columns) => {
                    (wanted.name, wanted.may_guess) = (Some(columns.name(columns.text)), false);
                    read.push((columns, sheet));
                }
                Err(fault) => unread.push((format!("“{}”", sheet.name), fault)),
            }
        }
        let (names, faults): (Vec<_>, Vec<_>) = unread.into_iter().unzip();
        let Some((first, _)) = read.first() else {
            return Err(faults.into_iter().next().unwrap_or_else(|| wanted.missing::<&str>(&[])));
        };
        let (columns, chosen) = (first.offered.clone(), first.name(first.text));
        let noun = if names.len() == 1 { "sheet" } else { "sheets" };
        let unread = (!names.is_empty())
            .then(|| format!("there is no column “{chosen}” in its {noun} {}", names.join(", ")));
        let names_sheets = wanted.keeps_others && read.len() > 1;
        let rows = read.into_iter().flat_map(move |(columns, Sheet { name, rows })| {
            rows.into_iter().filter_map(move |row| columns.record(row)).map(move |mut record| {
                if names_sheets {
                    record.columns.entry("sheet".into()).or_insert_with(|| name.clone());
                }
                record
            })
        });
        Ok(Self { columns, chosen, unread, rows: Box::new(rows.map(Ok)) })
    }
}

struct Columns {
    /// Empty, and on line 0, in a table without one.
    header: Row,
    /// The header's, each unlike the others.
    names: Vec<String>,
    /// Those of the columns that have a name, or a cell among the first rows.
    offered: Vec<String>,
    text: usize,
    keeps_others: bool,
}

impl Columns {
    fn new(header: Option<Row>, below: &[Row], wanted: &TextColumn) -> Result<Self, TableFault> {
        let Some(header) = header.or_else(|| wanted.may_guess.then(Row::default)) else {
            let likeliest = below.iter().find(|row| row.width() > 1).or(below.first());
            return Err(wanted.missing(likeliest.map_or(&[][..], |row| &row.cells[..row.width()])));
        };
        let mut seen = BTreeSet::new();
        let names = header.cells.iter().zip(1..).map(|(name, number)| {
            let is_new = name.is_empty() || seen.insert(name);
            if is_new { name.clone() } else { format!("{name} (column {number})") }
        });
        let (names, keeps_others) = (names.collect(), wanted.keeps_others);
        let columns = Self { header, names, offered: Vec::new(), text: 0, keeps_others };

        let rows = || below.iter().chain([&columns.header]);
        let is_used = |at: &usize| rows().any(|row| !row.cell(*at).is_empty());
        let used: Vec<_> = (0..rows().map(Row::width).max().unwrap_or(0)).filter(is_used).collect();
        let offered: Vec<_> = used.iter().map(|&at| columns.name(at)).collect();
        let words = |at: usize| below.iter().map(|row| word_count(row.cell(used[at]))).sum();
        let at = wanted.position(&offered, words).ok_or_else(|| wanted.missing(&offered))?;
        Ok(Self { offered, text: used[at], ..columns })
    }

    fn of_sheet(sheet: &Sheet, wanted: &TextColumn) -> Result<Self, TableFault> {
        // As a spreadsheet would save them as CSV: all as wide as each other.
        let mut first: Vec<_> = sheet.rows.iter().take(2 * SAMPLE_ROWS).cloned().collect();
        let width = first.iter().map(Row::width).max().unwrap_or(0);
        first.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
        let signs = possible_headers(&first).filter_map(|it| Some((sign(it, &first, wanted)?, it)));
        let header = signs.min_by(|a, b| a.0.cmp(&b.0)).map(|(_, row)| row.clone());
        first.retain(|row| header.as_ref().is_none_or(|header| row.line > header.line));
        first.truncate(SAMPLE_ROWS);
        Self::new(header, &first, wanted)
    }

    fn name(&self, at: usize) -> String {
        let name = self.names.get(at).filter(|name| !name.is_empty());
        name.cloned().unwrap_or_else(|| format!("Column {}", at + 1))
    }

    /// `None` for the header and its title. Sheets that were joined have the header again.
    fn record(&self, mut row: Row) -> Option<Record> {
        if row.line <= self.header.line || row.filled().eq(self.header.filled()) {
            return None;
        }
        let mut columns = BTreeMap::new();
        if self.keeps_others {
            let is_used = |at| !row.cell(at).is_empty() || !self.header.cell(at).is_empty();
            let all = 0..row.cells.len().max(self.names.len());
            let others = all.filter(|&at| at != self.text && is_used(at));
            columns.extend(others.map(|at| (self.name(at), row.cell(at).to_owned())));
        }
        let text = row.cells.get_mut(self.text).map(std::mem::take).unwrap_or_default();
        Some(Record { text, line: row.line, columns })
    }
}

fn word_count(cell: &str) -> usize {
    cell.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()).count()
}

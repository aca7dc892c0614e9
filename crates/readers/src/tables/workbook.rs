//! The rows of an .xlsx file's sheets, with each formula as the value that it last had.

use std::collections::BTreeMap;

use quick_xml::events::{BytesStart, Event};
use serde::Serialize;

use super::dates::{DAYS_BEFORE_1904, is_date_format, written};
use super::row::Row;
use crate::archive::{Archive, attribute, characters, resolve};
use crate::budget::Budget;
use crate::{Fault, MAX_CELLS, MAX_WORKBOOK_BYTES};

const CONTENTS: &str = "xl/workbook.xml";
const LINKS: &str = "xl/_rels/workbook.xml.rels";

/// About what a cell takes besides its text, the same on every machine so that all refuse alike.
const CELL_BYTES: usize = 24;

/// A sheet of a workbook.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Sheet {
    /// As on its tab.
    pub name: String,
    /// Those that are not blank.
    pub rows: Vec<Row>,
}

impl Sheet {
    /// Each row on the line of its number, so a line break or a tab in a cell becomes a space.
    pub fn to_tsv(&self) -> Result<String, Fault> {
        let width = self.rows.iter().map(Row::width).max().unwrap_or(0);
        let (mut text, mut line, mut budget) = (String::new(), 0, Budget::new());
        for row in &self.rows {
            let blanks = row.line.saturating_sub(line + 1) as usize;
            budget.spend(blanks.saturating_add(width))?;
            let cells: Vec<_> = (0..width).map(|at| tsv_cell(row.cell(at))).collect();
            text.extend(["\n".repeat(blanks), cells.join("\t"), "\n".into()]);
            line = row.line;
        }
        Ok(text)
    }
}

fn tsv_cell(cell: &str) -> String {
    let cell = cell.replace(['\t', '\n', '\r'], " ");
    if cell.starts_with('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// The sheets of cells that a spreadsheet would show. A hidden one may be a list of the class.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    read(bytes).map_err(|fault| match fault {
        Fault::Damaged(_) | Fault::Encrypted => Fault::NoWorkbook,
        fault => fault,
    })
}

fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    let mut archive = Archive::open(bytes)?;
    let size = archive.stated_size();
    if size > MAX_WORKBOOK_BYTES {
        return Err(Fault::LargeWorkbook(size));
    }
    let links = archive.collect(LINKS, "Relationship", |tag| {
        let part = resolve(CONTENTS, &attribute(tag, "Target")?);
        Some((attribute(tag, "Id")?, attribute(tag, "Type")?, part))
    })?;
    let parts = |kind| links.iter().filter(move |link| link.1.ends_with(kind));
    let from_1904 = archive.collect(CONTENTS, "workbookPr", |tag| {
        matches!(&*attribute(tag, "date1904")?, "1" | "true").then_some(DAYS_BEFORE_1904)
    })?;
    let mut values = Values { days_before: from_1904.iter().sum(), ..Values::default() };
    for (.., part) in parts("/sharedStrings").take(1) {
        values.shared = shared_strings(&mut archive, part)?;
    }
    for (.., part) in parts("/styles").take(1) {
        values.is_date = date_styles(&mut archive, part)?;
    }
    let shown = archive.collect(CONTENTS, "sheet", |tag| {
        let is_shown = attribute(tag, "state").is_none_or(|state| state == "visible");
        is_shown.then_some((attribute(tag, "name")?, attribute(tag, "id")?))
    })?;
    // One shared string may fill any number of cells, and one cell may stand far to the right.
    let mut budget = Budget::new();
    let mut sheets = Vec::new();
    for (name, id) in shown {
        let Some((.., part)) = parts("/worksheet").find(|link| link.0 == id) else { continue };
        sheets.push(Sheet { name, rows: rows(&mut archive, part, &values, &mut budget)? });
    }
    Ok(sheets)
}

/// What it takes to turn a cell's value into text.
#[derive(Default)]
struct Values {
    shared: Vec<String>,
    /// For each style.
    is_date: Vec<bool>,
    days_before: f64,
}

impl Values {
    fn text(&self, kind: &str, style: usize, value: String) -> Option<String> {
        Some(match (kind, value.parse::<f64>()) {
            _ if value.is_empty() => value,
            ("s", _) => self.shared.get(value.parse::<usize>().ok()?)?.clone(),
            ("b", Ok(number)) => (number != 0.0).to_string(),
            ("" | "n", Ok(number)) => (self.is_date.get(style) == Some(&true))
                .then(|| written(number, self.days_before))
                .flatten()
                .unwrap_or_else(|| number.to_string()),
            _ => value,
        })
    }
}

/// Gathers the text of a cell or a shared string, without its formula or its pronunciation.
#[derive(Default)]
struct Content {
    text: String,
    is_in_value: bool,
    is_in_pronunciation: bool,
}

impl Content {
    fn visit(&mut self, event: &Event) {
        let (name, is_open) = match event {
            Event::Start(tag) => (tag.local_name(), true),
            Event::End(tag) => (tag.local_name(), false),
            _ if !self.is_in_value || self.is_in_pronunciation => return,
            _ => return self.text.push_str(&characters(event)),
        };
        match name.as_ref() {
            b"t" | b"v" => self.is_in_value = is_open,
            b"rPh" => self.is_in_pronunciation = is_open,
            _ => {}
        }
    }

    /// Excel writes a control character as `_x000D_`.
    fn take(&mut self) -> String {
        let source = std::mem::take(&mut self.text);
        let mut parts = source.split("_x");
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let code = part.split_once('_').filter(|(code, _)| code.len() == 4);
            match code.and_then(|(code, rest)| Some((u32::from_str_radix(code, 16).ok()?, rest))) {
                Some((code, rest)) => {
                    text.extend(char::from_u32(code).into_iter().chain(rest.chars()))
                }
                None => text.extend(["_x", part]),
            }
        }
        text.trim().replace("\r\n", "\n")
    }
}

fn shared_strings(archive: &mut Archive, part: &str) -> Result<Vec<String>, Fault> {
    let (mut strings, mut content) = (Vec::new(), Content::default());
    archive.read_xml(part, |event| match event {
        Event::End(tag) if tag.local_name().as_ref() == b"si" => strings.push(content.take()),
        event => content.visit(&event),
    })?;
    Ok(strings)
}

fn date_styles(archive: &mut Archive, part: &str) -> Result<Vec<bool>, Fault> {
    let (mut codes, mut styles, mut is_of_cells) = (BTreeMap::new(), Vec::new(), false);
    archive.read_xml(part, |event| {
        let Event::Start(tag) = event else { return };
        let id = number(&tag, "numFmtId").unwrap_or(0);
        match tag.local_name().as_ref() {
            b"numFmt" => codes.extend(attribute(&tag, "formatCode").map(|code| (id, code))),
            name @ (b"cellXfs" | b"cellStyleXfs") => is_of_cells = name == b"cellXfs",
            b"xf" if is_of_cells => styles.push(is_date_format(id, codes.get(&id).map(|it| &**it))),
            _ => {}
        }
    })?;
    Ok(styles)
}

fn rows(
    archive: &mut Archive,
    part: &str,
    values: &Values,
    budget: &mut Budget,
) -> Result<Vec<Row>, Fault> {
    let (mut rows, mut row, mut content) = (Vec::new(), Row::default(), Content::default());
    let (mut column, mut kind, mut style) = (0, String::new(), 0);
    let mut visit = |event: Event| {
        match &event {
            // A row or a cell that does not say where it is follows the one before.
            Event::Start(tag) if tag.local_name().as_ref() == b"row" => {
                (row.line, column) = (number(tag, "r").map_or(row.line + 1, u64::from), 0);
            }
            Event::Start(tag) if tag.local_name().as_ref() == b"c" => {
                column = attribute(tag, "r").map_or(column + 1, |name| column_of(&name));
                kind = attribute(tag, "t").unwrap_or_default();
                style = number(tag, "s").unwrap_or(0) as usize;
            }
            Event::End(tag) if tag.local_name().as_ref() == b"c" => {
                let text = values.text(&kind, style, content.take());
                let text = text.filter(|_| (1..=MAX_CELLS).contains(&column));
                let text = text.ok_or(Fault::NoWorkbook)?;
                if !text.is_empty() {
                    let added = column.saturating_sub(row.cells.len());
                    budget.spend(text.len() + added * CELL_BYTES)?;
                    row.cells.resize(row.cells.len() + added, String::new());
                    row.cells[column - 1] = text;
                }
            }
            Event::End(tag) if tag.local_name().as_ref() == b"row" && !row.cells.is_empty() => {
                rows.push(Row { line: row.line, cells: std::mem::take(&mut row.cells) });
            }
            event => content.visit(event),
        }
        Ok(())
    };
    let mut outcome = Ok(());
    archive.read_xml(part, |event| outcome = outcome.clone().and_then(|()| visit(event)))?;
    outcome.map(|()| rows)
}

fn number(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}

/// From 1: 28 for `AB7`.
fn column_of(cell: &str) -> usize {
    let letters = cell.bytes().take_while(u8::is_ascii_uppercase).take(4);
    letters.fold(0, |column, letter| 26 * column + usize::from(letter - b'A') + 1)
}

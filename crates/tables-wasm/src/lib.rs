//! The reader of tables, as a module small enough to travel inside the widgets that need it.

use polyseme_readers::tables::{
    self, Delimited, Records, Row, TableError, TableFault, TextColumn, TextLines,
};
use polyseme_readers::{Fault, decode_unicode};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

type Answer<T = JsValue> = Result<T, JsValue>;

fn to_js(value: impl Serialize) -> Answer {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

/// What is thrown is `[code, message, line]`.
fn of_file(fault: Fault) -> JsValue {
    to_js((fault.code(), fault.to_string())).unwrap_or_else(|error| error)
}

fn of_table(TableError { fault, line }: TableError) -> JsValue {
    let code = match fault {
        TableFault::UnclosedQuote => "quote",
        TableFault::RowWidth { .. } => "width",
        TableFault::TooWide => "too-wide",
        TableFault::NoTextColumn { .. } => "no-text",
    };
    to_js((code, fault.to_string(), line)).unwrap_or_else(|error| error)
}

fn open(text: String) -> Answer<Delimited<TextLines>> {
    Delimited::new(TextLines::new(text)).map_err(of_table)
}

fn guessing(name: Option<String>) -> TextColumn {
    TextColumn { name, may_guess: true, keeps_others: true }
}

/// UTF-8, or UTF-16 with a byte-order mark.
#[wasm_bindgen]
pub fn decode(bytes: Vec<u8>) -> Answer<String> {
    decode_unicode(bytes).map_err(of_file)
}

/// The evenest shape of a text, and those that start with a possible header.
#[wasm_bindgen]
pub fn shapes(text: String) -> Answer {
    let mut table = open(text)?;
    to_js((table.shape(), table.headed_shapes().map_err(of_table)?))
}

/// The first rows of a text of that shape.
#[wasm_bindgen]
pub fn rows(text: String, shape: JsValue, most: usize) -> Answer {
    let mut table = open(text)?;
    table.follow(&from_value(shape)?).map_err(of_table)?;
    to_js(table.take(most).collect::<Result<Vec<_>, _>>().map_err(of_table)?)
}

/// See [`tables::cells_of_line`].
#[wasm_bindgen(js_name = cellsOfLine)]
pub fn cells_of_line(line: String, delimiter: char) -> Vec<String> {
    tables::cells_of_line(line, delimiter)
}

/// See [`tables::sheets`].
#[wasm_bindgen]
pub fn sheets(bytes: &[u8]) -> Answer {
    to_js(tables::sheets(bytes).map_err(of_file)?)
}

/// The lines of [`tables::possible_headers`].
#[wasm_bindgen(js_name = possibleHeaders)]
pub fn possible_headers(rows: JsValue) -> Answer {
    let rows: Vec<Row> = from_value(rows)?;
    to_js(tables::possible_headers(&rows).map(|row| row.line).collect::<Vec<_>>())
}

/// See [`tables::stands_over_data`].
#[wasm_bindgen(js_name = standsOverData)]
pub fn stands_over_data(row: JsValue, below: JsValue) -> Answer<bool> {
    Ok(tables::stands_over_data(&from_value(row)?, &from_value::<Vec<Row>>(below)?))
}

/// See [`tables::is_about_writer`].
#[wasm_bindgen(js_name = isAboutWriter)]
pub fn is_about_writer(name: &str) -> bool {
    tables::is_about_writer(name)
}

/// The place of the text among fields, by their names and how many words each has.
#[wasm_bindgen(js_name = textColumn)]
pub fn text_column(names: Vec<String>, words: &[usize]) -> Option<usize> {
    guessing(None).position(&names, |at| words.get(at).copied().unwrap_or(0))
}

/// A file's texts, a row at a time.
#[wasm_bindgen]
pub struct Texts(Records<TableError>);

#[wasm_bindgen]
impl Texts {
    /// `column` is the reader's choice of the text column.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, is_workbook: bool, column: Option<String>) -> Answer<Self> {
        let records = if is_workbook {
            let sheets = tables::sheets(&bytes).map_err(of_file)?;
            let records = Records::of_workbook(sheets, &guessing(column));
            records.map_err(|fault| TableError { fault, line: None })
        } else {
            Records::of_delimited(open(decode(bytes)?)?, &guessing(column))
        };
        records.map(Self).map_err(of_table)
    }

    /// The columns, the one that is chosen, and any words on sheets that lack it.
    pub fn summary(&self) -> Answer {
        to_js((&self.0.columns, &self.0.chosen, &self.0.unread))
    }

    /// The next record, or `undefined`.
    pub fn take(&mut self) -> Answer {
        to_js(self.0.rows.next().transpose().map_err(of_table)?)
    }
}

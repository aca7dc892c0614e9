//! Any table of two texts and a rating: a user's own, WordSim-353, SimLex-999 or SICK.

use polyseme_input::{Error, Row, TableReader};

use super::{Source, number};
use crate::{Pair, Part};

const RATING_NAMES: [&str; 11] = [
    "rating",
    "score",
    "similarity",
    "sim",
    "gold",
    "human (mean)",
    "relatedness score",
    "simlex999",
    "label",
    "quality",
    "is duplicate",
];

const LAYOUT: &str = "expected text, text and rating, or a header with text1, text2 and rating";

/// The columns of the texts and the rating, if `header` names them.
fn columns(header: &Row) -> Option<[usize; 3]> {
    let msrp = || Some([header.column("#1 String")?, header.column("#2 String")?]);
    let [a, b] = header.pair_columns().or_else(msrp)?;
    Some([a, b, RATING_NAMES.iter().find_map(|name| header.column(name))?])
}

pub fn read(source: Source) -> Result<Part, Error> {
    let mut table = TableReader::new(source.lines()?)?;
    let named = table.header(columns)?;
    let [a, b, rating] = named.unwrap_or([0, 1, 2]);
    let (mut pairs, mut header_seen) = (Vec::new(), named.is_some());
    for row in table {
        let mut row = row?;
        if named.is_none() {
            split_word_list(&mut row);
            let may_be_heading = pairs.is_empty() && !header_seen;
            match row.width() {
                1 if may_be_heading => continue,
                3 if may_be_heading && is_column_name(row.cell(rating)) => {
                    header_seen = true;
                    continue;
                }
                3 => {}
                _ => return Err(source.invalid(row.line, LAYOUT)),
            }
        }
        let ratings = vec![source.rating(row.line, row.cell(rating))?];
        if row.cell(a).is_empty() || row.cell(b).is_empty() {
            return Err(source.invalid(row.line, "a text is empty; if this is a total, remove it"));
        }
        pairs.push(Pair { line: row.line, texts: [a, b].map(|at| row.cell(at).into()), ratings });
    }
    source.part("all", pairs)
}

/// Lists of word pairs often have only spaces between their cells.
fn split_word_list(row: &mut Row) {
    if let [cell] = &row.cells[..]
        && let [a, b, rating] = cell.split_whitespace().collect::<Vec<_>>()[..]
        && number(rating).is_some()
    {
        row.cells = [a, b, rating].map(String::from).into();
    }
}

/// Neither a mistyped rating nor a missing one, which must not pass for a header.
fn is_column_name(cell: &str) -> bool {
    let is_value = cell.contains(char::is_numeric)
        || ["na", "n/a", "nan", "null", "inf", "infinity"].contains(&cell.to_lowercase().as_str());
    cell.starts_with(char::is_alphabetic) && !is_value
}

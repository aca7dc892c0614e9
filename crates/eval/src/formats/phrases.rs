//! Two-word phrases (Mitchell and Lapata, 2010), scored over every participant's rating.

use std::collections::BTreeMap;

use polyseme_input::{Error, Row, TableReader};

use super::{Source, unmarked};
use crate::{Pair, Part};

pub fn is_header(row: &Row) -> bool {
    let names = cells(row);
    names.len() == 8
        && names[0].eq_ignore_ascii_case("participant")
        && names[1].eq_ignore_ascii_case("type")
}

/// The original has spaces between its cells, and copies have commas.
fn cells(row: &Row) -> Vec<&str> {
    match row.width() {
        1 => row.cell(0).split_whitespace().collect(),
        width => row.cells[..width].iter().map(String::as_str).collect(),
    }
}

/// Each row: participant, type, group, four words, rating. Each type of phrase is a part.
pub fn read(source: Source) -> Result<Vec<Part>, Error> {
    let mut table = TableReader::new(source.lines()?)?;
    table.header(|row| is_header(row).then_some(()))?;
    let mut types: BTreeMap<String, BTreeMap<[String; 2], Pair>> = BTreeMap::new();
    for row in table {
        let row = row?;
        let [_, kind, _, a1, a2, b1, b2, rating] = cells(&row)[..] else {
            return Err(source.invalid(row.line, "expected 8 cells"));
        };
        // The file has `knowledge use` for "use knowledge".
        let texts = [[a1, a2], [b1, b2]].map(|[first, second]| match kind {
            "verbobjects" => unmarked(&format!("{second} {first}")),
            _ => unmarked(&format!("{first} {second}")),
        });
        let pair = Pair { line: row.line, texts: texts.clone(), ratings: Vec::new() };
        let pair = types.entry(kind.into()).or_default().entry(texts).or_insert(pair);
        pair.ratings.push(source.rating(row.line, rating)?);
    }
    if types.is_empty() {
        return Ok(vec![source.part("all", Vec::new())?]);
    }
    let part = |(kind, pairs): (String, BTreeMap<_, Pair>)| {
        let mut pairs: Vec<_> = pairs.into_values().collect();
        pairs.sort_by_key(|pair| pair.line);
        source.part(&kind, pairs)
    };
    types.into_iter().map(part).collect()
}

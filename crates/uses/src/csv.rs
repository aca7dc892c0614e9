//! Uses as CSV that a spreadsheet opens as text. Each function gives the rows, without their ends.

use std::iter;

use crate::{Ambiguous, Group, Placed, Tally, Use, Uses};

const OF_A_LINE: [&str; 11] = [
    "file",
    "line",
    "page",
    "left",
    "form",
    "right",
    "meaning",
    "definition",
    "keys",
    "probability",
    "placed",
];
const OF_A_COUNT: [&str; 6] =
    ["words", "meaning", "definition", "count", "per 10,000 words", "share"];

/// A group as a screen shows it, which may word it otherwise and leave lines out.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Listed {
    /// Its group's.
    pub id: String,
    /// What it is called there,
    pub name: String,
    /// and how it is defined.
    pub definition: String,
    /// The ids of its lines, in their order there.
    pub lines: Vec<String>,
}

impl From<&Group> for Listed {
    fn from(group: &Group) -> Self {
        let Group { id, name, definition, uses, .. } = group;
        let lines = uses.iter().map(|line| line.id.clone()).collect();
        Self {
            id: id.clone(),
            name: name.clone(),
            definition: definition.clone().unwrap_or_default(),
            lines,
        }
    }
}

/// A row for each listed line, with the other columns of the tables that the lines are from.
pub fn lines(uses: &Uses, listed: &[Listed]) -> Vec<String> {
    let mut others: Vec<&str> = Vec::new();
    for column in uses.groups.iter().flat_map(|it| &it.uses).flat_map(|it| it.columns.keys()) {
        if let Err(place) = others.binary_search(&&**column) {
            others.insert(place, column);
        }
    }
    let mut names = Vec::from(OF_A_LINE.map(String::from));
    for other in &others {
        names.push(apart(other, &names));
    }

    let mut rows = vec![row(&mut names.iter().map(String::as_str))];
    for shown in listed {
        let Some(group) = uses.groups.iter().find(|group| group.id == shown.id) else { continue };
        let keys = group.keys.join(" ");
        for line in by_id(&group.uses, &shown.lines) {
            let [number, page] =
                [line.line, line.page].map(|it| it.map(|it| it.to_string()).unwrap_or_default());
            let probability = thousandths(line.probability.into());
            let own = [
                &*line.file,
                &number,
                &page,
                line.left.trim(),
                &line.form,
                line.right.trim(),
                &shown.name,
                &shown.definition,
                &keys,
                &probability,
                placed(line.placed),
            ];
            let others = others.iter().map(|&it| line.columns.get(it).map_or("", String::as_str));
            rows.push(row(&mut own.into_iter().chain(others)));
        }
    }
    rows
}

/// A row for each group in each tally, whose names stand under `by`.
pub fn counts(tallies: &[Tally], listed: &[Listed], by: &str) -> Vec<String> {
    let by = apart(by, &OF_A_COUNT.map(String::from));
    let mut rows = vec![row(&mut iter::once(&*by).chain(OF_A_COUNT))];
    for Tally { name, words, counts, rates } in tallies {
        let all = counts.iter().map(|&count| count as f64).sum::<f64>().max(1.0);
        for ((group, &count), &rate) in listed.iter().zip(counts).zip(rates) {
            let (rate, share) = (thousandths(rate), thousandths(count as f64 / all));
            let cells = [
                name,
                &words.to_string(),
                &group.name,
                &group.definition,
                &count.to_string(),
                &rate,
                &share,
            ];
            rows.push(row(&mut cells.into_iter().map(String::as_str)));
        }
    }
    rows
}

/// A row for each main meaning of each word.
pub fn ambiguous(words: &[Ambiguous]) -> Vec<String> {
    let mut rows = vec![row(&mut ["word", "count", "meaning", "share"].into_iter())];
    for Ambiguous { word, count, meanings, .. } in words {
        for meaning in meanings {
            let cells =
                [word, &count.to_string(), &meaning.label, &thousandths(meaning.share.into())];
            rows.push(row(&mut cells.into_iter().map(String::as_str)));
        }
    }
    rows
}

/// With a space for each character that a terminal would obey, or that turns a line around.
pub fn printable(text: &str) -> String {
    let is_override = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|it| if it.is_control() || is_override(it) { ' ' } else { it }).collect()
}

fn by_id<'a>(lines: &'a [Use], ids: &'a [String]) -> impl Iterator<Item = &'a Use> {
    let hash = |id: &str| xxhash_rust::xxh3::xxh3_64(id.as_bytes());
    let mut places = hashbrown::HashTable::<usize>::with_capacity(lines.len());
    for (place, line) in lines.iter().enumerate() {
        places.insert_unique(hash(&line.id), place, |&it| hash(&lines[it].id));
    }
    ids.iter()
        .filter_map(move |id| Some(&lines[*places.find(hash(id), |&it| lines[it].id == *id)?]))
}

fn placed(placed: Placed) -> &'static str {
    match placed {
        Placed::Model => "model",
        Placed::Reader => "reader",
        Placed::Followed => "followed",
    }
}

/// A table may well have a `line` or a `meaning` of its own.
fn apart(name: &str, taken: &[String]) -> String {
    let mut name = name.to_owned();
    while taken.contains(&name) {
        name = ["column_", &name].concat();
    }
    name
}

/// Of a number that is not negative. Formatting a float would add its code to the wasm.
fn thousandths(number: f64) -> String {
    let whole = (number * 1000.0).round() as u64;
    format!("{}.{:03}", whole / 1000, whole % 1000)
}

fn row(cells: &mut dyn Iterator<Item = &str>) -> String {
    cells.map(cell).collect::<Vec<_>>().join(",")
}

/// An apostrophe keeps a formula from being run. Some spreadsheets also cut at semicolons.
fn cell(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula || text.contains(['"', ',', ';']) {
        [if is_formula { "\"'" } else { "\"" }, &text.replace('"', "\"\""), "\""].concat()
    } else {
        text
    }
}

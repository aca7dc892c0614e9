//! Which of a table's first rows is its header.

use super::column::{TEXT_NAMES, TextColumn};
use super::row::{Row, letters};

/// How many rows are looked at to find the delimiter, the header and the text column.
pub const SAMPLE_ROWS: usize = 30;

/// The most rows in a title that is as wide as its table.
const TITLE_ROWS: usize = 5;

/// Those of the first rows above which there is at most a title, and no data that would be lost.
pub fn possible_headers(rows: &[Row]) -> impl Iterator<Item = &Row> {
    let is_title = |above: &[Row], header: &Row| {
        let is_narrow = |row: &Row| row.filled().count() < header.filled().count().max(2);
        let is_set_off = |last: &Row| above.len() <= TITLE_ROWS && last.line + 1 < header.line;
        above.iter().all(is_narrow) || above.last().is_some_and(is_set_off)
    };
    let first = rows.iter().take(SAMPLE_ROWS).enumerate();
    first.filter(move |&(at, row)| is_title(&rows[..at], row)).map(|(_, row)| row)
}

/// Why a row is taken for the header of a table of texts, the surest first: a title may well be
/// “Essays”, and a lone column may have “mind, body, soul” in it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    NamesTextAndFits,
    NamesText,
    HasOnlyNames,
    MayBeTitle,
}

pub fn sign(row: &Row, sample: &[Row], wanted: &TextColumn) -> Option<Sign> {
    // A name that was chosen from a guessed header, such as “Column 2”, need not be in the file.
    let name = wanted.name.clone().filter(|_| !wanted.may_guess);
    let wanted = TextColumn { name, ..TextColumn::default() };
    let below = &sample[sample.partition_point(|it| it.line <= row.line)..];
    if wanted.position(&row.cells, |_| 1).is_none() {
        let has_only_names = row.filled().all(is_name)
            || row.filled().any(is_about_writer)
            || stands_over_data(row, below);
        (row.width() > 1 && has_only_names).then_some(Sign::HasOnlyNames)
    } else if row.width() > 1 {
        let fitting = below.iter().filter(|it| it.cells.len() == row.cells.len()).count();
        Some(if 2 * fitting > below.len() { Sign::NamesTextAndFits } else { Sign::NamesText })
    } else {
        // Nobody's title is “Text”, but one that is set off may be “Transcript”.
        let is_set_off = below.first().is_some_and(|next| next.line > row.line + 1);
        let names = &TEXT_NAMES[..if is_set_off { 3 } else { TEXT_NAMES.len() }];
        let is_sure = wanted.name.is_some() || names.iter().any(|it| row.column(it).is_some());
        Some(if is_sure { Sign::NamesText } else { Sign::MayBeTitle })
    }
}

/// Whether a column of this name says who answered a form, or when.
pub fn is_about_writer(name: &str) -> bool {
    const NAMES: &str = "timestamp starttime completiontime email emailaddress name username \
        studentname fullname firstname lastname surname student studentid studentnumber";
    let name: String = letters(name).collect();
    NAMES.split(' ').any(|it| it == name.strip_prefix("your").unwrap_or(&name))
}

/// Whether `row` has a word over a column of numbers, dates or addresses, in whatever language.
pub fn stands_over_data(row: &Row, below: &[Row]) -> bool {
    row.cells.iter().enumerate().any(|(at, cell)| {
        let answers = below.iter().take(SAMPLE_ROWS).map(|it| it.cell(at));
        let mut answers = answers.filter(|it| !it.is_empty()).peekable();
        !cell.is_empty() && !is_datum(cell) && answers.peek().is_some() && answers.all(is_datum)
    })
}

fn is_name(cell: &str) -> bool {
    !cell.starts_with(char::is_numeric)
        && !cell.ends_with(['.', '!', '?'])
        && cell.split_whitespace().count() <= 3
}

/// A number, a date, a time or an email address.
fn is_datum(cell: &str) -> bool {
    let cell = cell.trim_start_matches(['-', '−']).to_ascii_lowercase();
    let rest = cell.trim_start_matches(|it| "0123456789.,:/tz+- \u{a0}\u{202f}".contains(it));
    let unit = rest.split(|it: char| !it.is_alphanumeric()).next();
    let is_figures = rest.is_empty() || matches!(unit, Some("am" | "pm"));
    let last = cell.rsplit_once('<').map_or(&*cell, |(_, address)| address);
    let is_address = last.find('@').is_some_and(|at| at > 0) && !last.contains(' ');
    (cell.starts_with(|it: char| it.is_ascii_digit()) && is_figures) || is_address
}

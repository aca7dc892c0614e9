//! The table reader, on the cases that it shares with the page and on seeded random tables.

use std::fs;

use polyseme_input::{Error, Lines, Problem, Row, TableReader};
use polyseme_readers::tables::TableFault;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// The header that `recognise` finds, and the rows under it.
fn read_under<T>(
    file: &str,
    recognise: impl Fn(&Row) -> Option<T>,
) -> Result<(Option<T>, Vec<Row>), Error> {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&path, file).unwrap();
    let mut table = TableReader::new(Lines::open(&path, None)?)?;
    Ok((table.header(recognise)?, table.collect::<Result<_, _>>()?))
}

fn read(file: &str) -> Result<Vec<Vec<String>>, Error> {
    let (_, rows) = read_under(file, Row::pair_columns)?;
    Ok(rows.into_iter().map(|row| row.cells).collect())
}

fn shared(part: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("fixtures/tables.json")).unwrap();
    all[part].as_array().unwrap().clone()
}

#[test]
fn the_cases_shared_with_the_page_are_read_as_listed() {
    for case in shared("cases") {
        let (name, file) = (&case["name"], case["file"].as_str().unwrap());
        let found = match read_under(file, |row| row.column("text").map(|_| row.cells.clone())) {
            Ok((header, rows)) => {
                let listed = |row: Row| {
                    let cells = row.cells.into_iter().map(Value::from);
                    std::iter::once(row.line.into()).chain(cells).collect()
                };
                let rows: Vec<Value> = rows.into_iter().map(listed).collect();
                json!({ "name": name, "file": file, "header": header, "rows": rows })
            }
            Err(error) => {
                let kind = match error.problem {
                    Problem::Table(TableFault::UnclosedQuote) => "quote",
                    Problem::Table(TableFault::RowWidth { .. }) => "width",
                    _ => panic!("{name}: {error}"),
                };
                json!({ "name": name, "file": file, "error": [kind, error.line] })
            }
        };
        assert_eq!(found, case);
    }
}

#[test]
fn the_names_shared_with_the_page_are_those_of_a_pair() {
    for header in shared("pairHeaders") {
        let (columns, _) = read_under(header.as_str().unwrap(), Row::pair_columns).unwrap();
        assert_eq!(columns, Some([0, 1]), "{header}");
    }
}

/// As a spreadsheet writes a cell.
fn quoted(cell: &str, delimiter: &str) -> String {
    let needs_quotes = cell.contains(['"', '\n']) || cell.contains(delimiter);
    if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.into() }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_table_with_a_header_is_read_back_as_it_was_written(
        rows in vec(vec("[a\"é]([a,;\" \n]{0,6}[a\";])?", 2), 1..8),
        delimiter in select(&[",", ";", "\t"][..]),
        ending in select(&["\n", "\r\n", "\r"][..]),
    ) {
        let mut lines = vec![["text1", "text2"].join(delimiter)];
        lines.extend(rows.iter().map(|row| {
            row.iter().map(|cell| quoted(cell, delimiter)).collect::<Vec<_>>().join(delimiter)
        }));
        prop_assert_eq!(read(&lines.join(ending)).unwrap(), rows);
    }

    #[test]
    fn lines_with_one_tab_each_are_one_row_each_whatever_their_quotes(
        lines in vec("[a,;\"]{0,4}a\"?\t[a,;\"]{0,4}", 1..8),
    ) {
        prop_assert_eq!(read(&lines.join("\n")).unwrap().len(), lines.len());
    }

    #[test]
    fn no_letter_is_lost_without_an_error(file in "[a,;\t\" \r\n]{0,40}") {
        if let Ok(rows) = read(&file) {
            prop_assert_eq!(rows.concat().concat().matches('a').count(), file.matches('a').count());
        }
    }
}

#[test]
fn a_workbook_gives_the_rows_of_its_longest_sheet() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/widgets/fixtures/form.xlsx");
    let mut table = TableReader::new(Lines::open(path.as_ref(), None).unwrap()).unwrap();
    let column = table.header(|row| row.column("write a sentence using crane")).unwrap().unwrap();
    assert_eq!(table.next().unwrap().unwrap().cell(column), "A crane lifted the steel beam");
}

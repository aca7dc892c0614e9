//! Properties of the table reader, on seeded random tables.

use std::fs;

use polyseme_input::{Error, Lines, Row, TableReader};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn read(file: &str) -> Result<Vec<Vec<String>>, Error> {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&path, file).unwrap();
    let mut table = TableReader::new(Lines::open(&path, None)?)?;
    table.header(Row::pair_columns)?;
    table.map(|row| Ok(row?.cells)).collect()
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

//! A file of pairs of texts, answered line by line.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use polyseme_input::{Encoding, Error, Lines, Problem, Row, TableReader, excerpt};
use rayon::prelude::*;

use super::Output;
use super::batches::batches;
use super::grid::counted;
use super::idle::EmojiNote;

#[derive(clap::Args)]
pub struct PairFile {
    /// Two texts on each line with a tab between them, or CSV; `-` is standard input
    pairs: PathBuf,
    /// The file's encoding, such as windows-1252 [default: UTF-8]
    #[arg(long)]
    encoding: Option<Encoding>,
}

impl PairFile {
    /// Answers the pairs on all cores, and prints each answer in order, given its line.
    pub fn answer_each<T: Send>(
        &self,
        output: &mut Output,
        answer: impl Fn(&str, &str) -> Result<T, polyseme_meanings::Error> + Sync,
        mut print: impl FnMut(u64, T, &mut Output) -> io::Result<()>,
    ) -> Result<()> {
        let mut table = TableReader::new(Lines::open(&self.pairs, self.encoding)?)?;
        let named = table.header(Row::pair_columns)?;
        if named.is_some() {
            output.note("The header has no line in the output.");
        } else if let [row, others @ ..] = &table.sample()?[..]
            && may_be_header(row, others)
        {
            output.note(format_args!(
                "Line {} is scored as a pair. If it is a header, name two columns text1 and text2.",
                row.line
            ));
        }
        if table.delimiter() != '\t' {
            output.note(format_args!("Reading cells separated by {:?}.", table.delimiter()));
        }

        let answer_row = |row: Result<Row, Error>| {
            let row = row?;
            let invalid = |problem| Problem::Invalid(problem).at(&self.pairs, row.line);
            let [a, b] = texts(&row, named).map_err(invalid)?;
            Ok::<_, Error>((row.line, answer(a, b).map_err(|error| invalid(error.to_string()))?))
        };
        let mut is_empty = true;
        let mut emoji = EmojiNote::default();
        for rows in batches(&mut table) {
            for row in rows.iter().flatten() {
                row.cells.iter().for_each(|cell| emoji.see(row.line, cell, output));
            }
            for result in rows.into_par_iter().map(answer_row).collect::<Vec<_>>() {
                let (line, answer) = result?;
                print(line, answer, output)?;
            }
            is_empty = false;
            output.flush()?;
        }

        if is_empty {
            output.note("There are no pairs to score.");
        }
        if table.blank_rows() > 0 {
            output.note(format_args!("Skipped {}.", counted(table.blank_rows(), "blank row")));
        }
        Ok(())
    }
}

fn texts(row: &Row, named: Option<[usize; 2]>) -> Result<[&str; 2], String> {
    match (named, row.cells.len()) {
        (_, 1) => Err(format!(
            "expected two texts with a tab between them, but found only {}",
            excerpt(row.cell(0))
        )),
        (Some(columns), _) => Ok(columns.map(|column| row.cell(column))),
        (None, _) if row.width() <= 2 => Ok([row.cell(0), row.cell(1)]),
        (None, _) => Err(format!(
            "found {} cells; keep the two texts alone, or head their columns text1 and text2",
            row.width()
        )),
    }
}

/// Whether a first row that does not name both texts looks like a header all the same.
fn may_be_header(first: &Row, others: &[Row]) -> bool {
    let has_phrase = |row: &Row| row.cells.iter().any(|cell| cell.contains(' '));
    let heads_phrases = !has_phrase(first) && !others.is_empty() && others.iter().all(has_phrase);
    let [a, b] = [0, 1].map(|column| first.cell(column));
    let is_numbered = a != b && stem(a) == stem(b);
    heads_phrases || is_numbered || first.cells.iter().any(|cell| is_column_name(cell))
}

fn is_column_name(cell: &str) -> bool {
    const NAMES: &str = "id text sentence word phrase first left a x source src target premise \
                         query question original reference input anchor";
    let is_identifier = cell.contains('_') && !cell.contains(' ');
    is_identifier || NAMES.split(' ').any(|name| name.eq_ignore_ascii_case(stem(cell)))
}

/// `text` for `text_2`.
fn stem(cell: &str) -> &str {
    cell.trim_end_matches(|end: char| end.is_ascii_digit() || end == '_' || end == ' ')
}

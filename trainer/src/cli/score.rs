//! `polyseme score`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use polyseme_input::{Encoding, Error, Lines, Problem, Row, Table, excerpt};
use rayon::prelude::*;

use super::Output;
use super::batches::batches;
use super::grid::{counted, fixed};
use super::model::QueryArgs;

#[derive(clap::Args)]
pub struct Args {
    /// Two texts on each line with a tab between them, or CSV; `-` is standard input
    pairs: PathBuf,
    /// The file's encoding, such as windows-1252 [default: UTF-8]
    #[arg(long)]
    encoding: Option<Encoding>,
    #[command(flatten)]
    query: QueryArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let (model, options) = args.query.load()?;
    let mut table = Table::new(Lines::open(&args.pairs, args.encoding)?)?;
    let named = table.header(Row::pair_columns)?;
    if named.is_some() {
        output.note("The header has no line in the output.");
    } else if let Some(row) = table.sample()?.first()
        && row.cells.iter().any(|cell| is_column_name(cell))
    {
        output.note(format_args!(
            "Line {} is scored as a pair. If it is a header, name two columns text1 and text2.",
            row.line
        ));
    }
    if table.delimiter() != '\t' {
        output.note(format_args!("Reading cells separated by {:?}.", table.delimiter()));
    }

    let similarity = |row: Result<Row, Error>| {
        let row = row?;
        let invalid = |problem| Problem::Invalid(problem).at(&args.pairs, row.line);
        let [a, b] = texts(&row, named).map_err(invalid)?;
        let similarity = model.similarity(a, b, &options);
        Ok::<_, Error>((row.line, similarity.map_err(|error| invalid(error.to_string()))?))
    };
    let (mut pairs, mut unscored, mut first_unscored) = (0u64, 0, None);
    for rows in batches(&mut table) {
        for result in rows.into_par_iter().map(similarity).collect::<Vec<_>>() {
            let (line, similarity) = result?;
            pairs += 1;
            if similarity.is_none() {
                unscored += 1;
                first_unscored.get_or_insert(line);
            }
            match similarity {
                _ if output.json => output.print_json(&similarity)?,
                Some(similarity) => writeln!(output, "{}", fixed(similarity, 6))?,
                None => writeln!(output, "NA")?,
            }
        }
        output.flush()?;
    }

    if pairs == 0 {
        output.note("There are no pairs to score.");
    }
    if let Some(line) = first_unscored {
        output.note(format_args!(
            "No similarity for {}, first on line {line}: a text has no word or number in it.",
            counted(unscored, "pair")
        ));
    }
    if table.blank_rows() > 0 {
        output.note(format_args!("Skipped {}.", counted(table.blank_rows(), "blank row")));
    }
    Ok(())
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

/// Such as `id` or `text2`, in a header that does not name both texts.
fn is_column_name(cell: &str) -> bool {
    let stem = cell.trim_end_matches(|end: char| end.is_ascii_digit() || end == '_' || end == ' ');
    ["id", "text", "sentence", "word", "first", "left", "a"].contains(&stem.to_lowercase().as_str())
}

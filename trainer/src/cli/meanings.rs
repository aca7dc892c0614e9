//! `polyseme meanings`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use polyseme_core::Options;
use polyseme_input::{Encoding, Lines, Problem, excerpt};
use polyseme_meanings::{Engine, Error, Meaning, Meanings};
use rayon::prelude::*;

use super::Output;
use super::batches::batches;
use super::grid::{Grid, list, percent, printable};
use super::query::MeaningArgs;

/// In a text, less likely meanings are left to `--json`.
const SHOWN_PROBABILITY: f32 = 0.02;
const SHOWN_NEIGHBOURS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A word, or a text that marks one as [[bank]]
    #[arg(allow_hyphen_values = true, required_unless_present = "each", conflicts_with = "each")]
    text: Option<String>,
    /// Read a marked text from each line of a file, or of `-`, and print a line of JSON for it
    #[arg(long, value_name = "FILE")]
    each: Option<PathBuf>,
    /// That file's encoding, if it is not UTF-8
    #[arg(long, value_name = "NAME", requires = "each")]
    encoding: Option<Encoding>,
    #[command(flatten)]
    query: MeaningArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let (engine, options) = args.query.load()?;
    note_missing_definitions(&engine, output);
    if let Some(path) = &args.each {
        return print_each(&engine, &options, path, args.encoding, output);
    }
    let text = args.text.unwrap_or_default();
    let found = engine.meanings(&text, &options).map_err(with_advice)?;
    if found.meanings.is_empty() {
        output.note(format_args!("The dictionary lacks {}.", excerpt(&found.word)));
    }
    if output.json {
        output.print_json(&found)?;
    } else if found.clue.is_some() {
        print_in_text(&found, &text, usize::MAX, "", output)?;
    } else {
        print_all(&found, output)?;
    }
    Ok(())
}

fn with_advice(error: Error) -> anyhow::Error {
    match error {
        Error::Model(polyseme_core::Error::NotOneWord(2..)) => {
            anyhow::anyhow!(
                "{error}: mark the word to look at, as in \"the [[bank]] of the river\""
            )
        }
        _ => error.into(),
    }
}

fn print_each(
    engine: &Engine,
    options: &Options,
    path: &Path,
    encoding: Option<Encoding>,
    output: &mut Output,
) -> Result<()> {
    let lines = Lines::open(path, encoding)?;
    for batch in batches(lines.filter(|line| !line.as_ref().is_ok_and(|line| line.is_blank()))) {
        let batch = batch.into_iter().collect::<Result<Vec<_>, _>>()?;
        let found: Vec<_> = batch.par_iter().map(|it| engine.meanings(&it.text, options)).collect();
        for (line, found) in batch.iter().zip(found) {
            let invalid =
                |error| Problem::Invalid(with_advice(error).to_string()).at(path, line.number);
            output.print_json(&found.map_err(invalid)?)?;
        }
    }
    Ok(())
}

pub fn note_missing_definitions(engine: &Engine, output: &Output) {
    if engine.info().dictionary.is_some_and(|dictionary| !dictionary.definitions) {
        output.note(
            "note: meanings have labels but no definitions. For the English models, run `npm run \
             build` in the checkout and install the command again; for your own, keep \
             NAME.definitions beside NAME.dictionary.",
        );
    }
}

/// The likeliest meanings, each with the words that pointed to it.
pub fn print_in_text(
    found: &Meanings,
    text: &str,
    limit: usize,
    indent: &str,
    output: &mut Output,
) -> io::Result<()> {
    let mut grid = Grid::new("><<");
    let likely = found.meanings.iter().take_while(|it| it.probability >= SHOWN_PROBABILITY);
    for meaning in likely.take(limit) {
        let probability = format!("{indent}{:>4}", percent(meaning.probability));
        grid.row(&[&probability, &meaning.part_of_speech, &explanation(meaning)]);
        if !meaning.cues.is_empty() {
            let cues = list(meaning.cues.iter().map(|cue| &text[cue.span.clone()]), ", ");
            grid.row(&[&"", &"", &format!("because of: {cues}")]);
        }
    }
    write!(output, "{grid}")
}

fn print_all(found: &Meanings, output: &mut Output) -> io::Result<()> {
    let mut grid = Grid::new("><<");
    for meaning in &found.meanings {
        grid.row(&[&percent(meaning.probability), &meaning.part_of_speech, &explanation(meaning)]);
        if !meaning.offensive {
            if let Some(example) = &meaning.example {
                grid.row(&[&"", &"", &format!("\"{example}\"")]);
            }
            let near = list(meaning.neighbours.iter().flatten().take(SHOWN_NEIGHBOURS), ", ");
            grid.row(&[&"", &"", &format!("near: {near}")]);
        }
    }
    write!(output, "{grid}")
}

fn explanation(meaning: &Meaning) -> String {
    let warning = if meaning.offensive { " (offensive)" } else { "" };
    printable(&match &meaning.definition {
        Some(definition) => format!("{}{warning}: {definition}", meaning.lemma),
        None => format!("{}{warning}", meaning.label),
    })
}

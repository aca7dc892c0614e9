//! `polyseme embed`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use polyseme_input::{Encoding, Error, Line, Lines, Problem};
use rayon::prelude::*;

use super::batches::batches;
use super::compare::unknown_words;
use super::grid::list;
use super::query::QueryArgs;
use super::{Output, idle};

#[derive(clap::Args)]
pub struct Args {
    /// The texts. For one word's vector in its text, mark it as [[bank]]
    #[arg(value_name = "TEXT", required_unless_present = "input")]
    texts: Vec<String>,
    /// Take a text from each line of this file instead; `-` is standard input
    #[arg(short, long, value_name = "FILE", conflicts_with = "texts")]
    input: Option<PathBuf>,
    /// The file's encoding, such as windows-1252 [default: UTF-8]
    #[arg(long, requires = "input")]
    encoding: Option<Encoding>,
    #[command(flatten)]
    query: QueryArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let (engine, options) = args.query.load()?;
    idle::warn_of_options(&engine, &options, output);
    let Some(path) = &args.input else {
        for text in &args.texts {
            let vector = engine.embed(text, &options)?;
            if vector.is_none() {
                output.note("No vector: the text has no word or number in it.");
            }
            unknown_words(&engine.analyse(text, &options)?).for_each(|note| output.note(note));
            print(vector, output)?;
        }
        return Ok(());
    };
    let embed = |line: Result<Line, Error>| {
        let Line { number, text } = line?;
        let vector = engine.embed(&text, &options);
        vector.map_err(|error| Problem::Invalid(error.to_string()).at(path, number))
    };
    let mut emoji = idle::EmojiNote::default();
    for lines in batches(Lines::open(path, args.encoding)?) {
        lines.iter().flatten().for_each(|line| emoji.see(line.number, &line.text, output));
        for vector in lines.into_par_iter().map(embed).collect::<Vec<_>>() {
            print(vector?, output)?;
        }
        output.flush()?;
    }
    Ok(())
}

fn print(vector: Option<Vec<f32>>, output: &mut Output) -> io::Result<()> {
    match vector {
        _ if output.json => output.print_json(&vector),
        Some(vector) => writeln!(output, "{}", list(vector, "\t")),
        None => writeln!(output, "NA"),
    }
}

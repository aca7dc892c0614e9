//! `polyseme neighbours`

use std::io::Write;

use anyhow::Result;

use super::compare::unknown_words;
use super::grid::{Grid, fixed, named_topic, sense_noun};
use super::query::QueryArgs;
use super::{Output, idle};

#[derive(clap::Args)]
pub struct Args {
    /// A word, a text, or a text with one word marked as [[bank]]
    #[arg(allow_hyphen_values = true)]
    text: String,
    /// How many to show
    #[arg(short = 'n', long, default_value_t = 10)]
    limit: usize,
    #[command(flatten)]
    query: QueryArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let (engine, options) = args.query.load()?;
    idle::warn_of_options(&engine, &options, output);
    let neighbours = engine.neighbours(&args.text, &options, args.limit)?;
    let analysis = engine.analyse(&args.text, &options)?;
    unknown_words(&analysis).for_each(|note| output.note(note));
    if output.json {
        return Ok(output.print_json(&neighbours)?);
    }
    if analysis.tokens.is_empty() {
        return Ok(writeln!(output, "No neighbours: the text has no word or number in it.")?);
    }
    let mut grid = Grid::new("><<");
    grid.row(&[&"cosine", &"word", &sense_noun(engine.model())]);
    for neighbour in neighbours {
        let topic =
            neighbour.topic.map_or(String::new(), |topic| named_topic(engine.model(), topic));
        grid.row(&[&fixed(neighbour.similarity, 3), &neighbour.word, &topic]);
    }
    Ok(write!(output, "{grid}")?)
}

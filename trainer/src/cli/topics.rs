//! `polyseme topics`

use std::io::Write;

use anyhow::Result;

use super::Output;
use super::grid::{Grid, list};
use super::model::ModelArgs;

#[derive(clap::Args)]
pub struct Args {
    /// How many words to show for each topic
    #[arg(short = 'n', long, default_value_t = 10)]
    limit: usize,
    /// From 0, which favours words peculiar to a topic, to 1, which favours its commonest
    #[arg(long, default_value_t = 0.6, allow_negative_numbers = true)]
    relevance: f32,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let topics = args.model.load()?.model().topics(args.relevance, args.limit)?;
    if output.json {
        return Ok(output.print_json(&topics)?);
    }
    let mut grid = Grid::new(">><<");
    grid.row(&[&"topic", &"share", &"label", &"words"]);
    for topic in topics {
        let words = list(topic.words.iter().map(|word| &word.word), ", ");
        grid.row(&[&topic.id, &format!("{:.1}%", 100.0 * topic.share), &topic.label, &words]);
    }
    Ok(write!(output, "{grid}")?)
}

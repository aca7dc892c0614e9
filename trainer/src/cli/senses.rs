//! `polyseme senses`

use std::io::Write;

use anyhow::Result;
use polyseme_core::{Neighbour, SenseKind};

use super::Output;
use super::compare::unknown_word;
use super::grid::{Grid, counted, grouped, list, named_topic, percent, printable, sense_noun};
use super::model::ModelArgs;

#[derive(clap::Args)]
pub struct Args {
    /// One word
    word: String,
    /// How many neighbours to show for each sense
    #[arg(short = 'n', long, default_value_t = 8)]
    limit: usize,
    /// Show each topic by itself, where topics with nearly the same vector are otherwise grouped
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let engine = args.model.load()?;
    let senses = engine.model().senses(&args.word, args.limit)?;
    if output.json {
        return Ok(output.print_json(&senses)?);
    }
    let word = printable(&senses.word);
    if senses.known {
        writeln!(output, "{word} occurs {} in the corpus.", counted(senses.count, "time"))?;
    } else {
        writeln!(output, "{}.", unknown_word(&word, &senses.estimated_from))?;
    }
    writeln!(output, "Without context it is near: {}", printable(&words(&senses.neighbours)))?;
    if senses.senses.is_empty() {
        return Ok(writeln!(output, "It has one vector, whatever the context.")?);
    }

    let mut grid = Grid::new(">><<");
    let is_clustered = engine.model().sense_kind() == SenseKind::Clusters;
    let near = |neighbours, thin| words(neighbours) + if thin { " (few examples)" } else { "" };
    if args.all || is_clustered {
        grid.row(&[&"share", &"count", &sense_noun(engine.model()), &"near"]);
        for sense in &senses.senses {
            let topic = if is_clustered {
                sense.label.clone()
            } else {
                named_topic(engine.model(), sense.topic)
            };
            let near = near(&sense.neighbours, sense.thin);
            grid.row(&[&percent(sense.share), &grouped(sense.count), &topic, &near]);
        }
    } else {
        grid.row(&[&"share", &"count", &"topics", &"near"]);
        for group in &senses.groups {
            let mut topics = list(group.topics.iter().take(4), ", ");
            if group.topics.len() > 4 {
                topics += &format!(" +{}", group.topics.len() - 4);
            }
            let near = near(&group.neighbours, group.thin);
            grid.row(&[&percent(group.share), &grouped(group.count), &topics, &near]);
        }
    }
    Ok(write!(output, "\n{grid}")?)
}

fn words(neighbours: &[Neighbour]) -> String {
    list(neighbours.iter().map(|neighbour| &neighbour.word), ", ")
}

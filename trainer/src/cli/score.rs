//! `polyseme score`

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use polyseme_core::{Composer, Options};
use polyseme_meanings::{Engine, Lack};

use super::grid::{counted, fixed};
use super::pairs::PairFile;
use super::query::QueryArgs;
use super::{Output, idle};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pairs: PairFile,
    #[command(flatten)]
    query: QueryArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let (engine, options) = args.query.load()?;
    idle::warn_of_options(&engine, &options, output);
    // For each cause of a missing similarity: its first line, and how many it has.
    let mut unscored = BTreeMap::new();
    let similarity = |a: &str, b: &str| answer(&engine, a, b, &options);
    args.pairs.answer_each(output, similarity, |line, answer, output| {
        if let Err(cause) = answer {
            unscored.entry(cause).or_insert((line, 0)).1 += 1;
        }
        match answer {
            _ if output.json => output.print_json(&answer.ok()),
            Ok(similarity) => writeln!(output, "{}", fixed(similarity, 6)),
            Err(_) => writeln!(output, "NA"),
        }
    })?;
    for (cause, (line, count)) in unscored {
        let pairs = counted(count, "pair");
        output.note(format_args!("No similarity for {pairs}, first on line {line}: {cause}."));
    }
    Ok(())
}

/// The similarity, or why there is none.
fn answer(
    engine: &Engine,
    a: &str,
    b: &str,
    options: &Options,
) -> Result<Result<f64, &'static str>, polyseme_meanings::Error> {
    if let Some(similarity) = engine.similarity(a, b, options)? {
        return Ok(Ok(similarity));
    }
    let comparison = engine.compare(a, b, options)?;
    Ok(Err(match (comparison.lack, comparison.settings.compose) {
        (Some(Lack::Direction), Composer::Multiply) => {
            "the product of a text's vectors came to zero; try shorter texts, or --compose sif"
        }
        (Some(Lack::Direction), _) => "a vector is zero, so it has no direction to compare",
        _ => "a text has no word or number in it",
    }))
}

//! `polyseme verdict`

use std::io::Write;

use anyhow::Result;
use polyseme_meanings::{Doubt, Relation, Verdict};

use super::Output;
use super::grid::{fixed, percent};
use super::pairs::PairFile;
use super::query::MeaningArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pairs: PairFile,
    #[command(flatten)]
    query: MeaningArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let (engine, options) = args.query.load()?;
    let judge = |a: &str, b: &str| engine.verdict(a, b, &options);
    args.pairs.answer_each(output, judge, |_, verdict, output| match verdict.probability {
        _ if output.json => output.print_json(&verdict),
        Some(probability) => writeln!(output, "{}\t{}", verdict.verdict, fixed(probability, 6)),
        None => writeln!(output, "{}\tNA", verdict.verdict),
    })
}

/// The verdict in a few words, and then its grounds.
pub fn in_words(verdict: &Verdict) -> (&'static str, String) {
    let relation = match verdict.verdict {
        Relation::Same => "same meaning",
        Relation::Related => "related meanings",
        Relation::Different => "different meanings",
        Relation::Unsure => "can't tell",
    };
    let grounds = match verdict.reason {
        Some(Doubt::NoClueA) => "add a few words to A".into(),
        Some(Doubt::NoClueB) => "add a few words to B".into(),
        Some(Doubt::NoClueBoth) => "add a few words to both texts".into(),
        Some(Doubt::DifferentWords) => "these are two different words".into(),
        Some(Doubt::NotInDictionary) => "the dictionary lacks this word".into(),
        _ => format!("{} likely to be one meaning", percent(verdict.probability.unwrap_or(0.0))),
    };
    (relation, grounds)
}

//! `polyseme eval`

mod probes;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use polyseme_core::Model;
use polyseme_eval::{Floors, Report, Role, Score, evaluate, find};
use polyseme_input::Encoding;
use serde_json::{Map, Value, json};

use super::Output;
use super::files::{Kind, Overwrite};
use super::grid::{Grid, counted, grouped, list};
use super::model::QueryArgs;

const FLOORS: Kind =
    Kind { name: "a table of floors", starts_so: |start| start.starts_with(b"set\tfloor") };

#[derive(clap::Args)]
struct SetArgs {
    /// Folders with published sets, or files: a set, or your own rows of text, text and rating
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Score only these: `tuning`, `report`, or names such as `men,sts2014`
    #[arg(long, value_name = "SETS", value_delimiter = ',')]
    only: Vec<String>,
    /// Bootstrap samples behind each interval; 0 for no intervals
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(..=100_000))]
    resamples: u32,
    /// The files' encoding, such as windows-1252 [default: UTF-8]
    #[arg(long)]
    encoding: Option<Encoding>,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sets: SetArgs,
    /// Test the word vectors on named entities, part of speech, sentiment, relations and relatedness
    #[arg(long, conflicts_with_all = ["floors", "record_floors", "compose"])]
    probes: bool,
    /// Fail if a set scores under its floor in this file
    #[arg(long, value_name = "FILE")]
    floors: Option<PathBuf>,
    /// Write these scores to a file for --floors
    #[arg(long, value_name = "FILE", conflicts_with = "floors")]
    record_floors: Option<PathBuf>,
    /// Change one of the model's constants of inference for this run, as in sharpness=10
    #[arg(long = "set", value_name = "NAME=VALUE")]
    changes: Vec<String>,
    #[command(flatten)]
    query: QueryArgs,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let floors = args.floors.as_deref().map(Floors::read).transpose()?;
    let query_files = args.query.files();
    let (mut model, options) = args.query.load()?;
    for change in &args.changes {
        change_inference(&mut model, change).with_context(|| format!("cannot set {change}"))?;
    }
    let (info, settings) = (model.info(), model.settings(&options)?);
    let (name, inference) = (info.name.escape_debug(), model.parts().metadata.inference);
    let about = json!({ "name": info.name, "checksum": info.checksum, "inference": inference });
    let print = |output: &mut Output, key: &str, reports: Value, text: String| match output.json {
        true => output.print_json(&json!({ "model": about, "settings": settings, key: reports })),
        false => writeln!(output, "{name}: method {}{text}", settings.method),
    };
    if args.probes {
        let reports = probes::run(&args.sets, &model, &options, output)?;
        let text = format!("\n\n{}", probes::table_with_legend(&reports));
        return Ok(print(output, "probes", json!(reports), text)?);
    }

    let mut sets = Vec::new();
    for path in &args.sets.paths {
        sets.extend(find(path, args.sets.encoding)?);
    }
    let read = sets.iter().flat_map(|set| &set.parts).map(|part| &part.path).chain(&query_files);
    let claim = |path| args.overwrite.claim(path, FLOORS, read.map(PathBuf::as_path));
    let record = args.record_floors.as_deref().map(claim).transpose()?;
    let reports = select(sets, &args.sets.only, |set| [&set.name, role_name(set.role)])?
        .iter()
        .map(|set| evaluate(&model, &options, set, args.sets.resamples))
        .collect::<Result<Vec<_>, _>>()?;
    if let Some(destination) = record {
        destination.write(|file| write!(file, "{}", Floors::under(&reports)))?;
    }
    let text = format!(", compose {}\n\n{}", settings.compose, table_with_legend(&reports));
    let printed = print(output, "sets", json!(reports), text);
    // The verdict stands even if nobody reads the table.
    let shortfalls = floors.map(|floors| floors.shortfalls(&reports)).unwrap_or_default();
    ensure!(shortfalls.is_empty(), "{}", shortfalls.join("; "));
    Ok(printed?)
}

fn change_inference(model: &mut Model, change: &str) -> Result<()> {
    let (name, value) = change.split_once('=').context("expected NAME=VALUE")?;
    let mut constants: Map<String, Value> =
        serde_json::from_value(json!(model.parts().metadata.inference))?;
    let names = list(constants.keys(), ", ");
    let constant = constants.get_mut(name).with_context(|| format!("the names are {names}"))?;
    *constant = value.parse().ok().context("expected a number such as 10 or 0.5")?;
    let inference = serde_json::from_value(constants.into())?;
    model.set_inference(inference).ok().context("the value is out of range")
}

/// Those of `sets` that have one of their two `names` in `only`, or all if that is empty.
fn select<T>(mut sets: Vec<T>, only: &[String], names: fn(&T) -> [&str; 2]) -> Result<Vec<T>> {
    let matches =
        |set: &T, name: &String| names(set).iter().any(|other| other.eq_ignore_ascii_case(name));
    for name in only {
        ensure!(
            sets.iter().any(|set| matches(set, name)),
            "--only {name} matches none of the sets found: {}",
            list(sets.iter().map(|set| names(set)[0]), ", ")
        );
    }
    sets.retain(|set| only.is_empty() || only.iter().any(|name| matches(set, name)));
    Ok(sets)
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Tuning => "tuning",
        Role::Report => "report",
        Role::Own => "own",
    }
}

fn table_with_legend(reports: &[Report]) -> String {
    let mut text = table(reports).to_string();
    text += "\nScores are times 100; a set with parts has their mean. Every pair counts.\n\
             Coverage is the share of pairs in which the model knows every word compared.";
    for Report { total, .. } in reports.iter().filter(|report| report.total.unscored > 0) {
        let (name, pairs) = (&total.name, counted(total.unscored as u64, "pair"));
        text += &format!("\n{name}: {pairs} had no similarity, and took the median.");
    }
    text
}

fn table(reports: &[Report]) -> Grid {
    let mut grid = Grid::new("<>>>><<");
    grid.row(&[&"set", &"score", &"95% interval", &"pairs", &"coverage", &"metric", &"use"]);
    let mut row = |indent: &str, score: &Score, metric: &str, role: &str| {
        grid.row(&[
            &format!("{indent}{}", score.name),
            &figure(score.score),
            &range(score.interval),
            &grouped(score.pairs),
            &format!("{:.1}%", 100.0 * score.covered as f64 / score.pairs as f64),
            &metric,
            &role,
        ]);
    };
    for report in reports {
        row("", &report.total, report.metric, role_name(report.role));
        report.parts.iter().for_each(|part| row("  ", part, "", ""));
    }
    grid
}

fn figure(score: Option<f64>) -> String {
    score.map_or("NA".into(), |score| format!("{score:.1}"))
}

fn range(interval: Option<[f64; 2]>) -> String {
    interval.map_or(String::new(), |[low, high]| format!("{low:.1} to {high:.1}"))
}

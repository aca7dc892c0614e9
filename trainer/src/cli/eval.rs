//! `polyseme eval`

mod probes;
mod sets;
mod table;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use polyseme_core::Method;
use polyseme_eval::{Floors, Task, find_tasks};
use polyseme_meanings::Engine;
use serde_json::{Map, Value, json};

use self::sets::{SetArgs, role_name, select};
use self::table::table_with_legend;
use super::Output;
use super::files::{Kind, Overwrite};
use super::grid::list;
use super::query::QueryArgs;

const FLOORS: Kind =
    Kind { name: "a table of floors", starts_so: |start| start.starts_with(b"set\tfloor") };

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
    /// Points between a score and its recorded floor; about 2 allows for training again
    #[arg(long, value_name = "POINTS", requires = "record_floors", value_parser = points)]
    // Arithmetic differs this little between platforms.
    #[arg(default_value_t = 0.05)]
    slack: f64,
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
    let (mut engine, options) = args.query.load()?;
    for change in &args.changes {
        change_inference(&mut engine, change).with_context(|| format!("cannot set {change}"))?;
    }
    let (info, settings) = (engine.info(), engine.settings(&options)?);
    let (name, inference) = (info.name.escape_debug(), engine.parts().metadata.inference);
    let about = json!({ "name": info.name, "checksum": info.checksum, "inference": inference });
    let print = |output: &mut Output, key: &str, reports: Value, text: String| match output.json {
        true => output.print_json(&json!({ "model": about, "settings": settings, key: reports })),
        false => writeln!(output, "{name}: method {}{text}", settings.method),
    };
    if args.probes {
        let reports = probes::run(&args.sets, &engine, &options, output)?;
        let text = format!("\n\n{}", probes::table_with_legend(&reports));
        return Ok(print(output, "probes", json!(reports), text)?);
    }

    let mut sets = Vec::new();
    for path in &args.sets.paths {
        sets.extend(find_tasks(path, args.sets.encoding)?);
    }
    let read = sets.iter().flat_map(Task::paths).chain(query_files.iter().map(PathBuf::as_path));
    let claim = |path| args.overwrite.claim(path, FLOORS, read);
    let record = args.record_floors.as_deref().map(claim).transpose()?;
    let sets = select(sets, &args.sets.only, |set| [&set.name, role_name(set.role)])?;
    let reports = answerable(sets, &engine, settings.method, output)?
        .iter()
        .map(|set| set.assess(&engine, &options, args.sets.resamples))
        .collect::<Result<Vec<_>, _>>()?;
    if let Some(destination) = record {
        destination.write(|file| write!(file, "{}", Floors::under(&reports, args.slack)))?;
    }
    let text = format!(", compose {}\n\n{}", settings.compose, table_with_legend(&reports));
    let printed = print(output, "sets", json!(reports), text);
    // The verdict stands even if nobody reads the table.
    let shortfalls = floors.map(|floors| floors.shortfalls(&reports)).unwrap_or_default();
    ensure!(shortfalls.is_empty(), "{}", shortfalls.join("; "));
    Ok(printed?)
}

fn points(text: &str) -> Result<f64> {
    let points = text.parse().ok().filter(|points| (0.0..=100.0).contains(points));
    points.context("expected a number from 0 to 100")
}

/// Passes over the sets that need a dictionary, unless one is in use. Some set must be left.
fn answerable(
    sets: Vec<Task>,
    engine: &Engine,
    method: Method,
    output: &Output,
) -> Result<Vec<Task>> {
    let (kept, passed_over): (Vec<_>, Vec<_>) =
        sets.into_iter().partition(|set| method == Method::Meanings || !set.needs_dictionary());
    if !passed_over.is_empty() {
        let names = list(passed_over.iter().map(|set| &set.name), ", ");
        let lack = match engine.dictionary() {
            Some(_) => format!("the method meanings, and this is {method}"),
            None => "a dictionary, and the model has none".into(),
        };
        ensure!(!kept.is_empty(), "to score {names} needs {lack}");
        output.note(format_args!("Passed over {names}: that needs {lack}."));
    }
    Ok(kept)
}

fn change_inference(engine: &mut Engine, change: &str) -> Result<()> {
    let (name, value) = change.split_once('=').context("expected NAME=VALUE")?;
    let mut constants: Map<String, Value> =
        serde_json::from_value(json!(engine.parts().metadata.inference))?;
    let names = list(constants.keys(), ", ");
    let constant = constants.get_mut(name).with_context(|| format!("the names are {names}"))?;
    *constant = value.parse().ok().context("expected a number such as 10 or 0.5")?;
    let inference = serde_json::from_value(constants.into())?;
    engine.set_inference(inference).ok().context("the value is out of range")
}

//! `polyseme train-composer`

mod data;
mod progress;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use data::DataArgs;
use polyseme_core::{Architecture, Composer, Method, Options};
use polyseme_train_composer::{Settings, Summary, Training};
use serde::Serialize;

use super::Output;
use super::files::{Kind, Overwrite, contains, is_same_file};
use super::grid::{Grid, fixed, grouped};
use super::model::ModelArgs;
use super::size::Size;

const COMPOSER: Kind = Kind {
    name: "a composer",
    starts_so: |start| start.starts_with(b"POLYSEME") && contains(start, r#""composer":{"dtype""#),
};

#[derive(clap::Args)]
pub struct Args {
    /// The kind of network: rnn, gru, lstm or cnn
    #[arg(long, default_value = "lstm")]
    compose: Composer,
    /// The file to write [default: beside the model, as NAME.KIND.composer]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    data: DataArgs,

    /// How topics are weighted while it learns: contextual (default), paper, static or own-topic
    #[arg(long, help_heading = "Learning")]
    method: Option<Method>,
    /// The width of each layer [default: 300 for rnn and cnn, 256 for gru, 224 for lstm]
    #[arg(long, help_heading = "Learning")]
    units: Option<usize>,
    /// The most passes over the data [default: 4]
    #[arg(long, help_heading = "Learning")]
    epochs: Option<usize>,
    /// The first step size, which falls to zero [default: 0.001]
    #[arg(long, value_name = "RATE", help_heading = "Learning")]
    learning_rate: Option<f64>,
    /// Stop after this many checks without a better held-out score [default: 3]
    #[arg(long, value_name = "CHECKS", help_heading = "Learning")]
    patience: Option<usize>,
    /// Seeds the first weights and the order of the data
    #[arg(long, default_value_t = 0, help_heading = "Learning")]
    seed: u64,

    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Serialize)]
struct Report {
    path: String,
    compose: Composer,
    units: usize,
    bytes: usize,
    #[serde(flatten)]
    summary: Summary,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let settings = args.settings()?;
    let model = args.model.load()?;
    let options = Options { method: args.method, ..Options::default() };
    let method = model.settings(&options)?.method;
    ensure!(
        !matches!(method, Method::AvgSim | Method::AvgSimC),
        "the {method} method composes nothing: use contextual, paper or static"
    );
    let side_file = args.model.side_file(settings.architecture);
    let path = args.output.as_ref().or(side_file.as_ref());
    let path = path.context("a built-in model has no folder: name the file to write with -o")?;
    let data = args.data.open(output)?;
    let inputs = data.files().into_iter().chain(args.model.file());
    let destination = args.overwrite.claim(path, COMPOSER, inputs)?;

    let objective = data.read(model.model(), options, settings.seed, output)?;
    let checkpoint = checkpoint_for(path);
    let mut training = Training::start(&*objective, settings, checkpoint.as_deref())?;
    progress::follow(&mut training, objective.measure(), output)?;
    let (network, summary) = training.finish()?;
    let file = network.to_bytes();
    destination.write(|writer| writer.write_all(&file))?;
    if let Some(checkpoint) = checkpoint {
        // The result is safe, so a checkpoint that stays behind only takes up room.
        let _ = fs::remove_file(checkpoint);
    }

    let (name, compose) = (path.display().to_string(), args.compose);
    let is_beside = side_file.as_ref().is_some_and(|side_file| is_same_file(side_file, path));
    let usage =
        if is_beside { format!("--compose {compose}") } else { format!("--weights {name}") };
    let report = Report { path: name, compose, units: settings.units, bytes: file.len(), summary };
    report.print(output)?;
    output.note(format_args!("Wrote {}. Use it with the same model and {usage}.", report.path));
    Ok(())
}

impl Args {
    fn settings(&self) -> Result<Settings> {
        let usual = Settings::new(Architecture::try_from(self.compose)?);
        let settings = Settings {
            units: self.units.unwrap_or(usual.units),
            epochs: self.epochs.unwrap_or(usual.epochs),
            learning_rate: self.learning_rate.unwrap_or(usual.learning_rate),
            patience: self.patience.unwrap_or(usual.patience),
            seed: self.seed,
            ..usual
        };
        settings.check()?;
        Ok(settings)
    }
}

/// Hidden, so that a run on the folder that holds it does not read it as text. A device has none.
fn checkpoint_for(output: &Path) -> Option<PathBuf> {
    let name = output.file_name().filter(|_| output.is_file() || !output.exists())?;
    Some(output.with_file_name(format!(".{}.checkpoint", name.to_string_lossy())))
}

impl Report {
    fn print(&self, output: &mut Output) -> Result<()> {
        let Summary { examples, held_out, steps_per_epoch, measure, checks, best, .. } =
            &self.summary;
        if best.step == 0 {
            output.note(
                "warning: no step beat the untrained network, so that is what was kept; \
                 try more data or a lower --learning-rate",
            );
        }
        if output.json {
            return Ok(output.print_json(self)?);
        }
        let network = format!("{}, 2 layers of {} units", self.compose, self.units);
        let examples = format!("{}, and {} held out", grouped(examples), grouped(held_out));
        let epochs = fixed(best.step as f64 / *steps_per_epoch as f64, 1);
        let [before, after] = [checks[0].score, best.score].map(|score| fixed(score, 3));
        let score = format!("{measure} {before} untrained, {after} after {epochs} epochs");
        let mut grid = Grid::new("<<");
        grid.row(&[&"Composer", &network])
            .row(&[&"Examples", &examples])
            .row(&[&"Held out", &score])
            .row(&[&"File", &Size(self.bytes)]);
        Ok(write!(output, "{grid}")?)
    }
}

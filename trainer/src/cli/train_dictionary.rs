//! `polyseme train-dictionary`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use polyseme_input::{Corpus, Encoding, excerpt};
use polyseme_meanings::Engine;
use polyseme_train_dictionary::{LabelledPair, Summary, TaggedText, Trained, Training};
use polyseme_training::{Progress, Stage};
use serde::Serialize;

use super::Output;
use super::bars::Bars;
use super::files::{Destination, Kind, Overwrite, contains};
use super::grid::{Grid, grouped, list};
use super::model::ModelArgs;
use super::size::Size;

const DICTIONARY: Kind = Kind {
    name: "a dictionary",
    starts_so: |start| start.starts_with(b"POLYSEME") && contains(start, r#""lexicon""#),
};
const DEFINITIONS: Kind = Kind {
    name: "a file of definitions",
    starts_so: |start| start.starts_with(b"POLYSEME DEFINITIONS"),
};
/// A warning names this many terms.
const NAMED_TERMS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Wordnets in WN-LMF, and glossaries in CSV or TSV: word, definition and any examples
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    #[command(flatten)]
    model: ModelArgs,
    /// The file to write, with its definitions beside it [default: NAME.dictionary beside the model]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Where checkpoints are kept [default: beside the output, as .NAME.dictionary.work]
    #[arg(long, value_name = "FOLDER")]
    work_dir: Option<PathBuf>,
    /// The files' encoding, if it is not UTF-8
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,

    /// Text with its senses tagged, as JSON Lines
    #[arg(long, value_name = "FILE", num_args = 1.., help_heading = "Learning")]
    tagged: Vec<PathBuf>,
    /// Plain text, as `train` reads it, from which the network first learns to guess hidden words
    #[arg(long, value_name = "FILE", num_args = 1.., help_heading = "Learning")]
    corpus: Vec<PathBuf>,
    /// Examples and tagged sentences not to train on, one to a line or to a tab-separated cell
    #[arg(long, value_name = "FILE", help_heading = "Learning")]
    exclude: Vec<PathBuf>,
    /// Pairs to calibrate the verdict on: a table of a, b and label
    #[arg(long, value_name = "FILE", help_heading = "Learning")]
    pairs: Option<PathBuf>,
    /// Passes over the examples and the tagged text [default: 3]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..), help_heading = "Learning")]
    epochs: Option<u16>,
    /// Seeds the first weights and the order of the data [default: 1]
    #[arg(long, help_heading = "Learning")]
    seed: Option<u64>,
    /// Leave a part out, to see what it contributes
    #[arg(long, value_name = "PART", help_heading = "Learning")]
    without: Vec<Part>,

    /// A source to credit, beside those that a wordnet names itself
    #[arg(long, value_name = "TEXT", help_heading = "Credits")]
    credit: Vec<String>,
    /// The terms on which the sources are offered
    #[arg(long, value_name = "TEXT", alias = "license", help_heading = "Credits")]
    licence: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Topics,
    Network,
}

#[derive(Serialize)]
struct Report {
    path: String,
    bytes: usize,
    #[serde(flatten)]
    summary: Summary,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let mut engine = args.model.load()?;
    let beside = args.model.file().map(|engine| engine.with_extension("dictionary"));
    let path = args.output.as_ref().or(beside.as_ref());
    let path = path.context("a built-in model has no folder: name the file to write with -o")?;
    let definitions_path = path.with_extension("definitions");
    ensure!(*path != definitions_path, "-o names the dictionary; its definitions go beside it");
    let dictionary = args.overwrite.claim(path, DICTIONARY, args.inputs())?;
    let definitions = args.overwrite.claim(&definitions_path, DEFINITIONS, args.inputs())?;

    let bars = Bars::new(output, None);
    let mut training = args.read(&engine, &bars)?;
    let hidden =
        path.with_file_name(format!(".{}.work", path.file_name().unwrap_or_default().display()));
    training.work_dir = Some(args.work_dir.clone().unwrap_or(hidden));
    let trained = training.run(&mut engine, &bars)?;
    drop(bars);
    replace_both([&dictionary, &definitions], &trained)?;

    let (name, bytes) = (path.display().to_string(), trained.dictionary.len());
    Report { path: name.clone(), bytes, summary: trained.summary }.print(output)?;
    let usage = match Some(path) == beside.as_ref() {
        true => "It is loaded whenever the model is.".into(),
        false => format!("Use it with the same model and --dictionary {name}."),
    };
    output.note(format_args!("Wrote {name} and {}. {usage}", definitions_path.display()));
    Ok(())
}

/// The dictionary's rename is the one step from the old pair to the new. Around it the file of
/// definitions holds those of both, so a kill at any moment leaves a whole pair.
fn replace_both([dictionary, definitions]: [&Destination; 2], new: &Trained) -> Result<()> {
    let both = definitions.contents().map(|old| [&new.definitions[..], &old].concat());
    let steps = [
        Some((definitions, both.as_ref().unwrap_or(&new.definitions))),
        Some((dictionary, &new.dictionary)),
        both.is_some().then_some((definitions, &new.definitions)),
    ];
    let drafts = steps.into_iter().flatten().map(|(to, new)| to.draft(|file| file.write_all(new)));
    drafts.collect::<Result<Vec<_>>>()?.into_iter().try_for_each(|draft| draft.put_in_place())
}

impl Args {
    fn inputs(&self) -> impl Iterator<Item = &Path> {
        let named = self.sources.iter().chain(&self.tagged).chain(&self.exclude).chain(&self.pairs);
        named.chain(&self.corpus).map(PathBuf::as_path).chain(self.model.file())
    }

    fn read(&self, engine: &Engine, bars: &Bars) -> Result<Training> {
        bars.begin(Stage::Reading, 0, None);
        let mut training = Training::default();
        for path in &self.sources {
            training.sources.read(path, self.encoding)?;
        }
        for path in &self.tagged {
            training.tagged.extend(TaggedText::read(path, self.encoding)?);
        }
        for path in &self.exclude {
            training.excluded.read(path, self.encoding)?;
        }
        if let Some(path) = &self.pairs {
            training.pairs = LabelledPair::read(path, self.encoding)?;
        }
        if !self.corpus.is_empty() {
            let options = polyseme_input::Options { encoding: self.encoding, ..Default::default() };
            let mut documents = Corpus::open(&self.corpus, options)?.documents();
            for document in documents.by_ref() {
                training.text.add(engine.model(), &document?);
                if training.text.is_full() {
                    break;
                }
            }
            documents.take_unread().iter().for_each(|it| bars.warn(&format!("not read: {it}")));
        }
        bars.end();
        let settings = &mut training.settings;
        settings.epochs = self.epochs.map_or(settings.epochs, usize::from);
        settings.seed = self.seed.unwrap_or(settings.seed);
        settings.topics = !self.without.contains(&Part::Topics);
        settings.network = !self.without.contains(&Part::Network);
        (settings.credits, settings.licence) = (self.credit.clone(), self.licence.clone());
        Ok(training)
    }
}

impl Report {
    fn print(&self, output: &mut Output) -> Result<()> {
        let Summary { lemmas, meanings, uses, network, pairs, phrases, opaque, .. } = &self.summary;
        warn_of(phrases, "only single words can be looked up, so these are left out", output);
        warn_of(opaque, "the model knows no word of what is said of these", output);
        if output.json {
            return Ok(output.print_json(self)?);
        }
        let scorer = match (uses, network) {
            (0, _) => "standard weights, as there is too little to learn from".into(),
            (_, false) => format!("linear, from {} uses", grouped(uses)),
            (_, true) => format!("a network, from {} uses", grouped(uses)),
        };
        let verdict = match pairs {
            0 => "the scorer's own probabilities; --pairs calibrates them".into(),
            _ => format!("calibrated on {} pairs", grouped(pairs)),
        };
        let mut grid = Grid::new("<<");
        grid.row(&[&"Words", &grouped(lemmas)])
            .row(&[&"Meanings", &grouped(meanings)])
            .row(&[&"Scorer", &scorer])
            .row(&[&"Verdict", &verdict])
            .row(&[&"File", &Size(self.bytes)]);
        Ok(write!(output, "{grid}")?)
    }
}

fn warn_of(terms: &[String], problem: &str, output: &Output) {
    if !terms.is_empty() {
        let named = list(terms.iter().take(NAMED_TERMS).map(|term| excerpt(term)), ", ");
        let more = terms.len().saturating_sub(NAMED_TERMS);
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        output.note(format_args!("warning: {problem}: {named}{more}"));
    }
}

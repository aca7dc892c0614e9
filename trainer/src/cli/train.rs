//! `polyseme train`

pub(super) mod lists;
mod summary;

use std::path::{Path, PathBuf};

use anyhow::Result;
use polyseme_input::{Corpus, Encoding, Format, Options};
use polyseme_training::{Error, FULL_PRECISION, Settings, Source, Training};

use super::Output;
use super::bars::Bars;
use super::files::{Destination, Kind, Overwrite};
use super::grid::counted;
use super::size::Size;

#[derive(clap::Args)]
pub struct Args {
    /// Files or folders of text, Markdown, HTML, Word, PDF, EPUB, JSON, CSV, TSV, Parquet or
    /// Arrow; - is standard input
    #[arg(required = true)]
    corpus: Vec<PathBuf>,
    /// The model file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The largest size that the file may have
    #[arg(long, default_value = "10MB")]
    size: Size,
    /// Where checkpoints are kept [default: beside the model, as .NAME.work]
    #[arg(long, value_name = "DIR")]
    work_dir: Option<PathBuf>,

    /// text, markdown, lines, jsonl, csv, tsv, xlsx or parquet [default: by each file's name]
    #[arg(long, help_heading = "Corpus")]
    format: Option<Format>,
    /// The column or field that holds the text [default: text, content, body or the like]
    #[arg(long, value_name = "NAME", help_heading = "Corpus")]
    text_column: Option<String>,
    /// The encoding of the corpus and the lists, such as windows-1252 [default: UTF-8]
    #[arg(long, help_heading = "Corpus")]
    encoding: Option<Encoding>,
    /// A list of words that get a vector but no topic [default: found in the corpus]
    #[arg(long, value_name = "FILE", help_heading = "Words")]
    stop_words: Option<PathBuf>,

    #[command(flatten)]
    settings: Settings,

    /// What to call the model [default: the file's name]
    #[arg(long, help_heading = "About the model")]
    name: Option<String>,
    /// A source of the corpus; repeat it for each
    #[arg(long, value_name = "TEXT", help_heading = "About the model")]
    credit: Vec<String>,
    /// The terms on which the model is offered
    #[arg(long, alias = "license", value_name = "TEXT", help_heading = "About the model")]
    licence: Option<String>,
    /// A topic's number and its label on each line
    #[arg(long, value_name = "FILE", help_heading = "About the model")]
    labels: Option<PathBuf>,
    /// Two texts with a [[marked]] word on each line, for a page to open with
    #[arg(long, value_name = "FILE", help_heading = "About the model")]
    examples: Option<PathBuf>,
    /// Put up to twelve sentences of the corpus in the model, as its examples
    #[arg(long, conflicts_with = "examples", help_heading = "About the model")]
    quote: bool,

    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let training = args.training()?;
    training.check()?;
    let options = Options {
        format: args.format,
        text_column: args.text_column.clone(),
        encoding: args.encoding,
    };
    let corpus = Corpus::open(&args.corpus, options)?;
    let destination = args.destination(&corpus, &training)?;
    if let Some(skipped) = corpus.skipped_summary() {
        output.note(skipped);
    }
    corpus.idle_options().iter().for_each(|idle| output.note(format_args!("warning: {idle}")));

    let bars =
        Bars::new(output, corpus.total_bytes().filter(|_| args.settings.max_words.is_none()));
    let mut reader = corpus.documents();
    let documents = std::iter::from_fn(|| {
        let document = reader.next();
        output.name_unread(reader.take_unread());
        bars.have_read(reader.bytes_read());
        Some(document?.map_err(|error| Error::Source(error.into())))
    });
    let trained = training.run(Source { documents, fingerprint: corpus.fingerprint()? }, &bars)?;
    let seconds = bars.into_seconds();
    if reader.with_html() > 0 {
        let documents = counted(reader.with_html(), "document");
        output.note(format_args!("Removed HTML tags or entities from {documents}."));
    }

    destination.write(|file| file.write_all(&trained.file))?;
    summary::print(output, &trained, &seconds)?;
    output.note(format_args!(
        "Wrote {}. The checkpoints in {} speed up the next run, and can be deleted.",
        args.output.display(),
        training.work_dir.display()
    ));
    Ok(())
}

impl Args {
    fn training(&self) -> Result<Training> {
        let name = self.output.file_stem().unwrap_or_default().to_string_lossy();
        // Hidden, so that a later run on the folder that holds it does not read it as corpus.
        let hidden = PathBuf::from(format!(".{name}.work"));
        let is_device = self.output.exists() && !self.output.is_file();
        let beside_model = if is_device { hidden } else { self.output.with_file_name(hidden) };
        let mut training = Training::new(self.work_dir.clone().unwrap_or(beside_model));
        training.size = self.size.0 as u64;
        training.name = self.name.clone().unwrap_or_else(|| name.to_string());
        training.credits = self.credit.clone();
        training.licence = self.licence.clone();
        training.settings = self.settings.clone();
        training.quote = self.quote;
        let lists = lists::Reader { encoding: self.encoding };
        if let Some(path) = &self.stop_words {
            training.settings.stop_words =
                Some(lists.stop_words(path, &self.settings.tokeniser())?);
        }
        if let Some(path) = &self.labels {
            training.labels = lists.labels(path)?;
        }
        if let Some(path) = &self.examples {
            training.examples = lists.examples(path)?;
        }
        Ok(training)
    }

    fn destination(&self, corpus: &Corpus, training: &Training) -> Result<Destination> {
        let full_precision = training.work_dir.join(FULL_PRECISION);
        let lists = [&self.stop_words, &self.labels, &self.examples].into_iter().flatten();
        let needed = lists.chain([&full_precision, &training.work_dir]).map(Path::new);
        self.overwrite.claim(&self.output, Kind::MODEL, corpus.files().chain(needed))
    }
}

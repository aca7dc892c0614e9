//! What a composer learns from: rated pairs, or plain text.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use polyseme_core::{Model, Options};
use polyseme_eval::{Part, Task, find_tasks};
use polyseme_input::{Corpus, Encoding, Format, Lines, Row, TableReader, TextColumn};
use polyseme_train_composer::{Objective, PlainText, RatedPairs};

use crate::cli::Output;
use crate::cli::grid::{counted, grouped};

#[derive(clap::Args)]
#[command(next_help_heading = "Data")]
pub struct DataArgs {
    /// Tables of text, text and a rating or a 0/1 label; or any corpus that `train` reads
    #[arg(required = true, help_heading = None)]
    data: Vec<PathBuf>,
    /// Read the data as rated pairs [default: if the first file looks like them]
    #[arg(long, conflicts_with_all = ["format", "text_column", "max_words"])]
    pairs: bool,
    /// Rated pairs to hold out [default: a tenth of the data, up to 500]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["format", "text_column", "max_words"])]
    validation: Option<PathBuf>,
    /// Read the data as a corpus: text, markdown, lines, jsonl, csv, tsv, xlsx or parquet
    #[arg(long)]
    format: Option<Format>,
    /// The column or field that holds a corpus's text [default: text, content, body or the like]
    #[arg(long, value_name = "NAME")]
    text_column: Option<String>,
    /// About how many words to sample from a corpus [default: 250000]
    #[arg(long, value_name = "WORDS")]
    max_words: Option<usize>,
    /// The files' encoding, such as windows-1252 [default: UTF-8]
    #[arg(long)]
    encoding: Option<Encoding>,
}

pub enum Data {
    Pairs { training: Vec<Part>, validation: Option<Vec<Part>> },
    Text { corpus: Corpus, words: usize },
}

impl DataArgs {
    pub fn open(&self, output: &Output) -> Result<Data> {
        let Self { format, encoding, .. } = *self;
        let is_corpus = format.is_some() || self.text_column.is_some();
        let is_pairs = self.pairs || self.validation.is_some();
        if is_pairs || (!is_corpus && looks_like_pairs(&self.data[0], encoding).unwrap_or(false)) {
            if self.max_words.is_some() {
                output.note("warning: --max-words has no effect on rated pairs");
            }
            let parts = |paths: &[PathBuf]| -> Result<Vec<Part>> {
                let parts = paths.iter().map(|path| rated_pairs(path, encoding));
                Ok(parts.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
            };
            let validation = self.validation.is_some().then(|| parts(self.validation.as_slice()));
            return Ok(Data::Pairs {
                training: parts(&self.data)?,
                validation: validation.transpose()?,
            });
        }
        let words = self.max_words.unwrap_or(250_000);
        ensure!(words >= 1_000, "--max-words must be at least 1000");
        let text_column = self.text_column.clone();
        let corpus =
            Corpus::open(&self.data, polyseme_input::Options { format, text_column, encoding })?;
        corpus.skipped_summary().inspect(|skipped| output.note(skipped));
        corpus.idle_options().iter().for_each(|idle| output.note(format_args!("warning: {idle}")));
        Ok(Data::Text { corpus, words })
    }
}

impl Data {
    pub fn files(&self) -> Vec<&Path> {
        match self {
            Self::Pairs { training, validation } => {
                let parts = training.iter().chain(validation.iter().flatten());
                parts.map(|part| part.path.as_path()).collect()
            }
            Self::Text { corpus, .. } => corpus.files().collect(),
        }
    }

    pub fn read<'a>(
        self,
        model: &'a Model,
        options: Options,
        seed: u64,
        output: &Output,
    ) -> Result<Box<dyn Objective + 'a>> {
        let (objective, noun): (Box<dyn Objective>, _) = match self {
            Self::Pairs { training, validation } => {
                let pairs =
                    RatedPairs::new(model, options, &training, validation.as_deref(), seed)?;
                (Box::new(pairs), "rated pair")
            }
            Self::Text { corpus, words } => {
                let mut text = PlainText::new(model, options, words, seed);
                let mut documents = corpus.documents();
                for document in documents.by_ref() {
                    text.read(&document?);
                }
                output.name_unread(documents.take_unread());
                (Box::new(text), "plain-text span")
            }
        };
        let (examples, held_out) = objective.sizes()?;
        let (examples, held_out) = (counted(examples as u64, noun), grouped(held_out));
        output.note(format_args!("Learning from {examples}, with {held_out} more held out."));
        Ok(objective)
    }
}

/// Those of a file, or of the published sets in a folder.
fn rated_pairs(path: &Path, encoding: Option<Encoding>) -> Result<Vec<Part>> {
    let sets = find_tasks(path, encoding)?.into_iter().filter_map(Task::into_rated);
    let parts: Vec<Part> = sets.flat_map(|set| set.parts).collect();
    ensure!(
        !parts.is_empty(),
        "{} has no rated pairs: expected text, text and a rating or a 0/1 label",
        path.display()
    );
    Ok(parts)
}

/// A table that names two texts; or one that names no text, and has a number in most rows.
fn looks_like_pairs(path: &Path, encoding: Option<Encoding>) -> Result<bool> {
    // A look would use up a pipe.
    ensure!(path.is_file());
    let mut table = TableReader::new(Lines::open(path, encoding)?)?;
    let names_a_text = |row: &Row| TextColumn::default().position(&row.cells, |_| 1);
    let header = |row: &Row| row.pair_columns().map(|_| true).or(names_a_text(row).map(|_| false));
    if let Some(names_two) = table.header(header)? {
        return Ok(names_two);
    }
    let is_number = |cell: &String| cell.replace(',', ".").parse::<f64>().is_ok();
    let rows = table.sample()?;
    let rated = rows.iter().filter(|row| row.width() >= 3 && row.cells.iter().any(is_number));
    Ok(2 * rated.count() > rows.len())
}

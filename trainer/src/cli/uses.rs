//! `polyseme uses`

mod view;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use polyseme_input::{Corpus, Encoding, Format, Pending, excerpt};
use polyseme_meanings::Engine;
use polyseme_uses::parallel::{self, Activity, Error, Outcome, Text};
use polyseme_uses::{Concordance, Document, Search, Tally, Unplaced, Uses, Work, csv, limits};
use serde::Serialize;

use super::Output;
use super::grid::{grouped, printable};
use super::meanings::note_missing_definitions;
use super::query::QueryArgs;

/// The value of `--by` that is no column's name, unless a table has such a column.
const BY_FILE: &str = "file";

#[derive(clap::Args)]
#[command(override_usage = "polyseme uses [OPTIONS] <WORD> <FILES>...
       polyseme uses [OPTIONS] --ambiguous <FILES>...
       polyseme uses [OPTIONS] --work <FILE> [WORD]")]
pub struct Args {
    /// The word to look for
    #[arg(required_unless_present = "work")]
    word: Option<PathBuf>,
    /// Files or folders of text, Markdown, HTML, Word, PDF, EPUB or tables; - is standard input
    #[arg(required_unless_present_any = ["work", "ambiguous"], conflicts_with = "work")]
    files: Vec<PathBuf>,
    /// Look for this form of the word only
    #[arg(long)]
    exact: bool,
    /// In place of a word's uses, list the frequent words that have several meanings here
    #[arg(long, conflicts_with_all = ["exact", "by", "lines"])]
    ambiguous: bool,
    /// Take the texts, the word and the corrections from work that the page has saved
    #[arg(long, value_name = "FILE", conflicts_with_all = ["format", "text_column", "encoding"])]
    work: Option<PathBuf>,

    /// Count the meanings by a column of the tables, such as year, or by `file`
    #[arg(long, value_name = "COLUMN", help_heading = "Output")]
    by: Option<String>,
    /// Show at most this many lines of each group [default: all]
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["csv", "json"], help_heading = "Output")]
    lines: Option<usize>,
    /// Print the lines as CSV or, with --by, the counts
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    csv: bool,

    /// text, markdown, lines, jsonl, csv, tsv, xlsx or parquet [default: by each file's name]
    #[arg(long, help_heading = "Files")]
    format: Option<Format>,
    /// The column or field that holds the text [default: text, content, body or the like]
    #[arg(long, value_name = "NAME", help_heading = "Files")]
    text_column: Option<String>,
    /// The files' encoding, such as windows-1252 [default: UTF-8]
    #[arg(long, value_name = "NAME", help_heading = "Files")]
    encoding: Option<Encoding>,

    #[command(flatten, next_help_heading = "Model")]
    query: QueryArgs,
}

pub fn run(mut args: Args, output: &mut Output) -> Result<()> {
    if args.ambiguous {
        args.files.splice(..0, args.word.take());
    }
    if args.work.is_some() && !args.files.is_empty() {
        bail!("--work holds its own texts, so name no files");
    }
    let files = args.work.is_none().then(|| Texts::of_files(&args, output)).transpose()?;
    let (engine, options) = args.query.load()?;
    let work = args.work.as_deref().map(|path| open_work(&engine, path)).transpose()?;
    let documents = work.as_ref().map_or(&[][..], |work| &work.documents);
    let texts = files.unwrap_or_else(|| Texts::of_documents(documents));
    if args.ambiguous {
        let find = |texts, watch: Watch| parallel::ambiguous(&engine, texts, watch);
        let words = texts.read(output, find)?;
        if words.is_empty() {
            output.note("No frequent word of these texts seems to be used in several meanings.");
        }
        return Ok(match (output.json, args.csv) {
            (true, _) => output.print_json(&words),
            (_, true) => print_csv(&csv::ambiguous(&words), output),
            _ => view::ambiguous(&words, output),
        }?);
    }

    let typed = args.word.map(|word| word.to_string_lossy().into_owned());
    let word = typed.or(work.as_ref().map(|work| work.word.clone())).unwrap_or_default();
    let exact = args.exact || work.as_ref().is_some_and(|work| work.exact);
    let search = Search::new(&engine, &word, exact, &options).with_context(|| match &*word {
        "" => "name a word to look for".into(),
        _ => format!("cannot look for {}; give one word, and then the files", excerpt(&word)),
    })?;
    note_missing_definitions(&engine, output);
    if work.as_ref().is_some_and(|work| !work.is_of(&engine)) {
        output.note(
            "warning: this work was saved with another model or dictionary, so lines that you did \
             not place yourself may be grouped otherwise; see --model",
        );
    }
    let find = |texts, watch: Watch| parallel::search(&engine, search, texts, watch);
    let concordance = texts.read(output, find)?;
    let uses = concordance.sort(&engine, work.as_ref().map_or(&[], |work| &work.corrections))?;
    for Unplaced { what, .. } in &uses.unplaced {
        output.warn(format_args!("a correction can no longer be placed: {what}"));
    }
    let tally = tally(&concordance, &uses, args.by.as_deref())?;

    let by = args.by.as_deref();
    let listed = || Vec::from_iter(uses.groups.iter().map(csv::Listed::from));
    Ok(match (output.json, args.csv, by) {
        (true, ..) => output.print_json(&Json { uses: &uses, tally: by.and(Some(&tally)) }),
        (_, true, Some(by)) => print_csv(&csv::counts(&tally, &listed(), by), output),
        (_, true, None) => print_csv(&csv::lines(&uses, &listed()), output),
        _ => view::uses(&uses, args.lines.unwrap_or(usize::MAX), output).and_then(|()| {
            let is_wanted = by.is_some() || tally.len() > 1;
            view::tally(&uses, if is_wanted { &tally } else { &[] }, by.unwrap_or(BY_FILE), output)
        }),
    }?)
}

/// Excel needs a byte-order mark to take a file for UTF-8, but a program down a pipe may trip on it.
fn print_csv(rows: &[String], output: &mut Output) -> io::Result<()> {
    let is_file = std::fs::metadata("/dev/stdout").is_ok_and(|stdout| stdout.is_file());
    if is_file || (cfg!(windows) && !io::stdout().is_terminal()) {
        write!(output, "\u{feff}")?;
    }
    rows.iter().try_for_each(|row| writeln!(output, "{row}"))
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    uses: &'a Uses,
    #[serde(skip_serializing_if = "Option::is_none")]
    tally: Option<&'a Vec<Tally>>,
}

fn tally(concordance: &Concordance, uses: &Uses, by: Option<&str>) -> Result<Vec<Tally>> {
    match concordance.tally(uses, by) {
        Err(_) if by == Some(BY_FILE) => Ok(concordance.tally(uses, None)?),
        tally => tally.context("cannot count by that; --by takes a table's column, or `file`"),
    }
}

fn open_work(engine: &Engine, path: &Path) -> Result<Work<'static>> {
    let open = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(limits::WORK_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        anyhow::Ok(Work::from_bytes(engine, &bytes)?)
    };
    open().with_context(|| format!("cannot open {}", path.display()))
}

type Stream<'a> = Box<dyn Iterator<Item = Text<Pending>> + Send + 'a>;
type Watch<'a> = &'a dyn Fn(Activity) -> ControlFlow<()>;

/// What to look in, and how far the reading has come.
struct Texts<'a> {
    stream: Stream<'a>,
    bytes: Option<u64>,
    bytes_read: Box<dyn Fn() -> u64>,
}

impl<'a> Texts<'a> {
    fn of_files(args: &Args, output: &Output) -> Result<Self> {
        let (format, text_column, encoding) =
            (args.format, args.text_column.clone(), args.encoding);
        let options = polyseme_input::Options { format, text_column, encoding };
        let corpus = Corpus::open(&args.files, options)?;
        corpus.skipped_summary().inspect(|skipped| output.note(printable(skipped)));
        corpus.idle_options().iter().for_each(|idle| output.note(format_args!("warning: {idle}")));
        let texts = corpus.texts();
        let bytes_read = Box::new(texts.gauge());
        Ok(Self { stream: Box::new(texts), bytes: corpus.total_bytes(), bytes_read })
    }

    fn of_documents(documents: &'a [Document]) -> Self {
        let stream = Box::new(documents.iter().map(|document| Ok(document.clone().into())));
        Self { stream, bytes: None, bytes_read: Box::new(|| 0) }
    }

    /// Shows the progress of `find`, and names the files that it could not read.
    fn read<T>(
        self,
        output: &Output,
        find: impl FnOnce(Stream<'a>, Watch) -> Result<(T, Outcome<polyseme_input::Error>), Error>,
    ) -> Result<T> {
        let bar = if output.quiet { ProgressBar::hidden() } else { ProgressBar::no_length() };
        let measured =
            ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%  {eta:>3} left")?;
        let endless = ProgressStyle::with_template("{msg} {spinner} {elapsed}")?;
        bar.set_style(if self.bytes.is_some() { measured.clone() } else { endless });
        bar.set_message("searching");
        self.bytes.inspect(|&bytes| bar.set_length(bytes));
        let found = find(self.stream, &|activity| {
            if let Activity::Sorting { done: 0, total } = activity {
                bar.set_style(measured.clone());
                bar.set_message("sorting");
                bar.set_length(total as u64);
                bar.reset();
            }
            bar.set_position(match activity {
                Activity::Finding => (self.bytes_read)(),
                Activity::Sorting { done, .. } => done as u64,
            });
            ControlFlow::Continue(())
        });
        bar.finish_and_clear();
        let (found, Outcome { texts, mut unread, .. }) = match found {
            Err(Error::Model(refusal)) if refusal.is_over_limit_of("uses") => bail!(
                "the word has more than the limit of {} uses; search fewer files at a time",
                grouped(limits::USES)
            ),
            found => found?,
        };
        let fatal = unread.pop_if(|_| texts == 0);
        output.name_unread(unread);
        fatal.map_or(Ok(found), |error| bail!(printable(&error.to_string())))
    }
}

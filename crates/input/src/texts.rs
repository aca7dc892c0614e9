//! A corpus as named documents whose words can be found again, by line or by page.

use std::collections::HashSet;
use std::iter;
use std::path::{Path, PathBuf};

use polyseme_readers::tables::Record;
use polyseme_readers::{Fault, Kind};
use polyseme_uses::{Document, Layout, parallel};

use crate::bytes::Counter;
use crate::corpus::Source;
use crate::opening::{self, Opened};
use crate::{Corpus, Encoding, Error, Format, Lines, Problem, formatted};

/// A long text is handed on in pieces of about this size, cut between paragraphs if it has any.
const PIECE_BYTES: usize = 1 << 18;

type Stream = Box<dyn Iterator<Item = Result<Pending, Error>> + Send>;

/// The texts of a [`Corpus`]. An error ends its own file, and the other files follow.
///
/// A plain file is one text, though a long one comes in pieces. A row is a text of its own.
/// A file that is named twice comes once, and a folder's skipped files come last, as
/// [unread](Document::unread) documents.
pub struct Texts {
    corpus: Corpus,
    opened: usize,
    stream: Option<Stream>,
    skipped: std::vec::IntoIter<Document>,
    counter: Counter,
}

/// A text that may still have to be taken from its PDF or the like, which any thread can do.
#[derive(Debug)]
pub struct Pending(State);

#[derive(Debug)]
enum State {
    Ready(Document),
    File { path: PathBuf, kind: Kind, encoding: Option<Encoding>, counter: Counter },
}

impl parallel::Source for Pending {
    type Fault = Error;

    fn ready(&self) -> Option<&Document> {
        match &self.0 {
            State::Ready(document) => Some(document),
            State::File { .. } => None,
        }
    }

    fn open(self) -> Result<Document, Error> {
        match self.0 {
            State::Ready(document) => Ok(document),
            State::File { path, kind, encoding, counter } => {
                let layout = match kind.layout() {
                    polyseme_readers::Layout::Text => Layout::Text,
                    polyseme_readers::Layout::Paragraphs => Layout::Paragraphs,
                    polyseme_readers::Layout::Pages => Layout::Pages,
                };
                let read = formatted::read(&path, kind, encoding, &counter)?;
                let unread = read.unread();
                let mut document = document(&path, read.text, layout, 1);
                document.unread = unread;
                Ok(document)
            }
        }
    }
}

impl parallel::Fault for Error {
    fn of_pages(file: &str, cause: &str) -> Self {
        Problem::Invalid(cause.into()).in_file(Path::new(file))
    }

    fn stand_in(&self) -> Document {
        Document::unread(self.path.to_string_lossy(), self.cause())
    }
}

impl From<Document> for Pending {
    fn from(document: Document) -> Self {
        Self(State::Ready(document))
    }
}

impl Corpus {
    /// The texts with their names, lines and columns, in which to look for uses.
    pub fn texts(&self) -> Texts {
        Texts::new(self.clone())
    }
}

impl Texts {
    fn new(mut corpus: Corpus) -> Self {
        let mut seen = HashSet::new();
        corpus.sources.retain(|it| it.path.canonicalize().map_or(true, |path| seen.insert(path)));
        let skipped = corpus.skipped().iter().filter(|file| file.is_the_users());
        let unread = skipped.map(|it| Document::unread(it.path.to_string_lossy(), it.reason));
        let skipped = unread.collect::<Vec<_>>().into_iter();
        Self { corpus, opened: 0, stream: None, skipped, counter: Counter::default() }
    }

    /// Tells, on any thread, how many of [`Corpus::total_bytes`] have been read.
    pub fn gauge(&self) -> impl Fn() -> u64 + Send + Sync + use<> {
        let counter = self.counter.clone();
        move || counter.get()
    }

    fn open(&self, source: &Source) -> Result<Stream, Error> {
        let (options, counter) = (&self.corpus.options, &self.counter);
        let (path, encoding) = (source.path.clone(), options.encoding);
        let is_markdown = source.format == Some(Format::Markdown);
        if let Some(kind) = source.kind.or(is_markdown.then_some(Kind::Markdown)) {
            let file = State::File { path, kind, encoding, counter: counter.clone() };
            return Ok(Box::new(iter::once(Ok(Pending(file)))));
        }
        if let Some(error) = formatted::misnamed(&path, counter) {
            return Err(error);
        }
        let empty = Problem::Unreadable(Fault::Empty).in_file(&path);
        let column = options.column(true);
        let (opened, unread) = if source.format == Some(Format::Workbook) {
            let read = formatted::workbook(&path, &column, counter)?;
            (Opened::Rows(read.rows), read.unread)
        } else {
            (opening::open_as(&path, source.format, Format::Text, column, options, counter)?, None)
        };
        let documents: Box<dyn Iterator<Item = _> + Send> = match opened {
            Opened::Prose(mut lines, _) => {
                Box::new(iter::from_fn(move || piece(&mut lines).transpose()))
            }
            Opened::Rows(rows) => Box::new(rows.map(move |row| Ok(of_row(&path, row?)))),
        };
        let is_blank = |it: &Document| it.text.trim_start().is_empty();
        let mut filled = documents.filter(move |it| !it.as_ref().is_ok_and(is_blank)).peekable();
        if let Ok(first) = filled.peek_mut().ok_or(empty)? {
            first.unread = unread;
        }
        Ok(Box::new(filled.map(|document| document.map(Pending::from))))
    }
}

impl Iterator for Texts {
    type Item = Result<Pending, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(text) = self.stream.as_mut().and_then(Iterator::next) {
                self.stream.take_if(|_| text.is_err());
                return Some(text);
            }
            self.stream = None;
            let Some(source) = self.corpus.sources.get(self.opened) else {
                return self.skipped.next().map(|document| Ok(document.into()));
            };
            let opened = self.open(source);
            self.opened += 1;
            match opened {
                Ok(stream) => self.stream = Some(stream),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

fn document(path: &Path, text: String, layout: Layout, line: u64) -> Document {
    let mut document = Document::new(path.to_string_lossy(), text);
    (document.layout, document.line) = (layout, Some(line).filter(|&line| line != 1));
    document
}

fn of_row(path: &Path, Record { text, line, columns }: Record) -> Document {
    let mut row = document(path, text, Layout::Row, line);
    row.columns = columns;
    row
}

fn piece(lines: &mut Lines) -> Result<Option<Document>, Error> {
    let Some(first) = lines.peek(0)?.map(|line| line.number) else { return Ok(None) };
    let mut text = String::new();
    for line in lines.by_ref() {
        let line = line?;
        // WikiExtractor's marks between articles.
        let is_mark = line.text.starts_with("<doc ") || line.text == "</doc>";
        text.extend([if is_mark { "" } else { &line.text }, "\n"]);
        if text.len() >= if line.is_blank() { PIECE_BYTES } else { 4 * PIECE_BYTES } {
            break;
        }
    }
    Ok(Some(document(lines.path(), text, Layout::Text, first)))
}

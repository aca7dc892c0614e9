//! Files and folders to one stream of documents.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{io, iter};

use polyseme_documents::Kind;
use xxhash_rust::xxh3::Xxh3;

use crate::bytes::Counter;
use crate::documents::{self, Reader};
use crate::format::named_format;
use crate::{Encoding, Error, Format, Problem, STDIN, Texts, folder, formatted, html};

/// How to read a corpus. The default suits most.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The format of the files, in place of the one that their names suggest.
    pub format: Option<Format>,
    /// The field or column with the text, in place of `text`, `content` or `body`.
    pub text_column: Option<String>,
    /// The encoding of files that have no byte-order mark, in place of UTF-8.
    pub encoding: Option<Encoding>,
}

/// Something in a folder that is not read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skipped {
    /// Where it is.
    pub path: PathBuf,
    /// Why, in a few words.
    pub reason: &'static str,
}

#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub path: PathBuf,
    /// `None` leaves it to the first line.
    pub format: Option<Format>,
    /// That of a document which is read whole, and has no `format`.
    pub kind: Option<Kind>,
    /// `None` for a pipe.
    bytes: Option<u64>,
}

/// The files of a corpus, in a fixed order.
#[derive(Debug, Clone)]
pub struct Corpus {
    pub(crate) sources: Vec<Source>,
    skipped: Vec<Skipped>,
    /// How plain text is read: a lone file holds a document on each line, unless those are wrapped.
    plain: Format,
    pub(crate) options: Options,
}

impl Corpus {
    /// Lists the files at and under `paths`, where [`STDIN`] is standard input.
    pub fn open(paths: &[impl AsRef<Path>], options: Options) -> Result<Self, Error> {
        let is_lone_file = matches!(paths, [path] if !path.as_ref().is_dir());
        let plain = if is_lone_file { Format::Lines } else { Format::Text };
        let mut corpus = Self { sources: Vec::new(), skipped: Vec::new(), plain, options };
        for path in paths.iter().map(AsRef::as_ref) {
            if path.is_dir() {
                corpus.add_folder(path)?;
            } else {
                let format = corpus.options.format.or_else(|| named_format(path));
                corpus.add_file(path, format)?;
            }
        }
        if let (true, Some(folder)) = (corpus.sources.is_empty(), paths.first()) {
            let skipped = corpus.skipped_summary().map(|summary| format!("; {summary}"));
            return Err(Problem::NoFiles(skipped.unwrap_or_default()).in_file(folder.as_ref()));
        }
        Ok(corpus)
    }

    /// The documents that are not blank. The first error ends them.
    ///
    /// A PDF or the like that cannot be read is [set aside](Documents::take_unread), and is an
    /// error only if there is nothing else to read.
    pub fn documents(&self) -> Documents {
        let (corpus, counter) = (self.clone(), Counter::default());
        let (unread, has_text) = (Vec::new(), false);
        Documents { corpus, opened: 0, reader: None, counter, with_html: 0, unread, has_text }
    }

    /// The texts with their names, lines and columns, in which to look for uses.
    pub fn texts(&self) -> Texts {
        Texts::new(self.clone())
    }

    /// The files that are read.
    pub fn files(&self) -> impl ExactSizeIterator<Item = &Path> {
        self.sources.iter().map(|source| source.path.as_path())
    }

    /// What the folders hold that is not read.
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    /// Counts the skipped files and names the first twenty, if there are any.
    pub fn skipped_summary(&self) -> Option<String> {
        const NAMED: usize = 20;
        let count = self.skipped.len();
        let named = self.skipped.iter().take(NAMED);
        let mut names: Vec<_> =
            named.map(|file| format!("{} ({})", file.path.display(), file.reason)).collect();
        if count > NAMED {
            names.push(format!("and {} more", count - NAMED));
        }
        let noun = if count == 1 { "file" } else { "files" };
        (count > 0).then(|| format!("skipped {count} {noun}: {}", names.join(", ")))
    }

    /// A sentence for each option that none of the files has a use for.
    pub fn idle_options(&self) -> Vec<&'static str> {
        let is_plain = |source: &Source| match source.format {
            Some(format) => matches!(format, Format::Text | Format::Markdown | Format::Lines),
            None if source.kind.is_some() => true,
            None => {
                source.bytes.is_some()
                    && folder::sniffed(&source.path, &self.options) != Some(Format::JsonLines)
            }
        };
        let is_columnar = |source: &Source| source.format == Some(Format::Parquet);
        let Options { text_column, encoding, .. } = &self.options;
        let idle = [
            (text_column.is_some() && self.sources.iter().all(is_plain))
                .then_some("--text-column has no effect on plain text; a table needs --format csv"),
            (encoding.is_some() && self.sources.iter().all(is_columnar))
                .then_some("--encoding has no effect on Parquet and Arrow, which are always UTF-8"),
        ];
        idle.into_iter().flatten().collect()
    }

    /// What [`Documents::bytes_read`] comes to in the end. `None` if there is a pipe.
    pub fn total_bytes(&self) -> Option<u64> {
        self.sources.iter().map(|source| source.bytes).sum()
    }

    /// A hash of the files' contents and of how they are read, but not of their names or dates.
    ///
    /// It goes at the speed of the disk. `None` if there is a pipe, which can be read only once.
    pub fn fingerprint(&self) -> Result<Option<u64>, Error> {
        if self.total_bytes().is_none() {
            return Ok(None);
        }
        let Options { text_column, encoding, .. } = &self.options;
        let encoding = encoding.map(Encoding::name);
        let mut hash = Xxh3::new();
        hash.update(format!("{text_column:?} {encoding:?} {}", self.plain).as_bytes());
        for Source { path, format, kind, bytes } in &self.sources {
            kind.inspect(|kind| hash.update(format!("{kind:?}").as_bytes()));
            hash.update(format!("{format:?} {bytes:?}").as_bytes());
            File::open(path)
                .and_then(|mut file| io::copy(&mut file, &mut hash))
                .map_err(|error| Problem::Io(error).in_file(path))?;
        }
        Ok(Some(hash.digest()))
    }

    fn add_file(&mut self, path: &Path, format: Option<Format>) -> Result<(), Error> {
        let bytes = if path == Path::new(STDIN) {
            None
        } else {
            let file = fs::metadata(path).map_err(|error| Problem::Io(error).in_file(path))?;
            file.is_file().then_some(file.len())
        };
        let kind = formatted::named_kind(path).filter(|_| format.is_none());
        self.sources.push(Source { path: path.into(), format, kind, bytes });
        Ok(())
    }

    fn add_folder(&mut self, path: &Path) -> Result<(), Error> {
        for (path, format) in folder::list(path, &self.options)? {
            match format {
                Ok(format) => self.add_file(&path, format)?,
                Err(reason) => self.skipped.push(Skipped { path, reason }),
            }
        }
        Ok(())
    }
}

/// The documents of a [`Corpus`], with their paragraphs on separate lines.
pub struct Documents {
    corpus: Corpus,
    opened: usize,
    reader: Option<Reader>,
    counter: Counter,
    with_html: u64,
    unread: Vec<Error>,
    has_text: bool,
}

impl Documents {
    /// Bytes taken from the files so far, out of [`Corpus::total_bytes`].
    pub fn bytes_read(&self) -> u64 {
        self.counter.get()
    }

    /// How many documents so far had HTML tags or entities, which were removed or decoded.
    pub fn with_html(&self) -> u64 {
        self.with_html
    }

    /// The documents that have been set aside since the last call, each with its cause.
    pub fn take_unread(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.unread)
    }

    fn next_document(&mut self) -> Result<Option<String>, Error> {
        loop {
            let mut text = self.reader.as_mut().and_then(Iterator::next).transpose()?;
            // What is left of HTML in Markdown or a document is quoted as code.
            let is_parsed = (self.corpus.sources[..self.opened].last())
                .is_some_and(|it| it.kind.is_some() || it.format == Some(Format::Markdown));
            if let Some(plain) = text.as_deref().filter(|_| !is_parsed).and_then(html::plain_text) {
                (text, self.with_html) = (Some(plain), self.with_html + 1);
            }
            match text {
                Some(text) if text.trim_start().is_empty() => {}
                Some(text) => {
                    self.has_text = true;
                    return Ok(Some(text));
                }
                None if self.opened < self.corpus.sources.len() => self.open_next()?,
                None => {
                    self.reader = None;
                    let has_failed = !std::mem::replace(&mut self.has_text, true);
                    return self.unread.pop_if(|_| has_failed).map_or(Ok(None), Err);
                }
            }
        }
    }

    fn open_next(&mut self) -> Result<(), Error> {
        let Corpus { sources, plain, options, .. } = &self.corpus;
        let Source { path, format, kind, .. } = &sources[self.opened];
        (self.reader, self.opened) = (None, self.opened + 1);
        let whole = match kind {
            Some(kind) => Some(formatted::read(path, *kind, options.encoding, &self.counter)),
            None if options.format.is_some() => None,
            None => formatted::misnamed(path, &self.counter).map(Err),
        };
        match whole {
            Some(Ok(read)) => {
                self.unread.extend(read.unread().map(|it| Problem::Invalid(it).in_file(path)));
                self.reader = Some(Box::new(iter::once(Ok(read.text))));
            }
            Some(Err(error)) => self.unread.push(error),
            None => {
                self.reader = Some(documents::open(path, *format, *plain, options, &self.counter)?);
            }
        }
        Ok(())
    }
}

impl Iterator for Documents {
    type Item = Result<String, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let document = self.next_document();
        if document.is_err() {
            (self.reader, self.opened, self.has_text) = (None, self.corpus.sources.len(), true);
        }
        document.transpose()
    }
}

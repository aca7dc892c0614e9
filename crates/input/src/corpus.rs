//! Files and folders to one stream of documents.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

use crate::bytes::Counter;
use crate::documents::{self, Reader};
use crate::format::extension;
use crate::{Encoding, Error, Format, Lines, Problem, STDIN};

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
struct Source {
    path: PathBuf,
    /// `None` leaves it to the first line.
    format: Option<Format>,
    /// `None` for a pipe.
    bytes: Option<u64>,
}

/// The files of a corpus, in a fixed order.
#[derive(Debug, Clone)]
pub struct Corpus {
    sources: Vec<Source>,
    skipped: Vec<Skipped>,
    /// How plain text is read: a lone file holds a document on each line.
    plain: Format,
    options: Options,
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
    pub fn documents(&self) -> Documents {
        Documents { corpus: self.clone(), opened: 0, reader: None, counter: Counter::default() }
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
        for Source { path, format, bytes } in &self.sources {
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
        self.sources.push(Source { path: path.into(), format, bytes });
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), Error> {
        let mut entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(folder).to_owned();
                Problem::Io(error.into()).in_file(&path)
            })?;
            let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
            let name = entry.file_name().to_string_lossy();
            let format = if name.starts_with('.') || name == "__MACOSX" {
                if is_folder {
                    entries.skip_current_dir();
                }
                Err("hidden")
            } else if is_folder {
                continue;
            } else {
                self.format_in_folder(path)
            };
            match format {
                Ok(format) => self.add_file(path, format)?,
                Err(reason) => self.skipped.push(Skipped { path: path.into(), reason }),
            }
        }
        Ok(())
    }

    /// The format of a file that the user did not name, or why it is skipped.
    fn format_in_folder(&self, path: &Path) -> Result<Option<Format>, &'static str> {
        if !path.is_file() {
            return Err("not a regular file");
        }
        let Some(extension) = extension(path) else {
            let is_known = self.options.format.is_some() || self.is_extractor_output(path);
            return if is_known { Ok(self.options.format) } else { Err("no extension") };
        };
        match (Format::of_extension(&extension), self.options.format) {
            (None, _) => Err("unknown type"),
            (Some(_), None) => Ok(named_format(path)),
            (Some(named), Some(asked)) if named == asked || named == Format::Text => {
                Ok(Some(asked))
            }
            (Some(_), Some(_)) => Err("another format"),
        }
    }

    fn is_extractor_output(&self, path: &Path) -> bool {
        Lines::open(path, self.options.encoding).is_ok_and(|mut lines| {
            matches!(lines.peek_filled(), Ok(Some(line)) if Format::of_first_line(&line.text).is_some())
        })
    }
}

/// The format that a name settles. `.txt` settles nothing: people keep anything in it.
fn named_format(path: &Path) -> Option<Format> {
    Format::of_extension(&extension(path)?).filter(|&format| format != Format::Text)
}

/// The documents of a [`Corpus`], with their paragraphs on separate lines.
pub struct Documents {
    corpus: Corpus,
    opened: usize,
    reader: Option<Reader>,
    counter: Counter,
}

impl Documents {
    /// Bytes taken from the files so far, out of [`Corpus::total_bytes`].
    pub fn bytes_read(&self) -> u64 {
        self.counter.get()
    }

    fn next_document(&mut self) -> Result<Option<String>, Error> {
        let Corpus { sources, plain, options, .. } = &self.corpus;
        loop {
            match self.reader.as_mut().and_then(Iterator::next).transpose()? {
                Some(text) if text.trim_start().is_empty() => {}
                Some(text) => return Ok(Some(text)),
                None => {
                    self.reader = None;
                    let Some(Source { path, format, .. }) = sources.get(self.opened) else {
                        return Ok(None);
                    };
                    self.opened += 1;
                    self.reader =
                        Some(documents::open(path, *format, *plain, options, &self.counter)?);
                }
            }
        }
    }
}

impl Iterator for Documents {
    type Item = Result<String, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let document = self.next_document();
        if document.is_err() {
            (self.reader, self.opened) = (None, self.corpus.sources.len());
        }
        document.transpose()
    }
}

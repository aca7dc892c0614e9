//! The files of a corpus, and how each is to be read.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use polyseme_readers::Kind;
use xxhash_rust::xxh3::Xxh3;

use crate::format::named_format;
use crate::{Encoding, Error, Format, Options, Problem, STDIN, Skipped, folder, formatted};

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
    pub(crate) plain: Format,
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

    /// What [`bytes_read`](crate::TrainingTexts::bytes_read) comes to. `None` if there is a pipe.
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

//! The one way in which a command writes a file.
//!
//! Without `--force`, it replaces only an empty file or one of the kind that it writes. It never
//! replaces one of its inputs.

mod draft;
mod kind;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
pub use kind::{Kind, contains};
use tempfile::TempPath;

/// What a command may replace.
#[derive(Clone, Copy, clap::Args)]
pub struct Overwrite {
    /// Replace a file even if it is of another kind than this command writes
    #[arg(long, help_heading = "Output")]
    force: bool,
}

impl Overwrite {
    /// Fails now, before any long work, if `path` may not or could not be written later.
    pub fn claim<'a>(
        self,
        path: &Path,
        kind: Kind,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Destination> {
        self.check(path, kind, inputs)?;
        if !is_stream(path) {
            let folder = folder_of(path);
            let name = folder.display();
            ensure!(folder.is_dir(), "{}: the folder {name} does not exist", cannot_write(path));
            draft::prepare(&resolved(path)).with_context(|| cannot_write(path))?;
        }
        Ok(Destination(path.into()))
    }

    /// The rule alone, for files whose folder is made only once all of them have passed.
    pub fn check<'a>(
        self,
        path: &Path,
        kind: Kind,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<()> {
        let check = || {
            refuse_dash(path)?;
            let ends_like_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            ensure!(!path.is_dir() && !ends_like_folder, "it names a folder; give a file name");
            if is_stream(path) {
                return Ok(());
            }
            let target = resolved(path);
            let is_input = inputs.into_iter().any(|input| resolved(input) == target);
            ensure!(!is_input, "the command uses that file; give another name");
            let holds_something = fs::metadata(path).is_ok_and(|file| file.len() > 0);
            ensure!(
                self.force || !holds_something || kind.describes(path)?,
                "it exists, and is not {}; give another name, or add --force to replace it",
                kind.name
            );
            Ok(())
        };
        check().with_context(|| cannot_write(path))
    }
}

/// A path that the command is allowed to write.
pub struct Destination(PathBuf);

impl Destination {
    /// The old file stays whole until all of the new one is on the disk.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.draft(write)?.put_in_place()
    }

    /// Draft all the files of a set before any is put in place, and a failure leaves the old set.
    pub fn draft(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Draft> {
        let fill = |file: &File| {
            let mut writer = BufWriter::new(file);
            write(&mut writer)?;
            writer.flush()
        };
        let written = if is_stream(&self.0) {
            File::options().write(true).open(&self.0).and_then(|it| fill(&it)).map(|()| None)
        } else {
            draft::write(&resolved(&self.0), fill).map(Some)
        };
        let written = written.with_context(|| cannot_write(&self.0))?;
        let (lock, file) = written.map(|it| it.into_parts()).unzip();
        Ok(Draft { file, _lock: lock, path: self.0.clone() })
    }

    /// What the file holds now. A pipe or a device holds nothing.
    pub fn contents(&self) -> Option<Vec<u8>> {
        if is_stream(&self.0) { None } else { fs::read(&self.0).ok() }
    }
}

/// A file that is on the disk beside its destination, and goes unless it is put in place.
#[must_use]
pub struct Draft {
    /// `None` for a pipe or a device, which has had its bytes already.
    file: Option<TempPath>,
    /// Tells other runs that the draft is not abandoned.
    _lock: Option<File>,
    path: PathBuf,
}

impl Draft {
    /// For one of hundreds, which are more than a process may have open.
    pub fn closed(self) -> Self {
        Self { _lock: None, ..self }
    }

    pub fn put_in_place(self) -> Result<()> {
        let renamed = self.file.map(|file| file.persist(resolved(&self.path))).transpose();
        renamed.map(drop).map_err(|it| it.error).with_context(|| cannot_write(&self.path))
    }
}

/// Creates a folder and its parents, unless they exist.
pub fn create_folder(path: &Path) -> Result<()> {
    let create = || anyhow::Ok(fs::create_dir_all(refuse_dash(path)?)?);
    create().with_context(|| format!("cannot make the folder {}", path.display()))
}

/// Whether two paths lead to one file.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    resolved(a) == resolved(b)
}

fn refuse_dash(path: &Path) -> Result<&Path> {
    ensure!(!path.starts_with("-"), "this cannot go to standard output; give it a name");
    Ok(path)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A pipe or a device is written to, where a rename would replace it.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}

/// Follows links, so that a link stays one. The file itself need not exist.
fn resolved(path: &Path) -> PathBuf {
    let in_folder = || Some(fs::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
    fs::canonicalize(path).ok().or_else(in_folder).unwrap_or_else(|| path.into())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

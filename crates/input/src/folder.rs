//! Which of a folder's files are its corpus.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::bytes::Counter;
use crate::format::{extension, named_format};
use crate::{Error, Format, Lines, Options, Problem, formatted, opening};

/// Training keeps this file in its work folder.
const WORK_FOLDER_MARK: &str = ".polyseme-lock";

/// A file's format, where `None` leaves it to the first line; or why the file is skipped.
type Choice = Result<Option<Format>, &'static str>;

/// Everything under `folder`, in the order of the names.
pub(crate) fn list(folder: &Path, options: &Options) -> Result<Vec<(PathBuf, Choice)>, Error> {
    let mut files = Vec::new();
    let mut entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(folder).to_owned();
            Problem::Io(error.into()).in_file(&path)
        })?;
        let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
        match not_the_users(path) {
            Some(reason) => {
                if is_folder {
                    entries.skip_current_dir();
                }
                files.push((path.into(), Err(reason)));
            }
            None if is_folder => {}
            None => files.push((path.into(), choose(path, options))),
        }
    }

    // Among Markdown files and documents alone, a README is one more page.
    let is_data = |(path, choice): &(PathBuf, Choice)| {
        !is_readme(path)
            && formatted::named_kind(path).is_none()
            && choice.is_ok_and(|format| format != Some(Format::Markdown))
    };
    if files.iter().any(is_data) {
        let readmes = files.iter_mut().filter(|(path, choice)| is_readme(path) && choice.is_ok());
        readmes.for_each(|(_, choice)| *choice = Err("describes the data"));
    }
    Ok(files)
}

/// Something in a folder that is not read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skipped {
    /// Where it is.
    pub path: PathBuf,
    /// Why, in a few words.
    pub reason: &'static str,
}

impl Skipped {
    /// Whether someone may have meant it to be read, unlike a hidden file or a cache.
    pub fn is_the_users(&self) -> bool {
        not_the_users(&self.path).is_none()
    }
}

/// What a program has put there for itself.
fn not_the_users(path: &Path) -> Option<&'static str> {
    let (name, stem) = (path.file_name()?.to_string_lossy(), path.file_stem()?.to_string_lossy());
    let is_hash = |it: &str| it.len() == 16 && it.bytes().all(|digit| digit.is_ascii_hexdigit());
    let hashed = stem.split_once('-').filter(|(_, hash)| is_hash(hash)).map(|(kind, _)| kind);
    if name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX" {
        Some("hidden")
    } else if hashed == Some("cache") && name.ends_with(".arrow") {
        Some("a cache")
    } else {
        hashed.filter(|_| path.with_file_name(WORK_FOLDER_MARK).exists()).and(Some("a checkpoint"))
    }
}

fn choose(path: &Path, options: &Options) -> Choice {
    if !path.is_file() {
        return Err("not a regular file");
    }
    let Some(extension) = extension(path) else {
        let is_known = options.format.is_some() || sniffed(path, options).is_some();
        return if is_known { Ok(options.format) } else { Err("no extension") };
    };
    let format = match (Format::of_extension(&extension), options.format) {
        (None, None) if formatted::named_kind(path).is_some() => None,
        (None, Some(_)) if formatted::named_kind(path).is_some() => return Err("another format"),
        (None, _) if formatted::is_foreign(path) => return Err("save it as .docx to have it read"),
        (None, _) => return Err("unknown type"),
        (Some(_), None) => named_format(path),
        (Some(named), Some(asked)) if named == asked || named == Format::Text => Some(asked),
        (Some(_), Some(_)) => return Err("another format"),
    };
    if extension == "json" && is_metadata(path, options) {
        return Err("one record without a text; see --text-column");
    }
    Ok(format)
}

/// The format that a file's first line shows, if it shows one.
pub(crate) fn sniffed(path: &Path, options: &Options) -> Option<Format> {
    let mut lines = Lines::open(path, options.encoding).ok()?;
    Format::of_first_line(&lines.peek_filled().ok()??.text)
}

/// Such as the `dataset_info.json` and `state.json` of a Hugging Face data set.
fn is_metadata(path: &Path, options: &Options) -> bool {
    let json = Format::JsonLines;
    opening::open(path, Some(json), json, options, &Counter::default()).is_ok_and(|mut records| {
        matches!(records.next(), Some(Err(Error { problem: Problem::Table(_), .. })))
            && records.all(|record| record.is_ok_and(|text| text.is_empty()))
    })
}

fn is_readme(path: &Path) -> bool {
    let is_about = |name| path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name));
    ["readme", "license", "licence"].into_iter().any(is_about)
}

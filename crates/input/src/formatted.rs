//! The files that `polyseme_readers` reads whole.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use polyseme_readers::tables::{Records, TextColumn, sheets};
use polyseme_readers::{Fault, Kind, MAX_FILE_BYTES, Text};

use crate::bytes::{self, Counter};
use crate::format::extension;
use crate::{Encoding, Error, Problem};

/// HTML, Word, PDF or EPUB, if the name says so.
pub(crate) fn named_kind(path: &Path) -> Option<Kind> {
    Kind::of_extension(&extension(path)?)
        .filter(|kind| !matches!(kind, Kind::Text | Kind::Markdown))
}

/// A word processor's own format, which is not read.
pub(crate) fn is_foreign(path: &Path) -> bool {
    matches!(extension(path).as_deref(), Some("doc" | "odt" | "pages" | "rtf"))
}

/// What is wrong with a file that is named as text, if it is plainly a document of another kind.
pub(crate) fn misnamed(path: &Path, counter: &Counter) -> Option<Error> {
    const SIGNATURES: [&[u8]; 4] = [b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf"];
    let is_text = extension(path).is_some_and(|name| Kind::of_extension(&name).is_some());
    // A pipe can be read only once.
    if !(is_text || is_foreign(path)) || !path.is_file() {
        return None;
    }
    let mut start = [0; 5];
    File::open(path).ok()?.read_exact(&mut start).ok()?;
    let is_document = SIGNATURES.iter().any(|signature| start.starts_with(signature));
    is_document.then(|| read(path, Kind::Text, None, counter).err())?
}

pub(crate) fn read(
    path: &Path,
    kind: Kind,
    encoding: Option<Encoding>,
    counter: &Counter,
) -> Result<Text, Error> {
    let read = || {
        polyseme_readers::read(kind, contents(path, counter)?, encoding.map(|it| it.0)).map_err(
            |it| match it {
                // Its message names the flag.
                Fault::NotUtf8 => Problem::NotUtf8,
                fault => fault.into(),
            },
        )
    };
    read().map_err(|problem| problem.in_file(path))
}

pub(crate) fn workbook(
    path: &Path,
    column: &TextColumn,
    counter: &Counter,
) -> Result<Records<Error>, Error> {
    let read = || Ok(Records::of_workbook(sheets(&contents(path, counter)?)?, column)?);
    read().map_err(|problem: Problem| problem.in_file(path))
}

/// As tab-separated text. A workbook often opens with a page of notes.
pub(crate) fn longest_sheet(path: &Path) -> Result<String, Error> {
    let read = || {
        let sheets = sheets(&contents(path, &Counter::default())?)?;
        let longest = sheets.iter().rev().max_by_key(|sheet| sheet.rows.len());
        Ok(longest.ok_or(Fault::Empty)?.to_tsv()?)
    };
    read().map_err(|problem: Problem| problem.in_file(path))
}

fn contents(path: &Path, counter: &Counter) -> Result<Vec<u8>, Problem> {
    let size = path.metadata().map_or(0, |file| file.len());
    counter.add(size);
    if size > MAX_FILE_BYTES as u64 {
        return Err(Fault::TooLarge.into());
    }
    let mut content = Vec::with_capacity(size as usize);
    // A counter of its own, by which its decompression is judged while others are read.
    let file = bytes::open_unless(|_| None, path, &Counter::default())?;
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut content)?;
    Ok(content)
}

//! The paragraphs of a PDF, which itself knows only where each glyph is drawn.
//!
//! hayro parses and decrypts the file and its fonts. Then [`content`] places the glyphs, [`lines`]
//! joins them, [`furniture`] takes out running heads, [`hyphens`] mends broken words, and
//! [`paragraphs`] writes the text.

mod content;
mod fonts;
mod furniture;
mod hyphens;
mod lines;
mod paragraphs;
mod probe;
mod streams;

use hayro_font::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use memchr::memmem;

use crate::Fault;
use content::Interpreter;
use lines::{Body, Line};

/// A file is a scan if this share of its pages are pictures alone. A library may add a cover.
const SCANNED_SHARE: f32 = 0.8;

struct Page {
    lines: Vec<Line>,
    height: f32,
    has_picture: bool,
}

pub fn text(bytes: Vec<u8>) -> Result<String, Fault> {
    let mut pages = pages(&open(bytes)?)?;
    let body = Body::of(&pages);
    furniture::remove(&mut pages, body);
    let scans = pages.iter().filter(|page| page.has_picture && page.lines.is_empty()).count();
    let is_blank = pages.iter().all(|page| page.lines.is_empty());
    if scans > 0 && (is_blank || scans as f32 > SCANNED_SHARE * pages.len() as f32) {
        return Err(Fault::Scanned);
    }
    let mut lines: Vec<Line> = pages.into_iter().flat_map(|page| page.lines).collect();
    let characters = || lines.iter().flat_map(|line| line.text.chars());
    if 2 * characters().filter(|&it| it == fonts::UNKNOWN).count() > characters().count() {
        return Err(Fault::UnknownLetters);
    }
    hyphens::mend(&mut lines);
    Ok(paragraphs::text(&lines, body))
}

fn open(bytes: Vec<u8>) -> Result<Pdf, Fault> {
    // hayro would salvage the first pages, and say nothing of the rest.
    let after_end = memmem::rfind(&bytes, b"%%EOF").map(|end| &bytes[end..]);
    if after_end.is_none_or(|rest| memmem::find(rest, b"endobj").is_some()) {
        return Err(Fault::damaged("it is cut short"));
    }
    streams::check_indexes(&bytes)?;
    Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(DecryptionError::UnsupportedAlgorithm) => Fault::Locked,
        LoadPdfError::Decryption(_) => Fault::Encrypted,
        LoadPdfError::Invalid => Fault::damaged("its pages cannot be found"),
    })
}

fn pages(pdf: &Pdf) -> Result<Vec<Page>, Fault> {
    let mut interpreter = Interpreter::new(streams::check_all(pdf)?);
    let numbered = pdf.pages().iter().zip(1..);
    numbered
        .map(|(page, number)| {
            let drawn = interpreter.draw(page, number)?;
            let (lines, height) = lines::of_page(&drawn.glyphs, page.render_dimensions(), number);
            Ok(Page { lines, height, has_picture: drawn.has_picture })
        })
        .collect()
}

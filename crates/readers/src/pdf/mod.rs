//! The paragraphs of a PDF, which itself knows only where each glyph is drawn.
//!
//! hayro parses and decrypts the file and its fonts. Then [`content`] places the glyphs, [`lines`]
//! joins them, [`furniture`] takes out running heads, [`hyphens`] mends broken words, and
//! [`paragraphs`] writes the text.

mod content;
mod fonts;
mod furniture;
mod hyphens;
mod legibility;
mod lines;
mod paragraphs;
mod probe;
mod streams;

use hayro_font::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use memchr::memmem;

use crate::{Fault, Text};
use content::Interpreter;
use lines::{Body, Line, Page};

pub fn text(bytes: Vec<u8>) -> Result<Text, Fault> {
    let mut pages = pages(&open(bytes)?)?;
    let body = Body::of(&pages);
    furniture::remove(&mut pages, body);
    let unread_pages = legibility::set_aside(&mut pages)?;
    let mut lines: Vec<Line> = pages.into_iter().flat_map(|page| page.lines).collect();
    hyphens::mend(&mut lines);
    Ok(Text { text: paragraphs::text(&lines, body), unread_pages })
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

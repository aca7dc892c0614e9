//! Reads people's files: the text of a document, without its markup or its page furniture, and the
//! rows of [`tables`].
//!
//! It does no I/O, so it is the same code natively and in wasm, and nothing that a document links
//! to or contains is ever fetched or run.
//!
//! ```
//! use polyseme_readers::{Kind, Layout, read};
//!
//! let page = b"<nav>Home</nav><h1>Rivers</h1><p>A <b>bank</b> of sand";
//! let text = read(Kind::Html, page.to_vec(), None)?.text;
//! assert_eq!(text, "Rivers\nA bank of sand");
//! assert_eq!(Kind::Html.layout(), Layout::Paragraphs);
//! # Ok::<(), polyseme_readers::Fault>(())
//! ```

mod archive;
mod budget;
mod decoding;
mod docx;
mod epub;
mod fault;
mod html;
mod kind;
mod limits;
mod markdown;
mod panics;
mod pdf;
mod prose;
mod signature;
pub mod tables;
mod text;

use decoding::decode;
pub use decoding::decode_unicode;
use encoding_rs::Encoding;
pub use fault::Fault;
pub use kind::{Kind, Layout};
pub use limits::{
    MAX_CELLS, MAX_EXPANDED_BYTES, MAX_FILE_BYTES, MAX_LINE_BYTES, MAX_PAGE_CHARACTERS,
    MAX_ROW_LINES, MAX_WORKBOOK_BYTES,
};
pub use text::Text;

/// The text of a file.
///
/// `encoding` is that of plain text, Markdown or HTML that does not state its own, in place of
/// UTF-8. The first call wraps the panic hook, so that a parser's panic is only a [`Fault`].
pub fn read(
    kind: Kind,
    bytes: Vec<u8>,
    encoding: Option<&'static Encoding>,
) -> Result<Text, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge);
    }
    signature::confirm(kind, &bytes)?;
    let read = panics::contained(|| match kind {
        Kind::Text => decode(&bytes, encoding).map(Text::from),
        Kind::Markdown => Ok(markdown::text(&decode(&bytes, encoding)?).into()),
        Kind::Html => html::text(&bytes, encoding).map(Text::from),
        Kind::Docx => docx::text(&bytes).map(Text::from),
        Kind::Epub => epub::text(&bytes).map(Text::from),
        Kind::Pdf => pdf::text(bytes),
    })?;
    if read.text.trim_start().is_empty() { Err(Fault::Empty) } else { Ok(read) }
}

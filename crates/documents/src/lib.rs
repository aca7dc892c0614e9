//! The text of a document, without its markup or its page furniture.
//!
//! It does no I/O, so it is the same code natively and in wasm, and nothing that a document links
//! to or contains is ever fetched or run.
//!
//! ```
//! use polyseme_documents::{Kind, Layout, read};
//!
//! let page = b"<nav>Home</nav><h1>Rivers</h1><p>A <b>bank</b> of sand";
//! let text = read(Kind::Html, page.to_vec(), None)?.text;
//! assert_eq!(text, "Rivers\nA bank of sand");
//! assert_eq!(Kind::Html.layout(), Layout::Paragraphs);
//! # Ok::<(), polyseme_documents::Fault>(())
//! ```

mod archive;
mod budget;
mod docx;
mod epub;
mod fault;
mod html;
mod kind;
mod markdown;
mod panics;
mod pdf;
mod prose;
mod text;

use encoding_rs::{Encoding, UTF_8};
pub use fault::Fault;
pub use kind::{Kind, Layout};
pub use text::Text;

/// The largest document, in bytes.
pub const MAX_FILE_BYTES: usize = 200_000_000;

/// The most that a document's compressed parts may expand to. Pictures are never expanded.
pub const MAX_EXPANDED_BYTES: usize = 256_000_000;

/// The most characters on one page of a PDF. A dense page has 10,000.
pub const MAX_PAGE_CHARACTERS: usize = 1_000_000;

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
    kind.confirm(&bytes)?;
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

/// A byte-order mark overrules `encoding`. Every line ends in LF.
fn decode(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String, Fault> {
    let (text, _, is_malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    if text.contains('\0') {
        Err(Fault::NotText)
    } else if is_malformed {
        Err(Fault::NotUtf8)
    } else {
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }
}

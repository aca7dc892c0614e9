//! The kinds of document, by their names and by their first bytes.

use memchr::memmem;

use crate::Fault;
use crate::archive::Archive;

/// A format that is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Plain text.
    Text,
    /// CommonMark, with GitHub's extensions.
    Markdown,
    /// HTML or XHTML.
    Html,
    /// Word's format since 2007.
    Docx,
    /// PDF that has text, typeset or from OCR.
    Pdf,
    /// EPUB 2 or 3.
    Epub,
}

/// How a place in a document's text is found in the document.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Each word is on the line that it has in the file.
    Text,
    /// Each line is a paragraph.
    Paragraphs,
    /// Each line is a paragraph, and a form feed ends each page, even in mid-paragraph.
    Pages,
}

impl Kind {
    /// The kind that an extension stands for, in any case and without its dot.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "txt" | "text" => Self::Text,
            "md" | "markdown" => Self::Markdown,
            "html" | "htm" | "xhtml" => Self::Html,
            "docx" => Self::Docx,
            "pdf" => Self::Pdf,
            "epub" => Self::Epub,
            _ => return None,
        })
    }

    /// How the text of this kind is laid out.
    pub fn layout(self) -> Layout {
        match self {
            Self::Text | Self::Markdown => Layout::Text,
            Self::Html | Self::Docx | Self::Epub => Layout::Paragraphs,
            Self::Pdf => Layout::Pages,
        }
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Markdown => "md",
            Self::Html => "html",
            Self::Docx => "docx",
            Self::Pdf => "pdf",
            Self::Epub => "epub",
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Text | Self::Markdown => "text",
            Self::Html => "a web page",
            Self::Docx => "a Word file",
            Self::Pdf => "a PDF file",
            Self::Epub => "an EPUB book",
        }
    }

    /// Fails if the bytes are plainly of another format.
    pub(crate) fn confirm(self, bytes: &[u8]) -> Result<(), Fault> {
        let found = match bytes {
            [] => return Err(Fault::Empty),
            [b'P', b'K', 3, 4, ..] => in_archive(bytes)?,
            [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(of_office_container(bytes)),
            _ if bytes.starts_with(b"{\\rtf") => return Err(Fault::Unsupported("an RTF file")),
            _ if bytes.starts_with(b"%PDF-") => Self::Pdf,
            // Viewers allow a kilobyte of anything before a PDF's header.
            _ if self == Self::Pdf && has(&bytes[..bytes.len().min(1024)], b"%PDF-") => self,
            _ if matches!(self, Self::Text | Self::Markdown | Self::Html) => self,
            _ => return Err(Fault::NotAsNamed(self)),
        };
        if found == self { Ok(()) } else { Err(Fault::Misnamed(found)) }
    }
}

fn in_archive(bytes: &[u8]) -> Result<Kind, Fault> {
    let archive = Archive::open(bytes)?;
    if archive.names().any(|name| name == crate::epub::CONTAINER) {
        Ok(Kind::Epub)
    } else if archive.names().any(|name| name.starts_with("word/")) {
        Ok(Kind::Docx)
    } else if archive.names().any(|name| name == "content.xml") {
        Err(Fault::Unsupported("an OpenDocument file"))
    } else {
        Err(Fault::Unsupported("a zip archive, or the zipped file of another program"))
    }
}

/// Word keeps an encrypted .docx in the container of its old format, whose names are in UTF-16.
fn of_office_container(bytes: &[u8]) -> Fault {
    let name: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    if has(bytes, &name) {
        Fault::Encrypted
    } else {
        Fault::Unsupported("an old Word or Office file (.doc)")
    }
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    memmem::find(bytes, part).is_some()
}

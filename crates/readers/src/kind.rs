//! The kinds of document, by their names.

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
}

//! What was read from a document, and what was not.

/// A document's words.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Text {
    /// Laid out as [`Kind::layout`](crate::Kind::layout) says.
    pub text: String,
    /// From 1: the pages of a PDF that are pictures, or whose letters are unknown.
    pub unread_pages: Vec<u32>,
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self { text, unread_pages: Vec::new() }
    }
}

impl Text {
    /// Names any unread pages, with cause and remedy as a [`Fault`](crate::Fault) has them.
    pub fn unread(&self) -> Option<String> {
        let pages = match &self.unread_pages[..] {
            [] => return None,
            [page] => format!("page {page} holds"),
            pages => format!("pages {} hold", ranges(pages)),
        };
        Some(format!("{pages} no readable text; if there are words, run the file through OCR"))
    }
}

/// Such as `1, 4–6`.
fn ranges(pages: &[u32]) -> String {
    let range = |run: &[u32]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    pages.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(", ")
}

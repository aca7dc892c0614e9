//! A text of the reader's, and how places in it are numbered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A file's text, or one row of a table. The rows of a file share its name.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Document {
    /// The file's name.
    pub name: String,
    /// Plain text.
    pub text: String,
    /// What its line breaks mean.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Layout>", optional))]
    pub layout: Layout,
    /// The number of its first line in the file, if that is not 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub line: Option<u64>,
    /// A row's other cells, by their columns' names.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<BTreeMap<String, String>>", optional))]
    pub columns: BTreeMap<String, String>,
    /// What of the file could not be read, and why. With an empty text, that is all of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub unread: Option<String>,
}

/// What the line breaks of a document mean.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// The lines are the file's, and a paragraph may be wrapped over several.
    #[default]
    Text,
    /// Each line is a paragraph.
    Paragraphs,
    /// Each line is a paragraph, and a form feed ends each page.
    Pages,
    /// All of it stands at one line of the file.
    Row,
}

impl Document {
    /// A plain text.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), ..Self::default() }
    }

    /// Stands for a file that could not be read, so that results name it.
    pub fn unread(name: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { unread: Some(cause.into()), ..Self::new(name, "") }
    }

    /// Whether it only stands for such a file.
    pub fn is_unread(&self) -> bool {
        self.unread.is_some() && self.text.is_empty()
    }

    /// How many lines, or pages, end in a part of the text.
    pub(crate) fn breaks_in(&self, part: &str) -> u64 {
        let mark = match self.layout {
            Layout::Text | Layout::Paragraphs => b'\n',
            Layout::Pages => b'\x0c',
            Layout::Row => return 0,
        };
        part.bytes().filter(|&byte| byte == mark).count() as u64
    }

    /// The line and the page after that many breaks.
    pub(crate) fn place(&self, breaks: u64) -> (Option<u64>, Option<u64>) {
        match self.layout {
            Layout::Pages => (None, Some(breaks + 1)),
            _ => (Some(self.line.unwrap_or(1).saturating_add(breaks)), None),
        }
    }
}

/// The start of a text, to the first gap after `length` bytes at which no word can be cut.
pub(crate) fn first_block(text: &str, length: usize) -> &str {
    let rest = text.as_bytes().get(length..).unwrap_or_default();
    let is_gap = |pair: &[u8]| pair[0] == b' ' || (pair[0] == b'\n' && pair[1] == b'\n');
    // Text without spaces, such as a list of words, is cut at any line's end.
    let is_line_end = |at: usize, pair: &[u8]| at > length && pair[0] == b'\n';
    let end = rest.windows(2).enumerate().position(|(at, it)| is_gap(it) || is_line_end(at, it));
    &text[..end.map_or(text.len(), |end| length + end)]
}

/// A text in [blocks](first_block).
pub(crate) fn blocks(mut text: &str, length: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let block = first_block(text, length);
        text = &text[block.len()..];
        Some(block).filter(|block| !block.is_empty())
    })
}

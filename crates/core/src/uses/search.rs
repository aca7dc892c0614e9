//! Finding a word's forms in a document.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use super::document::first_block;
use super::line::Line;
use super::{Document, GroupedBy, forms};
use crate::infer::Word;
use crate::{Error, Method, Model, Options, limits};

/// A document is cut into words this many bytes at a time.
pub(super) const BLOCK_BYTES: usize = 1 << 16;

/// A word to look for.
#[derive(Debug, Clone)]
pub struct Search {
    /// As the model spells them, with a hyphen between any pieces. The first is the word itself.
    pub(super) forms: Vec<String>,
    pub(super) exact: bool,
    pub(super) options: Options,
    pub(super) by: GroupedBy,
}

/// What a [`Search`] found in one document.
#[derive(Debug, Clone, Default)]
pub struct Found {
    pub(super) name: String,
    pub(super) columns: BTreeMap<String, String>,
    pub(super) words: u64,
    pub(super) lines: Vec<Line>,
    /// How many bytes have been searched, and the lines or pages that ended in them.
    pub(super) bytes: usize,
    breaks: u64,
    pub(super) unread: Option<String>,
}

impl Search {
    /// For a word, and unless `exact` its other forms.
    #[cold]
    pub fn new(model: &Model, word: &str, exact: bool, options: &Options) -> Result<Self, Error> {
        let method = model.settings(options)?.method;
        let word = Word::only(model, word)?;
        let forms = if exact { vec![word.spelling.to_string()] } else { forms::of(model, &word) };
        let has_meanings = method == Method::Meanings
            && !model.dictionary_parts()?.candidates(model.parts(), &forms[0]).is_empty();
        let by = if has_meanings { GroupedBy::Meanings } else { GroupedBy::Vectors };
        Ok(Self { forms, exact, options: options.clone(), by })
    }

    /// Counts a document's words and notes the uses, which are yet to be [read](super::Concordance::read).
    pub fn find(&self, model: &Model, document: &Document) -> Found {
        let mut found = Found::nothing_in(document);
        while !found.covers(document) {
            self.find_more(model, document, &mut found);
        }
        found
    }

    /// Searches the next block.
    pub(super) fn find_more(&self, model: &Model, document: &Document, found: &mut Found) {
        let block = first_block(&document.text[found.bytes..], BLOCK_BYTES);
        let words = model.parts().tokenise(block);
        let mut counted = 0;
        // One use past the limit is enough to have the search refused.
        let room = (limits::USES + 1).saturating_sub(found.lines.len());
        let uses = (0..words.len()).filter_map(|at| Some((at, self.form_at(block, &words[at..])?)));
        for (at, (form, span)) in uses.take(room) {
            found.breaks += document.breaks_in(&block[counted..span.start]);
            counted = span.start;
            let keyword = found.bytes + span.start..found.bytes + span.end;
            let place = (found.breaks, found.words + at as u64);
            found.lines.push(Line::new(document, form, keyword, place));
        }
        found.breaks += document.breaks_in(&block[counted..]);
        found.words += words.len() as u64;
        found.bytes += block.len();
    }

    /// Whether a word, as it is written, is one of the forms.
    #[cold]
    pub(super) fn finds(&self, model: &Model, written: &str) -> bool {
        // A word that was broken at a line's end is shown with its hyphen.
        let letters = |form: &str| -> Vec<u8> { form.bytes().filter(|&it| it != b'-').collect() };
        let wanted = letters(&spelling(&model.parts().tokenise(written)));
        self.forms.iter().any(|form| letters(form) == wanted)
    }

    /// The form that some words start with, and its bytes.
    #[inline]
    fn form_at(&self, text: &str, words: &[Token]) -> Option<(usize, Range<usize>)> {
        let (first, spelling) = &words[0];
        self.forms.iter().enumerate().find_map(|(index, form)| {
            let (mut rest, mut end) = (form.strip_prefix(&**spelling)?, first.end);
            let mut later = words[1..].iter();
            while !rest.is_empty() {
                let (span, piece) = later.next()?;
                rest = rest.strip_prefix('-')?.strip_prefix(&**piece)?;
                let is_joined = text[end..span.start].starts_with(['-', '‐', '‑']);
                end = is_joined.then_some(span.end)?;
            }
            Some((index, first.start..end))
        })
    }
}

type Token<'a> = (Range<usize>, Cow<'a, str>);

/// Some words as one form.
#[cold]
pub(super) fn spelling(words: &[Token]) -> String {
    words.iter().map(|(_, word)| &**word).collect::<Vec<_>>().join("-")
}

impl Found {
    pub(super) fn nothing_in(document: &Document) -> Self {
        let Document { name, columns, unread, .. } = document;
        let (name, columns, unread) = (name.clone(), columns.clone(), unread.clone());
        Self { name, columns, unread, ..Self::default() }
    }

    pub(super) fn covers(&self, document: &Document) -> bool {
        self.bytes == document.text.len()
    }

    /// The number of uses.
    pub fn uses(&self) -> usize {
        self.lines.len()
    }

    /// The number of words in the document.
    pub fn words(&self) -> u64 {
        self.words
    }
}

//! Finding a word's forms in a document.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use polyseme_core::infer::{Target, Word};
use polyseme_core::{Method, Options};
use polyseme_meanings::{Engine, Error};

use crate::document::first_block;
use crate::line::Line;
use crate::{Document, GroupedBy, forms, limits};

/// A document is cut into words this many bytes at a time.
pub(crate) const BLOCK_BYTES: usize = 1 << 16;

/// A word to look for.
#[derive(Debug, Clone)]
pub struct Search {
    /// Each as its [target is spelt](Target::spelling). The first is the word itself.
    pub(crate) forms: Vec<String>,
    pub(crate) exact: bool,
    pub(crate) options: Options,
    pub(crate) by: GroupedBy,
}

/// What a [`Search`] found in one document.
#[derive(Debug, Clone, Default)]
pub struct Found {
    pub(crate) name: String,
    pub(crate) columns: BTreeMap<String, String>,
    pub(crate) words: u64,
    pub(crate) lines: Vec<Line>,
    /// How many bytes have been searched, and the lines or pages that ended in them.
    pub(crate) bytes: usize,
    breaks: u64,
    pub(crate) unread: Option<String>,
}

impl Search {
    /// For a word, and unless `exact` its other forms.
    #[cold]
    pub fn new(engine: &Engine, word: &str, exact: bool, options: &Options) -> Result<Self, Error> {
        let method = engine.settings(options)?.method;
        let word = Word::only(engine.model(), word)?;
        let forms = if exact { vec![word.spelling.to_string()] } else { forms::of(engine, &word) };
        let has_meanings = method == Method::Meanings
            && !engine.dictionary_parts()?.candidates(engine.parts(), &forms[0]).is_empty();
        let by = if has_meanings { GroupedBy::Meanings } else { GroupedBy::Vectors };
        Ok(Self { forms, exact, options: options.clone(), by })
    }

    /// Counts a document's words and notes the uses, which are yet to be [read](crate::Concordance::read).
    pub fn find(&self, engine: &Engine, document: &Document) -> Found {
        let mut found = Found::nothing_in(document);
        while !found.covers(document) {
            self.find_more(engine, document, &mut found);
        }
        found
    }

    /// Searches the next block.
    pub(crate) fn find_more(&self, engine: &Engine, document: &Document, found: &mut Found) {
        let block = first_block(&document.text[found.bytes..], BLOCK_BYTES);
        let words = engine.parts().tokenise(block);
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
    pub(crate) fn finds(&self, engine: &Engine, written: &str) -> bool {
        // A word that was broken at a line's end is shown with its hyphen.
        let letters = |form: &str| Target::words(form).collect::<String>();
        let wanted = letters(&spelling(&engine.parts().tokenise(written)));
        self.forms.iter().any(|form| letters(form) == wanted)
    }

    /// The form that some words start with, and its bytes.
    #[inline]
    fn form_at(&self, text: &str, words: &[Token]) -> Option<(usize, Range<usize>)> {
        let (first, spelling) = &words[0];
        self.forms.iter().enumerate().find_map(|(index, form)| {
            // This rules out nearly every word, and costs less than cutting the form.
            let rest = form.strip_prefix(&**spelling)?;
            let (mut pieces, mut later) = (Target::words(rest), words[1..].iter());
            let mut end = pieces.next()?.is_empty().then_some(first.end)?;
            for wanted in pieces {
                let (span, piece) = later.next()?;
                (Target::joins(&text[end..span.start]) && piece == wanted).then_some(())?;
                end = span.end;
            }
            Some((index, first.start..end))
        })
    }
}

type Token<'a> = (Range<usize>, Cow<'a, str>);

/// Some words as one form.
#[cold]
pub(crate) fn spelling(words: &[Token]) -> String {
    Target::spelling(words.iter().map(|(_, word)| &**word))
}

impl Found {
    pub(crate) fn nothing_in(document: &Document) -> Self {
        let Document { name, columns, unread, .. } = document;
        let (name, columns, unread) = (name.clone(), columns.clone(), unread.clone());
        Self { name, columns, unread, ..Self::default() }
    }

    pub(crate) fn covers(&self, document: &Document) -> bool {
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

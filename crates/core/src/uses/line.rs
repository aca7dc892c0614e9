//! One use of a word: where it is, and what the model makes of it.

use std::ops::Range;

use super::paragraph::Around;
use super::profile::Profile;
use super::{Document, GroupedBy, Search, anchor, neighbours};
use crate::infer::{Reading, Text};
use crate::{Error, Model};

/// A use is read with this many bytes of its paragraph on each side: about 25 words of English.
const CONTEXT_BYTES: usize = 150;
/// A line shows this many characters' worth.
const SHOWN_CHARACTERS: usize = 90;

#[derive(Debug, Clone)]
pub(super) struct Line {
    /// Shared by the lines of a file that read the same.
    pub(super) first_id: u64,
    /// Its own, once a concordance has it.
    pub(super) id: u64,
    /// In the first of such lines, how many have followed it.
    pub(super) repeats: u64,
    /// Its place among the search's forms.
    pub(super) form: usize,
    /// Its document's place among those that were searched.
    pub(super) document: usize,
    /// Its bytes in the document.
    pub(super) span: Range<usize>,
    pub(super) line: Option<u64>,
    pub(super) page: Option<u64>,
    /// Those of its document, until a concordance adds those of the file's earlier rows.
    pub(super) words_before: u64,
    context: Box<str>,
    /// Where the keyword starts in that.
    keyword: usize,
    pub(super) heard: Option<Heard>,
}

/// What inference says of a use.
#[derive(Debug, Clone)]
pub(super) struct Heard {
    /// p(entry | line) for each candidate of its form; empty if the uses are grouped by vectors.
    pub(super) probabilities: Box<[f32]>,
    pub(super) profile: Profile,
    /// The ids of the telling words next to it.
    pub(super) neighbours: Box<[u32]>,
}

impl Line {
    pub(super) fn new(
        document: &Document,
        form: usize,
        span: Range<usize>,
        (breaks, words_before): (u64, u64),
    ) -> Self {
        let paragraph = Around::paragraph(document, span.clone());
        let Around { before, form: written, after } =
            paragraph.within(reach(paragraph, CONTEXT_BYTES));
        let (line, page) = document.place(breaks);
        let mut line = Self {
            first_id: 0,
            id: 0,
            repeats: 0,
            form,
            document: 0,
            span,
            line,
            page,
            words_before,
            context: [before, written, after].concat().into(),
            keyword: before.len(),
            heard: None,
        };
        let [left, form, right] = line.shown();
        line.first_id = anchor::first_id(&document.name, [&left, &form, &right]);
        line
    }

    fn keyword(&self) -> Range<usize> {
        self.keyword..self.keyword + self.span.len()
    }

    /// What stands to the left, the keyword, and what stands to the right.
    pub(super) fn shown(&self) -> [String; 3] {
        let around = Around::split(&self.context, self.keyword());
        around.within(reach(around, SHOWN_CHARACTERS)).shown()
    }

    pub(super) fn read(&mut self, model: &Model, search: &Search) -> Result<(), Error> {
        if self.heard.is_some() {
            return Ok(());
        }
        let mut text = Text::unmarked(model, &self.context)?;
        let pieces = text.words_in(&self.keyword());
        text.marked = Some(pieces.clone()).filter(|pieces| !pieces.is_empty());
        let reading = Reading::of(model, text, &search.options)?;
        let usage = reading.usage().filter(|_| search.by == GroupedBy::Meanings);
        self.heard = Some(Heard {
            probabilities: usage.iter().flat_map(|it| &it.probabilities).copied().collect(),
            profile: Profile::of(&reading, usage, &pieces),
            neighbours: neighbours::next_to(model.parts(), &reading.text, pieces),
        });
        Ok(())
    }
}

/// The bytes that some characters take in the keyword's script.
fn reach(around: Around, characters: usize) -> usize {
    characters * around.form.len() / around.form.chars().count().max(1)
}

//! One use of a word: where it is, and what the model makes of it.

use std::ops::Range;

use polyseme_core::Options;
use polyseme_core::infer::{Reading, Text};
use polyseme_meanings::{Engine, Error, Usage};
use xxhash_rust::xxh3::xxh3_64;

use crate::paragraph::Around;
use crate::profile::Profile;
use crate::{Document, GroupedBy, neighbours};

/// A use is read with this many bytes of its paragraph on each side: about 25 words of English.
const CONTEXT_BYTES: usize = 150;
/// A line shows this many characters' worth.
const SHOWN_CHARACTERS: usize = 90;

#[derive(Debug, Clone)]
pub(crate) struct Line {
    /// Shared by the lines of a file that read the same.
    pub(crate) first_id: u64,
    /// Its own, once a concordance has it.
    pub(crate) id: u64,
    /// In the first of such lines, how many have followed it.
    pub(crate) repeats: u64,
    /// Its place among the search's forms.
    pub(crate) form: usize,
    /// Its document's place among those that were searched.
    pub(crate) document: usize,
    /// Its bytes in the document.
    pub(crate) span: Range<usize>,
    pub(crate) line: Option<u64>,
    pub(crate) page: Option<u64>,
    /// Those of its document, until a concordance adds those of the file's earlier rows.
    pub(crate) words_before: u64,
    context: Box<str>,
    /// Where the keyword starts in that.
    keyword: usize,
    pub(crate) heard: Option<Heard>,
}

/// What inference says of a use.
#[derive(Debug, Clone)]
pub(crate) struct Heard {
    /// p(entry | line) for each candidate of its form; empty if the uses are grouped by vectors.
    pub(crate) probabilities: Box<[f32]>,
    pub(crate) profile: Profile,
    /// The ids of the telling words next to it.
    pub(crate) neighbours: Box<[u32]>,
}

impl Line {
    pub(crate) fn new(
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
        line.first_id = first_id(&document.name, [&left, &form, &right]);
        line
    }

    fn keyword(&self) -> Range<usize> {
        self.keyword..self.keyword + self.span.len()
    }

    /// What stands to the left, the keyword, and what stands to the right.
    pub(crate) fn shown(&self) -> [String; 3] {
        let around = Around::split(&self.context, self.keyword());
        around.within(reach(around, SHOWN_CHARACTERS)).shown()
    }

    pub(crate) fn read(
        &mut self,
        engine: &Engine,
        options: &Options,
        by: GroupedBy,
    ) -> Result<(), Error> {
        if self.heard.is_some() {
            return Ok(());
        }
        let mut text = Text::unmarked(engine.model(), &self.context)?;
        text.target = text.target_in(&self.keyword());
        let (settings, passage) = (engine.settings(options)?, options.passage());
        let reading = Reading::of(engine.model(), text, settings, passage)?;
        let dictionary = engine.dictionary().filter(|_| by == GroupedBy::Meanings);
        let usage = dictionary.and_then(|dictionary| Usage::of(&reading, dictionary.parts()));
        let opinion = usage.as_ref().map(|usage| &*usage.opinion);
        self.heard = Some(Heard {
            probabilities: opinion.iter().flat_map(|it| it.probabilities()).copied().collect(),
            profile: Profile::of(&reading, opinion),
            neighbours: neighbours::of_target(engine.parts(), &reading.text),
        });
        Ok(())
    }
}

/// The id of the first line in a file that reads so. Each repeat of it takes the next number.
pub(crate) fn first_id(file: &str, [left, form, right]: [&str; 3]) -> u64 {
    xxh3_64(format!("{file}\0{left}\0{form}\0{right}").as_bytes())
}

/// The bytes that some characters take in the keyword's script.
fn reach(around: Around, characters: usize) -> usize {
    characters * around.form.len() / around.form.chars().count().max(1)
}

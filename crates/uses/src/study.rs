//! A reader's texts, searched in steps that are short enough for a page to show progress and stop.

use polyseme_core::check_limit;
use polyseme_meanings::{Engine, Error};
use serde::Serialize;

use crate::concordance::WordCounts;
use crate::document::blocks;
use crate::paragraph::Around;
use crate::search::BLOCK_BYTES;
use crate::{Ambiguous, Concordance, Document, Found, Passage, Search, Survey, limits};

/// One step searches about this many bytes, or reads this many lines.
const STEP_BYTES: usize = 1_000_000;
const STEP_LINES: usize = 100;

/// Some documents, the search in them, and the survey of their ambiguous words.
#[derive(Debug, Default)]
pub struct Study {
    documents: Vec<Document>,
    /// Each document's number of words.
    words: Vec<u64>,
    total_words: u64,
    bytes: usize,
    task: Option<Task>,
    survey: Survey,
    /// The document and the byte that the survey has come to.
    surveyed: (usize, usize),
    /// The words that it has still to judge, last first, once it has taken in all.
    candidates: Option<Vec<String>>,
    ambiguous: Vec<Ambiguous>,
}

#[derive(Debug)]
struct Task {
    concordance: Concordance,
    /// The document that is being searched, and what has been found in it.
    next: usize,
    found: Option<Found>,
    bytes: usize,
}

/// The documents that share a name.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StudyFile {
    /// That name.
    pub name: String,
    /// Their number of words.
    pub words: u64,
    /// How many they are: a table's rows, or else 1; and 0 if the file could not be read.
    pub documents: usize,
    /// The names of a table's other columns.
    pub columns: Vec<String>,
    /// What of it could not be read, and why.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub unread: Option<String>,
}

/// How far a search has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SearchProgress"))]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// Bytes while it is finding, and then lines.
    pub done: usize,
    /// Of this many.
    pub total: usize,
}

/// What a search is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SearchStage"))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Looking for the word.
    Finding,
    /// Inferring the meaning of each line.
    Reading,
    /// Nothing more.
    Done,
}

/// The ambiguous words that are known so far.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SurveyProgress {
    /// Whether there will be no more.
    pub done: bool,
    /// The most ambiguous first.
    pub words: Vec<Ambiguous>,
}

impl Study {
    /// Adds all of some documents or, past the [`limits`], none. It ends any search.
    pub fn add(&mut self, engine: &Engine, documents: Vec<Document>) -> Result<(), Error> {
        let bytes = documents.iter().fold(self.bytes, |sum, it| sum.saturating_add(it.text.len()));
        check_limit(bytes, limits::STUDY_BYTES, "bytes of text")?;
        let count = |document: &Document| -> u64 {
            let blocks = blocks(&document.text, BLOCK_BYTES);
            blocks.map(|block| engine.parts().tokenise(block).len() as u64).sum()
        };
        let words: Vec<u64> = documents.iter().map(count).collect();
        let total = self.total_words + words.iter().sum::<u64>();
        check_limit(total as usize, limits::STUDY_WORDS, "words")?;

        self.documents.extend(documents);
        self.words.extend(words);
        (self.total_words, self.bytes) = (total, bytes);
        (self.task, self.candidates, self.ambiguous) = Default::default();
        Ok(())
    }

    /// Drops the documents of one name. It ends any search.
    #[cold]
    pub fn remove(&mut self, name: &str) {
        let Self { documents, words, .. } = std::mem::take(self);
        for (document, words) in documents.into_iter().zip(words).filter(|it| it.0.name != name) {
            self.total_words += words;
            self.bytes += document.text.len();
            self.documents.push(document);
            self.words.push(words);
        }
    }

    /// In the order in which they were added.
    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    /// The same by name.
    #[cold]
    pub fn files(&self) -> Vec<StudyFile> {
        let (mut names, mut files) = (WordCounts::default(), Vec::new());
        for (document, &words) in self.documents.iter().zip(&self.words) {
            let row = names.add(&document.name, words);
            if row == files.len() {
                files.push(StudyFile { name: document.name.clone(), ..StudyFile::default() });
            }
            let file = &mut files[row];
            file.words = names.rows[row].1;
            file.documents += usize::from(!document.is_unread());
            file.unread = file.unread.take().or(document.unread.clone());
            for column in document.columns.keys() {
                if !file.columns.contains(column) {
                    file.columns.push(column.clone());
                }
            }
        }
        files
    }

    /// Whether two names have the same documents.
    #[cold]
    pub fn are_copies(&self, one: &str, other: &str) -> bool {
        let contents = |name| {
            let named = self.documents.iter().filter(move |it| it.name == name);
            named.map(|it| (&it.text, &it.columns))
        };
        contents(one).eq(contents(other))
    }

    /// Starts a search, in place of any other.
    pub fn search(&mut self, search: Search) {
        let concordance = Concordance::new(search);
        self.task = Some(Task { concordance, next: 0, found: None, bytes: 0 });
    }

    /// Takes the search one step further.
    pub fn advance(&mut self, engine: &Engine) -> Result<Progress, Error> {
        let task = self.task.as_mut().ok_or_else(no_search)?;
        if task.next < self.documents.len() {
            let done = task.find(engine, &self.documents);
            let done = done.inspect_err(|_| self.task = None)?;
            return Ok(Progress { stage: Stage::Finding, done, total: self.bytes });
        }
        let (done, total) =
            (task.concordance.read(engine, STEP_LINES)?, task.concordance.lines.len());
        Ok(Progress { stage: if done < total { Stage::Reading } else { Stage::Done }, done, total })
    }

    /// What the search has found, once it has been through all documents.
    pub fn concordance(&self) -> Result<&Concordance, Error> {
        let task = self.task.as_ref().filter(|task| task.next == self.documents.len());
        Ok(&task.ok_or_else(no_search)?.concordance)
    }

    /// The paragraph of the line with an id.
    pub fn passage(&self, id: &str) -> Result<Passage, Error> {
        let concordance = self.concordance()?;
        let line = &concordance.lines[concordance.line_named(id)?];
        Ok(Around::paragraph(&self.documents[line.document], line.span.clone()).passage())
    }

    /// Takes the survey one step further.
    #[cold]
    pub fn survey(&mut self, engine: &Engine) -> SurveyProgress {
        if self.surveyed.0 < self.documents.len() {
            self.survey_more(engine);
        } else if let Some(candidates) = &mut self.candidates {
            let judged = candidates.pop().and_then(|word| self.survey.judge(engine, &word));
            self.ambiguous = Ambiguous::ranked(self.ambiguous.drain(..).chain(judged));
        } else {
            self.candidates = Some(self.survey.candidates(engine).into_iter().rev().collect());
        }
        let done = self.candidates.as_ref().is_some_and(Vec::is_empty);
        SurveyProgress { done, words: self.ambiguous.clone() }
    }

    fn survey_more(&mut self, engine: &Engine) {
        let (next, start) = &mut self.surveyed;
        let mut left = STEP_BYTES;
        while let Some(document) = self.documents.get(*next).filter(|_| left > 0) {
            let end = self.survey.add_part(engine, document, *start..*start + left);
            left = left.saturating_sub(end - *start);
            (*next, *start) = if end < document.text.len() { (*next, end) } else { (*next + 1, 0) };
        }
    }
}

impl Task {
    /// Searches on, and returns how many bytes are done in all.
    fn find(&mut self, engine: &Engine, documents: &[Document]) -> Result<usize, Error> {
        let end = self.bytes + STEP_BYTES;
        while let Some(document) = documents.get(self.next).filter(|_| self.bytes < end) {
            let mut found = self.found.take().unwrap_or_else(|| Found::nothing_in(document));
            let before = found.bytes;
            self.concordance.search().find_more(engine, document, &mut found);
            self.bytes += found.bytes - before;
            if found.covers(document) || found.uses() > limits::USES {
                self.concordance.add(found)?;
                self.next += 1;
            } else {
                self.found = Some(found);
            }
        }
        Ok(self.bytes)
    }
}

fn no_search() -> Error {
    Error::invalid("no word has been searched for in these texts")
}

//! A word's uses in their groups, as programs and pages get them.

use std::collections::BTreeMap;
use std::ops::Range;

use polyseme_meanings::PartOfSpeech;
use serde::Serialize;

/// Every use of a word, each in exactly one group.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Uses {
    /// As the model spells it.
    pub word: String,
    /// Largest first, and the doubtful lines last. None is empty.
    pub groups: Vec<Group>,
    /// What the groups are.
    pub by: GroupedBy,
    /// The number of words in all the texts.
    pub words: u64,
    /// The forms that occur, commonest first.
    pub forms: Vec<FormCount>,
    /// The meanings that no line has, to which one can be moved.
    pub unused: Vec<UnusedMeaning>,
    /// What is not counted: whole files, and the pages of a PDF that hold no readable text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Unread>>", optional))]
    pub unread: Vec<Unread>,
    /// The places, in the reader's list, of the corrections that acted on these lines.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>", optional))]
    pub applied: Vec<usize>,
    /// What the reader corrected, and the texts or the dictionary no longer have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Unplaced>>", optional))]
    pub unplaced: Vec<Unplaced>,
}

/// A file, or some pages of one, that could not be read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Unread {
    /// Its name.
    pub file: String,
    /// Why, and which pages if it is not the whole file.
    pub cause: String,
}

/// A part of a correction that has nothing left to act on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Unplaced {
    /// The correction's place in the reader's list, from 0.
    pub correction: usize,
    /// The line as it read, or the change to a group, in words for the reader.
    pub what: String,
}

/// How uses are grouped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum GroupedBy {
    /// By the dictionary's meanings.
    Meanings,
    /// By their contextual vectors, and named by their neighbours.
    Vectors,
}

/// The uses that have one meaning.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Group {
    /// What a correction calls it.
    pub id: String,
    /// The dictionary's short name for it, or the reader's.
    pub label: String,
    /// What screens and CSV files call it: the reader's name, else its definition, else its label.
    pub name: String,
    /// The dictionary's own ids of the senses in it, likeliest first.
    pub keys: Vec<String>,
    /// Of a dictionary's meaning.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub part_of_speech: Option<PartOfSpeech>,
    /// Of a dictionary's meaning, if the definitions are loaded.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub definition: Option<String>,
    /// Whether the dictionary marks it as a slur, obscene or disparaging.
    pub offensive: bool,
    /// Whether these are the lines that no group is sure of.
    pub doubtful: bool,
    /// Whether the reader made it, renamed it or merged another into it.
    pub corrected: bool,
    /// The words that are typical of its lines.
    pub neighbours: Vec<String>,
    /// In the order of the texts.
    pub uses: Vec<Use>,
}

/// One line of a concordance.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Use {
    /// What a correction calls it. It comes from its file's name and the words that it shows.
    pub id: String,
    /// Its document's name.
    pub file: String,
    /// From 1: its line, its row or, in a document without lines, its paragraph.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub line: Option<u64>,
    /// From 1, in a document that has pages.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub page: Option<u64>,
    /// The other cells of its row.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<BTreeMap<String, String>>", optional))]
    pub columns: BTreeMap<String, String>,
    /// What comes before it.
    pub left: String,
    /// The word as it is written.
    pub form: String,
    /// What comes after it.
    pub right: String,
    /// That it belongs to its group or, if it is doubtful, to its `guess`.
    pub probability: f32,
    /// How far through its file it is, from 0 to 1.
    pub position: f32,
    /// Who put it in its group.
    pub placed: Placed,
    /// For a doubtful line, the id of its likeliest group.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub guess: Option<String>,
    /// Its place among all lines, in the order of the texts.
    #[serde(skip)]
    pub index: usize,
    /// Its document's place among those that were searched.
    #[serde(skip)]
    pub document: usize,
    /// Its bytes in that document's text.
    #[serde(skip)]
    pub span: Range<usize>,
}

/// Who put a line in its group.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Placed {
    /// The model alone.
    Model,
    /// The reader.
    Reader,
    /// It followed the lines that the reader placed.
    Followed,
}

/// A form of the word, and how often it occurs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FormCount {
    /// As the model spells it.
    pub form: String,
    /// Its uses.
    pub count: usize,
}

/// A meaning of the dictionary that no line has.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct UnusedMeaning {
    /// What a correction calls it.
    pub id: String,
    /// As a group's.
    pub label: String,
    /// As a group's.
    pub name: String,
    /// Its word class.
    pub part_of_speech: Option<PartOfSpeech>,
    /// If the definitions are loaded.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub definition: Option<String>,
    /// Whether the dictionary marks it as a slur, obscene or disparaging.
    pub offensive: bool,
}

/// How often each group occurs in one file, or under one value of a column.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tally {
    /// The file or the value, which is empty for the documents that have none.
    pub name: String,
    /// The number of words there.
    pub words: u64,
    /// In the order of the groups.
    pub counts: Vec<usize>,
    /// The same in 10,000 words.
    pub rates: Vec<f64>,
}

impl Tally {
    /// With the rates that follow from its counts.
    pub fn new(name: String, words: u64, counts: Vec<usize>) -> Self {
        let rate = |&count: &usize| count as f64 * 10_000.0 / words.max(1) as f64;
        Self { name, words, rates: counts.iter().map(rate).collect(), counts }
    }
}

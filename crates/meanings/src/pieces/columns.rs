//! Which tensors are cut, and which of their bytes belong to each row. All others go in the head.

use polyseme_core::file::{Reader, Tensor};
use polyseme_core::{LoadError, require};

use super::{DEFINITIONS, DICTIONARY, LEXICON, MODEL};

/// What a row is of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Words,
    Headwords,
    Concepts,
}

impl Axis {
    pub(super) const ALL: [Self; 3] = [Self::Words, Self::Headwords, Self::Concepts];

    /// The tensor in which a piece lists its rows.
    pub(super) fn name(self) -> &'static str {
        ["rows.words", "rows.headwords", "rows.concepts"][self as usize]
    }
}

/// What a tensor is a list of.
#[derive(Clone, Copy)]
enum Item {
    Bytes(usize),
    /// In LEB128.
    Count,
    Line,
}

impl Item {
    /// The length of the first `count` items, or of all that there are.
    fn span(self, bytes: &[u8], count: usize) -> usize {
        let is_last = |byte: u8| match self {
            Self::Line => byte == b'\n',
            _ => byte < 0x80,
        };
        match (self, count) {
            (Self::Bytes(width), _) => width.saturating_mul(count).min(bytes.len()),
            (_, 0) => 0,
            _ => {
                let mut ends = (1..).zip(bytes).filter(|&(_, &byte)| is_last(byte));
                ends.nth(count - 1).map_or(bytes.len(), |(end, _)| end)
            }
        }
    }
}

/// How many items a row has.
#[derive(Clone, Copy)]
enum Each {
    One,
    /// One for each cell of a table, by the tensor of its lengths.
    Cell(&'static str),
    /// One for each entry of a headword.
    Entry,
}

const SENSES: Each = Each::Cell("model/senses.lengths");
const TOPICS: Each = Each::Cell("model/topics.lengths");
const ENTRIES: &str = "lexicon/vocabulary.counts";

pub(super) struct Column {
    pub(super) axis: Axis,
    each: Each,
    item: Item,
    /// A layer of codes may end before its matrix does.
    pub(super) is_layer: bool,
}

impl Column {
    pub(super) fn of(name: &str, tensor: &Tensor) -> Option<Self> {
        use Axis::{Concepts, Headwords, Words};
        let row = Item::Bytes(tensor.row_bytes());
        let is_layer = name.ends_with(".codes");
        let (file, name) = name.split_at(name.find('/').map_or(0, |slash| slash + 1));
        let is_rows_of = |matrix| match name.strip_prefix(matrix) {
            Some("" | ".row_scales") => true,
            rest => is_layer && rest.is_some_and(|rest| rest.starts_with('.')),
        };
        let (axis, each, item) = match (file, name) {
            (MODEL, _) if is_rows_of("words") => (Words, Each::One, row),
            (MODEL, "senses.lengths" | "topics.lengths") => (Words, Each::One, row),
            (MODEL, _) if is_rows_of("offsets") => (Words, SENSES, row),
            (MODEL, _) if is_rows_of("clusters.centroids") => (Words, SENSES, row),
            (MODEL, "senses.ids") => (Words, SENSES, row),
            (MODEL, "senses.counts") => (Words, SENSES, Item::Count),
            (MODEL, "topics.ids") => (Words, TOPICS, row),
            (MODEL, "topics.counts") => (Words, TOPICS, Item::Count),

            (LEXICON, "vocabulary.counts") => (Headwords, Each::One, Item::Count),
            (LEXICON, "entries.keys" | "entries.lemmas") => (Headwords, Each::Entry, Item::Line),
            (LEXICON, "entries.ranks" | "entries.meanings") => (Headwords, Each::Entry, row),
            (LEXICON, "entries.concepts" | "entries.counts") => {
                (Headwords, Each::Entry, Item::Count)
            }

            (LEXICON, "concepts.parts" | "concepts.kinds" | "concepts.offensive") => {
                (Concepts, Each::One, row)
            }
            (LEXICON, "concepts.related") | ("", DEFINITIONS) => (Concepts, Each::One, Item::Line),
            (DICTIONARY, "centre_of") => (Concepts, Each::One, Item::Bytes(size_of::<u16>())),
            (DICTIONARY, _) if is_rows_of("differences") => (Concepts, Each::One, row),
            _ => return None,
        };
        Some(Self { axis, each, item, is_layer })
    }

    /// The bytes of each of the `rows` that an archive has of this column.
    pub(super) fn split<'a>(
        &self,
        archive: &'a Reader,
        name: &str,
        rows: usize,
    ) -> Result<Vec<&'a [u8]>, LoadError> {
        let counts = match self.each {
            Each::One => vec![1; rows],
            Each::Cell(lengths) => archive.bytes(lengths)?.iter().map(|&it| it.into()).collect(),
            Each::Entry => archive.counts(ENTRIES)?,
        };
        require(counts.len() == rows, "a piece's lengths disagree")?;
        let mut rest = &archive.get(name)?.bytes[..];
        let take = |count: u64| {
            let row;
            (row, rest) = rest.split_at(self.item.span(rest, count as usize));
            row
        };
        Ok(counts.into_iter().map(take).collect())
    }

    /// The rows of a table's cells have none: they are reached only through their words'.
    pub(super) fn has_blanks(&self) -> bool {
        !matches!(self.each, Each::Cell(_))
    }

    /// What stands for a row that has not arrived, and breaks no rule of the format: a word
    /// without cells, or a headword with one entry.
    pub(super) fn blank(&self) -> Vec<u8> {
        match (self.each, self.item) {
            (Each::Cell(_), _) => Vec::new(),
            (_, Item::Line) => vec![b'\n'],
            (Each::One, Item::Bytes(width)) => vec![0; width],
            _ => vec![1],
        }
    }
}

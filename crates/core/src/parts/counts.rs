//! A sparse table of how often each word has each topic, or each sense.

use bytes::Bytes;

use crate::error::require;
use crate::file::{Gaps, Reader, Writer};
use crate::{LoadError, limits};

/// For each word, some ids in rising order, each with a count.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordCounts {
    /// Each word's first cell, and then the number of cells.
    starts: Vec<u32>,
    ids: Bytes,
    counts: Vec<u64>,
    gaps: Gaps,
}

/// One entry of [`WordCounts`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// Its place among all cells: for a sense, the row of its offset.
    pub index: usize,
    /// The topic or sense.
    pub id: usize,
    /// How often the word has it.
    pub count: u64,
}

impl WordCounts {
    /// From a row of `(id, count)` for each word, with rising ids and positive counts.
    pub fn new(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = (u8, u64)>>,
    ) -> Result<Self, LoadError> {
        let mut cells = (Vec::new(), Vec::new());
        let mut starts = vec![0];
        for row in rows {
            cells.extend(row);
            starts.push(cells.0.len() as u32);
        }
        Self { starts, ids: cells.0.into(), counts: cells.1, gaps: Gaps::default() }.validated()
    }

    fn validated(self) -> Result<Self, LoadError> {
        let cells = self.starts[self.words()] as usize;
        require([self.ids.len(), self.counts.len()] == [cells; 2], "a table's lengths disagree")?;
        let ids = &self.ids[..];
        let rises = |span: &[u32]| ids[span[0] as usize..span[1] as usize].is_sorted_by(u8::lt);
        require(self.starts.windows(2).all(rises), "a word's topics or senses are out of order")?;
        require(self.id_limit() <= limits::TOPICS, "a topic or sense has too high an id")?;
        Ok(self)
    }

    /// The number of rows.
    pub fn words(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of cells in all rows.
    pub fn cells(&self) -> usize {
        self.ids.len()
    }

    /// The cells of a word below [`words`](Self::words).
    pub fn row(&self, word: usize) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.gaps.read(word);
        (self.starts[word] as usize..self.starts[word + 1] as usize).map(|index| Cell {
            index,
            id: self.ids[index].into(),
            count: self.counts[index],
        })
    }

    pub(super) fn ids_count_from_zero(&self) -> bool {
        let counts_up = |span: &[u32]| {
            self.ids[span[0] as usize..span[1] as usize].iter().zip(0..).all(|(&id, at)| id == at)
        };
        self.starts.windows(2).all(counts_up)
    }

    /// One more than the highest id.
    pub(crate) fn id_limit(&self) -> usize {
        usize::from(self.ids.iter().fold(0, |highest, &id| id.max(highest))) + self.ids.len().min(1)
    }

    pub(super) fn read(reader: &Reader, name: &str) -> Result<Self, LoadError> {
        let lengths = reader.bytes(&format!("{name}.lengths"))?;
        let mut starts = vec![0u32; lengths.len() + 1];
        for (word, &length) in lengths.iter().enumerate() {
            starts[word + 1] = starts[word].saturating_add(length.into());
        }
        let ids = reader.bytes(&format!("{name}.ids"))?;
        let gaps = reader.gaps(&format!("{name}.lengths"));
        Self { starts, ids, counts: reader.counts(&format!("{name}.counts"))?, gaps }.validated()
    }

    pub(super) fn write(&self, writer: &mut Writer, name: &str) {
        let lengths: Vec<u8> = (0..self.words()).map(|word| self.row(word).len() as u8).collect();
        writer.bytes(&format!("{name}.lengths"), lengths);
        writer.bytes(&format!("{name}.ids"), self.ids.clone());
        writer.counts(&format!("{name}.counts"), &self.counts);
    }
}

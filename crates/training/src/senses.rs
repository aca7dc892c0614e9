//! Each token's topic or cluster, and which of a word's are frequent enough for a vector.

use std::path::Path;

use crate::checkpoint::{Checkpoint, Tensor, WorkFolder};
use crate::error::Result;

pub(crate) const ASSIGNMENTS: &str = "assignments";
const COUNTS: &str = "counts";

/// A topic or a cluster for each token that is no stop word.
pub(crate) struct Labels {
    /// Of all that they depend on.
    pub key: u64,
    /// How many different labels there are.
    pub width: usize,
    pub saved: Checkpoint,
}

impl Labels {
    pub fn save(
        work: &WorkFolder,
        path: &Path,
        assignments: &[u8],
        counts: &[u32],
        width: usize,
    ) -> Result<()> {
        let assignments = Tensor::new(ASSIGNMENTS, assignments, &[assignments.len()]);
        work.save(path, &[assignments, Tensor::new(COUNTS, counts, &[counts.len() / width, width])])
    }

    /// The label of each of the corpus's content tokens.
    pub fn assignments(&self) -> Result<&[u8]> {
        self.saved.get(ASSIGNMENTS)
    }

    /// count(word, label), a row for each word.
    pub fn counts(&self) -> Result<impl Iterator<Item = &[u32]> + Clone> {
        Ok(self.saved.get(COUNTS)?.chunks(self.width))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sense {
    pub word: u32,
    /// Its topic, or its number among the word's clusters.
    pub id: u8,
    pub count: u32,
}

/// The senses by word and then id, and the way from a token to its sense.
#[derive(Default)]
pub(crate) struct SenseTable<'a> {
    pub senses: Vec<Sense>,
    /// The sense id of each content token; empty for a model without senses.
    pub assignments: &'a [u8],
    /// Each word's first sense, and then the number of senses.
    starts: Vec<u32>,
    /// `senses`' ids, packed for the cache's sake.
    ids: Vec<u8>,
}

impl<'a> SenseTable<'a> {
    pub fn new(labels: &'a Labels, min_count: u32) -> Result<Self> {
        let (mut senses, mut starts) = (Vec::new(), vec![0]);
        for (row, word) in labels.counts()?.zip(0..) {
            let pairs = row.iter().zip(0..=u8::MAX).map(|(&count, id)| Sense { word, id, count });
            senses.extend(pairs.filter(|sense| sense.count >= min_count));
            starts.push(senses.len() as u32);
        }
        let assignments = labels.assignments()?;
        Ok(Self { ids: senses.iter().map(|it| it.id).collect(), senses, assignments, starts })
    }

    /// The sense of `word` as the content token at `position`.
    pub fn find(&self, word: u32, position: usize) -> Option<u32> {
        let id = self.assignments.get(position)?;
        let (start, end) = (self.starts[word as usize], self.starts[word as usize + 1]);
        let place = self.ids[start as usize..end as usize].binary_search(id).ok()?;
        Some(start + place as u32)
    }
}

//! Which word:topic pairs are frequent enough for a vector of their own.

use crate::error::Result;
use crate::lda::Topics;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sense {
    pub word: u32,
    pub topic: u8,
    pub count: u32,
}

/// The senses by word and then topic, and the way from a token to its sense.
#[derive(Default)]
pub(crate) struct SenseTable<'a> {
    pub senses: Vec<Sense>,
    /// The topic of each topical token; empty for a model without senses.
    pub assignments: &'a [u8],
    /// Each word's first sense, and then the number of senses.
    starts: Vec<u32>,
    /// `senses`' topics, packed for the cache's sake.
    topics: Vec<u8>,
}

impl<'a> SenseTable<'a> {
    pub fn new(topics: &'a Topics, min_count: u32) -> Result<Self> {
        let (mut senses, mut starts) = (Vec::new(), vec![0]);
        for (row, word) in topics.counts()?.chunks(topics.len).zip(0..) {
            let pairs =
                row.iter().zip(0..=u8::MAX).map(|(&count, topic)| Sense { word, topic, count });
            senses.extend(pairs.filter(|sense| sense.count >= min_count));
            starts.push(senses.len() as u32);
        }
        let assignments = topics.assignments()?;
        Ok(Self { topics: senses.iter().map(|it| it.topic).collect(), senses, assignments, starts })
    }

    /// The sense of `word` as the topical token at `position`.
    pub fn find(&self, word: u32, position: usize) -> Option<u32> {
        let topic = self.assignments.get(position)?;
        let (start, end) = (self.starts[word as usize], self.starts[word as usize + 1]);
        let place = self.topics[start as usize..end as usize].binary_search(topic).ok()?;
        Some(start + place as u32)
    }
}

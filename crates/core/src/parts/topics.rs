//! What LDA learnt: p(word | topic).

use crate::error::require;
use crate::file::{Reader, Writer};
use crate::parts::WordCounts;
use crate::{LoadError, limits};

/// How often each word has each topic. A word without cells is a stop word.
#[derive(Debug, Clone, PartialEq)]
pub struct TopicTable {
    counts: WordCounts,
    totals: Vec<u64>,
    beta: f32,
    /// 1 / (n(topic) + V β)
    normalisers: Vec<f32>,
}

impl TopicTable {
    /// `totals` holds each topic's number of tokens, those of cells that were left out included.
    pub fn new(counts: WordCounts, totals: Vec<u64>, beta: f32) -> Result<Self, LoadError> {
        require((1..=limits::TOPICS).contains(&totals.len()), "too many topics, or none")?;
        require(counts.id_limit() <= totals.len(), "a word's topic does not exist")?;
        require((1e-9..=1e3).contains(&beta), "beta is out of range")?;
        // The file has no zero counts, and an unused topic is as good as one with a single token.
        let totals: Vec<u64> = totals.into_iter().map(|total| total.max(1)).collect();
        let smoothing = counts.words() as f32 * beta;
        let normalisers = totals.iter().map(|&total| 1.0 / (total as f32 + smoothing)).collect();
        Ok(Self { counts, totals, beta, normalisers })
    }

    /// The number of topics.
    pub fn count(&self) -> usize {
        self.totals.len()
    }

    /// n(word, topic).
    pub fn counts(&self) -> &WordCounts {
        &self.counts
    }

    /// n(topic).
    pub fn totals(&self) -> &[u64] {
        &self.totals
    }

    /// The Dirichlet prior on a topic's words.
    pub fn beta(&self) -> f32 {
        self.beta
    }

    /// Whether the word takes part in LDA.
    pub(crate) fn covers(&self, word: usize) -> bool {
        self.counts.row(word).len() > 0
    }

    /// p(word | topic) = (n(word, topic) + β) / (n(topic) + V β)
    pub(crate) fn probability(&self, count: u64, topic: usize) -> f32 {
        (count as f32 + self.beta) * self.normalisers[topic]
    }

    /// p(word | topic) for every topic.
    pub(crate) fn probabilities(&self, word: usize) -> Vec<f32> {
        let mut row: Vec<f32> = (0..self.count()).map(|topic| self.probability(0, topic)).collect();
        for cell in self.counts.row(word) {
            row[cell.id] = self.probability(cell.count, cell.id);
        }
        row
    }

    pub(super) fn read(reader: &Reader) -> Result<Option<Self>, LoadError> {
        if !reader.has("topics.totals") {
            return Ok(None);
        }
        let beta = reader.vector("topics.beta")?.first().copied().unwrap_or(f32::NAN);
        let counts = WordCounts::read(reader, "topics")?;
        Self::new(counts, reader.counts("topics.totals")?, beta).map(Some)
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        self.counts.write(writer, "topics");
        writer.counts("topics.totals", &self.totals);
        writer.floats("topics.beta", &ndarray::aview1(&[self.beta]));
    }
}

//! What clustering learnt: the typical context of each sense (Huang et al. 2012).

use bytes::Bytes;

use crate::LoadError;
use crate::file::{Reader, Writer};
use crate::parts::Matrix;

/// The file holds an idf as a whole number of these.
const IDF_STEP: f32 = 1.0 / 16.0;
const STOP_WORDS: &str = "clusters.stop_words";

/// The centroids of a model whose senses are clusters of contexts.
#[derive(Debug, Clone, PartialEq)]
pub struct Clusters {
    idf: Bytes,
    /// A bit for each word. The first files have none.
    stop_words: Option<Bytes>,
    /// For each sense, the direction of its contexts. It may have only the words' first components.
    pub centroids: Matrix,
}

impl Clusters {
    /// A context is the idf-weighted mean of this many words on each side.
    pub const REACH: usize = 5;

    /// From each word's inverse document frequency, which is rounded to sixteenths.
    pub fn new(idf: impl IntoIterator<Item = f32>, centroids: Matrix) -> Self {
        let idf = idf.into_iter().map(|idf| (idf / IDF_STEP).round() as u8).collect();
        Self { idf, stop_words: None, centroids }
    }

    /// Records which words are stop words, and with that [`skips_unknown`](Self::skips_unknown).
    pub fn with_stop_words(self, is_stop_word: impl Fn(usize) -> bool) -> Self {
        let mut bits = vec![0; self.idf.len().div_ceil(8)];
        for word in (0..self.idf.len()).filter(|&word| is_stop_word(word)) {
            bits[word / 8] |= 1 << (word % 8);
        }
        Self { stop_words: Some(bits.into()), ..self }
    }

    /// Whether a word of the vocabulary was left unclustered as a stop word, if that is recorded.
    pub fn is_stop_word(&self, word: usize) -> bool {
        let byte = self.stop_words.as_ref().and_then(|bits| bits.get(word / 8));
        byte.is_some_and(|byte| byte >> (word % 8) & 1 == 1)
    }

    /// Whether a context reaches past unknown words, as it does in training. In the first files
    /// they take up places in it, and stay so that those files keep their numbers.
    pub fn skips_unknown(&self) -> bool {
        self.stop_words.is_some()
    }

    /// ln(passages / passages that have the word), for a word of the vocabulary.
    pub fn idf(&self, word: usize) -> f32 {
        f32::from(self.idf[word]) * IDF_STEP
    }

    pub(super) fn words(&self) -> usize {
        self.idf.len()
    }

    pub(super) fn read(reader: &Reader) -> Result<Option<Self>, LoadError> {
        if !reader.has("clusters.idf") {
            return Ok(None);
        }
        let centroids = Matrix::read(reader, "clusters.centroids")?;
        let stop_words = reader.has(STOP_WORDS).then(|| reader.bytes(STOP_WORDS)).transpose()?;
        Ok(Some(Self { idf: reader.bytes("clusters.idf")?, stop_words, centroids }))
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.bytes("clusters.idf", self.idf.clone());
        if let Some(bits) = &self.stop_words {
            writer.bytes(STOP_WORDS, bits.clone());
        }
        self.centroids.write(writer, "clusters.centroids");
    }
}

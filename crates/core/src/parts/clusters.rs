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

    /// From each word's inverse document frequency, which is rounded to sixteenths, and whether it
    /// is a stop word.
    pub fn new(words: impl IntoIterator<Item = (f32, bool)>, centroids: Matrix) -> Self {
        let (idf, are_stop_words): (Vec<f32>, Vec<bool>) = words.into_iter().unzip();
        let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        Self {
            idf: idf.into_iter().map(|idf| (idf / IDF_STEP).round() as u8).collect(),
            stop_words: Some(are_stop_words.chunks(8).map(byte).collect()),
            centroids,
        }
    }

    /// Those of the first so many words, with the centroids that are left of theirs.
    pub fn truncated(&self, words: usize, centroids: Matrix) -> Self {
        let kept = (0..words.min(self.words())).map(|it| (self.idf(it), self.is_stop_word(it)));
        let mut truncated = Self::new(kept, centroids);
        truncated.stop_words.take_if(|_| !self.skips_unknown());
        truncated
    }

    /// Whether a word of the vocabulary was left unclustered as a stop word, if that is recorded.
    pub fn is_stop_word(&self, word: usize) -> bool {
        let byte = self.stop_words.as_ref().and_then(|bits| bits.get(word / 8));
        byte.is_some_and(|byte| byte >> (word % 8) & 1 == 1)
    }

    /// Whether a context reaches past unknown words, as it does in training. In the first files
    /// they take up places in it, and stay so that those files keep their numbers.
    pub(crate) fn skips_unknown(&self) -> bool {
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

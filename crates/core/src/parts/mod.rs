//! What a model is made of. Only code that builds or converts models needs this module.

mod clusters;
mod counts;
mod matrix;
mod metadata;
mod quantised;
mod topics;
mod version_1;
mod vocabulary;

use std::borrow::Cow;
use std::ops::Range;

use ndarray::{Array1, ArrayRef1};

pub use clusters::Clusters;
pub use counts::{Cell, WordCounts};
pub use matrix::Matrix;
pub use metadata::{Example, Inference, Metadata, Scales};
pub use quantised::{Layer, Quantised};
pub use topics::TopicTable;
pub use vocabulary::Vocabulary;

use crate::error::require;
use crate::file::{Format, Reader, Writer};
use crate::{LoadError, limits};

/// The contents of a model file.
#[derive(Debug, Clone, PartialEq)]
pub struct Parts {
    /// Settings, credits and everything else that is not an array.
    pub metadata: Metadata,
    /// The words, commonest first.
    pub vocabulary: Vocabulary,
    /// One vector for each word.
    pub words: Matrix,
    /// Each word's alternatives. A sense's id is its topic, or its place among the word's clusters.
    pub senses: WordCounts,
    /// For each cell of `senses`: vector(word, sense) = vector(word) + offset.
    pub offsets: Matrix,
    /// What LDA learnt, if it was run.
    pub topics: Option<TopicTable>,
    /// What clustering learnt, if that was run instead.
    pub clusters: Option<Clusters>,
}

impl Parts {
    /// Of a model file.
    pub const FORMAT: Format = Format { kind: "model", version: 2 };

    /// Each word or number in `text`, with its bytes, as this model cuts and spells it.
    pub fn tokenise<'a>(&self, text: &'a str) -> Vec<(Range<usize>, Cow<'a, str>)> {
        self.metadata.tokeniser.for_vocabulary(text, &|word| self.vocabulary.id(word).is_some())
    }

    /// vector(word, sense) = word + offset, given the word's vector and its cell of `senses`.
    pub fn sense_vector(&self, word: &ArrayRef1<f32>, sense: Cell) -> Array1<f32> {
        self.offsets.row_plus(sense.index, word.to_vec())
    }

    /// a / (a + p(word)): near 1 for a rare or unknown word, near 0 for "the" (Arora, Liang and Ma
    /// 2017).
    pub fn rarity(&self, word: Option<usize>) -> f32 {
        let smoothing = self.metadata.inference.smoothing;
        smoothing / (smoothing + word.map_or(0.0, |id| self.vocabulary.probability(id)))
    }

    /// Whether a word of the vocabulary was kept out of LDA or of clustering.
    pub fn is_stop_word(&self, word: usize) -> bool {
        match (&self.topics, &self.clusters) {
            (Some(table), _) => !table.covers(word),
            (_, clusters) => clusters.as_ref().is_some_and(|clusters| clusters.is_stop_word(word)),
        }
    }

    /// The model file, which [`Model::from_bytes`](crate::Model::from_bytes) opens.
    pub fn to_bytes(&self) -> Result<Vec<u8>, LoadError> {
        self.validate()?;
        let mut writer = Writer::default();
        self.metadata.write(&mut writer)?;
        self.vocabulary.write(&mut writer);
        self.words.write(&mut writer, "words");
        self.senses.write(&mut writer, "senses");
        self.offsets.write(&mut writer, "offsets");
        if let Some(topics) = &self.topics {
            topics.write(&mut writer);
        }
        if let Some(clusters) = &self.clusters {
            clusters.write(&mut writer);
        }
        Ok(Self::FORMAT.seal(&writer.finish()?))
    }

    /// From the tensors of a file of some format version.
    pub fn read(reader: &Reader, version: u32) -> Result<Self, LoadError> {
        let mut metadata = Metadata::read(reader)?;
        if version == 1 {
            version_1::migrate(&mut metadata);
        }
        let parts = Self {
            metadata,
            vocabulary: Vocabulary::read(reader)?,
            words: Matrix::read(reader, "words")?,
            senses: WordCounts::read(reader, "senses")?,
            offsets: Matrix::read(reader, "offsets")?,
            topics: TopicTable::read(reader)?,
            clusters: Clusters::read(reader)?,
        };
        parts.validate()?;
        Ok(parts)
    }

    /// The rules that tie parts together; each part checks its own when it is made.
    fn validate(&self) -> Result<(), LoadError> {
        self.metadata.validate()?;
        let (words, dim) = (self.vocabulary.len(), self.words.dim());
        require((1..=limits::DIM).contains(&dim), "the vectors' dimension is out of range")?;
        require(self.offsets.dim() == dim, "the vectors differ in dimension")?;
        require(self.words.rows() == words, "there is not one vector for each word")?;
        require(self.senses.words() == words, "the senses are of another vocabulary")?;
        require(self.offsets.rows() == self.senses.cells(), "there is not one offset a sense")?;

        let topic_count = self.topics.as_ref().map_or(0, TopicTable::count);
        let labels = self.metadata.labels.len();
        require(labels == 0 || labels == topic_count, "there is not one label for each topic")?;
        if let Some(topics) = &self.topics {
            require(topics.counts().words() == words, "the topics are of another vocabulary")?;
            require(self.senses.id_limit() <= topic_count, "a sense's topic does not exist")?;
        }
        if let Some(clusters) = &self.clusters {
            let centroids = &clusters.centroids;
            require(self.topics.is_none(), "the senses are both topics and clusters")?;
            require(clusters.words() == words, "the clusters are of another vocabulary")?;
            require(centroids.rows() == self.senses.cells(), "there is not one centroid a sense")?;
            require(centroids.dim() <= dim, "the centroids have too many components")?;
            require(
                self.senses.ids_count_from_zero(),
                "a word's clusters are not numbered from 0",
            )?;
        }
        Ok(())
    }
}

//! What clustering learnt: the typical context of each sense (Huang et al. 2012).

use bytes::Bytes;

use crate::LoadError;
use crate::file::{Reader, Writer};
use crate::parts::Matrix;

/// The file holds an idf as a whole number of these.
const IDF_STEP: f32 = 1.0 / 16.0;

/// The centroids of a model whose senses are clusters of contexts.
#[derive(Debug, Clone, PartialEq)]
pub struct Clusters {
    idf: Bytes,
    /// For each sense, the direction of its contexts. It may have only the words' first components.
    pub centroids: Matrix,
}

impl Clusters {
    /// A context is the idf-weighted mean of this many words on each side.
    pub const REACH: usize = 5;

    /// From each word's inverse document frequency, which is rounded to sixteenths.
    pub fn new(idf: impl IntoIterator<Item = f32>, centroids: Matrix) -> Self {
        Self { idf: idf.into_iter().map(|idf| (idf / IDF_STEP).round() as u8).collect(), centroids }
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
        Ok(Some(Self { idf: reader.bytes("clusters.idf")?, centroids }))
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.bytes("clusters.idf", self.idf.clone());
        self.centroids.write(writer, "clusters.centroids");
    }
}

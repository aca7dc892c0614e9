//! The concepts' vectors. Related concepts lie close together, so each is stored as its small
//! difference from one of a few thousand centres.

use bytes::Bytes;
use polyseme_core::file::{Gaps, Reader, Writer};
use polyseme_core::parts::Matrix;
use polyseme_core::vector::{Vector, unit};
use polyseme_core::{LoadError, require};

/// vector(concept) = unit(its centre + its difference)
#[derive(Debug, Clone)]
pub struct ConceptVectors {
    centres: Matrix,
    /// A little-endian `u16` for each concept.
    centre_of: Bytes,
    differences: Matrix,
    gaps: Gaps,
}

impl ConceptVectors {
    /// From the centres, and then each concept's centre and difference from it.
    pub fn new(centres: Matrix, centre_of: &[u16], differences: Matrix) -> Result<Self, LoadError> {
        let centre_of = centre_of.iter().flat_map(|centre| centre.to_le_bytes()).collect();
        Self { centres, centre_of, differences, gaps: Gaps::default() }.validated()
    }

    fn validated(self) -> Result<Self, LoadError> {
        let fit = self.centre_of.len() / 2 == self.concepts()
            && self.centres.dim() == self.dim()
            && (0..self.concepts()).all(|concept| self.centre(concept) < self.centres.rows());
        require(fit, "the concepts do not fit their centres").map(|()| self)
    }

    /// The number of vectors.
    pub fn concepts(&self) -> usize {
        self.differences.rows()
    }

    /// The number of components in each.
    pub fn dim(&self) -> usize {
        self.differences.dim()
    }

    /// The unit vector of a concept below [`concepts`](Self::concepts).
    pub fn get(&self, concept: usize) -> Vector {
        self.gaps.read(concept);
        unit(&(self.centres.row(self.centre(concept)) + self.differences.row(concept)))
    }

    fn centre(&self, concept: usize) -> usize {
        u16::from_le_bytes(self.centre_of.as_chunks().0[concept]).into()
    }

    pub(crate) fn read(reader: &Reader) -> Result<Self, LoadError> {
        Self {
            centres: Matrix::read(reader, "centres")?,
            centre_of: reader.bytes("centre_of")?,
            differences: Matrix::read(reader, "differences")?,
            gaps: reader.gaps("centre_of"),
        }
        .validated()
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        self.centres.write(writer, "centres");
        writer.bytes("centre_of", self.centre_of.clone());
        self.differences.write(writer, "differences");
    }
}

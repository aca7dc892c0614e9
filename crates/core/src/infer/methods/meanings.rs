//! `meanings`: a marked word is the mean of its dictionary meanings. All else is `contextual`.

use ndarray::Array1;

use super::contextual::Contextual;
use super::{Needs, Prior, Reading, SenseVectors, Strategy, Weights};
use crate::vector::Vector;

pub(super) struct Meanings;

impl Strategy for Meanings {
    fn needs(&self) -> Needs {
        Needs::Dictionary
    }

    fn cluster_prior(&self) -> Prior {
        Contextual.cluster_prior()
    }

    fn weigh(
        &self,
        reading: &Reading,
        position: usize,
        inferred: Array1<f32>,
        vectors: &SenseVectors,
    ) -> Weights {
        Contextual.weigh(reading, position, inferred, vectors)
    }

    /// The pieces of a word such as `e-mail` each get an equal part of its vector.
    fn adjust_marked(&self, reading: &Reading, _: usize, vector: &mut Vector) {
        if let Some((usage, pieces)) = reading.usage().zip(reading.text.marked.as_ref()) {
            *vector = usage.vector() / pieces.len() as f32;
        }
    }
}

//! `meanings`: the caller [gives](Reading::give) the marked word its vector. All else is
//! `contextual`.

use ndarray::Array1;

use super::contextual::Contextual;
use super::{Needs, Prior, Reading, SenseVectors, Strategy, Weights};

pub(super) struct Given;

impl Strategy for Given {
    fn needs(&self) -> Needs {
        Needs::GivenVector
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
}

//! `contextual`: each word mixes its own senses, by weights that the nearby words refine.

use ndarray::Array1;

use super::{Prior, Reading, SenseVectors, Strategy, Weights};
use crate::infer::refine::fit::Fit;
use crate::infer::refine::lean::Lean;
use crate::vector::Vector;

pub(super) struct Contextual;

impl Strategy for Contextual {
    fn cluster_prior(&self) -> Prior {
        Prior::Frequency
    }

    fn weigh(
        &self,
        reading: &Reading,
        position: usize,
        inferred: Array1<f32>,
        vectors: &SenseVectors,
    ) -> Weights {
        let nearby = reading.nearby().with_passage(&reading.text.words, position);
        Fit::of(&reading.model.parts().metadata.inference).refine(inferred, vectors, &nearby)
    }

    /// Only a marked word leans: in a composed text its neighbours are counted already.
    fn adjust_marked(&self, reading: &Reading, position: usize, vector: &mut Vector) {
        if reading.settings.topic.is_none() {
            let (nearby, others) = (reading.near(position), reading.text.words.len() - 1);
            Lean::of(&reading.model.parts().metadata.inference).apply(vector, &nearby, others);
        }
    }
}

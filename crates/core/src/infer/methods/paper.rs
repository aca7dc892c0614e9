//! `paper`: An, Han and Sun's method as published. Every word takes the topics of its text.

use ndarray::Array1;

use super::{Composition, Needs, Reading, SenseVectors, Strategy, Weights};
use crate::Composer;

pub(super) struct Paper;

impl Strategy for Paper {
    fn needs(&self) -> Needs {
        Needs::Topics
    }

    fn weigh(&self, reading: &Reading, _: usize, own: Array1<f32>, _: &SenseVectors) -> Weights {
        Weights::unchanged(reading.text_topics().cloned().unwrap_or(own))
    }

    fn composition(&self) -> Composition {
        Composition::PerTopic
    }

    fn usual_composer(&self) -> Composer {
        Composer::Add
    }
}

//! `own-topic`: each word takes its likeliest sense, as in Topical Word Embeddings.

use ndarray::Array1;

use super::{Reading, SenseVectors, Strategy, Weights};
use crate::vector::heaviest;

pub(super) struct OwnTopic;

impl Strategy for OwnTopic {
    fn weigh(&self, _: &Reading, _: usize, inferred: Array1<f32>, _: &SenseVectors) -> Weights {
        let likeliest = heaviest(&inferred);
        Weights::pinned(inferred, likeliest)
    }
}

//! What the model has for one spelling. It is decoded once, however often a text repeats it.

use std::cell::OnceCell;

use ndarray::ArrayRef1;

use super::equations;
use super::spelling::{self, Estimate};
use crate::Model;
use crate::parts::{Cell, Parts, TopicTable};
use crate::vector::{Vector, norm};

pub(crate) struct WordType {
    /// `None` for an unknown word.
    pub(crate) id: Option<usize>,
    /// The static vector; for an unknown word, an estimate.
    pub(crate) vector: Vector,
    pub(crate) length: f32,
    /// The known words behind that estimate.
    pub(crate) estimated_from: Vec<usize>,
    /// See [`Parts::rarity`].
    pub(crate) rarity: f32,
    sense_vectors: OnceCell<Vec<SenseVector>>,
}

/// vector(word, sense)
pub(crate) struct SenseVector {
    pub(crate) sense: usize,
    pub(crate) vector: Vector,
    pub(crate) length: f32,
}

/// A word's vector in each of its senses.
pub(crate) struct SenseVectors<'a> {
    /// Its static vector stands for every sense that has none of its own.
    pub(super) word: &'a WordType,
    pub(super) senses: &'a [SenseVector],
}

impl WordType {
    pub(super) fn new(id: Option<usize>, estimate: Estimate, rarity: f32) -> Self {
        let Estimate { vector, sources: estimated_from } = estimate;
        let sense_vectors = OnceCell::new();
        Self { id, length: norm(&vector), vector, estimated_from, rarity, sense_vectors }
    }

    pub(super) fn look_up(model: &Model, spelling: &str) -> Self {
        let parts = model.parts();
        let id = parts.vocabulary.id(spelling);
        let estimate = match id {
            Some(id) => Estimate { vector: parts.words.row(id), sources: Vec::new() },
            None => spelling::estimate(model, spelling),
        };
        Self::new(id, estimate, parts.rarity(id))
    }

    /// Its senses that have a vector of their own.
    pub(crate) fn senses<'p>(&self, parts: &'p Parts) -> impl Iterator<Item = Cell> + use<'p> {
        self.id.into_iter().flat_map(|id| parts.senses.row(id))
    }

    pub(super) fn sense_vectors(&self, parts: &Parts) -> SenseVectors<'_> {
        let decode = |cell: Cell| {
            let vector = parts.sense_vector(&self.vector, cell);
            SenseVector { sense: cell.id, length: norm(&vector), vector }
        };
        let senses = self.sense_vectors.get_or_init(|| self.senses(parts).map(decode).collect());
        SenseVectors { word: self, senses }
    }

    /// vector(word, sense)
    pub(crate) fn in_sense(&self, parts: &Parts, sense: usize) -> Vector {
        let own = self.sense_vectors(parts).senses.iter().find(|it| it.sense == sense);
        own.map_or(&self.vector, |own| &own.vector).clone()
    }

    /// Its id, unless it is unknown or a stop word.
    pub(crate) fn in_lda(&self, table: &TopicTable) -> Option<usize> {
        self.id.filter(|&id| table.covers(id))
    }

    pub(crate) fn is_stop_word(&self, parts: &Parts) -> bool {
        self.id.is_some_and(|id| parts.is_stop_word(id))
    }
}

impl SenseVectors<'_> {
    /// Equation 3, for weights that sum to 1.
    pub(super) fn mix(&self, weights: &ArrayRef1<f32>) -> Vector {
        let own = self.senses.iter().map(|it| (weights[it.sense], &it.vector));
        let rest = (1.0 - own.clone().map(|(weight, _)| weight).sum::<f32>(), &self.word.vector);
        equations::word_in_context(self.word.vector.len(), [rest].into_iter().chain(own))
    }
}

//! What the model has for one spelling. It is decoded once, however often a text repeats it.

use std::cell::OnceCell;

use ndarray::ArrayRef1;

use super::equations;
use super::unknown::{self, Estimate};
use crate::parts::{Cell, Parts, TopicTable};
use crate::vector::{Vector, components, norm};
use crate::{Model, kernels};

/// What the model has for one spelling.
pub struct WordType {
    /// `None` for an unknown word.
    pub id: Option<usize>,
    /// The static vector; for an unknown word, an estimate.
    pub vector: Vector,
    pub(crate) length: f32,
    /// The known words behind that estimate.
    pub estimated_from: Vec<usize>,
    /// See [`Parts::rarity`].
    pub rarity: f32,
    sense_vectors: OnceCell<Decoded>,
}

/// A word's own sense vectors, in one allocation.
struct Decoded {
    /// Each one's sense and length.
    senses: Vec<(usize, f32)>,
    components: Vec<f32>,
}

/// vector(word, sense)
pub(crate) struct SenseVector<'a> {
    pub(crate) sense: usize,
    pub(crate) vector: &'a [f32],
    pub(crate) length: f32,
}

/// A word's vector in each of its senses.
pub(crate) struct SenseVectors<'a> {
    /// Its static vector stands for every sense that has none of its own.
    pub(super) word: &'a WordType,
    decoded: &'a Decoded,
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
            None => unknown::estimate(model, spelling),
        };
        Self::new(id, estimate, parts.rarity(id))
    }

    /// Its senses that have a vector of their own.
    pub(crate) fn senses<'p>(&self, parts: &'p Parts) -> impl Iterator<Item = Cell> + use<'p> {
        self.id.into_iter().flat_map(|id| parts.senses.row(id))
    }

    pub(super) fn sense_vectors(&self, parts: &Parts) -> SenseVectors<'_> {
        SenseVectors { word: self, decoded: self.sense_vectors.get_or_init(|| self.decode(parts)) }
    }

    /// vector(word, sense) = word + offset
    fn decode(&self, parts: &Parts) -> Decoded {
        let cells: Vec<Cell> = self.senses(parts).collect();
        let mut components = components(&self.vector).repeat(cells.len());
        let rows = cells.iter().zip(components.chunks_exact_mut(self.vector.len()));
        let senses = rows.map(|(cell, row)| {
            parts.offsets.add_row(cell.index, row);
            (cell.id, kernels::square(row).sqrt())
        });
        Decoded { senses: senses.collect(), components }
    }

    /// vector(word, sense)
    pub(crate) fn in_sense(&self, parts: &Parts, sense: usize) -> Vector {
        let own = self.sense_vectors(parts).own().find(|it| it.sense == sense);
        own.map_or_else(|| self.vector.clone(), |own| own.vector.to_vec().into())
    }

    /// Its id, unless it is unknown or a stop word.
    pub(crate) fn in_lda(&self, table: &TopicTable) -> Option<usize> {
        self.id.filter(|&id| table.covers(id))
    }

    /// Whether it is too common to have senses.
    pub fn is_stop_word(&self, parts: &Parts) -> bool {
        self.id.is_some_and(|id| parts.is_stop_word(id))
    }
}

impl<'a> SenseVectors<'a> {
    /// Of the senses that have a vector of their own.
    pub(super) fn own(&self) -> impl Iterator<Item = SenseVector<'a>> + Clone + use<'a> {
        let Decoded { senses, components } = self.decoded;
        let rows = senses.iter().zip(components.chunks_exact(self.word.vector.len()));
        rows.map(|(&(sense, length), vector)| SenseVector { sense, vector, length })
    }

    /// Equation 3, for weights that sum to 1.
    pub(super) fn mix(&self, weights: &ArrayRef1<f32>) -> Vector {
        let word = components(&self.word.vector);
        let own = self.own().map(|it| (weights[it.sense], it.vector));
        let rest = (1.0 - own.clone().map(|(weight, _)| weight).sum::<f32>(), word);
        equations::word_in_context(word.len(), [rest].into_iter().chain(own))
    }
}

//! The model's words, as the material that concepts' vectors are made of.

use ndarray::{Array1, Array2, ArrayRef1, ArrayView1};
use polyseme_core::Model;
use polyseme_core::infer::Target;
use polyseme_meanings::scorer::NearbySum;

pub(crate) type Vector = Array1<f32>;

pub(crate) struct Words<'a> {
    pub(crate) model: &'a Model,
    /// A unit vector for each word.
    pub(crate) directions: Array2<f32>,
    /// smoothing / (smoothing + p(word)), and less for a stop word.
    rarities: Vec<f32>,
}

impl<'a> Words<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        let parts = model.parts();
        let mut directions = Array2::zeros((parts.words.rows(), parts.words.dim()));
        for (id, mut row) in directions.rows_mut().into_iter().enumerate() {
            row.assign(&unit(&parts.words.row(id)));
        }
        let rarities = (0..parts.words.rows()).map(|id| NearbySum::strength(parts, Some(id), 1.0));
        Self { model, directions, rarities: rarities.collect() }
    }

    pub(crate) fn dim(&self) -> usize {
        self.directions.ncols()
    }

    pub(crate) fn id(&self, spelling: &str) -> Option<usize> {
        self.model.parts().vocabulary.id(spelling)
    }

    pub(crate) fn is_stop_word(&self, id: usize) -> bool {
        self.model.parts().is_stop_word(id)
    }

    pub(crate) fn rarity(&self, id: usize) -> f32 {
        self.rarities[id]
    }

    pub(crate) fn direction(&self, id: usize) -> ArrayView1<'_, f32> {
        self.directions.row(id)
    }

    /// Each word of a text with its span, as the model spells it.
    pub(crate) fn cut(&self, text: &str) -> Vec<(std::ops::Range<usize>, String)> {
        let words = self.model.parts().tokenise(text).into_iter();
        words.map(|(span, word)| (span, word.into_owned())).collect()
    }

    /// A lemma as a dictionary lists it; `None` for a phrase, which no one can mark.
    pub(crate) fn headword(&self, lemma: &str) -> Option<String> {
        let pieces: Vec<String> = self.cut(lemma).into_iter().map(|(_, piece)| piece).collect();
        let is_phrase = pieces.len() > 1 && lemma.contains([' ', '_']);
        (!pieces.is_empty() && !is_phrase)
            .then(|| Target::spelling(pieces.iter().map(String::as_str)))
    }

    /// Σ rarity · unit(word) over the known words of a text that `counts`.
    pub(crate) fn sum(&self, text: &str, counts: impl Fn(&str) -> bool) -> Vector {
        let mut sum = Vector::zeros(self.dim());
        let words = self.cut(text).into_iter().filter(|(_, word)| counts(word));
        for id in words.filter_map(|(_, word)| self.id(&word)) {
            sum.scaled_add(self.rarities[id], &self.direction(id));
        }
        sum
    }
}

pub(crate) fn unit(vector: &ArrayRef1<f32>) -> Vector {
    at_most_unit(vector, 1e-9)
}

/// At unit length, unless it is shorter than `full`: then in proportion.
pub(crate) fn at_most_unit(vector: &ArrayRef1<f32>, full: f32) -> Vector {
    vector / vector.dot(vector).sqrt().max(full)
}

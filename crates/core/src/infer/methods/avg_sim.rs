//! `avg-sim` and `avg-sim-c`: the mean cosine over all pairs of two words' senses.

use ndarray::Array1;

use super::contextual::Contextual;
use super::{Composition, Reading, SenseVectors, Strategy, Weights};
use crate::Error;
use crate::infer::Target;
use crate::vector::{Vector, reciprocal, unit, weighted_sum};

pub(super) struct AvgSim {
    /// Whether each sense counts by how well it fits its context.
    pub(super) weighted: bool,
}

impl Strategy for AvgSim {
    /// AvgSimC takes clusters as Huang et al. do, and topics as `contextual` does.
    fn weigh(
        &self,
        reading: &Reading,
        position: usize,
        inferred: Array1<f32>,
        vectors: &SenseVectors,
    ) -> Weights {
        if self.weighted && reading.text_topics().is_none() {
            return Weights::unchanged(inferred);
        }
        Contextual.weigh(reading, position, inferred, vectors)
    }

    fn composition(&self) -> Composition {
        Composition::SensePairs { weighted: self.weighted }
    }
}

/// The weighted mean of the unit vectors of the senses of the marked or only word. The dot
/// product of two such means is the weighted mean of the cosines of all pairs of senses.
pub(crate) fn mean_sense(reading: &Reading, weighted: bool) -> Result<Option<Vector>, Error> {
    let weighted = weighted || reading.settings.topic.is_some();
    let position =
        match (reading.text.target.as_ref().map(Target::positions), reading.text.words.len()) {
            (Some(&[position]), _) => position,
            (Some(pieces), _) => return Ok(Some(of_pieces(reading, pieces, weighted))),
            (None, 0) => return Ok(None),
            (None, 1) => 0,
            (None, _) => return Err(Error::WordsOnly(reading.settings.method)),
        };
    let weights = reading.mixed(position).weights.filter(|_| weighted);
    let weight = |sense: usize| weights.as_ref().map_or(1.0, |weights| weights.used[sense]);

    let vectors = reading.text.words[position].sense_vectors(reading.model.parts());
    let total: f32 = vectors.own().map(|it| weight(it.sense)).sum();
    if reciprocal(total) == 0.0 {
        return Ok(Some(unit(&vectors.word.vector)));
    }
    let terms =
        vectors.own().map(|it| (weight(it.sense) / total * reciprocal(it.length), it.vector));
    Ok(Some(weighted_sum(vectors.word.vector.len(), terms)))
}

/// A word such as `e-mail` has no senses of its own, only the sum of its pieces.
fn of_pieces(reading: &Reading, pieces: &[usize], in_context: bool) -> Vector {
    let vector = |&piece: &usize| match in_context {
        true => reading.mixed(piece).vector,
        false => reading.text.words[piece].vector.clone(),
    };
    unit(&pieces.iter().map(vector).reduce(|a, b| a + b).unwrap_or_default())
}

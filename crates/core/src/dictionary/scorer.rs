//! From the evidence to a score for each candidate.
//!
//! A small network reads the window and says what it expects: a supersense, an inflection, a
//! direction among the concepts, and how much each feature matters here.
//!
//! ```text
//! slot(word)   = projection · unit(word) + the word's own row, if it is a common one
//! query        = usual + output · relu(hidden · [slot 1, …, slot 7, subject · nearby])
//! score(entry) = query · [features, supersense, inflection, concept's vector]
//! ```

use ndarray::{Array1, ArrayView1, s};

use super::{Candidate, Concept, Evidence, SLOTS, Slot, feature};
use crate::error::require;
use crate::file::{Reader, Writer};
use crate::network::{Affine, QuantisedAffine};
use crate::parts::Parts;
use crate::vector::{Vector, unit};
use crate::{LoadError, limits};

/// Bounds the work for one word, and keeps every score finite.
const MOST_UNITS: usize = 1024;
const NAMES: [&str; 5] = ["projection", "rows", "subject", "hidden", "output"];

/// A network's weights.
#[derive(Debug, Clone, PartialEq)]
pub struct Layers<T = Affine> {
    /// From a word's unit vector to its slot.
    pub projection: T,
    /// A row of weights for each of the first [`Slot::row`]s. The biases play no part.
    pub rows: T,
    /// From the sum of the nearby words to the last slot.
    pub subject: T,
    /// From all slots to the hidden units.
    pub hidden: T,
    /// From those to a [`Query`].
    pub output: T,
}

impl<T> Layers<T> {
    /// In the order of the fields.
    pub fn all(&self) -> [&T; 5] {
        [&self.projection, &self.rows, &self.subject, &self.hidden, &self.output]
    }
}

/// Weights for all that describes a candidate.
#[derive(Debug, Clone, Copy)]
pub struct Query<'a>(pub ArrayView1<'a, f32>);

impl Query<'_> {
    /// Where the weights of the supersenses start. Those of the [`feature`]s come before.
    pub const KINDS: usize = feature::COUNT;
    /// Where those of the inflections start.
    pub const INFLECTIONS: usize = Self::KINDS + Concept::KINDS;
    /// Where the direction starts, which takes the rest.
    pub const DIRECTION: usize = Self::INFLECTIONS + Candidate::INFLECTIONS;

    /// The score of a candidate with these features, supersense, inflection and vector.
    pub fn score(
        self,
        features: ArrayView1<f32>,
        kind: u8,
        inflection: usize,
        vector: ArrayView1<f32>,
    ) -> f32 {
        self.0.slice(s![..Self::KINDS]).dot(&features)
            + self.0[Self::KINDS + usize::from(kind)]
            + self.0[Self::INFLECTIONS + inflection]
            + self.0.slice(s![Self::DIRECTION..]).dot(&vector)
    }
}

/// Says what to look for in a word's candidates.
#[derive(Debug, Clone)]
pub struct Scorer {
    /// The query before the network has its say.
    usual: Array1<f32>,
    network: Option<Layers<QuantisedAffine>>,
}

impl Scorer {
    /// From the usual [`Query`], and a network that adds to it. That is kept at a byte a weight.
    pub fn new(usual: Array1<f32>, network: Option<&Layers>) -> Result<Self, LoadError> {
        let mut writer = Writer::default();
        writer.floats("query", &usual);
        for (name, layer) in NAMES.into_iter().zip(network.into_iter().flat_map(Layers::all)) {
            layer.write(&mut writer, name)?;
        }
        Self::read(&Reader::new(&writer.finish()?.into())?)
    }

    pub(super) fn read(reader: &Reader) -> Result<Self, LoadError> {
        let usual = reader.vector("query")?;
        let dim = usual.len().saturating_sub(Query::DIRECTION);
        require((1..=limits::DIM).contains(&dim), "the scorer's dimension is out of range")?;
        if !reader.has(NAMES[0]) {
            return Ok(Self { usual, network: None });
        }
        let [projection, rows, subject, hidden, output] =
            NAMES.map(|name| QuantisedAffine::read(reader, name));
        let network = Layers {
            projection: projection?,
            rows: rows?,
            subject: subject?,
            hidden: hidden?,
            output: output?,
        };
        let [width, rows, _, units, _] = network.all().map(|layer| layer.shape().0);
        let inputs = (SLOTS + 1).saturating_mul(width);
        let shapes =
            [(width, dim), (rows, width), (width, dim), (units, inputs), (usual.len(), units)];
        let fit = network.all().map(QuantisedAffine::shape) == shapes
            && [inputs, units].iter().all(|size| (1..=MOST_UNITS).contains(size));
        require(fit, "the scorer's layers do not fit together")?;
        Ok(Self { usual, network: Some(network) })
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.floats("query", &self.usual);
        for (name, layer) in NAMES.into_iter().zip(self.network.iter().flat_map(Layers::all)) {
            layer.write(writer, name);
        }
    }

    pub(super) fn dim(&self) -> usize {
        self.usual.len() - Query::DIRECTION
    }

    /// What the network reads: each slot of the window, and then the subject.
    pub(super) fn slots(&self, model: &Parts, evidence: &Evidence) -> Vec<Vec<f32>> {
        let Some(network) = &self.network else { return Vec::new() };
        let window = evidence.window.iter().map(|&slot| {
            let direction = match slot {
                Slot::Word(id) => unit(&model.words.row(id)),
                _ => Vector::zeros(self.dim()),
            };
            let mut values = network.projection.apply(&direction.to_vec());
            values.iter_mut().zip(network.rows.row(slot.row())).for_each(|(sum, own)| *sum += own);
            values
        });
        window.chain([network.subject.apply(&evidence.nearby.to_vec())]).collect()
    }

    /// How a query differs from the usual one.
    pub(super) fn unusual(&self, query: &Array1<f32>) -> Array1<f32> {
        query - &self.usual
    }

    /// The [`Query`] for some [`slots`](Self::slots).
    pub(super) fn query(&self, slots: &[Vec<f32>]) -> Array1<f32> {
        let Some(network) = &self.network else { return self.usual.clone() };
        let mut hidden = network.hidden.apply(&slots.concat());
        hidden.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        Array1::from(network.output.apply(&hidden)) + &self.usual
    }
}

//! The scorers `linear` and `window`, which weigh the [`Evidence`] by a query.
//!
//! In `window`, a small network reads the nearest words and says what it expects: a supersense, an inflection, a
//! direction among the concepts, and how much each feature matters here.
//!
//! ```text
//! slot(word)   = projection · unit(word) + the word's own row, if it is a common one
//! query        = usual + output · relu(hidden · [slot 1, …, slot 7, subject · nearby])
//! score(entry) = query · [features, supersense, inflection, concept's vector]
//! ```

use ndarray::{Array1, Array2, ArrayView1, s};
use polyseme_core::file::{Reader, Writer};
use polyseme_core::infer::{Reading, Target};
use polyseme_core::parts::Parts;
use polyseme_core::vector::{Vector, softmax, unit};
use polyseme_core::{Affine, LoadError, QuantisedAffine, limits, require};

use super::{Case, Evidence, Opinion, SLOTS, Scorer, Slot, Support, feature};
use crate::{Candidate, Concept};

pub(super) const LINEAR: &str = "linear";
pub(super) const WINDOW: &str = "window";

/// What is taken off the prior's weight, as the counts are of one old corpus.
const FLATTENING: f32 = 0.25;
/// And what more is taken off in the shortest texts. Running text keeps to a word's common
/// meanings, but someone who makes up a sentence is often after a rare one.
const MADE_UP_FLATTENING: f32 = 0.25;
/// In a text of this many words, half as much is.
const MADE_UP_WORDS: f32 = 14.0;
/// Bounds the work for one word, and keeps every score finite.
const MOST_UNITS: usize = 1024;
pub(super) const LAYERS: [&str; 5] = ["projection", "rows", "subject", "hidden", "output"];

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
pub struct QueryScorer {
    /// The query before the network has its say.
    usual: Array1<f32>,
    network: Option<Layers<QuantisedAffine>>,
}

impl QueryScorer {
    /// From the usual [`Query`], and a network that adds to it. That is kept at a byte a weight.
    pub fn new(usual: Array1<f32>, network: Option<&Layers>) -> Result<Self, LoadError> {
        let mut writer = Writer::default();
        writer.floats("query", &usual);
        for (name, layer) in LAYERS.into_iter().zip(network.into_iter().flat_map(Layers::all)) {
            layer.write(&mut writer, name)?;
        }
        Self::read(&Reader::new(&writer.finish()?.into())?, network.is_some())
    }

    pub(super) fn read(reader: &Reader, has_network: bool) -> Result<Self, LoadError> {
        let usual = reader.vector("query")?;
        let dim = usual.len().saturating_sub(Query::DIRECTION);
        require((1..=limits::DIM).contains(&dim), "the scorer's dimension is out of range")?;
        if !has_network {
            return Ok(Self { usual, network: None });
        }
        let [projection, rows, subject, hidden, output] =
            LAYERS.map(|name| QuantisedAffine::read(reader, name));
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

    /// What the network reads: each slot of the window, and then the subject.
    fn slots(&self, model: &Parts, evidence: &Evidence) -> Vec<Vec<f32>> {
        let Some(network) = &self.network else { return Vec::new() };
        let window = evidence.window.slots.iter().map(|&slot| {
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

    /// The [`Query`] for some [`slots`](Self::slots).
    fn query(&self, slots: &[Vec<f32>]) -> Array1<f32> {
        let Some(network) = &self.network else { return self.usual.clone() };
        let mut hidden = network.hidden.apply(&slots.concat());
        hidden.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        Array1::from(network.output.apply(&hidden)) + &self.usual
    }
}

impl Scorer for QueryScorer {
    fn kind(&self) -> &'static str {
        if self.network.is_some() { WINDOW } else { LINEAR }
    }

    fn write(&self, writer: &mut Writer) {
        writer.floats("query", &self.usual);
        for (name, layer) in LAYERS.into_iter().zip(self.network.iter().flat_map(Layers::all)) {
            layer.write(writer, name);
        }
    }

    fn dim(&self) -> usize {
        self.usual.len() - Query::DIRECTION
    }

    fn judge<'a>(
        &'a self,
        reading: &Reading,
        target: &Target,
        case: &Case,
    ) -> Box<dyn Opinion + 'a> {
        let evidence = Evidence::new(reading, target, case);
        let slots = self.slots(reading.model.parts(), &evidence);
        let query = self.query(&slots);
        let length = reading.text.words.len() as f32 / MADE_UP_WORDS;
        let flattening = FLATTENING + MADE_UP_FLATTENING / (1.0 + length.powi(4));
        let probabilities = weigh(case, &query, &evidence.features, flattening);
        Box::new(Hearing { scorer: self, evidence, slots, query, flattening, probabilities })
    }
}

/// p(entry | text) for each candidate.
fn weigh(case: &Case, query: &Array1<f32>, features: &Array2<f32>, flattening: f32) -> Array1<f32> {
    let score = |(row, (candidate, vector)): (usize, (&Candidate, &Vector))| {
        let (kind, features) =
            (case.lexicon.concept(candidate.entry.concept).kind, features.row(row));
        Query(query.view()).score(features, kind, candidate.inflection, vector.view())
            - flattening * features[feature::PRIOR]
    };
    let scores: Vector = case.candidates.iter().zip(&case.vectors).enumerate().map(score).collect();
    softmax(&scores)
}

/// One use, with all that went into its probabilities.
struct Hearing<'a> {
    scorer: &'a QueryScorer,
    evidence: Evidence,
    slots: Vec<Vec<f32>>,
    query: Array1<f32>,
    flattening: f32,
    probabilities: Array1<f32>,
}

impl Opinion for Hearing<'_> {
    fn probabilities(&self) -> &Array1<f32> {
        &self.probabilities
    }

    fn without_each_word(&self, case: &Case) -> Vec<(usize, Array1<f32>)> {
        let witnesses = self.evidence.witnesses.iter().enumerate();
        let in_text = witnesses.filter_map(|(index, witness)| Some((index, witness.position?)));
        let without = |(index, position)| {
            let slot = self.evidence.window.positions.iter().position(|&it| it == Some(position));
            let query = slot.filter(|_| !self.slots.is_empty()).map(|slot| {
                let mut slots = self.slots.clone();
                slots[slot].fill(0.0);
                self.scorer.query(&slots)
            });
            let features = self.evidence.features_without(index);
            (
                position,
                weigh(case, query.as_ref().unwrap_or(&self.query), &features, self.flattening),
            )
        };
        in_text.map(without).collect()
    }

    fn support(&self) -> Support<'_> {
        self.evidence.support()
    }

    /// The nearby words, and what the network expects of a word in this place, whichever it is.
    fn surroundings(&self) -> [Vector; 2] {
        [self.evidence.nearby.clone(), &self.query - &self.scorer.usual]
    }
}

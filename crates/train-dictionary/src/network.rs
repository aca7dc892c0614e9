//! The scorer's loss and its gradient. The forward pass is that of `polyseme_core`, in batches.
//!
//! ```text
//! loss = −ln Σ softmax(score)(c) over the right candidates c
//! ```

use ndarray::linalg::general_mat_mul;
use ndarray::{Array1, Array2, ArrayView2, Axis, Zip, aview1, s};
use polyseme_core::Affine;
use polyseme_meanings::scorer::{Layers, Query, SLOTS, Slot, feature};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::uses::{QUIRKS, Use};

/// The weights of the features that training starts from, and that a glossary keeps.
const UNTRAINED: [(usize, f32); 5] = [
    (feature::PRIOR, 0.7),
    (feature::CAPITALISED_NAME, 2.0),
    (feature::MIXED, 1.5),
    (feature::NEARBY, 6.0),
    (feature::BEST, 3.0),
];

/// The size of a network.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    /// The numbers in a slot.
    pub(crate) width: usize,
    /// How many [`Slot::row`]s have weights of their own.
    pub(crate) rows: usize,
    pub(crate) units: usize,
}

/// All that is learnt; or the gradient of all that; or the optimiser's memory of it.
#[derive(Debug, Clone)]
pub(crate) struct Weights {
    pub(crate) usual: Array1<f32>,
    quirks: Array1<f32>,
    pub(crate) layers: Option<Layers>,
}

/// The vectors that the network reads and does not change.
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a> {
    pub(crate) words: ArrayView2<'a, f32>,
    pub(crate) concepts: ArrayView2<'a, f32>,
}

impl Weights {
    /// The usual query before any training.
    pub(crate) fn untrained(dim: usize) -> Array1<f32> {
        let mut usual = Array1::zeros(Query::DIRECTION + dim);
        UNTRAINED.into_iter().for_each(|(feature, weight)| usual[feature] = weight);
        usual
    }

    /// The network starts by adding nothing to the usual query.
    pub(crate) fn initial(
        dim: usize,
        shape: Option<Shape>,
        random: &mut Xoshiro256PlusPlus,
    ) -> Self {
        let usual = Self::untrained(dim);
        let mut layer = |outputs, inputs, reach: f32| Affine {
            weights: Array2::from_shape_simple_fn((outputs, inputs), || {
                random.random_range(-reach..=reach)
            }),
            biases: Array1::zeros(outputs),
        };
        let layers = shape.map(|Shape { width, rows, units }| {
            let inputs = (SLOTS + 1) * width;
            Layers {
                projection: layer(width, dim, 0.3),
                rows: layer(rows, width, 0.1),
                subject: layer(width, dim, 0.3),
                hidden: layer(units, inputs, (3.0 / inputs as f32).sqrt()),
                output: layer(usual.len(), units, 0.0),
            }
        });
        Self { usual, quirks: Array1::zeros(QUIRKS), layers }
    }

    /// Guessing sees one feature alone, so what it learnt of their weights is no use.
    pub(crate) fn reset_features(&mut self) {
        let untrained = Self::untrained(0);
        self.usual.slice_mut(s![..Query::KINDS]).assign(&untrained.slice(s![..Query::KINDS]));
    }

    pub(crate) fn zeroed(&self) -> Self {
        let mut zeros = self.clone();
        zeros.arrays().into_iter().for_each(|array| array.fill(0.0));
        zeros
    }

    /// Every array. The first [`LINEAR`](Self::LINEAR) are no part of the network.
    pub(crate) fn arrays(&mut self) -> Vec<&mut [f32]> {
        let layers = self.layers.iter_mut().flat_map(
            |Layers { projection, rows, subject, hidden, output }| {
                [projection, rows, subject, hidden, output]
            },
        );
        let network = layers.flat_map(|it| [it.weights.as_slice_mut(), it.biases.as_slice_mut()]);
        [self.usual.as_slice_mut(), self.quirks.as_slice_mut()]
            .into_iter()
            .chain(network)
            .flatten()
            .collect()
    }

    pub(crate) const LINEAR: usize = 2;

    /// The mean loss of a batch, and its gradient. `keep` gives the factor on each of the network's
    /// inputs, for dropout.
    pub(crate) fn gradient(
        &self,
        batch: &[&Use],
        tables: Tables,
        keep: &Array2<f32>,
    ) -> (f32, Self) {
        let mut gradient = self.zeroed();
        let pass = self.layers.as_ref().map(|layers| Pass::forward(layers, batch, tables, keep));
        let mut queries = match &pass {
            Some(pass) => pass.output.clone(),
            None => Array2::zeros((batch.len(), self.usual.len())),
        };
        queries += &self.usual;

        let (mut loss, mut slopes) = (0.0, Array2::zeros(queries.dim()));
        for ((case, query), mut slope) in batch.iter().zip(queries.rows()).zip(slopes.rows_mut()) {
            let described = || case.choices.iter().zip(case.features.rows());
            let scores = described().map(|(it, features)| {
                let vector = tables.concepts.row(it.concept);
                let training_only = it.offset + self.quirks.dot(&aview1(&it.quirks));
                Query(query).score(features, it.kind, it.inflection, vector) + training_only
            });
            let (its_loss, score_slopes) = cross_entropy(scores.collect(), case);
            loss += its_loss / batch.len() as f32;
            for ((choice, features), by) in described().zip(score_slopes / batch.len() as f32) {
                slope.slice_mut(s![..Query::KINDS]).scaled_add(by, &features);
                slope[Query::KINDS + usize::from(choice.kind)] += by;
                slope[Query::INFLECTIONS + choice.inflection] += by;
                slope
                    .slice_mut(s![Query::DIRECTION..])
                    .scaled_add(by, &tables.concepts.row(choice.concept));
                gradient.quirks.scaled_add(by, &aview1(&choice.quirks));
            }
        }
        gradient.usual = slopes.sum_axis(Axis(0));
        if let (Some(pass), Some(layers), Some(into)) = (pass, &self.layers, &mut gradient.layers) {
            pass.backward(layers, batch, keep, &slopes, into);
        }
        (loss, gradient)
    }
}

/// The loss, and its slope for each score: p(c) − p(c | c is right).
fn cross_entropy(scores: Array1<f32>, case: &Use) -> (f32, Array1<f32>) {
    let is_right = |index: usize| case.choices[index].is_right;
    let right =
        Array1::from_shape_fn(scores.len(), |it| if is_right(it) { scores[it] } else { f32::MIN });
    let [(all, of_all), (right, of_right)] = [scores, right].map(|scores| {
        let highest = scores.fold(f32::MIN, |highest, &score| score.max(highest));
        let weights = scores.mapv(|score| (score - highest).exp());
        (highest + weights.sum().ln(), &weights / weights.sum())
    });
    (all - right, of_all - of_right)
}

/// What the network computed for a batch, with a row for each use.
struct Pass {
    /// But this has a row for each slot of each use.
    words: Array2<f32>,
    nearby: Array2<f32>,
    slots: Array2<f32>,
    hidden: Array2<f32>,
    output: Array2<f32>,
}

impl Pass {
    fn forward(layers: &Layers, batch: &[&Use], tables: Tables, keep: &Array2<f32>) -> Self {
        let (dim, width) = (tables.words.ncols(), layers.projection.biases.len());
        let mut words = Array2::zeros((batch.len() * SLOTS, dim));
        for (slot, mut row) in windows(batch).zip(words.rows_mut()) {
            if let Slot::Word(id) = slot {
                row.assign(&tables.words.row(id));
            }
        }
        let mut nearby = Array2::zeros((batch.len(), dim));
        nearby.rows_mut().into_iter().zip(batch).for_each(|(mut row, it)| row.assign(&it.nearby));

        let mut slots = Array2::zeros((batch.len(), (SLOTS + 1) * width));
        let projected = apply(&layers.projection, &words);
        for (index, (slot, values)) in windows(batch).zip(projected.rows()).enumerate() {
            let start = index % SLOTS * width;
            let mut place = slots.slice_mut(s![index / SLOTS, start..start + width]);
            place.assign(&values);
            if slot.row() < layers.rows.weights.nrows() {
                place += &layers.rows.weights.row(slot.row());
            }
        }
        slots.slice_mut(s![.., SLOTS * width..]).assign(&apply(&layers.subject, &nearby));
        slots *= keep;
        let hidden = apply(&layers.hidden, &slots).mapv_into(|unit| unit.max(0.0));
        Self { output: apply(&layers.output, &hidden), words, nearby, slots, hidden }
    }

    fn backward(
        self,
        layers: &Layers,
        batch: &[&Use],
        keep: &Array2<f32>,
        slopes: &Array2<f32>,
        into: &mut Layers,
    ) {
        let width = layers.projection.biases.len();
        learn(&mut into.output, slopes.view(), &self.hidden);
        let mut hidden = slopes.dot(&layers.output.weights);
        Zip::from(&mut hidden)
            .and(&self.hidden)
            .for_each(|slope, &unit| *slope *= f32::from(unit > 0.0));
        learn(&mut into.hidden, hidden.view(), &self.slots);

        let slots = hidden.dot(&layers.hidden.weights) * keep;
        let (window, subject) = slots.view().split_at(Axis(1), SLOTS * width);
        learn(&mut into.subject, subject, &self.nearby);
        let window = window.to_shape((batch.len() * SLOTS, width)).expect("the sizes are equal");
        learn(&mut into.projection, window.view(), &self.words);
        for (slot, slope) in windows(batch).zip(window.rows()) {
            if slot.row() < into.rows.weights.nrows() {
                into.rows.weights.row_mut(slot.row()).scaled_add(1.0, &slope);
            }
        }
    }
}

fn windows(batch: &[&Use]) -> impl Iterator<Item = Slot> {
    batch.iter().flat_map(|case| case.window)
}

fn apply(layer: &Affine, inputs: &Array2<f32>) -> Array2<f32> {
    inputs.dot(&layer.weights.t()) + &layer.biases
}

/// The gradient of a layer, from the slopes of its outputs.
fn learn(gradient: &mut Affine, slopes: ArrayView2<f32>, inputs: &Array2<f32>) {
    general_mat_mul(1.0, &slopes.t(), inputs, 0.0, &mut gradient.weights);
    gradient.biases = slopes.sum_axis(Axis(0));
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::uses::Choice;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let wave = |shape| Array2::from_shape_fn(shape, |(i, j)| ((7 * i + 3 * j) as f32).sin());
        let (words, concepts) = (wave((4, 3)), wave((3, 3)) * 0.5);
        let tables = Tables { words: words.view(), concepts: concepts.view() };
        let choice = |concept: usize| Choice {
            concept,
            kind: concept as u8,
            inflection: concept % 2,
            is_right: concept > 0,
            offset: -0.3,
            quirks: [concept as f32; QUIRKS],
        };
        let case = Use {
            window: [0, 1, 2, 3, 4, 5, 6].map(Slot::in_row),
            nearby: words.row(1).to_owned(),
            features: wave((3, feature::COUNT)) * 0.1,
            choices: (0..3).map(choice).collect(),
        };
        let (shape, mut random) =
            (Shape { width: 2, rows: 5, units: 4 }, Xoshiro256PlusPlus::seed_from_u64(1));
        let mut weights = Weights::initial(3, Some(shape), &mut random);
        weights.arrays().into_iter().flatten().for_each(|it| *it = random.random_range(-0.5..0.5));
        let keep = wave((1, (SLOTS + 1) * shape.width));

        let mut gradient = weights.gradient(&[&case], tables, &keep).1;
        for (index, &mut slope) in gradient.arrays().into_iter().flatten().enumerate() {
            let loss = |by: f32| {
                let mut moved = weights.clone();
                *moved.arrays().into_iter().flatten().nth(index).unwrap() += by;
                moved.gradient(&[&case], tables, &keep).0
            };
            let measured = (loss(0.002) - loss(-0.002)) / 0.004;
            assert!((measured - slope).abs() < 1e-3, "weight {index}: {slope}, not {measured}");
        }
    }
}

//! The scorer's weights and its loss. The scores are those of inference, for a batch at once.
//!
//! ```text
//! loss = −ln Σ softmax(score)(c) over the right candidates c
//! ```

use ndarray::{Array1, Array2, ArrayView2, Axis, s};
use polyseme_core::Affine;
use polyseme_fitting::{Matrix, Tape, Tensor};
use polyseme_meanings::scorer::{Layers, Query, SLOTS, Slot, feature};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::uses::{Choice, QUIRKS, Use};

/// The weights of the features that training starts from, and that a glossary keeps.
const UNTRAINED: [(usize, f32); 5] = [
    (feature::PRIOR, 0.7),
    (feature::CAPITALISED_NAME, 2.0),
    (feature::MIXED, 1.5),
    (feature::NEARBY, 6.0),
    (feature::BEST, 3.0),
];

/// How many of the [`initial`] matrices are no part of the network.
pub(crate) const LINEAR: usize = 2;

/// The size of a network.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    /// The numbers in a slot.
    pub(crate) width: usize,
    /// How many [`Slot::row`]s have weights of their own.
    pub(crate) rows: usize,
    pub(crate) units: usize,
}

/// What a scorer is made from.
pub(crate) struct Weights {
    pub(crate) usual: Array1<f32>,
    pub(crate) layers: Option<Layers>,
}

/// The vectors that the network reads and does not change.
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a> {
    pub(crate) words: ArrayView2<'a, f32>,
    pub(crate) concepts: &'a Matrix,
}

impl Weights {
    /// The usual query before any training.
    pub(crate) fn untrained(dim: usize) -> Array1<f32> {
        let mut usual = Array1::zeros(Query::DIRECTION + dim);
        UNTRAINED.into_iter().for_each(|(feature, weight)| usual[feature] = weight);
        usual
    }

    /// From matrices in the order of [`initial`].
    pub(crate) fn of(matrices: &[Matrix]) -> Self {
        let layer = |pair: &[Matrix]| Affine {
            weights: pair[0].t().as_standard_layout().into_owned(),
            biases: pair[1].row(0).to_owned(),
        };
        let layers = matrices[LINEAR..].split_first().map(|(rows, layers)| Layers {
            rows: Affine { weights: rows.to_owned(), biases: Array1::zeros(rows.nrows()) },
            projection: layer(&layers[0..2]),
            subject: layer(&layers[2..4]),
            hidden: layer(&layers[4..6]),
            output: layer(&layers[6..8]),
        });
        Self { usual: matrices[0].row(0).to_owned(), layers }
    }
}

/// All that is learnt: the usual query and the quirks' weights; then a network's own rows for common
/// words, and the weights and biases of its projection, subject, hidden and output layers.
///
/// The network starts by adding nothing to the usual query.
pub(crate) fn initial(
    dim: usize,
    shape: Option<Shape>,
    random: &mut Xoshiro256PlusPlus,
) -> Vec<Matrix> {
    let usual = Weights::untrained(dim).insert_axis(Axis(0));
    let mut matrices = vec![usual.into_shared(), Matrix::zeros((1, QUIRKS))];
    let Some(Shape { width, rows, units }) = shape else { return matrices };
    let mut drawn = |shape, reach: f32| {
        Matrix::from_shape_simple_fn(shape, || random.random_range(-reach..=reach))
    };
    matrices.push(drawn((rows, width), 0.1));
    let slots = (SLOTS + 1) * width;
    for (inputs, outputs, reach) in [
        (dim, width, 0.3),
        (dim, width, 0.3),
        (slots, units, (3.0 / slots as f32).sqrt()),
        (units, Query::DIRECTION + dim, 0.0),
    ] {
        matrices.extend([drawn((inputs, outputs), reach), Matrix::zeros((1, outputs))]);
    }
    matrices
}

/// Guessing sees one feature alone, so what it learnt of their weights is no use.
pub(crate) fn reset_features(matrices: &mut [Matrix]) {
    let untrained = Weights::untrained(0);
    matrices[0].slice_mut(s![0, ..Query::KINDS]).assign(&untrained.slice(s![..Query::KINDS]));
}

/// Some uses to learn from.
pub(crate) struct Batch<'a, 'tables> {
    pub(crate) uses: &'a [&'a Use],
    pub(crate) tables: Tables<'tables>,
    /// For each use, the factor on each of the network's inputs: its dropout.
    pub(crate) keep: Matrix,
}

impl Batch<'_, '_> {
    /// Of the mean loss, for matrices in the order of [`initial`].
    pub(crate) fn gradient(&self, matrices: &[Matrix]) -> Vec<Array2<f32>> {
        let (tape, weights) = Tape::new(matrices);
        tape.gradient(self.loss(&weights))
    }

    fn loss(&self, weights: &[Tensor]) -> Tensor {
        let queries = match weights[LINEAR..].split_first() {
            Some((rows, layers)) => self.network(rows, layers) + &weights[0],
            None => weights[0].look_up(vec![0; self.uses.len()]),
        };
        let scores = self.scores(&queries) + self.training_only(&weights[1]);
        let right = &scores + self.column(|choice| if choice.is_right { 0.0 } else { -1e30 });
        let lengths: Vec<usize> = self.uses.iter().map(|it| it.choices.len()).collect();
        (scores.log_sum_exp(&lengths) - right.log_sum_exp(&lengths)).mean()
    }

    /// What it adds to each use's query.
    fn network(&self, rows: &Tensor, layers: &[Tensor]) -> Tensor {
        let [projection, subject, hidden, output] =
            [0, 2, 4, 6].map(|at| move |inputs: Tensor| inputs.dot(&layers[at]) + &layers[at + 1]);
        let (uses, dim) = (self.uses.len(), self.tables.words.ncols());
        let windows = || self.uses.iter().flat_map(|it| it.window);
        let (mut words, mut nearby) =
            (Array2::zeros((uses * SLOTS, dim)), Array2::zeros((uses, dim)));
        for (slot, mut row) in windows().zip(words.rows_mut()) {
            if let Slot::Word(id) = slot {
                row.assign(&self.tables.words.row(id));
            }
        }
        nearby
            .rows_mut()
            .into_iter()
            .zip(self.uses)
            .for_each(|(mut row, it)| row.assign(&it.nearby));

        let window = projection(words.into()) + rows.look_up(windows().map(Slot::row).collect());
        let window = window.reshaped((uses, SLOTS * rows.value().ncols()));
        let slots = Tensor::joined(Axis(1), &[&window, &subject(nearby.into())]);
        output(hidden(slots * Tensor::from(self.keep.clone())).relu())
    }

    /// [`Query::score`] for each choice of each use, as a column.
    fn scores(&self, queries: &Tensor) -> Tensor {
        let uses = self.uses.iter().enumerate();
        let choices: Vec<_> =
            uses.flat_map(|(at, it)| it.choices.iter().map(move |it| (at, it))).collect();
        let features = self.uses.iter().flat_map(|it| it.features.rows());
        let mut described = Array2::zeros((choices.len(), Query::DIRECTION));
        for ((mut row, (_, choice)), features) in
            described.rows_mut().into_iter().zip(&choices).zip(features)
        {
            row.iter_mut().zip(features).for_each(|(to, from)| *to = *from);
            row[Query::KINDS + usize::from(choice.kind)] = 1.0;
            row[Query::INFLECTIONS + choice.inflection] = 1.0;
        }
        let descriptions = choices.iter().zip(0..).map(|(&(query, _), row)| (query, row));
        let concepts = choices.iter().map(|&(query, choice)| (query, choice.concept));
        let directions = queries.columns(Query::DIRECTION..queries.value().ncols());
        queries.columns(0..Query::DIRECTION).dot_rows(&described.into(), descriptions.collect())
            + directions.dot_rows(self.tables.concepts, concepts.collect())
    }

    /// What is added to each score in training alone.
    fn training_only(&self, quirks: &Tensor) -> Tensor {
        let quirk =
            |at: usize| self.column(|choice| choice.quirks[at]) * quirks.columns(at..at + 1);
        (0..QUIRKS).fold(self.column(|choice| choice.offset), |sum, at| sum + quirk(at))
    }

    /// A number for each choice of each use.
    fn column(&self, number: impl Fn(&Choice) -> f32) -> Tensor {
        let numbers = self.uses.iter().flat_map(|it| &it.choices).map(number);
        Array1::from_iter(numbers).insert_axis(Axis(1)).into()
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    fn wave(shape: (usize, usize)) -> Matrix {
        Matrix::from_shape_fn(shape, |(i, j)| ((7 * i + 3 * j) as f32).sin())
    }

    /// Two uses, in three dimensions.
    fn with_batch(test: impl Fn(&Batch)) {
        let (words, concepts) = (wave((4, 3)), wave((3, 3)) * 0.5);
        let choice = |concept: usize| Choice {
            concept,
            kind: concept as u8,
            inflection: concept % 2,
            is_right: concept > 0,
            offset: -0.3,
            quirks: [concept as f32; QUIRKS],
        };
        let [first, second] = [3, 2].map(|choices| Use {
            window: [0, 1, 2, 3, 4, 5, 6].map(Slot::in_row),
            nearby: words.row(choices - 2).to_owned(),
            features: &wave((choices, feature::COUNT)) * 0.1,
            choices: (0..choices).map(choice).collect(),
        });
        let tables = Tables { words: words.view(), concepts: &concepts };
        test(&Batch { uses: &[&first, &second], tables, keep: wave((2, (SLOTS + 1) * 2)) });
    }

    #[test]
    fn each_score_is_that_of_inference() {
        with_batch(|batch| {
            let queries = wave((2, Query::DIRECTION + 3));
            let scores = batch.scores(&queries.clone().into());
            let mut scores = scores.value().iter();
            for (case, query) in batch.uses.iter().zip(queries.rows()) {
                for (it, features) in case.choices.iter().zip(case.features.rows()) {
                    let vector = batch.tables.concepts.row(it.concept);
                    let expected = Query(query).score(features, it.kind, it.inflection, vector);
                    assert!((scores.next().unwrap() - expected).abs() < 1e-5);
                }
            }
        });
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        with_batch(|batch| {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
            let mut matrices = initial(3, Some(Shape { width: 2, rows: 5, units: 4 }), &mut random);
            matrices.iter_mut().flatten().for_each(|it| *it = random.random_range(-0.5..0.5));
            for (index, slope) in batch.gradient(&matrices).into_iter().flatten().enumerate() {
                let loss = |by: f32| {
                    let mut moved = matrices.clone();
                    *moved.iter_mut().flatten().nth(index).unwrap() += by;
                    batch.loss(&Vec::from_iter(moved.into_iter().map(Tensor::from))).value().sum()
                };
                let measured = (loss(0.002) - loss(-0.002)) / 0.004;
                assert!((measured - slope).abs() < 1e-3, "weight {index}: {slope}, not {measured}");
            }
        });
    }
}

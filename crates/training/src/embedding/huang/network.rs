//! The networks' scores for a batch, and the gradient of the ranking cost.
//!
//! ```text
//! score = v · max(0, W [context; last word] + b)
//! cost  = Σ max(0, 1 − score with the true last word + score with a corrupt one)
//! ```
//!
//! The hidden layer's input is a context's part plus a word's part. Each part is multiplied out
//! once, so a further corrupt word costs a window very little.

use fearless_simd::{Simd, f32x8, prelude::*};
use rand::RngExt;

use super::batch::{Batch, Context};
use super::matrix::{Matrix, add_scaled};
use crate::memory::LANES;
use crate::random::Random;

/// A network's weights, or the derivatives by them. Each matrix has a column for each hidden unit.
#[derive(Clone)]
pub(super) struct Network {
    pub context: Context,
    /// W, in two parts.
    pub for_context: Matrix,
    pub for_word: Matrix,
    /// b and v, of one row each.
    pub bias: Matrix,
    pub output: Matrix,
}

impl Network {
    /// The widths of a word and of the hidden layer are in SIMD vectors.
    pub fn zeros(context: Context, word_width: usize, hidden_width: usize) -> Self {
        let dim = word_width * LANES;
        let [for_context, for_word, bias, output] =
            [context.slots() * dim, dim, 1, 1].map(|rows| Matrix::zeros(rows, hidden_width));
        Self { context, for_context, for_word, bias, output }
    }

    /// Each vector of the context gets the last word's random weights, negated, and v is negative.
    /// The score so starts as a kind of nearness of word and context, which is learnt from much
    /// faster than a wholly random network's. The rows past `dim` are padding, and stay zero.
    pub fn start(&mut self, dim: usize, random: &mut Random) {
        let gain = match self.context {
            Context::Local(words) => (words as f32).sqrt().recip(),
            // A mean of many vectors is short.
            Context::Global => 3.0,
        };
        for row in self.for_word.rows_mut().take(dim) {
            row.as_flattened_mut().fill_with(|| random.random_range(-0.25..0.25));
        }
        let for_word = self.for_word.span(0..self.for_word.rows()).as_flattened();
        for (weight, word) in
            self.for_context.rows_mut().flatten().flatten().zip(for_word.iter().cycle())
        {
            *weight = -gain * word;
        }
        self.output.row_mut(0).fill([-0.2; LANES]);
    }

    pub fn matrices(&mut self) -> [&mut Matrix; 4] {
        [&mut self.for_context, &mut self.for_word, &mut self.bias, &mut self.output]
    }
}

/// The two parts of a hidden layer's input, and v; or the derivatives by them.
struct Hidden {
    /// A row for each window.
    contexts: Matrix,
    /// A row for each candidate.
    words: Matrix,
    output: Matrix,
}

/// A batch that has gone forward through the networks, whose scores add up, and back as far as
/// their hidden layers.
pub(super) struct Pass<'a> {
    batch: &'a Batch,
    networks: &'a [Network],
    /// The candidates' vectors.
    words: Matrix,
    /// For each network.
    contexts: Vec<Matrix>,
    slopes: Vec<Hidden>,
}

impl<'a> Pass<'a> {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, networks: &'a [Network], batch: &'a Batch) -> Self {
        let mut words = Matrix::zeros(batch.candidates().count(), batch.vectors.width);
        for (word, row) in words.rows_mut().zip(batch.candidates()) {
            word.copy_from_slice(batch.vectors.row(row));
        }
        let (mut contexts, mut hidden) = (Vec::new(), Vec::new());
        for network in networks {
            let inputs = network.context.gather(simd, batch);
            let mut layer = Hidden {
                contexts: Matrix::product(inputs.view(), network.for_context.view()),
                words: Matrix::product(words.view(), network.for_word.view()),
                output: network.output.clone(),
            };
            for window in layer.contexts.rows_mut() {
                add_scaled(simd, window, 1.0, network.bias.row(0));
            }
            contexts.push(inputs);
            hidden.push(layer);
        }
        Self { batch, networks, words, contexts, slopes: rank(simd, batch, &hidden) }
    }

    /// The cost's derivatives by the batch's vectors.
    #[inline(always)]
    pub fn by_vectors<S: Simd>(&self, simd: S) -> Matrix {
        let mut vectors = self.batch.vectors.zeros_like();
        for (network, slopes) in self.networks.iter().zip(&self.slopes) {
            let by_context =
                Matrix::product(slopes.contexts.view(), network.for_context.view().t());
            network.context.scatter(simd, self.batch, &by_context, &mut vectors);
            let by_word = Matrix::product(slopes.words.view(), network.for_word.view().t());
            for (candidate, row) in self.batch.candidates().enumerate() {
                add_scaled(simd, vectors.row_mut(row), 1.0, by_word.row(candidate));
            }
        }
        vectors
    }

    /// The cost's derivatives by the networks' weights.
    #[inline(always)]
    pub fn by_networks<S: Simd>(self, simd: S) -> Vec<Network> {
        let mut derivatives = Vec::new();
        for ((network, contexts), slopes) in
            self.networks.iter().zip(self.contexts).zip(self.slopes)
        {
            let mut bias = network.bias.zeros_like();
            for window in 0..contexts.rows() {
                add_scaled(simd, bias.row_mut(0), 1.0, slopes.contexts.row(window));
            }
            derivatives.push(Network {
                context: network.context,
                for_context: Matrix::product(contexts.view().t(), slopes.contexts.view()),
                for_word: Matrix::product(self.words.view().t(), slopes.words.view()),
                bias,
                output: slopes.output,
            });
        }
        derivatives
    }
}

/// Passes back the cost of each corrupt word that scores within 1 of the true one.
#[inline(always)]
fn rank<S: Simd>(simd: S, batch: &Batch, hidden: &[Hidden]) -> Vec<Hidden> {
    let zeros = |layer: &Hidden| Hidden {
        contexts: layer.contexts.zeros_like(),
        words: layer.words.zeros_like(),
        output: layer.output.zeros_like(),
    };
    let (mut slopes, mut too_near) = (Vec::from_iter(hidden.iter().map(zeros)), Vec::new());
    for window in 0..batch.ends.len() {
        let truth = score(simd, hidden, window, window);
        // Kept without a branch, which would be mispredicted half the time.
        too_near.clear();
        for rival in batch.rivals(window) {
            too_near.push(rival);
            let holds = score(simd, hidden, window, rival) <= truth - 1.0;
            too_near.truncate(too_near.len() - usize::from(holds));
        }
        for &rival in &too_near {
            pass_back(simd, hidden, &mut slopes, (window, rival), 1.0);
        }
        pass_back(simd, hidden, &mut slopes, (window, window), -(too_near.len() as f32));
    }
    slopes
}

#[inline(always)]
fn score<S: Simd>(simd: S, hidden: &[Hidden], window: usize, candidate: usize) -> f32 {
    let mut sum = f32x8::splat(simd, 0.0);
    for Hidden { contexts, words, output } in hidden {
        let parts = contexts.row(window).iter().zip(words.row(candidate));
        for ((context, word), output) in parts.zip(output.row(0)) {
            let input = f32x8::load_array_ref(simd, context) + f32x8::load_array_ref(simd, word);
            sum += input.max(0.0) * f32x8::load_array_ref(simd, output);
        }
    }
    sum.reduce_sum()
}

/// Adds `factor` times the derivatives of one score.
#[inline(always)]
fn pass_back<S: Simd>(
    simd: S,
    hidden: &[Hidden],
    slopes: &mut [Hidden],
    (window, candidate): (usize, usize),
    factor: f32,
) {
    let zero = f32x8::splat(simd, 0.0);
    for (Hidden { contexts, words, output }, slopes) in hidden.iter().zip(slopes) {
        let units = contexts.row(window).iter().zip(words.row(candidate)).zip(output.row(0));
        let by_parts =
            slopes.contexts.row_mut(window).iter_mut().zip(slopes.words.row_mut(candidate));
        let slopes = by_parts.zip(slopes.output.row_mut(0));
        for (((context, word), output), ((by_context, by_word), by_output)) in units.zip(slopes) {
            let input = f32x8::load_array_ref(simd, context) + f32x8::load_array_ref(simd, word);
            let slope =
                input.simd_gt(zero).select(f32x8::load_array_ref(simd, output) * factor, zero);
            for (sum, term) in
                [(by_context, slope), (by_word, slope), (by_output, input.max(zero) * factor)]
            {
                (f32x8::load_array_ref(simd, sum) + term).store_array(sum);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use ndarray::{Array1, Array2, s};
    use rand::SeedableRng;

    use super::*;

    const WORDS: usize = 8;
    const CORRUPT_WORDS: usize = 4;

    fn numbers(matrix: &mut Matrix) -> &mut [f32] {
        matrix.span_mut(0..matrix.rows()).as_flattened_mut()
    }

    fn precise(matrix: &Matrix) -> Array2<f64> {
        matrix.view().mapv(f64::from)
    }

    /// The definition, a window at a time: the cost of each pair of a window and a corrupt word.
    fn costs(batch: &Batch, networks: &mut [Network]) -> Vec<f64> {
        let vectors = precise(&batch.vectors);
        let context = |kind, end: usize| -> Array1<f64> {
            match kind {
                Context::Local(words) => (1..=words)
                    .rev()
                    .map(|back| end.checked_sub(back))
                    .flat_map(|row| row.map_or(vec![0.0; LANES], |row| vectors.row(row).to_vec()))
                    .collect(),
                Context::Global => {
                    let mut idf: Array1<f64> = batch.idf.iter().map(|&it| it.into()).collect();
                    idf[end] = 0.0;
                    idf.dot(&vectors.slice(s![..WORDS, ..])) / idf.sum()
                }
            }
        };
        let networks: Vec<_> = networks
            .iter_mut()
            .map(|it| (it.context, it.matrices().map(|it| precise(it))))
            .collect();
        let score = |end, last: usize| {
            let scores = networks.iter().map(|(kind, [for_context, for_word, bias, output])| {
                let input = context(*kind, end).dot(for_context) + vectors.row(last).dot(for_word);
                (input + bias.row(0)).mapv(|unit| unit.max(0.0)).dot(&output.row(0))
            });
            scores.sum::<f64>()
        };
        let pairs = batch.ends.iter().enumerate().flat_map(|(window, &end)| {
            (0..batch.negatives).map(move |next| (end, WORDS + (window + next) % CORRUPT_WORDS))
        });
        pairs.map(|(end, corrupt)| (1.0 - score(end, end) + score(end, corrupt)).max(0.0)).collect()
    }

    fn all<'a>(vectors: &'a mut Matrix, networks: &'a mut [Network]) -> Vec<&'a mut f32> {
        networks.iter_mut().flat_map(Network::matrices).chain([vectors]).flat_map(numbers).collect()
    }

    #[test]
    fn the_derivatives_agree_with_numerical_ones() {
        let (local, global) = (Context::Local(5), Context::Global);
        let mut random = Random::seed_from_u64(1);
        for (contexts, level) in [
            (vec![local], Level::new()),
            (vec![global], Level::new()),
            (vec![local, global], Level::new()),
            (vec![local, global], Level::baseline()),
        ] {
            let idf = vec![0.1, 2.0, 1.0, 3.0, 0.5, 4.0, 1.5, 2.5];
            let (vectors, ends) =
                (Matrix::zeros(WORDS + CORRUPT_WORDS, 1), vec![0, 1, 2, 3, 5, 6, 7]);
            let mut batch = Batch { vectors, idf, ends, negatives: 3 };
            let network = |context| Network::zeros(context, 1, 8);
            let mut networks: Vec<_> = contexts.into_iter().map(network).collect();
            // Some margins must hold, and some fail.
            let mixed = |costs: Vec<f64>| costs.contains(&0.0) && costs.iter().any(|&it| it > 0.0);
            while !mixed(costs(&batch, &mut networks)) {
                for value in all(&mut batch.vectors, &mut networks) {
                    *value = random.random_range(-1.0..1.0);
                }
            }

            let (mut by_vectors, mut by_networks) = dispatch!(level, simd => {
                let pass = Pass::new(simd, &networks, &batch);
                (pass.by_vectors(simd), pass.by_networks(simd))
            });
            let slopes = all(&mut by_vectors, &mut by_networks);
            // Every vector's numbers, which come last, and a spread of the weights.
            let first_vector = slopes.len() - (WORDS + CORRUPT_WORDS) * LANES;
            for index in (0..first_vector).step_by(13).chain(first_vector..slopes.len()) {
                let [(down, low), (up, high)] = [-1e-6, 1e-6].map(|nudge| {
                    let (mut batch, mut networks) = (batch.clone(), networks.clone());
                    let value = all(&mut batch.vectors, &mut networks).swap_remove(index);
                    *value += nudge;
                    (f64::from(*value), costs(&batch, &mut networks).iter().sum::<f64>())
                });
                let expected = (high - low) / (up - down);
                assert!((f64::from(*slopes[index]) - expected).abs() < 1e-3, "number {index}");
            }
        }
    }
}

//! GloVe (Pennington et al., 2014): vectors whose products fit the logarithms of co-occurrences.
//!
//! ```text
//! cost = Σ ½ f(X) (word · context + word's bias + context's bias − ln X)²
//! f(X) = min(1, X / FULL_WEIGHT)^¾
//! ```

mod counts;

use fearless_simd::{Level, Simd, dispatch};

use super::adagrad::{AdaptiveRow, AdaptiveToken, dot};
use super::examples::Examples;
use super::learner::Trainable;
use super::weights::{PaddedRows, Parameters, Weights};
use crate::error::Result;
use crate::memory::{LANES, Lanes};
use crate::progress::Stage;
use crate::random::{Purpose, Random, stream};
use crate::run::Run;
use crate::settings::VectorPlan;
use counts::{Count, Counter, Counts};

/// The count from which a cell has its full weight.
const FULL_WEIGHT: f32 = 10.0;
/// AdaGrad's history before the first step.
const PRIOR: f32 = 1.0;
/// Meetings held in memory while counting: 400 MB.
const MOST_PENDING: usize = 1 << 25;
const BATCH_CELLS: usize = 1024;
/// How many cells ahead rows are fetched from memory.
const LOOK_AHEAD: usize = 4;

pub(super) struct Glove<'a> {
    dim: usize,
    examples: &'a Examples<'a>,
    counts: Counts,
}

impl<'a> Glove<'a> {
    pub fn new(run: &Run, plan: &VectorPlan, examples: &'a Examples) -> Result<Self> {
        run.progress.begin(Stage::Counting, 0, Some(examples.passages() as u64));
        let mut counter = Counter::new(run.work.scratch(), plan.window, MOST_PENDING)?;
        let mut random = stream(run.seed, Purpose::Thinning, 0, 0);
        for passage in 0..examples.passages() {
            let survivors = examples.read(passage, |word| examples.survives(word, &mut random));
            counter.add(&Vec::from_iter(survivors.map(|(_, token)| token)))?;
            run.progress.advance(1);
        }
        let counts = counter.finish()?;
        run.progress.end();
        Ok(Self { dim: plan.dim, examples, counts })
    }

    #[inline(always)]
    fn rows<'b>(&self, shared: Parameters<'b>, cell: &Count) -> Rows<'b> {
        let (_, token) = self.examples.labelled(cell.label);
        (AdaptiveToken::new(shared.inputs, token), AdaptiveRow::new(shared.outputs, cell.context))
    }

    #[inline(always)]
    fn learn_cells<S: Simd>(&self, simd: S, shared: Parameters, cells: &[Count], rate: f32) {
        let mut fit = Fit::new(self.dim, rate);
        for (index, cell) in cells.iter().enumerate() {
            if let Some(coming) = cells.get(index + LOOK_AHEAD) {
                let (token, context) = self.rows(shared, coming);
                token.prefetch();
                context.prefetch();
            }
            fit.step(simd, self.rows(shared, cell), cell.count);
        }
    }
}

impl Trainable for Glove<'_> {
    fn batches(&self) -> usize {
        self.counts.cells.len().div_ceil(BATCH_CELLS)
    }

    fn first_weights(&self, random: &mut Random) -> Result<Weights> {
        let whole_vectors = self.examples.output_rows();
        let mut inputs = PaddedRows::adaptive(self.examples.input_rows(), self.dim)?;
        let mut outputs = PaddedRows::adaptive(whole_vectors, self.dim)?;
        for table in [&mut inputs, &mut outputs] {
            table.randomise(whole_vectors, 2.0 * self.dim as f32, random);
        }
        Ok(Weights { inputs, outputs })
    }

    fn learn(
        &self,
        shared: Parameters,
        batches: &[usize],
        rate: f32,
        _: &mut Random,
    ) -> Result<()> {
        let level = Level::new();
        for cells in batches.iter().filter_map(|&it| self.counts.cells.chunks(BATCH_CELLS).nth(it))
        {
            dispatch!(level, simd => self.learn_cells(simd, shared, cells, rate));
        }
        Ok(())
    }
}

/// A cell's word and its context.
type Rows<'a> = (AdaptiveToken<'a>, AdaptiveRow<'a>);

/// One thread's working copies.
struct Fit {
    word: Vec<Lanes>,
    context: Vec<Lanes>,
    dim: f32,
    rate: f32,
}

impl Fit {
    fn new(dim: usize, rate: f32) -> Self {
        let vector = vec![[0.0; LANES]; dim.div_ceil(LANES)];
        Self { word: vector.clone(), context: vector, dim: dim as f32, rate }
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, (token, context_row): Rows, count: f32) {
        let Self { ref mut word, ref mut context, dim, rate } = *self;
        word.fill([0.0; LANES]);
        context.fill([0.0; LANES]);
        token.add_to(simd, word);
        context_row.add_to(simd, context);
        // A sense is far rarer than its word, so it has a bias of its own.
        let biased = [token.offset.unwrap_or(token.word), context_row];

        let error = dot(simd, word, context) + biased[0].bias() + biased[1].bias() - count.ln();
        let share = (count / FULL_WEIGHT).min(1.0);
        let slope = (share * share.sqrt()).sqrt() * error;

        let square = slope * slope / dim;
        let word_damping = token.word.damping(square * dot(simd, context, context), PRIOR);
        let context_damping = context_row.damping(square * dot(simd, word, word), PRIOR);
        token.add(simd, -rate * word_damping * slope, context);
        context_row.add(simd, -rate * context_damping * slope, word);
        for row in biased {
            row.descend_bias(slope, rate, PRIOR);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::embedding::examples::Token;

    const DIM: usize = 11;

    #[test]
    fn a_step_follows_the_numerical_gradient_of_the_cost() {
        // The word, its offset and the context, and then the sense's bias and the context's.
        let read = |table: &mut PaddedRows| {
            let mut all: Vec<f64> = table.rows_mut().flatten().map(|it| f64::from(*it)).collect();
            all.extend([1, 2].map(|row| f64::from(AdaptiveRow::new(table.shared(), row).bias())));
            all
        };
        for (count, level) in [(3.0, Level::new()), (500.0, Level::baseline())] {
            let cost = |all: &[f64]| {
                let product: f64 =
                    (0..DIM).map(|i| (all[i] + all[DIM + i]) * all[2 * DIM + i]).sum();
                let error = product + all[3 * DIM] + all[3 * DIM + 1] - f64::ln(count);
                (count / f64::from(FULL_WEIGHT)).min(1.0).powf(0.75) * error * error / 2.0
            };
            let mut table = PaddedRows::adaptive(3, DIM).unwrap();
            table.randomise(3, 2.0, &mut Random::seed_from_u64(1));
            let before = read(&mut table);
            let (shared, rate) = (table.shared(), 0.1);
            let token = AdaptiveToken::new(shared, Token { input: 0, offset: Some(1), output: 0 });
            let rows = (token, AdaptiveRow::new(shared, 2));
            dispatch!(level, simd => Fit::new(DIM, rate).step(simd, rows, count as f32));
            let after = read(&mut table);

            let slope = |index: usize| {
                let [mut up, mut down] = [before.clone(), before.clone()];
                (up[index], down[index]) = (before[index] + 1e-5, before[index] - 1e-5);
                (cost(&up) - cost(&down)) / 2e-5
            };
            let ends = [0, DIM, 2 * DIM, 3 * DIM, 3 * DIM + 1, 3 * DIM + 2];
            for part in ends.windows(2).map(|it| it[0]..it[1]) {
                let squares: f64 = part.clone().map(|index| slope(index).powi(2)).sum();
                let history = f64::from(PRIOR) + squares / part.len() as f64;
                for index in part {
                    let expected = before[index] - f64::from(rate) * slope(index) / history.sqrt();
                    assert!((after[index] - expected).abs() < 1e-5, "{index} at count {count}");
                }
            }
        }
    }
}

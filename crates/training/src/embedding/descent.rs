//! One gradient step on a tile. With predictors X and targets Y as rows:
//!
//! ```text
//! G = rate × weight × (label − σ(X Yᵀ))      X += G Y      Y += Gᵀ X
//! ```

use std::cell::Cell;

use fearless_simd::{Simd, f32x8, prelude::*};

use super::examples::Token;
use super::kernels::{
    Column, Row, across, add, add_mixture, dots, gather, gather_sum, sigmoid, squared_lengths,
    sum_each,
};
use super::tile::{Tile, totals};
use super::weights::Parameters;
use crate::error::Result;
use crate::memory::{Buffer, LANES, Lanes, SharedMatrix};

/// About the most that one block may move a score, in either of its two updates.
const MAX_SCORE_CHANGE: f32 = 5.0;

/// One thread's working copies.
pub(super) struct Descent {
    predictors: Buffer<Column>,
    block: Buffer<Column>,
    /// A row for each predictor.
    rows: Buffer<Lanes>,
}

impl Descent {
    pub fn new(width: usize) -> Result<Self> {
        Ok(Self {
            predictors: Buffer::zeroed(width)?,
            block: Buffer::zeroed(width)?,
            rows: Buffer::zeroed(LANES * width)?,
        })
    }

    /// Learns from `tile`, and meanwhile fetches the rows that `next` will need.
    #[inline(always)]
    pub fn step<S: Simd>(
        &mut self,
        simd: S,
        shared: Parameters,
        tile: &Tile,
        next: &Tile,
        rate: f32,
    ) {
        let (predictors, block) = (&mut *self.predictors, &mut *self.block);
        let rows = Cell::from_mut(&mut *self.rows).as_slice_of_cells();
        if tile.mixture.is_empty() {
            gather_tokens(simd, predictors, shared.inputs, &tile.inputs);
        } else {
            average_tokens(simd, predictors, shared.inputs, tile, block, rows);
        }

        let squared_lengths = squared_lengths(simd, predictors);

        clear(rows);
        let mut coming_targets = next.targets.iter().map(|target| shared.outputs.row(target.row));
        let coming_rows = next.inputs.iter().flat_map(|token| [Some(token.input), token.offset]);
        let mut coming_inputs = coming_rows.flatten().map(|row| shared.inputs.row(row));
        for targets in tile.targets.as_chunks::<LANES>().0 {
            let mut gradients = [[0.0; LANES]; LANES];
            for (slot, target) in targets.iter().enumerate() {
                let row = shared.outputs.row(target.row);
                let coming = coming_targets.next().unwrap_or(row);
                gradients[slot] = dots(simd, row, predictors, (block, slot), coming).to_array();
            }
            for (gradient, target) in gradients.iter_mut().zip(targets) {
                let predicted = sigmoid(simd, f32x8::load_array(simd, *gradient));
                let error = f32x8::splat(simd, target.label) - predicted;
                *gradient = (error * f32x8::load_array(simd, target.weights) * rate).to_array();
            }
            restrain(simd, &mut gradients, squared_lengths);
            for (gradient, target) in gradients.iter().zip(targets) {
                add_mixture(simd, shared.outputs.row(target.row), *gradient, predictors, None);
            }
            for (slot, step) in rows.chunks_exact(block.len()).enumerate() {
                add_mixture(simd, step, across(&gradients, slot), block, coming_inputs.next());
            }
        }

        let steps = rows.chunks_exact(block.len());
        if tile.mixture.is_empty() {
            for (token, step) in tile.inputs.iter().zip(steps) {
                add(simd, shared.inputs.row(token.input), step);
                if let Some(offset) = token.offset {
                    add(simd, shared.inputs.row(offset), step);
                }
            }
        } else {
            // As in word2vec, each neighbour takes the mean's whole step, not its share of it.
            steps.enumerate().for_each(|(slot, step)| gather(block, slot, step));
            for (token, &weights) in tile.inputs.iter().zip(&tile.mixture) {
                add_mixture(simd, shared.inputs.row(token.input), weights, block, None);
                if let Some(offset) = token.offset {
                    add_mixture(simd, shared.inputs.row(offset), weights, block, None);
                }
            }
        }
    }
}

/// Word2vec takes its pairs in turn, and each step sees the one before. A tile takes them at once,
/// so a score that is far out could be thrown further out on the other side, again and again. A
/// gradient g moves a score by about g |x|², and this scales down any target or predictor whose
/// gradients add up to too much.
#[inline(always)]
fn restrain<S: Simd>(simd: S, gradients: &mut [Lanes; LANES], squared_lengths: f32x8<S>) {
    let limit = f32x8::splat(simd, MAX_SCORE_CHANGE);
    let mut changes = [limit; LANES];
    let mut by_predictor = f32x8::splat(simd, 0.0);
    for (change, gradient) in changes.iter_mut().zip(&*gradients) {
        *change = f32x8::load_array_ref(simd, gradient).abs() * squared_lengths;
        by_predictor += *change;
    }
    let by_target = sum_each(changes);
    if by_target.max(by_predictor).simd_gt(limit).any_true() {
        for (gradient, by_target) in gradients.iter_mut().zip(by_target.to_array()) {
            let scale = limit / by_predictor.max(by_target).max(limit);
            (f32x8::load_array_ref(simd, gradient) * scale).store_array(gradient);
        }
    }
}

/// Puts the vectors of up to eight tokens into `block`, and zeros after them.
#[inline(always)]
fn gather_tokens<S: Simd>(simd: S, block: &mut [Column], inputs: SharedMatrix, tokens: &[Token]) {
    if tokens.len() < LANES {
        block.fill(Column::default());
    }
    for (slot, token) in tokens.iter().enumerate().take(LANES) {
        match token.offset {
            Some(offset) => {
                gather_sum(simd, block, slot, inputs.row(token.input), inputs.row(offset))
            }
            None => gather(block, slot, inputs.row(token.input)),
        }
    }
}

/// CBOW's predictors: weighted means of the tile's inputs. Overwrites `block` and `rows`.
#[inline(always)]
fn average_tokens<S: Simd>(
    simd: S,
    predictors: &mut [Column],
    inputs: SharedMatrix,
    tile: &Tile,
    block: &mut [Column],
    rows: &Row,
) {
    let totals = totals(tile.mixture.iter());
    clear(rows);
    for (tokens, mixture) in tile.inputs.chunks(LANES).zip(tile.mixture.chunks(LANES)) {
        gather_tokens(simd, block, inputs, tokens);
        let mut weights = [[0.0; LANES]; LANES];
        weights[..mixture.len()].copy_from_slice(mixture);
        for (slot, mean) in rows.chunks_exact(block.len()).enumerate() {
            // A predictor with any neighbour has an adjacent one, whose weight is 1.
            let shares = across(&weights, slot).map(|weight| weight / totals[slot].max(1.0));
            add_mixture(simd, mean, shares, block, None);
        }
    }
    for (slot, mean) in rows.chunks_exact(block.len()).enumerate() {
        gather(predictors, slot, mean);
    }
}

#[inline(always)]
fn clear(rows: &Row) {
    rows.iter().for_each(|values| values.set([0.0; LANES]));
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use ndarray::{Array1, Array2};
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::random::Random;
    use crate::settings::{Embedding, Objective, Settings, VectorPlan};

    const ROWS: usize = 40;
    const WIDTH: usize = 3;
    const RATE: f32 = 0.02;

    /// The scalar twin, and the definition: word2vec's step for one pair at a time, averaged over
    /// every reach of the window and every word of the pool. Returns the changes to both matrices.
    fn word2vec(
        plan: &VectorPlan,
        [inputs, outputs]: &[Array2<f32>; 2],
        passage: &[Token],
        first: usize,
        pool: &[u32],
    ) -> [Array2<f32>; 2] {
        let [mut input_steps, mut output_steps] = [(); 2].map(|()| Array2::zeros(inputs.dim()));
        let rows = |token: Token| [Some(token.input), token.offset].into_iter().flatten();
        let mut predict = |from: &[(Token, f32)], to: Token, weight: f32| {
            let total: f32 = from.iter().map(|(_, share)| share).sum();
            let mut predictor = Array1::zeros(inputs.ncols());
            for &(token, share) in from {
                rows(token)
                    .for_each(|it| predictor.scaled_add(share / total, &inputs.row(it as _)));
            }
            let each = plan.negatives as f32 / pool.len() as f32;
            let noise = pool.iter().map(|&row| (row, 0.0, each));
            for (row, label, times) in noise.chain([(to.output, 1.0, 1.0)]) {
                let target = outputs.row(row as usize);
                let error = label - 1.0 / (1.0 + (-predictor.dot(&target)).exp());
                let gradient = RATE * weight * times * error;
                output_steps.row_mut(row as usize).scaled_add(gradient, &predictor);
                for &(token, share) in from {
                    for row in rows(token) {
                        input_steps.row_mut(row as usize).scaled_add(gradient * share, &target);
                    }
                }
            }
        };
        for centre in first..passage.len().min(first + LANES) {
            let neighbours = (1..=plan.window).flat_map(|reach| {
                let within = move |&other: &usize| (1..=reach).contains(&other.abs_diff(centre));
                (0..passage.len()).filter(within).map(|it| (passage[it], 1.0 / plan.window as f32))
            });
            if plan.embedding == Objective::Cbow {
                predict(&neighbours.collect::<Vec<_>>(), passage[centre], 1.0);
            } else {
                neighbours.for_each(|(to, weight)| predict(&[(passage[centre], 1.0)], to, weight));
            }
        }
        [input_steps, output_steps]
    }

    #[test]
    fn a_tile_takes_the_step_that_word2vec_takes_on_average() {
        let mut random = Random::seed_from_u64(1);
        let before = [(); 2].map(|()| {
            Array2::from_shape_simple_fn((ROWS, WIDTH * LANES), || random.random_range(-0.5..0.5))
        });
        let token =
            |row| Token { input: row, offset: (row % 3 == 0).then_some(20 + row), output: row };
        let passage: Vec<Token> = (0..19).map(token).collect();

        for embedding in [Embedding::Skipgram, Embedding::Cbow] {
            let plan = Settings { embedding, ..Settings::default() }.plan(0).vectors;
            for (first, level) in
                [(0, Level::new()), (8, Level::new()), (8, Level::baseline()), (16, Level::new())]
            {
                let mut tile = Tile::default();
                tile.arrange(&plan, &passage, first, 20..);
                let noise = tile.targets.iter().filter(|target| target.label == 0.0);
                let pool: Vec<u32> = noise.map(|target| target.row).collect();
                let expected = word2vec(&plan, &before, &passage, first, &pool);

                let mut after = before.clone();
                let [inputs, outputs] = after.each_mut().map(|matrix| {
                    SharedMatrix::new(matrix.as_slice_mut().unwrap().as_chunks_mut().0, WIDTH)
                });
                let (shared, mut descent) =
                    (Parameters { inputs, outputs }, Descent::new(WIDTH).unwrap());
                dispatch!(level, simd => descent.step(simd, shared, &tile, &tile, RATE));

                let length = |matrix: &Array2<f32>| matrix.pow2().sum().sqrt();
                for ((after, before), expected) in after.iter().zip(&before).zip(&expected) {
                    let error = length(&(after - before - expected)) / length(expected);
                    assert!(error < 0.005, "{embedding:?} from {first}: {error}");
                }
            }
        }
    }
}

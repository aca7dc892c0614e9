//! One gradient step on a tile. With predictors X and targets Y as rows:
//!
//! ```text
//! G = rate × weight × (label − σ(X Yᵀ))      X += G Y      Y += Gᵀ X
//! ```

use std::cell::Cell;

use fearless_simd::{Simd, f32x8, prelude::*};

use super::kernels::{Column, Row, across, add, add_mixture, dots, gather, gather_sum, sigmoid};
use super::tile::{Tile, Token, totals};
use crate::error::Result;
use crate::memory::{Buffer, LANES, Lanes, SharedMatrix, prefetch};

/// The vectors being learnt.
#[derive(Clone, Copy)]
pub(super) struct Parameters<'a> {
    pub inputs: SharedMatrix<'a>,
    pub outputs: SharedMatrix<'a>,
}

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

        clear(rows);
        let mut coming_targets = next.targets.iter().map(|target| shared.outputs.row(target.row));
        let coming_rows = next.inputs.iter().flat_map(|token| [Some(token.input), token.offset]);
        let mut coming_inputs = coming_rows.flatten().map(|row| shared.inputs.row(row));
        for targets in tile.targets.as_chunks::<LANES>().0 {
            let mut gradients = [[0.0; LANES]; LANES];
            for (slot, target) in targets.iter().enumerate() {
                let row = shared.outputs.row(target.row);
                gather(block, slot, row);
                gradients[slot] = dots(simd, row, predictors).to_array();
                prefetch(coming_inputs.next().unwrap_or_default());
            }
            for (gradient, target) in gradients.iter_mut().zip(targets) {
                let predicted = sigmoid(simd, f32x8::load_array(simd, *gradient));
                let error = f32x8::splat(simd, target.label) - predicted;
                *gradient = (error * f32x8::load_array(simd, target.weights) * rate).to_array();
            }
            for (gradient, target) in gradients.iter().zip(targets) {
                add_mixture(simd, shared.outputs.row(target.row), *gradient, predictors);
                prefetch(coming_targets.next().unwrap_or_default());
            }
            for (slot, step) in rows.chunks_exact(block.len()).enumerate() {
                add_mixture(simd, step, across(&gradients, slot), block);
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
                add_mixture(simd, shared.inputs.row(token.input), weights, block);
                if let Some(offset) = token.offset {
                    add_mixture(simd, shared.inputs.row(offset), weights, block);
                }
            }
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
            add_mixture(simd, mean, shares, block);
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

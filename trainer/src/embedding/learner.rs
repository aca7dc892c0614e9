//! Epochs of lock-free stochastic gradient descent over the corpus.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::descent::{Descent, Parameters};
use super::examples::Examples;
use super::tile::Tile;
use crate::checkpoint::{Autosave, Checkpoint, Tensor};
use crate::error::{Error, Result};
use crate::memory::{Buffer, LANES, Lanes, SharedMatrix};
use crate::progress::Stage;
use crate::random::{Purpose, stream};
use crate::run::Run;
use crate::settings::VectorPlan;

/// Passages that share a random stream and a learning rate.
const BLOCK_PASSAGES: usize = 64;
/// Blocks between chances to save.
const ROUND_BLOCKS: usize = 512;
/// Healthy components stay below 10.
const MAX_COMPONENT: f32 = 1000.0;

/// Input and output vectors, as rows padded with zeros to `width` SIMD vectors.
pub(super) struct Weights {
    pub inputs: Buffer<Lanes>,
    pub outputs: Buffer<Lanes>,
    pub width: usize,
}

impl Weights {
    /// Small random vectors for the first `random_rows` inputs, and zeros for all else.
    pub fn new(
        dim: usize,
        [inputs, outputs]: [usize; 2],
        random_rows: usize,
        seed: u64,
    ) -> Result<Self> {
        let width = dim.div_ceil(LANES);
        let mut inputs = Buffer::<Lanes>::zeroed(inputs * width)?;
        let mut random = stream(seed, Purpose::FirstVectors, 0, 0);
        for row in inputs.chunks_mut(width).take(random_rows) {
            row.as_flattened_mut()[..dim].fill_with(|| random.random_range(-1.0..1.0) / dim as f32);
        }
        Ok(Self { inputs, outputs: Buffer::zeroed(outputs * width)?, width })
    }

    fn tensors(&self) -> Vec<Tensor<'_>> {
        let tensor = |name, rows| {
            let values: &[f32] = <[Lanes]>::as_flattened(rows);
            Tensor::new(name, values, &[values.len()])
        };
        vec![tensor("inputs", &self.inputs), tensor("outputs", &self.outputs)]
    }

    fn restore(&mut self, saved: &Checkpoint) -> Result<usize> {
        for (name, rows) in [("inputs", &mut self.inputs), ("outputs", &mut self.outputs)] {
            let (values, saved_values) = (rows.as_flattened_mut(), saved.get(name)?);
            if values.len() != saved_values.len() {
                return Err(saved.damaged());
            }
            values.copy_from_slice(saved_values);
        }
        saved.steps_done()
    }

    fn diverged(&self) -> bool {
        let sound = |sound, value: &f32| sound & (value.abs() < MAX_COMPONENT);
        !self.inputs.as_flattened().par_chunks(1 << 16).all(|chunk| chunk.iter().fold(true, sound))
    }
}

pub(super) struct Learner<'a> {
    pub run: &'a Run<'a>,
    pub plan: &'a VectorPlan,
    pub examples: &'a Examples<'a>,
    pub passages: usize,
}

impl Learner<'_> {
    pub fn learn(&self, weights: &mut Weights, autosave: &mut Autosave) -> Result<()> {
        let Self { run, plan, passages, .. } = *self;
        // Passages visited so far, over all epochs.
        let mut done = autosave.restore()?.map_or(Ok(0), |saved| weights.restore(&saved))?;
        run.progress.begin(Stage::Vectors, done as u64, Some((plan.epochs * passages) as u64));

        for epoch in done / passages..plan.epochs {
            let mut order: Vec<usize> = (0..passages).collect();
            order.shuffle(&mut stream(run.seed, Purpose::PassageOrder, epoch, 0));
            while done < (epoch + 1) * passages {
                let first = done % passages;
                let round = first..passages.min(first + ROUND_BLOCKS * BLOCK_PASSAGES);
                done += round.len();
                self.learn_round(weights, epoch, &order, round)?;
                if weights.diverged() {
                    return Err(Error::Diverged(plan.learning_rate));
                }
                autosave.offer(done, weights.tensors())?;
            }
        }
        Ok(())
    }

    fn learn_round(
        &self,
        weights: &mut Weights,
        epoch: usize,
        order: &[usize],
        round: Range<usize>,
    ) -> Result<()> {
        let width = weights.width;
        let shared = Parameters {
            inputs: SharedMatrix::new(&mut weights.inputs, width),
            outputs: SharedMatrix::new(&mut weights.outputs, width),
        };
        let shared = &shared;
        // A bridge hands out blocks in order, so the rate falls steadily on every thread.
        round.step_by(BLOCK_PASSAGES).par_bridge().try_for_each(|first| {
            let block = &order[first..order.len().min(first + BLOCK_PASSAGES)];
            self.learn_block(*shared, &mut Descent::new(width)?, epoch, first, block);
            self.run.progress.advance(block.len() as u64);
            Ok(())
        })
    }

    fn learn_block(
        &self,
        shared: Parameters,
        descent: &mut Descent,
        epoch: usize,
        first: usize,
        block: &[usize],
    ) {
        let Self { run, plan, examples, passages } = *self;
        let elapsed = (epoch * passages + first) as f64 / (plan.epochs * passages) as f64;
        let rate = plan.learning_rate * (1.0 - elapsed) as f32;
        let level = Level::new();
        let mut step = |tile: &Tile, next: &Tile| {
            dispatch!(level, simd => descent.step(simd, shared, tile, next, rate));
        };

        let mut random = stream(run.seed, Purpose::Descent, epoch, first);
        let (mut tokens, mut tile, mut next) = (Vec::new(), Tile::default(), Tile::default());
        for &passage in block {
            examples.read(passage, &mut random, &mut tokens);
            if tokens.len() < 2 {
                continue;
            }
            for first in (0..tokens.len()).step_by(LANES) {
                next.arrange(plan, &tokens, first, examples.noise(&mut random));
                step(&tile, &next);
                std::mem::swap(&mut tile, &mut next);
            }
        }
        step(&tile, &Tile::default());
    }
}

//! Epochs of lock-free stochastic gradient descent, whatever the embedding.

use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::weights::{Parameters, Weights};
use crate::checkpoint::Autosave;
use crate::error::{Error, Result};
use crate::progress::Stage;
use crate::random::{Purpose, Random, stream};
use crate::run::Run;
use crate::settings::VectorPlan;

/// Batches that share a random stream and a learning rate.
const BLOCK_BATCHES: usize = 64;
/// Blocks between chances to save.
const ROUND_BLOCKS: usize = 512;

/// An embedding's data and its gradient step.
pub(super) trait Trainable: Sync {
    /// How many batches, such as passages, make an epoch.
    fn batches(&self) -> usize;

    fn first_weights(&self, random: &mut Random) -> Result<Weights>;

    fn learn(
        &self,
        shared: Parameters,
        batches: &[usize],
        rate: f32,
        random: &mut Random,
    ) -> Result<()>;
}

pub(super) fn learn(
    run: &Run,
    plan: &VectorPlan,
    embedding: &dyn Trainable,
    autosave: &mut Autosave,
) -> Result<Weights> {
    let mut weights =
        embedding.first_weights(&mut stream(run.seed, Purpose::FirstVectors, 0, 0))?;
    let (batches, total) = (embedding.batches(), plan.epochs * embedding.batches());
    // Batches visited so far, over all epochs.
    let mut done = autosave.restore()?.map_or(Ok(0), |saved| weights.restore(&saved))?;
    run.progress.begin(Stage::Vectors, done as u64, Some(total as u64));

    while done < total {
        let epoch = done / batches;
        let mut order: Vec<usize> = (0..batches).collect();
        order.shuffle(&mut stream(run.seed, Purpose::PassageOrder, epoch, 0));
        while done < (epoch + 1) * batches {
            let round = done % batches..batches.min(done % batches + ROUND_BLOCKS * BLOCK_BATCHES);
            done += round.len();
            let shared = &weights.shared();
            // A bridge hands out blocks in order, so the rate falls steadily on every thread.
            round.step_by(BLOCK_BATCHES).par_bridge().try_for_each(|first| {
                let block = &order[first..batches.min(first + BLOCK_BATCHES)];
                let elapsed = (epoch * batches + first) as f64 / total as f64;
                let rate = plan.learning_rate * (1.0 - elapsed) as f32;
                let mut random = stream(run.seed, Purpose::Descent, epoch, first);
                let learnt = embedding.learn(*shared, block, rate, &mut random);
                learnt.map(|()| run.progress.advance(block.len() as u64))
            })?;
            if weights.diverged() {
                return Err(Error::Diverged(plan.learning_rate));
            }
            autosave.offer(done, weights.tensors())?;
        }
    }
    Ok(weights)
}

//! Negative sampling (Mikolov et al., 2013), rearranged into small dense problems.
//!
//! A tile has eight predictors, from eight consecutive tokens. Its targets are the tokens that they
//! should predict and one pool of noise words. Every predictor meets every target once, with a
//! weight equal to the number of times that word2vec would pair them on average. The expected
//! gradient is word2vec's, for a fraction of the arithmetic and memory traffic.

use std::array;
use std::ops::Range;

use super::examples::Token;
use crate::memory::{LANES, Lanes};
use crate::settings::{Objective, VectorPlan};

/// A pool smaller than this makes the noise's gradient too coarse.
const MIN_POOL: usize = 12;

#[derive(Debug, Clone, Copy)]
pub(super) struct Target {
    pub row: u32,
    /// 1 for a word that is really there, 0 for noise.
    pub label: f32,
    /// How much it counts for each predictor.
    pub weights: Lanes,
}

#[derive(Default)]
pub(super) struct Tile {
    pub inputs: Vec<Token>,
    /// For CBOW, each input's weight in each predictor. For skip-gram it is empty, and the inputs
    /// are the predictors.
    pub mixture: Vec<Lanes>,
    /// A whole number of blocks.
    pub targets: Vec<Target>,
}

impl Tile {
    /// Lays out the tile for the tokens of `passage` from `first` on.
    pub fn arrange(
        &mut self,
        plan: &VectorPlan,
        passage: &[Token],
        first: usize,
        noise: impl Iterator<Item = u32>,
    ) {
        let centres = first..passage.len().min(first + LANES);
        let span = first.saturating_sub(plan.window)..passage.len().min(centres.end + plan.window);
        let nearness = |position| nearness(position, &centres, plan.window);
        let target = |position: usize, weights| Target {
            row: passage[position].output,
            label: 1.0,
            weights,
        };

        self.inputs.clear();
        self.mixture.clear();
        self.targets.clear();
        if plan.embedding == Objective::Cbow {
            self.inputs.extend(&passage[span.clone()]);
            self.mixture.extend(span.map(nearness));
            let only = |centre| array::from_fn(|slot| f32::from(first + slot == centre));
            self.targets.extend(centres.clone().map(|centre| target(centre, only(centre))));
        } else {
            self.inputs.extend(&passage[centres.clone()]);
            self.targets.extend(span.map(|position| target(position, nearness(position))));
        }

        let positives = self.targets.len();
        let pool = (positives + plan.negatives.max(MIN_POOL)).next_multiple_of(LANES) - positives;
        let pairs = totals(self.targets.iter().map(|target| &target.weights));
        let weights = pairs.map(|pairs| pairs * plan.negatives as f32 / pool as f32);
        self.targets.extend(noise.take(pool).map(|row| Target { row, label: 0.0, weights }));
    }
}

/// For each centre, the chance that a window of random reach from 1 to `window` covers `position`.
fn nearness(position: usize, centres: &Range<usize>, window: usize) -> Lanes {
    let from_first = position as i32 - centres.start as i32;
    array::from_fn(|slot| {
        let distance = (from_first - slot as i32).abs();
        let reaches = (window as i32 + 1 - distance).max(0);
        let paired = distance > 0 && slot < centres.len();
        if paired { reaches as f32 / window as f32 } else { 0.0 }
    })
}

/// The sum of each lane.
pub(super) fn totals<'a>(weights: impl Iterator<Item = &'a Lanes>) -> Lanes {
    weights.fold([0.0; LANES], |sum, weights| array::from_fn(|slot| sum[slot] + weights[slot]))
}

//! Draws from the collapsed Gibbs conditional (Griffiths and Steyvers, 2004):
//!
//! ```text
//! p(topic) ∝ (count(word, topic) + β) × (count(passage, topic) + α) / (count(topic) + Vβ)
//! ```
//!
//! Everything after the first factor is the passage's `factors`, which a draw barely changes.
//!
//! One draw is a long chain of dependent steps, so eight are made abreast, for eight passages. A
//! row of topics is a stack of SIMD vectors: each draw picks a lane, and then a depth within it.

use std::array;

use fearless_simd::{Simd, f32x8, i32x8, prelude::*};

use crate::memory::{LANES, Lanes};

/// A value for each of the passages sampled side by side.
pub(super) type Abreast<T> = [T; LANES];

/// The topic of each passage at which its cumulative distribution passes its `uniform`.
/// `factors` and the scratch space `cumulative` are indexed by depth, and then by passage.
///
/// Rounding can, very rarely, give a lane's padding beyond the last topic.
#[inline(always)]
pub(super) fn draw<S: Simd>(
    simd: S,
    word_counts: Abreast<&[Lanes<i32>]>,
    beta: f32,
    factors: &[Abreast<Lanes>],
    uniform: f32x8<S>,
    cumulative: &mut [Abreast<Lanes>],
) -> Abreast<i32> {
    let zero = f32x8::splat(simd, 0.0);
    let mut lane_totals = [zero; LANES];
    for (depth, (factors, cumulative)) in factors.iter().zip(&mut *cumulative).enumerate() {
        for passage in 0..LANES {
            let counts = i32x8::load_array_ref(simd, &word_counts[passage][depth]);
            let word_factor = counts.to_float::<f32x8<S>>() + beta;
            let passage_factor = f32x8::load_array_ref(simd, &factors[passage]);
            lane_totals[passage] = word_factor.mul_add(passage_factor, lane_totals[passage]);
            lane_totals[passage].store_array(&mut cumulative[passage]);
        }
    }

    // From here on a vector holds one number for each passage.
    let mut through_lane = transpose(lane_totals);
    for lane in 1..LANES {
        through_lane[lane] += through_lane[lane - 1];
    }
    let threshold = uniform * through_lane[LANES - 1];

    // A true comparison is -1, so subtracting it counts without a branch.
    let (mut lanes, mut before_lane) = (i32x8::splat(simd, 0), zero);
    for &through in &through_lane[..LANES - 1] {
        let passed = through.simd_le(threshold);
        lanes -= passed.to_vector();
        before_lane = passed.select(through, before_lane);
    }
    let remainder = threshold - before_lane;
    let chosen = lanes.to_array().map(|lane| lane as usize % LANES);
    let mut depths = i32x8::splat(simd, 0);
    for cumulative in &cumulative[..cumulative.len() - 1] {
        let through = array::from_fn(|passage| cumulative[passage][chosen[passage]]);
        depths -= f32x8::load_array(simd, through).simd_le(remainder).to_vector();
    }
    (depths * LANES as i32 + lanes).to_array()
}

#[inline(always)]
fn transpose<S: Simd>(mut rows: [f32x8<S>; LANES]) -> [f32x8<S>; LANES] {
    for _ in 0..LANES.ilog2() {
        let before = rows;
        for row in 0..LANES / 2 {
            (rows[2 * row], rows[2 * row + 1]) = before[row].interleave(before[row + LANES / 2]);
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::random::Random;

    /// The scalar twin: inverts the cumulative distribution, taking topics lane by lane.
    fn draw_one(counts: &[i32], beta: f32, factors: &[f32], uniform: f32) -> usize {
        let weight = |topic: usize| f64::from((counts[topic] as f32 + beta) * factors[topic]);
        let mut left = f64::from(uniform) * (0..counts.len()).map(weight).sum::<f64>();
        let mut topics = (0..LANES).flat_map(|lane| (lane..counts.len()).step_by(LANES));
        let passes = |&topic: &usize| {
            left -= weight(topic);
            left < 0.0
        };
        topics.find(passes).unwrap()
    }

    #[test]
    fn the_vector_draw_agrees_with_its_scalar_twin() {
        let mut random = Random::seed_from_u64(1);
        for topics in [2, 7, 8, 9, 50, 255usize].repeat(30) {
            let width = topics.div_ceil(LANES);
            let mut counts = vec![vec![[0; LANES]; width]; LANES];
            let mut factors = vec![vec![[0.0; LANES]; width]; LANES];
            for (counts, factors) in counts.iter_mut().zip(&mut factors) {
                counts.as_flattened_mut()[..topics]
                    .fill_with(|| random.random_range(-50..50).max(0));
                factors.as_flattened_mut()[..topics].fill_with(|| random.random());
            }
            let uniform: Lanes = array::from_fn(|_| random.random());
            let expected: Abreast<i32> = array::from_fn(|at| {
                draw_one(counts[at].as_flattened(), 0.5, factors[at].as_flattened(), uniform[at])
                    as i32
            });

            let rows = array::from_fn(|at| &counts[at][..]);
            let factors: Vec<_> =
                (0..width).map(|depth| array::from_fn(|at| factors[at][depth])).collect();
            let mut scratch = factors.clone();
            for level in [Level::new(), Level::baseline()] {
                let drawn = dispatch!(level, simd => {
                    draw(simd, rows, 0.5, &factors, f32x8::load_array(simd, uniform), &mut scratch)
                });
                assert_eq!(drawn, expected, "{topics} topics");
            }
        }
    }
}

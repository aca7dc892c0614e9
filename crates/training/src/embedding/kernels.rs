//! The arithmetic of a gradient step: one row against a block of eight.
//!
//! Each kernel does eight independent multiply-adds for nine loads, which keeps the processor's
//! arithmetic units nearly full from the first-level cache. Meanwhile it fetches a `coming` row
//! from memory a little at a time, since a burst of prefetches would stall it.

use std::array;
use std::cell::Cell;

use fearless_simd::{Simd, f32x8, prelude::*};

use crate::memory::{LANES, Lanes, prefetch};

pub(super) type Row = [Cell<Lanes>];

/// One vector's worth of each of eight rows. A block is a slice of these.
pub(super) type Column = [Lanes; LANES];

/// `block[slot] = row`
#[inline(always)]
pub(super) fn gather(block: &mut [Column], slot: usize, row: &Row) {
    for (column, values) in block.iter_mut().zip(row) {
        column[slot] = values.get();
    }
}

/// `block[slot] = a + b`
#[inline(always)]
pub(super) fn gather_sum<S: Simd>(simd: S, block: &mut [Column], slot: usize, a: &Row, b: &Row) {
    for ((column, a), b) in block.iter_mut().zip(a).zip(b) {
        column[slot] = (load(simd, a) + load(simd, b)).to_array();
    }
}

/// `target += step`
#[inline(always)]
pub(super) fn add<S: Simd>(simd: S, target: &Row, step: &Row) {
    for (target, step) in target.iter().zip(step) {
        target.set((load(simd, target) + load(simd, step)).to_array());
    }
}

/// `row · block[slot]` for each slot. Gathers `row` into a slot of `copy` on the way.
#[inline(always)]
pub(super) fn dots<S: Simd>(
    simd: S,
    row: &Row,
    block: &[Column],
    (copy, slot): (&mut [Column], usize),
    coming: &Row,
) -> f32x8<S> {
    let mut sums = [f32x8::splat(simd, 0.0); LANES];
    for (index, ((values, column), copy)) in row.iter().zip(block).zip(copy).enumerate() {
        prefetch(coming, index);
        let values = load(simd, values);
        values.store_array(&mut copy[slot]);
        for (sum, other) in sums.iter_mut().zip(column) {
            *sum = values.mul_add(f32x8::load_array_ref(simd, other), *sum);
        }
    }
    sum_each(sums)
}

/// `block[slot] · block[slot]` for each slot.
#[inline(always)]
pub(super) fn squared_lengths<S: Simd>(simd: S, block: &[Column]) -> f32x8<S> {
    let mut sums = [f32x8::splat(simd, 0.0); LANES];
    for column in block {
        for (sum, values) in sums.iter_mut().zip(column) {
            let values = f32x8::load_array_ref(simd, values);
            *sum = values.mul_add(values, *sum);
        }
    }
    sum_each(sums)
}

/// The sum of each of eight vectors.
#[inline(always)]
pub(super) fn sum_each<S: Simd>([a, b, c, d, e, f, g, h]: [f32x8<S>; LANES]) -> f32x8<S> {
    fold(fold(fold(a, b), fold(c, d)), fold(fold(e, f), fold(g, h)))
}

/// The sums of neighbouring lanes of `a`, and then of `b`.
#[inline(always)]
fn fold<S: Simd>(a: f32x8<S>, b: f32x8<S>) -> f32x8<S> {
    let (even, odd) = a.deinterleave(b);
    even + odd
}

/// `target += Σ weights[slot] × block[slot]`
#[inline(always)]
pub(super) fn add_mixture<S: Simd>(
    simd: S,
    target: &Row,
    weights: Lanes,
    block: &[Column],
    coming: Option<&Row>,
) {
    let mut splats = [f32x8::splat(simd, 0.0); LANES];
    for (splat, weight) in splats.iter_mut().zip(weights) {
        *splat = f32x8::splat(simd, weight);
    }
    for (index, (target, column)) in target.iter().zip(block).enumerate() {
        coming.inspect(|coming| prefetch(coming, index));
        // Two chains of four halve the wait for the result.
        let mut sums = [load(simd, target), splats[0] * f32x8::load_array_ref(simd, &column[0])];
        for slot in 1..LANES {
            let values = f32x8::load_array_ref(simd, &column[slot]);
            sums[slot / 5] = splats[slot].mul_add(values, sums[slot / 5]);
        }
        target.set((sums[0] + sums[1]).to_array());
    }
}

/// σ(x) = 1 / (1 + e⁻ˣ), within 0.001, by e⁻ˣ ≈ (1 - x/256)²⁵⁶.
#[inline(always)]
pub(super) fn sigmoid<S: Simd>(simd: S, x: f32x8<S>) -> f32x8<S> {
    let one = f32x8::splat(simd, 1.0);
    let mut power = one - x.max(-16.0).min(16.0) * (1.0 / 256.0);
    for _ in 0..8 {
        power *= power;
    }
    one / (one + power)
}

/// One lane of each of eight vectors.
#[inline(always)]
pub(super) fn across(vectors: &[Lanes; LANES], lane: usize) -> Lanes {
    array::from_fn(|index| vectors[index][lane])
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, values: &Cell<Lanes>) -> f32x8<S> {
    f32x8::load_array(simd, values.get())
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn the_sigmoid_is_within_a_thousandth() {
        for x in (-3000..3000).map(|step| step as f32 / 100.0).chain([f32::MIN, f32::MAX]) {
            let found = dispatch!(Level::new(), simd => sigmoid(simd, f32x8::splat(simd, x))[0]);
            assert!((found - 1.0 / (1.0 + (-x).exp())).abs() < 0.001, "at {x}");
        }
    }
}

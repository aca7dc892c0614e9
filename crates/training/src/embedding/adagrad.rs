//! AdaGrad (Duchi et al., 2011) with one step size a row, so that rare words take long steps:
//!
//! ```text
//! history += mean(gradient²)      row −= rate × gradient / √history
//! ```

use std::cell::Cell;

use fearless_simd::{Simd, f32x8, prelude::*};

use super::examples::Token;
use super::kernels::{Row, load};
use crate::memory::{Lanes, SharedMatrix, prefetch};

/// Places in the SIMD vector that ends a row.
const HISTORY: usize = 0;
const BIAS: usize = 1;
const BIAS_HISTORY: usize = 2;

/// A vector and a bias, each with the history of its gradients.
#[derive(Clone, Copy)]
pub(super) struct AdaptiveRow<'a> {
    pub values: &'a Row,
    state: &'a Cell<Lanes>,
}

impl<'a> AdaptiveRow<'a> {
    #[inline(always)]
    pub fn new(matrix: SharedMatrix<'a>, index: u32) -> Self {
        let row = matrix.row(index);
        let (values, state) = row.split_at(row.len() - 1);
        Self { values, state: &state[0] }
    }

    /// Records a gradient, and returns 1 / √history. The history starts from `prior`.
    #[inline(always)]
    pub fn damping(self, mean_square: f32, prior: f32) -> f32 {
        let mut state = self.state.get();
        state[HISTORY] += mean_square;
        self.state.set(state);
        (prior + state[HISTORY]).sqrt().recip()
    }

    #[inline(always)]
    pub fn bias(self) -> f32 {
        self.state.get()[BIAS]
    }

    #[inline(always)]
    pub fn descend_bias(self, gradient: f32, rate: f32, prior: f32) {
        let mut state = self.state.get();
        state[BIAS_HISTORY] += gradient * gradient;
        state[BIAS] -= rate * gradient / (prior + state[BIAS_HISTORY]).sqrt();
        self.state.set(state);
    }

    /// `vector += row`
    #[inline(always)]
    pub fn add_to<S: Simd>(self, simd: S, vector: &mut [Lanes]) {
        for (sum, values) in vector.iter_mut().zip(self.values) {
            (f32x8::load_array_ref(simd, sum) + load(simd, values)).store_array(sum);
        }
    }

    /// `row += factor × vector`
    #[inline(always)]
    pub fn add<S: Simd>(self, simd: S, factor: f32, vector: &[Lanes]) {
        let factor = f32x8::splat(simd, factor);
        for (values, step) in self.values.iter().zip(vector) {
            let step = f32x8::load_array_ref(simd, step);
            values.set(step.mul_add(factor, load(simd, values)).to_array());
        }
    }

    #[inline(always)]
    pub fn prefetch(self) {
        // A cache line holds two SIMD vectors.
        (0..=self.values.len()).step_by(2).for_each(|index| prefetch(self.values, index));
    }
}

/// A token's input rows. An offset takes its word's step: with a history of its own, a rare sense
/// would leap away from a word that had long settled.
#[derive(Clone, Copy)]
pub(super) struct AdaptiveToken<'a> {
    pub word: AdaptiveRow<'a>,
    pub offset: Option<AdaptiveRow<'a>>,
}

impl<'a> AdaptiveToken<'a> {
    #[inline(always)]
    pub fn new(inputs: SharedMatrix<'a>, token: Token) -> Self {
        let offset = token.offset.map(|row| AdaptiveRow::new(inputs, row));
        Self { word: AdaptiveRow::new(inputs, token.input), offset }
    }

    /// `vector += word + offset`
    #[inline(always)]
    pub fn add_to<S: Simd>(self, simd: S, vector: &mut [Lanes]) {
        self.word.add_to(simd, vector);
        if let Some(offset) = self.offset {
            offset.add_to(simd, vector);
        }
    }

    #[inline(always)]
    pub fn add<S: Simd>(self, simd: S, factor: f32, vector: &[Lanes]) {
        self.word.add(simd, factor, vector);
        if let Some(offset) = self.offset {
            offset.add(simd, factor, vector);
        }
    }

    #[inline(always)]
    pub fn prefetch(self) {
        self.word.prefetch();
        self.offset.inspect(|offset| offset.prefetch());
    }
}

#[inline(always)]
pub(super) fn dot<S: Simd>(simd: S, a: &[Lanes], b: &[Lanes]) -> f32 {
    let mut sum = f32x8::splat(simd, 0.0);
    for (a, b) in a.iter().zip(b) {
        sum += f32x8::load_array_ref(simd, a) * f32x8::load_array_ref(simd, b);
    }
    sum.reduce_sum()
}

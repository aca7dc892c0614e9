//! Small dense matrices. Their rows are whole SIMD vectors, as the shared rows are.

use std::ops::Range;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use fearless_simd::{Simd, f32x8, prelude::*};
use ndarray::linalg::general_mat_mul;
use ndarray::{ArrayView2, ArrayViewMut2};

use crate::memory::{LANES, Lanes};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
struct Aligned(Lanes);

#[derive(Clone)]
pub(super) struct Matrix {
    values: Vec<Aligned>,
    /// SIMD vectors in a row.
    pub width: usize,
}

impl Matrix {
    #[inline(always)]
    pub fn zeros(rows: usize, width: usize) -> Self {
        Self { values: (0..rows * width).map(|_| Aligned::zeroed()).collect(), width }
    }

    pub fn zeros_like(&self) -> Self {
        Self::zeros(self.rows(), self.width)
    }

    pub fn rows(&self) -> usize {
        self.values.len() / self.width
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Lanes] {
        self.span(row..row + 1)
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [Lanes] {
        self.span_mut(row..row + 1)
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [Lanes]> {
        cast_slice_mut(&mut self.values).chunks_exact_mut(self.width)
    }

    /// Several rows, end to end.
    #[inline(always)]
    pub fn span(&self, rows: Range<usize>) -> &[Lanes] {
        cast_slice(&self.values[rows.start * self.width..rows.end * self.width])
    }

    #[inline(always)]
    pub fn span_mut(&mut self, rows: Range<usize>) -> &mut [Lanes] {
        cast_slice_mut(&mut self.values[rows.start * self.width..rows.end * self.width])
    }

    pub fn view(&self) -> ArrayView2<'_, f32> {
        ArrayView2::from_shape((self.rows(), self.width * LANES), cast_slice(&self.values))
            .expect("the rows are whole")
    }

    /// `left × right`, whose columns must fill whole SIMD vectors.
    pub fn product(left: ArrayView2<f32>, right: ArrayView2<f32>) -> Self {
        let mut product = Self::zeros(left.nrows(), right.ncols() / LANES);
        let shape = (left.nrows(), right.ncols());
        let mut view = ArrayViewMut2::from_shape(shape, cast_slice_mut(&mut product.values))
            .expect("the rows are whole");
        general_mat_mul(1.0, &left, &right, 0.0, &mut view);
        product
    }
}

/// `target += factor × source`, as far as both reach.
#[inline(always)]
pub(super) fn add_scaled<S: Simd>(simd: S, target: &mut [Lanes], factor: f32, source: &[Lanes]) {
    for (target, source) in target.iter_mut().zip(source) {
        let sum = f32x8::load_array_ref(simd, target);
        f32x8::load_array_ref(simd, source).mul_add(factor, sum).store_array(target);
    }
}

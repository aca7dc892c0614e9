//! Small dense matrices. Their rows are whole SIMD vectors, as the shared rows are.

use std::ops::Range;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use fearless_simd::{Simd, f32x8, prelude::*};

use crate::memory::{LANES, Lanes};

/// A product is made in blocks of this many rows and SIMD vectors, which stay in registers.
const BLOCK_ROWS: usize = 4;
const BLOCK_WIDTH: usize = 2;
/// The right factor of a product has a multiple of this many columns.
pub(super) const BLOCK_COLUMNS: usize = BLOCK_WIDTH * LANES;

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

    /// `self × right`
    #[inline(always)]
    pub fn times<S: Simd>(&self, simd: S, right: &Self) -> Self {
        let (rows, mut product) = (self.rows(), Self::zeros(self.rows(), right.width));
        for first in (0..rows).step_by(BLOCK_ROWS) {
            // A last block that is short repeats its last row.
            let places = [0, 1, 2, 3].map(|row| (first + row).min(rows - 1));
            let [a, b, c, d] = places.map(|row| self.row(row).as_flattened());
            let left = a.iter().zip(b).zip(c).zip(d).map(|(((a, b), c), d)| [*a, *b, *c, *d]);
            product.fill_rows(simd, places, left, right);
        }
        product
    }

    /// `selfᵀ × right`
    #[inline(always)]
    pub fn transposed_times<S: Simd>(&self, simd: S, right: &Self) -> Self {
        let (rows, mut product) =
            (self.width * LANES, Self::zeros(self.width * LANES, right.width));
        let values: &[[f32; BLOCK_ROWS]] = cast_slice(&self.values);
        for block in 0..rows / BLOCK_ROWS {
            let left = values.chunks_exact(rows / BLOCK_ROWS).map(|row| row[block]);
            product.fill_rows(simd, [0, 1, 2, 3].map(|row| block * BLOCK_ROWS + row), left, right);
        }
        product
    }

    /// Sets these rows to `left × right`, where `left` comes a column at a time.
    #[inline(always)]
    fn fill_rows<S: Simd>(
        &mut self,
        simd: S,
        rows: [usize; BLOCK_ROWS],
        left: impl Iterator<Item = [f32; BLOCK_ROWS]> + Clone,
        right: &Self,
    ) {
        let (blocks, values) =
            (right.width / BLOCK_WIDTH, right.values.as_chunks::<BLOCK_WIDTH>().0);
        let right_rows = values.chunks_exact(blocks);
        for block in 0..blocks {
            let mut sums = [[f32x8::splat(simd, 0.0); BLOCK_WIDTH]; BLOCK_ROWS];
            for (left, right) in left.clone().zip(right_rows.clone()) {
                for (sums, left) in sums.iter_mut().zip(left) {
                    for (sum, right) in sums.iter_mut().zip(&right[block]) {
                        *sum = f32x8::load_array_ref(simd, &right.0).mul_add(left, *sum);
                    }
                }
            }
            for (sums, row) in sums.into_iter().zip(rows) {
                let targets = &mut self.row_mut(row)[block * BLOCK_WIDTH..][..BLOCK_WIDTH];
                for (sum, target) in sums.into_iter().zip(targets) {
                    sum.store_array(target);
                }
            }
        }
    }

    /// Padded with columns of zeros to make a right factor. The rows must fill whole SIMD vectors.
    #[inline(always)]
    pub fn transposed<S: Simd>(&self, simd: S) -> Self {
        let width = (self.rows() / LANES).next_multiple_of(BLOCK_WIDTH);
        let mut transposed = Self::zeros(self.width * LANES, width);
        for (place, rows) in self.values.chunks_exact(LANES * self.width).enumerate() {
            for column in 0..self.width {
                let mut square = [f32x8::splat(simd, 0.0); LANES];
                for (row, vector) in square.iter_mut().enumerate() {
                    *vector = f32x8::load_array_ref(simd, &rows[row * self.width + column].0);
                }
                // Three perfect shuffles transpose an 8 × 8 square.
                for _ in 0..3 {
                    let before = square;
                    for row in 0..LANES / 2 {
                        (square[2 * row], square[2 * row + 1]) =
                            before[row].interleave(before[row + 4]);
                    }
                }
                for (row, vector) in square.into_iter().enumerate() {
                    vector.store_array(&mut transposed.row_mut(column * LANES + row)[place]);
                }
            }
        }
        transposed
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

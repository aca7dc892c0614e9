//! Products of tensors, each with its slope.

use std::iter::zip;

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis};

use crate::tape::{Matrix, Tensor};

/// A product of fewer multiplications is done before another thread has woken.
const LEAST_TO_SHARE: usize = 1 << 21;

impl Tensor {
    /// The matrix product.
    pub fn dot(&self, other: &Self) -> Self {
        let (a, b) = (self.value().clone(), other.value().clone());
        let mut product = Array2::zeros((a.nrows(), b.ncols()));
        add_product(product.view_mut(), a.view(), b.view(), idle_threads());
        let pass_back = move |input, above: &Array2<f32>, below: &mut Array2<f32>| match input {
            0 => add_product(below.view_mut(), above.view(), b.t(), idle_threads()),
            _ => add_product(below.view_mut(), a.t(), above.view(), idle_threads()),
        };
        Self::derived(product, &[self, other], Box::new(pass_back))
    }

    /// A column with a dot product for each pair of a row of this and a row of `table`.
    pub fn dot_rows(&self, table: &Matrix, pairs: Vec<(usize, usize)>) -> Self {
        let products = Array2::from_shape_fn((pairs.len(), 1), |(pair, _)| {
            self.value().row(pairs[pair].0).dot(&table.row(pairs[pair].1))
        });
        let table = table.clone();
        let pass_back = move |_, above: &Array2<f32>, below: &mut Array2<f32>| {
            for (&(own, other), &above) in zip(&pairs, above) {
                below.row_mut(own).scaled_add(above, &table.row(other));
            }
        };
        Self::derived(products, &[self], Box::new(pass_back))
    }
}

/// A caller that is one of rayon's threads has shared out its work already.
fn idle_threads() -> usize {
    if rayon::current_thread_index().is_some() { 1 } else { rayon::current_num_threads() }
}

/// sum += a · b. No number is summed by two threads, so any count of them gives the same bits.
fn add_product(
    mut sum: ArrayViewMut2<f32>,
    a: ArrayView2<f32>,
    b: ArrayView2<f32>,
    threads: usize,
) {
    if threads < 2 || sum.len() * a.ncols() < LEAST_TO_SHARE {
        return general_mat_mul(1.0, &a, &b, 1.0, &mut sum);
    }
    let axis = Axis(usize::from(sum.ncols() > sum.nrows()));
    let (some, others) = (threads / 2, threads - threads / 2);
    let cut = sum.len_of(axis) * some / threads;
    let (first, second) = sum.split_at(axis, cut);
    let (a, b) = match axis {
        Axis(0) => (a.split_at(axis, cut), (b, b)),
        _ => ((a, a), b.split_at(axis, cut)),
    };
    rayon::join(|| add_product(first, a.0, b.0, some), || add_product(second, a.1, b.1, others));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_threads_gives_the_same_bits() {
        let wave = |shape| Array2::from_shape_fn(shape, |(i, j)| ((7 * i + 3 * j) as f32).sin());
        let (a, b) = (wave((171, 301)), wave((301, 203)));
        let [alone, shared @ ..] = [1, 2, 3, 8].map(|threads| {
            let mut sum = wave((171, 203));
            add_product(sum.view_mut(), a.view(), b.view(), threads);
            sum
        });
        assert!(shared.iter().all(|sum| sum == alone));
    }
}

//! The eigenvectors of a covariance matrix, by one-sided Jacobi rotations (Hestenes 1958).
//!
//! Pairs of its rows are turned until all are at right angles. Each row is then an eigenvector,
//! and as long as its eigenvalue.

use std::iter::zip;

use ndarray::{Array1, Array2, ArrayViewMut1, Axis};

/// Rows with a smaller cosine count as at right angles. It is past what single precision holds.
const TOLERANCE: f64 = 1e-9;
/// About ten are needed.
const MOST_SWEEPS: usize = 60;

/// The eigenvalues, greatest first, and a row of unit length for each.
pub fn eigenvectors(covariance: &Array2<f32>) -> (Array1<f32>, Array2<f32>) {
    let mut rows = covariance.as_standard_layout().mapv(f64::from);
    // Raising all eigenvalues alike changes no vector, and leaves none without a length.
    let raised = (rows.diag().mean().unwrap_or_default() * 1e-3).max(1e-40);
    rows.diag_mut().mapv_inplace(|variance| variance + raised);
    for _ in 0..MOST_SWEEPS {
        if !sweep(&mut rows) {
            break;
        }
    }
    let lengths = rows.map_axis(Axis(1), |row| row.dot(&row).sqrt());
    let mut order = Vec::from_iter(0..lengths.len());
    order.sort_by(|&a, &b| lengths[b].total_cmp(&lengths[a]));
    let component =
        |(row, at): (usize, usize)| (rows[(order[row], at)] / lengths[order[row]]) as f32;
    let values = order.iter().map(|&row| (lengths[row] - raised) as f32).collect();
    (values, Array2::from_shape_fn(rows.dim(), component))
}

/// Turns every pair of rows that needs it, and tells whether any did.
fn sweep(rows: &mut Array2<f64>) -> bool {
    let mut rows: Vec<(f64, ArrayViewMut1<f64>)> =
        rows.rows_mut().into_iter().map(|row| (row.dot(&row), row)).collect();
    // With the longest first, fewer sweeps are needed.
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mut rest, mut has_turned) = (&mut rows[..], false);
    while let Some(((a_square, a), later)) = rest.split_first_mut() {
        for (b_square, b) in later.iter_mut() {
            let overlap = a.dot(b);
            if overlap.abs() > TOLERANCE * (*a_square * *b_square).sqrt() {
                let angle = (2.0 * overlap / (*a_square - *b_square)).atan() / 2.0;
                let (sin, cos) = angle.sin_cos();
                let [a, b] = [a.as_slice_mut(), b.as_slice_mut()].map(Option::unwrap_or_default);
                zip(a, b).for_each(|(a, b)| (*a, *b) = (cos * *a + sin * *b, cos * *b - sin * *a));
                *a_square += overlap * sin / cos;
                *b_square -= overlap * sin / cos;
                has_turned = true;
            }
        }
        rest = later;
    }
    has_turned
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vectors_are_at_right_angles_and_rebuild_a_matrix_of_any_rank() {
        let is_near = |a: Array2<f32>, b: &Array2<f32>| (a - b).iter().all(|it| it.abs() < 1e-3);
        for points in [0, 1, 5, 60] {
            let points =
                Array2::from_shape_fn((points, 20), |(i, j)| ((i * j * j + i + j) as f32).sin());
            let covariance = points.t().dot(&points);
            let (values, vectors) = eigenvectors(&covariance);
            assert!(values.iter().is_sorted_by(|a, b| a >= b), "{values}");
            assert!(is_near(vectors.dot(&vectors.t()), &Array2::eye(20)));
            assert!(is_near((&vectors.t() * &values).dot(&vectors), &covariance));
        }
    }
}

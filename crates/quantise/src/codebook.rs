//! 256 centroids for short vectors, by k-means.

use ndarray::{Array1, Array2, ArrayView2, Axis};
use rayon::prelude::*;

const CENTROIDS: usize = 256;
const SAMPLE: usize = 200 * CENTROIDS;
const ITERATIONS: usize = 15;
const BATCH: usize = 512;

/// A centroid in each row.
pub(crate) struct Codebook(pub(crate) Array2<f32>);

impl Codebook {
    /// Lloyd's algorithm on an even sample of `points`, of which there is at least one.
    pub(crate) fn fit(points: ArrayView2<f32>) -> Self {
        let sample = spread(points, SAMPLE.min(points.nrows()));
        let mut codebook = Self(spread(sample.view(), CENTROIDS));
        for _ in 0..ITERATIONS {
            let mut sums = Array2::zeros(codebook.0.dim());
            let mut counts = [0u32; CENTROIDS];
            for (point, code) in sample.rows().into_iter().zip(codebook.codes(sample.view())) {
                sums.row_mut(code.into()).scaled_add(1.0, &point);
                counts[usize::from(code)] += 1;
            }
            for (code, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
                codebook.0.row_mut(code).assign(&(&sums.row(code) / count as f32));
            }
        }
        codebook
    }

    /// The nearest centroid to each point: the one with the greatest x·c − |c|²/2.
    pub(crate) fn codes(&self, points: ArrayView2<f32>) -> Vec<u8> {
        let halves: Array1<f32> = self.0.rows().into_iter().map(|c| c.dot(&c) / 2.0).collect();
        let batches: Vec<_> = points.axis_chunks_iter(Axis(0), BATCH).collect();
        let nearest = |batch: ArrayView2<f32>| {
            // With a row for each centroid, the running maximum is taken over many points at once.
            let products = self.0.dot(&batch.t());
            let mut best = vec![f32::NEG_INFINITY; batch.nrows()];
            let mut codes = vec![0u32; batch.nrows()];
            for (code, (row, half)) in (0..).zip(products.rows().into_iter().zip(&halves)) {
                ndarray::azip!((best in &mut best, chosen in &mut codes, &product in &row) {
                    let nearer = product - half > *best;
                    *best = if nearer { product - half } else { *best };
                    *chosen = if nearer { code } else { *chosen };
                });
            }
            codes.into_iter().map(|code| code as u8)
        };
        batches.into_par_iter().flat_map_iter(nearest).collect()
    }
}

/// `count` rows from all over `points`. Golden-ratio steps never fall into step with the columns
/// that the points were cut from.
fn spread(points: ArrayView2<f32>, count: usize) -> Array2<f32> {
    const GOLDEN: f64 = 0.618_033_988_749_895;
    let rows = points.nrows();
    let pick = |index: usize| {
        if count >= rows {
            index % rows
        } else {
            ((index as f64 * GOLDEN).fract() * rows as f64) as usize
        }
    };
    Array2::from_shape_fn((count, points.ncols()), |(row, column)| points[(pick(row), column)])
}

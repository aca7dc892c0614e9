//! 256 centroids for short vectors, by k-means.

use ndarray::{Array2, ArrayView2};
use polyseme_core::k_means::{Middle, k_means};
use polyseme_fitting::nearest;

const CENTROIDS: usize = 256;
const SAMPLE: usize = 200 * CENTROIDS;
const ITERATIONS: usize = 15;

/// A centroid in each row.
pub(crate) struct Codebook(pub(crate) Array2<f32>);

impl Codebook {
    /// Fitted on an even sample of `points`, of which there is at least one.
    pub(crate) fn fit(points: ArrayView2<f32>) -> Self {
        let sample = spread(points, SAMPLE.min(points.nrows()));
        let mut centroids = spread(sample.view(), CENTROIDS);
        k_means(sample.view(), &mut centroids, Middle::Mean, ITERATIONS, &nearest::by_distance);
        Self(centroids)
    }

    /// The nearest centroid to each point.
    pub(crate) fn codes(&self, points: ArrayView2<f32>) -> Vec<u8> {
        nearest::by_distance(points, &self.0).into_iter().map(|code| code as u8).collect()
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

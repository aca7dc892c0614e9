//! The nearest centre to each of many points, on all cores: the slow half of a round of k-means.
//!
//! Points and centres are rows. Of equally near centres, the first is taken.

use ndarray::{Array1, Array2, ArrayView2, Axis, azip};
use rayon::prelude::*;

const BATCH: usize = 512;

/// By distance: the centre with the greatest x·c − |c|²/2.
pub fn by_distance(points: ArrayView2<f32>, centres: &Array2<f32>) -> Vec<usize> {
    let halves = centres.rows().into_iter().map(|centre| centre.dot(&centre) / 2.0);
    by_product(points, centres, &halves.collect())
}

/// By angle: the centre with the greatest x·c / |c|.
pub fn by_cosine(points: ArrayView2<f32>, centres: &Array2<f32>) -> Vec<usize> {
    let mut directions = centres.clone();
    for mut row in directions.rows_mut() {
        row /= row.dot(&row).sqrt().max(f32::MIN_POSITIVE);
    }
    by_product(points, &directions, &Array1::zeros(centres.nrows()))
}

fn by_product(
    points: ArrayView2<f32>,
    centres: &Array2<f32>,
    handicaps: &Array1<f32>,
) -> Vec<usize> {
    let batches: Vec<_> = points.axis_chunks_iter(Axis(0), BATCH).collect();
    let nearest = |batch: ArrayView2<f32>| {
        // With a row for each centre, the running maximum is taken over many points at once.
        let products = centres.dot(&batch.t());
        let mut best = vec![f32::NEG_INFINITY; batch.nrows()];
        let mut chosen = vec![0u32; batch.nrows()];
        for (centre, (row, handicap)) in (0..).zip(products.rows().into_iter().zip(handicaps)) {
            azip!((best in &mut best, chosen in &mut chosen, &product in &row) {
                let nearer = product - handicap > *best;
                *best = if nearer { product - handicap } else { *best };
                *chosen = if nearer { centre } else { *chosen };
            });
        }
        chosen.into_iter().map(|centre| centre as usize)
    };
    batches.into_par_iter().flat_map_iter(nearest).collect()
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn a_far_centre_in_the_same_direction_is_nearest_only_by_cosine() {
        let points = array![[1.0, 0.0], [0.0, 0.1]];
        let centres = array![[0.0, 0.0], [1.0, 0.5], [9.0, 0.0]];
        assert_eq!(by_distance(points.view(), &centres), [1, 0]);
        assert_eq!(by_cosine(points.view(), &centres), [2, 1]);
    }
}

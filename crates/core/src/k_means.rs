//! k-means, by Lloyd's algorithm: each point joins its nearest centre, each centre moves to the
//! middle of its points, and so on until none changes sides.

use ndarray::{Array2, ArrayView2};

use crate::vector::unit;

/// What the middle of some points is.
#[derive(Debug, Clone, Copy)]
pub enum Middle {
    /// Their mean.
    Mean,
    /// Their sum at unit length, as in spherical k-means (Dhillon and Modha 2001).
    Direction,
}

/// Given points and centres, the nearest centre to each point. A trainer finds them on all cores,
/// and inference with the same bits everywhere.
pub type Nearest = dyn Fn(ArrayView2<f32>, &Array2<f32>) -> Vec<usize>;

/// Moves the `centres` for at most `rounds`, and gives the one that each point last joined.
///
/// Points and centres are rows, and a centre that no point joins stays where it is.
pub fn k_means(
    points: ArrayView2<f32>,
    centres: &mut Array2<f32>,
    middle: Middle,
    rounds: usize,
    nearest: &Nearest,
) -> Vec<usize> {
    let mut joined = Vec::new();
    for _ in 0..rounds {
        let before = std::mem::replace(&mut joined, nearest(points, centres));
        if joined == before {
            break;
        }
        let (mut sums, mut counts) = (Array2::zeros(centres.dim()), vec![0u32; centres.nrows()]);
        for (point, &centre) in points.rows().into_iter().zip(&joined) {
            sums.row_mut(centre).scaled_add(1.0, &point);
            counts[centre] += 1;
        }
        for (centre, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
            centres.row_mut(centre).assign(&match middle {
                Middle::Mean => &sums.row(centre) / count as f32,
                Middle::Direction => unit(&sums.row(centre)),
            });
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    fn nearest(points: ArrayView2<f32>, centres: &Array2<f32>) -> Vec<usize> {
        let nearest = |point| {
            let distance = |&centre: &usize| (&centres.row(centre) - &point).pow2().sum();
            (0..centres.nrows()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap()
        };
        points.rows().into_iter().map(nearest).collect()
    }

    #[test]
    fn centres_move_to_the_middles_of_their_points_and_one_without_any_stays() {
        let points = array![[0.0, 1.0], [0.0, 3.0], [8.0, 0.0], [10.0, 0.0]];
        for (middle, expected) in [
            (Middle::Mean, array![[0.0, 2.0], [9.0, 0.0], [-50.0, 0.0]]),
            (Middle::Direction, array![[0.0, 1.0], [1.0, 0.0], [-50.0, 0.0]]),
        ] {
            let mut centres = array![[0.0, 1.0], [4.0, 3.0], [-50.0, 0.0]];
            assert_eq!(k_means(points.view(), &mut centres, middle, 9, &nearest), [0, 0, 1, 1]);
            assert_eq!(centres, expected);
        }
    }
}

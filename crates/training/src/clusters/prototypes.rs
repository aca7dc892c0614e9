//! A fixed number of senses for every word, by spherical k-means.

use ndarray::{Array2, Axis};
use polyseme_core::k_means::{Middle, k_means};
use polyseme_fitting::nearest;
use rand::seq::index::sample;

use crate::random::Random;

const MOST_ROUNDS: usize = 12;

/// The unit centroids of at most `clusters` groups of unit `contexts`.
pub(super) fn centroids(
    contexts: &Array2<f32>,
    clusters: usize,
    random: &mut Random,
) -> Array2<f32> {
    let seeds = sample(random, contexts.nrows(), clusters.min(contexts.nrows())).into_vec();
    let mut centroids = contexts.select(Axis(0), &seeds);
    k_means(contexts.view(), &mut centroids, Middle::Direction, MOST_ROUNDS, &nearest::by_cosine);
    centroids
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::super::contexts::scattered;
    use super::*;

    #[test]
    fn two_centroids_find_two_groups() {
        let found = centroids(&scattered(2, 400, 1), 2, &mut Random::seed_from_u64(1));
        for axis in 0..2 {
            assert!(found.column(axis).iter().any(|&cosine| cosine > 0.98), "{found}");
        }
    }
}

//! Makes room in a clustered model by joining those of a word's senses that differ least.
//!
//! Dropping a cluster would hand its contexts to whichever is left, however unlike it.

use std::cmp::Reverse;

use ndarray::{Array1, Array2};
use polyseme_core::parts::{Clusters, Parts};
use rayon::prelude::*;

/// Shaping gives all words' offsets much the same spread, so centroids say more of who needs senses.
const CENTROID_EMPHASIS: f32 = 4.0;
/// A word's claim to room grows with this power of its count.
const COMMONNESS: f32 = 0.25;

#[derive(Clone)]
pub(crate) struct Cluster {
    pub(crate) count: u64,
    pub(crate) offset: Array1<f32>,
    pub(crate) centroid: Array1<f32>,
}

impl Cluster {
    /// Ward's criterion, for a word whose vector has the squared length `word`.
    fn cost_of_joining(&self, other: &Self, word: f32) -> f32 {
        let square = |a: &Array1<f32>, b: &Array1<f32>| (a - b).pow2().sum();
        let distance = square(&self.offset, &other.offset) / word
            + CENTROID_EMPHASIS * square(&self.centroid, &other.centroid);
        let (a, b) = (self.count as f32, other.count as f32);
        distance * a * b / (a + b)
    }

    fn absorb(&mut self, other: &Self) {
        self.count += other.count;
        let share = other.count as f32 / self.count as f32;
        self.offset = &self.offset * (1.0 - share) + &other.offset * share;
        self.centroid = &self.centroid * (1.0 - share) + &other.centroid * share;
    }
}

/// The senses of each of the first `words` words, commonest first, and at most `limit` in all.
pub(crate) fn to_fit(
    parts: &Parts,
    clusters: &Clusters,
    words: usize,
    limit: usize,
) -> Vec<Vec<Cluster>> {
    let joined = |most_cost: f32| {
        (0..words).into_par_iter().map(move |word| {
            let senses = parts.senses.row(word).map(|cell| Cluster {
                count: cell.count,
                offset: parts.offsets.row(cell.index),
                centroid: clusters.centroids.row(cell.index),
            });
            let square = parts.words.row(word).pow2().sum().max(1e-12);
            let discount = (parts.vocabulary.count(word) as f32).powf(COMMONNESS - 1.0);
            join(senses.collect(), |a, b| a.cost_of_joining(b, square) * discount, most_cost)
        })
    };
    let mut costs: Vec<f32> = joined(f32::INFINITY).flat_map_iter(|(_, costs)| costs).collect();
    let most_cost = match limit < costs.len() {
        true => *costs.select_nth_unstable_by(limit, |a, b| b.total_cmp(a)).1,
        false => f32::NEG_INFINITY,
    };
    joined(most_cost).map(|(senses, _)| senses).collect()
}

/// Joins the cheapest pair for as long as its `cost` is at most `most_cost`. Gives the
/// senses that are left, and for each that went, the least `most_cost` at which it goes.
fn join(
    senses: Vec<Cluster>,
    cost: impl Fn(&Cluster, &Cluster) -> f32,
    most_cost: f32,
) -> (Vec<Cluster>, Vec<f32>) {
    let count = senses.len();
    let mut senses: Vec<Option<Cluster>> = senses.into_iter().map(Some).collect();
    let cost = |senses: &[Option<Cluster>], (a, b): (usize, usize)| match (&senses[a], &senses[b]) {
        (Some(first), Some(second)) if a < b => Some(cost(first, second)),
        _ => None,
    };
    let mut table = Array2::from_shape_fn((count, count), |pair| cost(&senses, pair));
    let mut costs: Vec<f32> = Vec::new();
    loop {
        let pairs = table.indexed_iter().filter_map(|(pair, &cost)| Some((pair, cost?)));
        let cheapest = pairs.min_by(|a, b| a.1.total_cmp(&b.1));
        let Some(((a, b), least)) = cheapest.filter(|&(_, least)| least <= most_cost) else {
            break;
        };
        costs.push(costs.last().map_or(least, |last| last.max(least)));
        if let (Some(gone), Some(kept)) = (senses[b].take(), &mut senses[a]) {
            kept.absorb(&gone);
        }
        for pair in (0..count).flat_map(|other| [(a, other), (other, a), (b, other), (other, b)]) {
            table[pair] = cost(&senses, pair);
        }
    }
    let mut senses: Vec<Cluster> = senses.into_iter().flatten().collect();
    if senses.len() == 1 {
        // A word's only sense is the word itself.
        senses.clear();
        costs.extend(costs.last().copied());
    }
    senses.sort_by_key(|sense| Reverse(sense.count));
    (senses, costs)
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn the_nearest_senses_join_first_at_their_weighted_mean() {
        let sense =
            |(count, at): (u64, f32)| Cluster { count, offset: array![at], centroid: array![-at] };
        let senses = Vec::from([(8, 10.0), (3, 0.0), (6, 3.0)].map(sense));
        // Joining the last two costs (1 + 4) · 3² · 2, and then the first (1 + 4) · 8² · 72/17.
        let cost = |a: &Cluster, b: &Cluster| a.cost_of_joining(b, 1.0);
        let (left, costs) = join(senses.clone(), cost, 100.0);
        let summary = |it: &Cluster| (it.count, it.offset[0], it.centroid[0]);
        assert_eq!(Vec::from_iter(left.iter().map(summary)), [(9, 2.0, -2.0), (8, 10.0, -10.0)]);
        assert_eq!(costs, [90.0]);

        let (left, costs) = join(senses, cost, 2000.0);
        assert_eq!((left.len(), costs.len(), costs[1]), (0, 3, costs[2]));
    }
}

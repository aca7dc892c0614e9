//! Groups for a word without meanings. The uses are split in two along their widest spread, again
//! and again, for as long as the halves are unlike:
//!
//! ```text
//! likeness(A, B) = mean(a · b) / √(mean(a · a′) · mean(b · b′))    over distinct uses
//! ```

use ndarray::ArrayView2;
use polyseme_core::k_means::{Middle, Nearest, k_means};
use polyseme_core::vector::{Vector, stacked, unit};

use crate::beliefs::{Beliefs, normalise};
use crate::line::Heard;

const MOST_CLUSTERS: usize = 8;
/// The clusters are found on at most this many lines, evenly spread.
const SAMPLE: usize = 1_000;
/// A cluster has at least two lines, and this share of them.
const LEAST_SHARE: f32 = 0.03;
/// Halves that are likelier than this stay together.
const MOST_LIKENESS: f32 = 0.8;
const ROUNDS: usize = 12;
/// Turns cosines with the clusters into probabilities.
const SHARPNESS: f32 = 25.0;

/// The most central line of each cluster of at least one line, and p(cluster | line).
#[cold]
pub(crate) fn of(heard: &[&Heard]) -> (Vec<usize>, Beliefs) {
    let sample = (0..heard.len()).step_by(heard.len().div_ceil(SAMPLE));
    let points: Vec<Point> = sample.map(|line| (line, heard[line].profile.whole())).collect();
    let least = (points.len() as f32 * LEAST_SHARE).max(2.0) as usize;

    let mut clusters: Vec<Vec<&Point>> = vec![points.iter().collect()];
    let mut next = 0;
    while next < clusters.len() && clusters.len() < MOST_CLUSTERS {
        let [a, b] = halves(&clusters[next]);
        if a.len().min(b.len()) >= least && likeness(&a, &b) <= MOST_LIKENESS {
            clusters.remove(next);
            clusters.extend([a, b]);
        } else {
            next += 1;
        }
    }

    let centres: Vec<Vector> = clusters.iter().map(|cluster| unit(&sum(cluster))).collect();
    let mut beliefs = Beliefs::zeros(heard.len(), centres.len());
    for (heard, row) in heard.iter().zip(beliefs.rows_mut()) {
        let point = heard.profile.whole();
        for (belief, centre) in row.iter_mut().zip(&centres) {
            *belief = libm::expf(SHARPNESS * (centre.dot(&point) - 1.0));
        }
        normalise(row);
    }
    let most_central = |(cluster, centre): (&Vec<&Point>, &Vector)| {
        let closeness = |(_, point): &Point| point.dot(centre);
        let central = cluster.iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b)));
        central.map_or(0, |(line, _)| *line)
    };
    (clusters.iter().zip(&centres).map(most_central).collect(), beliefs)
}

/// A line, and its unit vector.
type Point = (usize, Vector);

fn sum(points: &[&Point]) -> Vector {
    points[1..].iter().fold(points[0].1.clone(), |sum, (_, vector)| sum + vector)
}

/// By 2-means, from a cut across the first principal component.
#[cold]
fn halves<'a>(points: &[&'a Point]) -> [Vec<&'a Point>; 2] {
    let mean = sum(points) / points.len() as f32;
    let mut axis = &points[0].1 - &mean;
    for _ in 0..ROUNDS {
        let (middle, mut next) = (axis.dot(&mean), Vector::zeros(axis.len()));
        points.iter().for_each(|(_, it)| next.scaled_add(it.dot(&axis) - middle, it));
        axis = unit(&next);
    }
    let rows = stacked(&Vec::from_iter(points.iter().map(|(_, vector)| vector.clone())));
    let parted = |sides: Vec<usize>| {
        let mut halves = [Vec::new(), Vec::new()];
        points.iter().zip(sides).for_each(|(&point, side)| halves[side].push(point));
        halves
    };
    let first = parted(cut(rows.view(), &axis, axis.dot(&mean)));
    if first.iter().any(Vec::is_empty) {
        return first;
    }
    let mut centres = stacked(&first.map(|half| unit(&sum(&half))));
    let nearest: &Nearest = &|rows, centres| cut(rows, &(&centres.row(0) - &centres.row(1)), 0.0);
    parted(k_means(rows.view(), &mut centres, Middle::Direction, ROUNDS, nearest))
}

/// 0 for each row that lies beyond `at` along the `axis`, and 1 for the others.
fn cut(rows: ArrayView2<f32>, axis: &Vector, at: f32) -> Vec<usize> {
    rows.outer_iter().map(|row| usize::from(row.dot(axis) <= at)).collect()
}

/// Of two clusters with at least two points each.
fn likeness(a: &[&Point], b: &[&Point]) -> f32 {
    let [(sum_a, n), (sum_b, m)] = [a, b].map(|points| (sum(points), points.len() as f32));
    let within = |sum: &Vector, count: f32| (sum.dot(sum) - count) / (count * (count - 1.0));
    sum_a.dot(&sum_b) / (n * m) / (within(&sum_a, n) * within(&sum_b, m)).max(f32::EPSILON).sqrt()
}

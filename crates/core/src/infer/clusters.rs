//! Which of a word's clusters its context is near (Huang et al. 2012).
//!
//! ```text
//! p(sense s) ∝ prior(s) · (1 − cos(context, centroid s))^−power
//! ```

use ndarray::{Array1, s};

use super::Word;
use crate::parts::{Clusters, Parts};
use crate::vector::{Vector, softmax, unit};

/// Keeps a context that lies on a centroid from weighing infinitely much.
const LEAST_DISTANCE: f32 = 1e-3;

/// How likely a cluster is before its distance is known.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Prior {
    Even,
    /// By its count, so that a word without a context keeps its static vector.
    Frequency,
}

/// p(sense | context) of the word at `position`, unless it has a single vector.
pub(super) fn by_distance(
    parts: &Parts,
    clusters: &Clusters,
    words: &[Word],
    position: usize,
    prior: Prior,
) -> Option<Array1<f32>> {
    let senses = Some(parts.senses.row(words[position].id?)).filter(|senses| senses.len() > 0)?;
    let context = context(clusters, words, position);
    let logits: Array1<f32> = senses
        .map(|sense| {
            let distance = 1.0 - unit(&clusters.centroids.row(sense.index)).dot(&context);
            let prior = if prior == Prior::Frequency { sense.count as f32 } else { 1.0 };
            let power = parts.metadata.inference.cluster_power;
            libm::logf(prior) - power * libm::logf(distance.max(LEAST_DISTANCE))
        })
        .collect();
    Some(softmax(&logits))
}

/// The direction of the idf-weighted mean of the known words around `position`.
fn context(clusters: &Clusters, words: &[Word], position: usize) -> Vector {
    let dim = clusters.centroids.dim();
    let has_place = |word: &&Word| word.id.is_some() || !clusters.skips_unknown();
    let before = words[..position].iter().rev().filter(has_place).take(Clusters::REACH);
    let after = words[position + 1..].iter().filter(has_place).take(Clusters::REACH);
    let mut sum = Array1::zeros(dim);
    for word in Vec::from_iter(before).into_iter().rev().chain(after) {
        if let Some(id) = word.id {
            sum.scaled_add(clusters.idf(id), &word.vector.slice(s![..dim]));
        }
    }
    unit(&sum)
}

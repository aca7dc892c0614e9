//! From trained vectors to a model of a given size.
//!
//! [`shape`] turns what training leaves into vectors whose cosines are informative, with their
//! strongest components first. [`quantise`] then spends a budget of bytes on them.

mod codebook;
mod encode;
mod kin;
mod merge;
mod prune;
mod shape;

use ndarray::{Array2, s};
use polyseme_core::LoadError;
use polyseme_core::parts::{Matrix, Parts};

use encode::plan;
pub use encode::{Extent, encode};
use prune::Kept;
pub use shape::{Learnt, Shaped, shape};

/// Of the bytes that are left for vectors, the most that go to senses.
const OFFSET_SHARE: f64 = 0.38;

/// The most components to a byte. Words do better with two bits for their stronger components
/// than with one for all; offsets, which are mixed many at a time, average their errors out.
const WORD_WIDTH: usize = 4;
const OFFSET_WIDTH: usize = 8;

/// Why a model could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Even the model's fixed parts would not fit.
    #[error("a model cannot be as small as {0} bytes: ask for a larger size")]
    TooSmall(u64),
    /// The parts do not make a model.
    #[error(transparent)]
    Invalid(#[from] LoadError),
}

/// The same model in a file of at most `size` bytes. Rare words and senses are dropped if they
/// must be, and a model that is quantised already loses a little more. Any scales are copied,
/// and so describe the original.
pub fn quantise(parts: &Parts, size: u64) -> Result<Parts, Error> {
    // In a tiny file, the fixed parts leave room for fewer words than its size suggests.
    let mut room = usize::try_from(size).unwrap_or(usize::MAX);
    loop {
        match encoded(parts, prune::to_fit(parts, room)?, size) {
            Err(Error::TooSmall(_)) if room > 0 => room = room / 3 * 2,
            result => return result,
        }
    }
}

fn encoded(parts: &Parts, mut kept: Kept, size: u64) -> Result<Parts, Error> {
    let size_in_memory = usize::try_from(size).unwrap_or(usize::MAX);
    let (words, senses, dim) = (kept.words.nrows(), kept.offsets.nrows(), kept.words.ncols());
    let budget = size_in_memory.saturating_sub(kept.parts.to_bytes()?.len());

    // Each sense has an offset, and a cluster has a centroid too.
    let matrices = if parts.clusters.is_some() { 2 } else { 1 };
    let rows = matrices * senses;
    let offset_share = (rows as f64 / (rows + 2 * words) as f64).min(OFFSET_SHARE);
    // In a tiny file, that share would not even pay for their codebooks.
    let least_each = Extent { rows: senses, codes_per_row: 2, width: OFFSET_WIDTH }.bytes();
    let has_room = senses > 0 && least_each * (matrices + 1) < budget;
    let least = if has_room { least_each * matrices } else { 0 };
    let word_budget = ((budget as f64 * (1.0 - offset_share)) as usize).min(budget - least);
    let word_plan = plan(words, dim, word_budget, WORD_WIDTH);
    let dim = dim.min(word_plan.iter().map(Extent::columns).max().ok_or(Error::TooSmall(size))?);
    let bytes = |plan: &[Extent]| plan.iter().map(Extent::bytes).sum::<usize>();
    let left = budget - bytes(&word_plan);
    let centroid_dim = kept.centroids.ncols().min(dim);
    let centroid_share = centroid_dim as f64 / (centroid_dim + dim) as f64;
    let centroid_budget = ((left as f64 * centroid_share) as usize).max(least_each.min(left / 2));
    let centroid_plan = plan(kept.centroids.nrows(), centroid_dim, centroid_budget, OFFSET_WIDTH);
    let offset_plan = plan(senses, dim, left - bytes(&centroid_plan), OFFSET_WIDTH);

    let strongest = |vectors: Array2<f32>, dim, plan: &[Extent]| {
        encode(vectors.slice_move(s![.., ..dim]), plan).map(Matrix::Quantised)
    };
    kept.parts.words = strongest(kept.words, dim, &word_plan)?;
    kept.parts.offsets = strongest(kept.offsets, dim, &offset_plan)?;
    if let Some(clusters) = &mut kept.parts.clusters {
        clusters.centroids = strongest(kept.centroids, centroid_dim, &centroid_plan)?;
    }
    Ok(kept.parts)
}

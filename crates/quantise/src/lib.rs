//! From trained vectors to a model of a given size.
//!
//! [`shape`] turns what training leaves into vectors whose cosines are informative, with their
//! strongest components first. [`quantise`] then spends a budget of bytes on them.

mod codebook;
mod encode;
mod kin;
mod prune;
mod shape;

use polyseme_core::LoadError;
use polyseme_core::parts::{Matrix, Parts};

use encode::{encode, plan};
pub use shape::{Learnt, Shaped, shape};

/// Of the bytes that are left for vectors, the most that go to offsets.
const OFFSET_SHARE: f64 = 0.38;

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
/// must be, and a model that is quantised already loses a little more.
pub fn quantise(parts: &Parts, size: u64) -> Result<Parts, Error> {
    let size_in_memory = usize::try_from(size).unwrap_or(usize::MAX);
    let mut kept = prune::to_fit(parts, size_in_memory)?;
    let dim = kept.parts.words.dim();
    let (words, senses) = (kept.words.nrows(), kept.offsets.nrows());

    let fixed = kept.parts.to_bytes()?.len();
    let budget = size_in_memory.saturating_sub(fixed);
    let even_share = senses as f64 / (senses + words) as f64;
    let offset_plan = plan(senses, dim, (budget as f64 * even_share.min(OFFSET_SHARE)) as usize);
    let word_plan =
        plan(words, dim, budget - offset_plan.iter().map(|layer| layer.bytes()).sum::<usize>());
    if word_plan.is_empty() {
        return Err(Error::TooSmall(size));
    }
    kept.parts.words = Matrix::Quantised(encode(kept.words, &word_plan)?);
    kept.parts.offsets = Matrix::Quantised(encode(kept.offsets, &offset_plan)?);
    Ok(kept.parts)
}

//! Random streams keyed by where they are used, so that a resumed run needs no saved generator.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use xxhash_rust::xxh3::xxh3_64;

pub type Random = Xoshiro256PlusPlus;

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    FirstWeights,
    Sampling,
    Order,
    Step,
    Validation,
}

pub(crate) fn stream(seed: u64, purpose: Purpose, index: usize) -> Random {
    let key = [seed, purpose as u64, index as u64].map(u64::to_le_bytes);
    Random::seed_from_u64(xxh3_64(key.as_flattened()))
}

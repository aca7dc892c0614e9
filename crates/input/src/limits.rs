//! How far a compressed file may grow.

/// A compressed file may grow to this many times its size. Prose grows about fourfold.
pub const MAX_EXPANSION: u64 = 200;

/// [`MAX_EXPANSION`] holds only past this many decompressed bytes.
pub const FREE_EXPANSION_BYTES: u64 = 256_000_000;

//! The sizes past which texts, and the work on them, are refused.

/// Uses of a word in one concordance.
pub const USES: usize = 200_000;
/// Groups of those uses, with the reader's own.
pub const GROUPS: usize = 250;
/// Corrections that act on those groups.
pub const CORRECTIONS: usize = 10_000;
/// Words of the texts that are kept in memory for their uses, as in the page.
pub const STUDY_WORDS: usize = 20_000_000;
/// Bytes of those texts.
pub const STUDY_BYTES: usize = 200_000_000;
/// Bytes in a file of saved work.
pub const WORK_BYTES: usize = 400_000_000;

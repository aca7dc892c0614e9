//! The sizes past which input is refused.

use crate::Error;

/// Bytes of UTF-8 in one text or context: about 40,000 words of English.
pub const TEXT_BYTES: usize = 250_000;
/// Texts in one similarity matrix.
pub const TEXTS: usize = 2_000;
/// Words that have topics in a traced text.
pub const TRACE_WORDS: usize = 200;
/// Draws in one trace, or entries in one list of words.
pub const LIST: usize = 2_000;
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
/// Bytes in a model file.
pub const MODEL_BYTES: u64 = 2_000_000_000;
/// Bytes that a dictionary's lexicon, or its definitions, may have once inflated.
pub const INFLATED_BYTES: usize = 100_000_000;
/// Topics in a model, and senses of a word.
pub const TOPICS: usize = 255;
/// Components of a vector.
pub const DIM: usize = 4_096;

pub(crate) fn check(found: usize, limit: usize, what: &'static str) -> Result<usize, Error> {
    if found <= limit { Ok(found) } else { Err(Error::OverLimit { what, found, limit }) }
}

//! The sizes past which input is refused.

/// Bytes of UTF-8 in one text or context: about 40,000 words of English.
pub const TEXT_BYTES: usize = 250_000;
/// Texts in one similarity matrix.
pub const TEXTS: usize = 2_000;
/// Words that have topics in a traced text.
pub const TRACE_WORDS: usize = 200;
/// Draws in one trace, or entries in one list of words.
pub const LIST: usize = 2_000;
/// Bytes in a model file.
pub const MODEL_BYTES: u64 = 2_000_000_000;
/// Bytes that compressed text in a file may have once inflated.
pub const INFLATED_BYTES: usize = 100_000_000;
/// Topics in a model, and senses of a word.
pub const TOPICS: usize = 255;
/// Components of a vector.
pub const DIM: usize = 4_096;

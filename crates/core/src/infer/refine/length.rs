//! In a sum, a word counts by the square root of its length. A long vector is a word with a
//! definite meaning, but at full length one such word would drown the rest.

use crate::vector::reciprocal;

/// 1 / √|vector|
pub(crate) fn factor(length: f32) -> f32 {
    reciprocal(length.sqrt())
}

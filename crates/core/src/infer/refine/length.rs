//! In a sum, a word counts by the square root of its length. A long vector is a word with a
//! definite meaning, but at full length one such word would drown the rest.

use ndarray::ArrayRef1;

use crate::vector::{norm, reciprocal};

/// 1 / √|vector|
pub(crate) fn factor(vector: &ArrayRef1<f32>) -> f32 {
    reciprocal(norm(vector).sqrt())
}

//! Lengths, directions and angles.

use ndarray::{Array1, Array2, ArrayRef1};

pub(crate) type Vector = Array1<f32>;

pub(crate) fn norm(vector: &ArrayRef1<f32>) -> f32 {
    vector.dot(vector).sqrt()
}

/// `1 / length`, or 0 for a zero vector, which has no direction.
pub(crate) fn reciprocal(length: f32) -> f32 {
    if length > 1e-18 { 1.0 / length } else { 0.0 }
}

pub(crate) fn unit(vector: &ArrayRef1<f32>) -> Vector {
    vector * reciprocal(norm(vector))
}

/// A row for each of some vectors of one length.
pub(crate) fn stacked(vectors: &[Vector]) -> Array2<f32> {
    let shape = (vectors.len(), vectors.first().map_or(0, Vector::len));
    Array2::from_shape_fn(shape, |(row, component)| vectors[row][component])
}

/// The dot product in double precision, for figures that users see.
pub(crate) fn precise_dot(a: &ArrayRef1<f32>, b: &ArrayRef1<f32>) -> f64 {
    a.iter().zip(b).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum()
}

/// `None` if either vector is zero.
pub(crate) fn cosine(a: &ArrayRef1<f32>, b: &ArrayRef1<f32>) -> Option<f64> {
    let lengths = (precise_dot(a, a) * precise_dot(b, b)).sqrt();
    (lengths > 0.0).then(|| (precise_dot(a, b) / lengths).clamp(-1.0, 1.0))
}

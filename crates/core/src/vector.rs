//! Lengths, directions and angles.

use std::array;

use ndarray::{Array1, Array2, ArrayRef1};

use crate::kernels::{self, AT_ONCE};

/// A vector in the space of words.
pub type Vector = Array1<f32>;

/// Of a vector that this crate made, whose components lie side by side.
pub fn components(vector: &Vector) -> &[f32] {
    vector.as_slice().unwrap_or_default()
}

pub(crate) fn components_mut(vector: &mut Vector) -> &mut [f32] {
    vector.as_slice_mut().unwrap_or_default()
}

/// a · b, with the same bits on every processor.
pub fn dot(a: &ArrayRef1<f32>, b: &ArrayRef1<f32>) -> f32 {
    match (a.as_slice(), b.as_slice()) {
        (Some(a), Some(b)) => kernels::dot(a, b),
        _ => a.dot(b),
    }
}

/// The dot product of `a` with each of the `others`.
pub(crate) fn dots<'a>(a: &Vector, others: impl IntoIterator<Item = &'a [f32]>) -> Vec<f32> {
    let (a, others): (_, Vec<_>) = (components(a), others.into_iter().collect());
    let (fours, rest) = others.as_chunks::<AT_ONCE>();
    let mut dots = Vec::with_capacity(others.len());
    fours.iter().for_each(|&four| dots.extend(kernels::dots(a, four)));
    dots.extend(rest.iter().map(|other| kernels::dot(a, other)));
    dots
}

/// sum += scale · vector
pub fn add_scaled(sum: &mut Vector, scale: f32, vector: &ArrayRef1<f32>) {
    match vector.as_slice() {
        Some(vector) => kernels::add_scaled(components_mut(sum), scale, vector),
        None => sum.scaled_add(scale, vector),
    }
}

/// Σ weight · vector
pub(crate) fn weighted_sum<'a>(
    dim: usize,
    terms: impl IntoIterator<Item = (f32, &'a [f32])>,
) -> Vector {
    let (mut sum, mut terms) = (vec![0.0; dim], terms.into_iter().peekable());
    while let Some(&(_, filler)) = terms.peek() {
        let few: [_; AT_ONCE] = array::from_fn(|_| terms.next().unwrap_or((0.0, filler)));
        kernels::add_all(&mut sum, few.map(|it| it.0), few.map(|it| it.1));
    }
    sum.into()
}

/// |vector|
pub fn norm(vector: &ArrayRef1<f32>) -> f32 {
    vector.as_slice().map_or_else(|| vector.dot(vector), kernels::square).sqrt()
}

/// `1 / length`, or 0 for a zero vector, which has no direction.
pub fn reciprocal(length: f32) -> f32 {
    if length > 1e-18 { 1.0 / length } else { 0.0 }
}

/// Its direction, or zero.
pub fn unit(vector: &ArrayRef1<f32>) -> Vector {
    vector * reciprocal(norm(vector))
}

/// 1 / √length. In a sum, a word counts by the square root of its length: a long vector is a word
/// with a definite meaning, but at full length one such word would drown the rest.
pub(crate) fn damping(length: f32) -> f32 {
    reciprocal(length.sqrt())
}

/// A row for each of some vectors of one length.
pub fn stacked(vectors: &[Vector]) -> Array2<f32> {
    let shape = (vectors.len(), vectors.first().map_or(0, Vector::len));
    Array2::from_shape_fn(shape, |(row, component)| vectors[row][component])
}

/// The dot product in double precision, for figures that users see.
pub fn precise_dot(a: &ArrayRef1<f32>, b: &ArrayRef1<f32>) -> f64 {
    a.iter().zip(b).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum()
}

/// `None` if either vector is zero.
pub(crate) fn cosine(a: &ArrayRef1<f32>, b: &ArrayRef1<f32>) -> Option<f64> {
    let lengths = (precise_dot(a, a) * precise_dot(b, b)).sqrt();
    (lengths > 0.0).then(|| (precise_dot(a, b) / lengths).clamp(-1.0, 1.0))
}

/// exp(logit), scaled to sum to 1.
pub fn softmax(logits: &ArrayRef1<f32>) -> Array1<f32> {
    let highest =
        logits.fold(f32::MIN, |highest, &logit| if logit > highest { logit } else { highest });
    let weights = logits.mapv(|logit| libm::expf(logit - highest));
    &weights / weights.sum()
}

/// The index of the first greatest value.
pub fn heaviest(weights: &ArrayRef1<f32>) -> usize {
    (1..weights.len())
        .fold(0, |best, index| if weights[index] > weights[best] { index } else { best })
}

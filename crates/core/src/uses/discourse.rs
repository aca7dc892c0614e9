//! A text keeps to one meaning of a word (Gale, Church and Yarowsky 1992).

use ndarray::Array2;

use super::line::Line;

pub(super) fn adapt(_lines: &[Line], _beliefs: &mut Array2<f32>) {}

//! Lines follow those that the reader has placed.

use ndarray::Array2;

use super::profile::Space;
use crate::infer::weights::softmax;
use crate::vector::Vector;

const FLOOR: f32 = 0.01;
const PULL: f32 = 12.0;

/// p(group | line), given the model's own `beliefs` and some lines whose groups are known.
pub(super) fn beliefs(
    space: &Space,
    beliefs: &Array2<f32>,
    known: &[(usize, usize)],
) -> Array2<f32> {
    let examples: Vec<Vector> = known.iter().map(|&(line, _)| space.point(line)).collect();
    let mut followed = beliefs.mapv(|belief| libm::logf(belief + FLOOR));
    for (line, mut row) in followed.rows_mut().into_iter().enumerate() {
        let mut nearest = vec![0f32; row.len()];
        for (likeness, &(_, group)) in space.likeness(line, &examples).iter().zip(known) {
            nearest[group] = nearest[group].max(*likeness);
        }
        row.iter_mut().zip(nearest).for_each(|(logit, likeness)| *logit += PULL * likeness);
        let probabilities = softmax(&row);
        row.assign(&probabilities);
    }
    followed
}

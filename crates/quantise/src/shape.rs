//! From what training leaves to vectors whose cosines are informative.

use nalgebra::{DMatrix, SymmetricEigen};
use ndarray::{Array1, Array2, ArrayRef2, Axis};
use polyseme_core::parts::{Inference, Matrix, SentenceSpace, Vocabulary, WordCounts};

/// How far each principal axis is evened out, for words and for sentences: 1 is whitening.
const WORD_WHITENING: f32 = 0.4;
const SENTENCE_WHITENING: f32 = 1.0;

/// What training leaves. All three have the same number of columns.
pub struct Learnt {
    /// A row for each word of the vocabulary.
    pub words: Array2<f32>,
    /// The vectors that words have as contexts.
    pub contexts: Array2<f32>,
    /// A row for each sense.
    pub offsets: Array2<f32>,
}

/// The fields of the same names in [`Parts`](polyseme_core::parts::Parts), at full precision.
pub struct Shaped {
    /// A row for each word.
    pub words: Matrix,
    /// A row for each sense.
    pub offsets: Matrix,
    /// Where sentences are added up.
    pub sentence_space: SentenceSpace,
}

/// Centres the vectors, and turns them so that their strongest components come first.
pub fn shape(learnt: Learnt, vocabulary: &Vocabulary, senses: &WordCounts) -> Shaped {
    let Learnt { mut words, mut offsets, .. } = learnt;
    recentre_on_senses(&mut words, &mut offsets, vocabulary, senses);

    let smoothing = Inference::default().smoothing;
    let probabilities = (0..vocabulary.len()).map(|word| vocabulary.probability(word));
    let weights: Array1<f32> = probabilities.map(|p| p * smoothing / (smoothing + p)).collect();
    let weights = &weights / weights.sum();

    words -= &weights.dot(&words);
    let (spreads, axes) = principal_axes(&words, &weights);
    let transform = axes * spreads.mapv(|spread| spread.powf(-WORD_WHITENING));
    let scales = spreads.mapv(|spread| spread.powf(WORD_WHITENING - SENTENCE_WHITENING));
    Shaped {
        words: Matrix::Full(words.dot(&transform)),
        offsets: Matrix::Full(offsets.dot(&transform)),
        sentence_space: SentenceSpace { centre: Array1::zeros(scales.len()), scales },
    }
}

/// Makes each word's vector the mean of its occurrences, and leaves its senses where they are.
fn recentre_on_senses(
    words: &mut Array2<f32>,
    offsets: &mut Array2<f32>,
    vocabulary: &Vocabulary,
    senses: &WordCounts,
) {
    for (word, mut vector) in words.rows_mut().into_iter().enumerate() {
        let mut shift = Array1::zeros(vector.len());
        for cell in senses.row(word) {
            shift.scaled_add(
                cell.count as f32 / vocabulary.count(word) as f32,
                &offsets.row(cell.index),
            );
        }
        vector += &shift;
        senses.row(word).for_each(|cell| offsets.row_mut(cell.index).scaled_add(-1.0, &shift));
    }
}

/// The spread along each principal axis, greatest first and 1 on average, and the axes as columns.
fn principal_axes(centred: &ArrayRef2<f32>, weights: &Array1<f32>) -> (Array1<f32>, Array2<f32>) {
    // A floor keeps axes without any spread, as in a tiny vocabulary, from being blown up.
    const LEAST_VARIANCE: f64 = 0.05;
    let dim = centred.ncols();
    let covariance = (&centred.view() * &weights.view().insert_axis(Axis(1))).t().dot(centred);
    let eigen =
        SymmetricEigen::new(DMatrix::from_fn(dim, dim, |i, j| f64::from(covariance[(i, j)])));
    let mut order: Vec<usize> = (0..dim).collect();
    order.sort_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]));

    let mean = eigen.eigenvalues.mean();
    let spread = |&axis: &usize| (eigen.eigenvalues[axis] / mean).max(LEAST_VARIANCE).sqrt() as f32;
    let axes = Array2::from_shape_fn((dim, dim), |(i, j)| eigen.eigenvectors[(i, order[j])] as f32);
    (order.iter().map(spread).collect(), axes)
}

//! From what training leaves to vectors whose cosines are informative.

use ndarray::{Array1, Array2, ArrayRef2, Axis};
use polyseme_core::parts::{Inference, Matrix, Vocabulary, WordCounts};
use polyseme_fitting::eigenvectors;

use crate::kin;

/// How far the principal axes are evened out: 0 leaves them, 1 is whitening.
const WHITENING: f32 = 0.55;
/// Offsets are learnt on only one of the two vectors that make up a word, so they are stretched
/// by up to this factor, as long as a word's senses stay within a spread around it. The limit
/// holds back words like `indeed`, whose offsets only echo their topics.
const MOST_GAIN: f32 = 1.6;
const MOST_SPREAD: f32 = 0.65;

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
}

/// Adds each word's two vectors, centres and partly whitens them with the strongest components
/// first, and scales them so that a typical word has length 1. `docs/method.md` has the reasons.
pub fn shape(learnt: Learnt, vocabulary: &Vocabulary, senses: &WordCounts) -> Shaped {
    let Learnt { mut words, contexts, mut offsets } = learnt;
    recentre_on_senses(&mut words, &mut offsets, vocabulary, senses);
    words += &contexts;

    // Each word weighs as much as it does in the sentences that the `sif` composer adds up.
    let smoothing = Inference::default().smoothing;
    let probabilities = (0..vocabulary.len()).map(|word| vocabulary.probability(word));
    let weights: Array1<f32> = probabilities.map(|p| p * smoothing / (smoothing + p)).collect();
    let weights = &weights / weights.sum();

    words -= &weights.dot(&words);
    // The first axes must serve rarer words too, as a small file keeps only those axes.
    let evener =
        Array1::from_shape_fn(vocabulary.len(), |word| vocabulary.probability(word).sqrt());
    let (spreads, axes) = principal_axes(&words, &evener);
    let transform = axes * spreads.mapv(|spread| spread.powf(-WHITENING));
    let (mut words, mut offsets) = (words.dot(&transform), offsets.dot(&transform));
    kin::draw_together(&mut words, vocabulary);
    stretch_offsets(&words, &mut offsets, vocabulary, senses);

    let lengths = words.map_axis(Axis(1), |word| word.dot(&word).sqrt());
    let typical = weights.dot(&lengths).max(f32::MIN_POSITIVE);
    Shaped { words: Matrix::Full(words / typical), offsets: Matrix::Full(offsets / typical) }
}

/// A word's spread is the root mean square of its occurrences' offsets, relative to its length.
fn stretch_offsets(
    words: &Array2<f32>,
    offsets: &mut Array2<f32>,
    vocabulary: &Vocabulary,
    senses: &WordCounts,
) {
    for (word, vector) in words.rows().into_iter().enumerate() {
        let squares = senses.row(word).map(|cell| {
            let offset = offsets.row(cell.index);
            cell.count as f32 / vocabulary.count(word) as f32 * offset.dot(&offset)
        });
        let spread = (squares.sum::<f32>() / vector.dot(&vector)).sqrt();
        let gain = (MOST_SPREAD / spread).min(MOST_GAIN);
        senses.row(word).for_each(|cell| offsets.row_mut(cell.index).mapv_inplace(|x| x * gain));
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
    const LEAST_VARIANCE: f32 = 0.05;
    let covariance = (&centred.view() * &weights.view().insert_axis(Axis(1))).t().dot(centred);
    let (variances, axes) = eigenvectors(&covariance);
    let mean = variances.mean().unwrap_or_default();
    (variances.mapv(|variance| (variance / mean).max(LEAST_VARIANCE).sqrt()), axes.reversed_axes())
}

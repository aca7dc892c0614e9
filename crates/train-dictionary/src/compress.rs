//! The concepts' vectors at about twenty bytes each: centres by k-means, and quantised differences.

use ndarray::{Array2, Axis};
use polyseme_core::LoadError;
use polyseme_core::k_means::{Middle, k_means};
use polyseme_core::parts::Matrix;
use polyseme_fitting::nearest;
use polyseme_meanings::ConceptVectors;
use polyseme_quantise::{Extent, encode};

/// Up to this many concepts keep full precision.
const MOST_UNQUANTISED: usize = 500;
const CONCEPTS_TO_A_CENTRE: usize = 16;
const ITERATIONS: usize = 5;
/// The shares of the contested concepts that get a first and a second layer of codes.
const LAYER_SHARES: [f32; 2] = [0.7, 0.12];
/// So few bits catch only part of a difference, and the rest of its length would be noise.
const TRUSTED_LENGTH: f32 = 0.75;

/// `vectors` has the concepts that matter most first. Only the `contested` are told from others.
pub(crate) fn compress(
    vectors: Array2<f32>,
    contested: usize,
) -> Result<ConceptVectors, LoadError> {
    let (rows, dim) = vectors.dim();
    if rows <= MOST_UNQUANTISED {
        let origin = Matrix::Full(Array2::zeros((1, dim)));
        return ConceptVectors::new(origin, &vec![0; rows], Matrix::Full(vectors));
    }
    let layer = |rows: usize, width| Extent {
        rows: rows.max(1),
        codes_per_row: dim.div_ceil(width),
        width,
    };

    let count = (rows / CONCEPTS_TO_A_CENTRE).min(u16::MAX.into());
    let evenly_spaced = Vec::from_iter((0..count).map(|centre| centre * rows / count));
    let mut centres = vectors.select(Axis(0), &evenly_spaced);
    let centre_of =
        k_means(vectors.view(), &mut centres, Middle::Mean, ITERATIONS, &nearest::by_cosine);
    let centre_of: Vec<u16> = centre_of.into_iter().map(|centre| centre as u16).collect();
    let plan = [layer(centres.nrows(), 4)];
    let centres = Matrix::Quantised(encode(centres, &plan)?);
    let mut differences = vectors;
    for (mut row, &centre) in differences.rows_mut().into_iter().zip(&centre_of) {
        row -= &centres.row(centre.into());
    }
    let plan = LAYER_SHARES.map(|share| layer((contested as f32 * share) as usize, 16));
    let differences = Matrix::Quantised(encode(differences * TRUSTED_LENGTH, &plan)?);
    ConceptVectors::new(centres, &centre_of, differences)
}

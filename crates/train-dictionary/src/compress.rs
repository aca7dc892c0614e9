//! The concepts' vectors at about twenty bytes each: centres by k-means, and quantised differences.

use ndarray::{Array2, Axis};
use polyseme_core::LoadError;
use polyseme_core::parts::Matrix;
use polyseme_meanings::ConceptVectors;
use polyseme_quantise::{Extent, encode};
use rayon::prelude::*;

use crate::words::unit;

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

    let (centres, centre_of) =
        k_means(&vectors, (rows / CONCEPTS_TO_A_CENTRE).min(u16::MAX.into()));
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

/// Lloyd's algorithm by cosine, from evenly spaced rows: the means, and the nearest to each row.
fn k_means(points: &Array2<f32>, count: usize) -> (Array2<f32>, Vec<u16>) {
    let first: Vec<usize> = (0..count).map(|centre| centre * points.nrows() / count).collect();
    let (mut centres, mut centre_of) = (points.select(Axis(0), &first), Vec::new());
    for _ in 0..ITERATIONS {
        let mut directions = centres.clone();
        directions
            .rows_mut()
            .into_iter()
            .zip(centres.rows())
            .for_each(|(mut to, from)| to.assign(&unit(&from)));
        let batches: Vec<_> = points.axis_chunks_iter(Axis(0), 512).collect();
        let nearest = |cosines: ndarray::ArrayView1<f32>| {
            let ranked = cosines.iter().zip(0..=u16::MAX);
            ranked
                .fold(
                    (f32::MIN, 0),
                    |best, (&cosine, it)| if cosine > best.0 { (cosine, it) } else { best },
                )
                .1
        };
        centre_of = (batches.par_iter())
            .flat_map_iter(|batch| {
                Vec::from_iter(batch.dot(&directions.t()).rows().into_iter().map(nearest))
            })
            .collect();

        let mut members = vec![0.0; count];
        for (point, &centre) in points.rows().into_iter().zip(&centre_of) {
            let (mut mean, members) =
                (centres.row_mut(centre.into()), &mut members[usize::from(centre)]);
            *members += 1.0;
            mean.zip_mut_with(&point, |mean, value| *mean += (value - *mean) / *members);
        }
    }
    (centres, centre_of)
}

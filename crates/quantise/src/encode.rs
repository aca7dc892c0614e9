//! One matrix into layers of codes. Each layer encodes what the earlier ones left over.

use ndarray::{Array1, Array2, Axis, s};
use polyseme_core::LoadError;
use polyseme_core::parts::{Layer, Quantised};

use crate::codebook::Codebook;

/// What a layer's two entries add to the file's index, at most.
const INDEX_BYTES: usize = 240;
/// The first layer leaves at least this share of the budget for refining the commonest rows.
const REFINEMENT_SHARE: f64 = 0.1;
const MOST_REFINEMENTS: usize = 3;

/// The corner of a matrix that a layer covers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Extent {
    /// From 1 to the matrix's rows.
    pub rows: usize,
    /// Bytes for each, from 1 to as many as cover the matrix's columns.
    pub codes_per_row: usize,
    /// Components to a byte: 1, 2, 4, 8 or 16.
    pub width: usize,
}

impl Extent {
    fn overhead(width: usize) -> usize {
        256 * width * size_of::<f32>() + INDEX_BYTES
    }

    fn fits(&self, (rows, dim): (usize, usize)) -> bool {
        [1, 2, 4, 8, 16].contains(&self.width)
            && (1..=rows).contains(&self.rows)
            && (1..=dim.div_ceil(self.width)).contains(&self.codes_per_row)
    }

    pub(crate) fn columns(&self) -> usize {
        self.codes_per_row * self.width
    }

    pub(crate) fn bytes(&self) -> usize {
        self.rows * self.codes_per_row + Self::overhead(self.width)
    }
}

/// Layers that fill at most `budget` bytes: the finest that can cover every row, and then more
/// for as many of the first rows as there is room for. If the budget is too small even for
/// `widest` components to a byte, the weakest components are left out.
pub(crate) fn plan(rows: usize, dim: usize, budget: usize, widest: usize) -> Vec<Extent> {
    let whole = |width| Extent { rows, codes_per_row: dim.div_ceil(width), width };
    let allowance = (budget as f64 * (1.0 - REFINEMENT_SHARE)) as usize;
    let first = Some(whole(2)).filter(|layer| layer.bytes() <= allowance).unwrap_or_else(|| {
        let room = budget.saturating_sub(Extent::overhead(widest)) / rows.max(1);
        Extent { codes_per_row: room.min(dim.div_ceil(widest)), ..whole(widest) }
    });
    if rows == 0 || first.codes_per_row == 0 {
        return Vec::new();
    }

    let mut layers = vec![first];
    let mut left = budget - first.bytes();
    let all = Extent { codes_per_row: first.columns().min(dim).div_ceil(widest), ..whole(widest) };
    for _ in 0..MOST_REFINEMENTS {
        let room = left.saturating_sub(Extent::overhead(all.width)) / all.codes_per_row;
        if room > 0 {
            let layer = Extent { rows: room.min(rows), ..all };
            left -= layer.bytes();
            layers.push(layer);
        }
    }
    layers
}

/// Quantises the rows of a matrix, with a layer of codes for each extent of `plan`.
pub fn encode(mut values: Array2<f32>, plan: &[Extent]) -> Result<Quantised, LoadError> {
    if !plan.iter().all(|extent| extent.fits(values.dim())) {
        return Err(LoadError::Malformed("a layer does not fit its matrix".into()));
    }
    // Columns and rows of one size can share one codebook.
    let column_scales = root_mean_square(&values, Axis(0));
    values /= &column_scales.mapv(or_one);
    let sizes = root_mean_square(&values, Axis(1));
    values /= &sizes.mapv(or_one).insert_axis(Axis(1));

    let mut residual = values.clone();
    let layers = plan.iter().map(|&extent| take_layer(&mut residual, extent));
    let layers = layers.collect::<Result<_, _>>()?;

    // Centroids are means, so a decoded row is too short: give it back its length.
    let decoded_sizes = root_mean_square(&((&values - residual) * &column_scales), Axis(1));
    let true_sizes = root_mean_square(&(values * &column_scales), Axis(1)) * sizes;
    let (scale_values, row_scales) = logarithmic_codes(&(true_sizes / decoded_sizes.mapv(or_one)));
    Quantised::new(row_scales, scale_values, column_scales, layers)
}

/// Encodes a corner of `residual`, and subtracts what the codes stand for.
fn take_layer(residual: &mut Array2<f32>, extent: Extent) -> Result<Layer, LoadError> {
    let Extent { rows, codes_per_row, width } = extent;
    let columns = (codes_per_row * width).min(residual.ncols());
    let mut corner = residual.slice_mut(s![..rows, ..columns]);
    let mut padded = Array2::zeros((rows, codes_per_row * width));
    padded.slice_mut(s![.., ..columns]).assign(&corner);
    let points = padded.to_shape((rows * codes_per_row, width)).expect("the sizes are equal");

    let codebook = Codebook::fit(points.view());
    let codes = codebook.codes(points.view());
    let centroids: Vec<f32> = codebook.0.into_iter().collect();
    for (mut row, codes) in corner.rows_mut().into_iter().zip(codes.chunks(codes_per_row)) {
        let decoded =
            codes.iter().flat_map(|&code| &centroids[usize::from(code) * width..][..width]);
        row.iter_mut().zip(decoded).for_each(|(value, decoded)| *value -= decoded);
    }
    Layer::new(centroids, codes, codes_per_row)
}

/// Zero and 255 values in equal ratios over the range of `values`, and the nearest for each.
fn logarithmic_codes(values: &Array1<f32>) -> (Array1<f32>, Vec<u8>) {
    const WIDEST_RATIO: f32 = 1e3;
    let highest = or_one(values.fold(0.0, |highest, &value| value.max(highest)));
    let lowest = values.iter().filter(|&&value| value > 0.0).fold(highest, |low, &v| v.min(low));
    let step = or_one((highest / lowest).min(WIDEST_RATIO).ln() / 254.0);
    let value =
        |code: usize| if code == 0 { 0.0 } else { highest * (step * (code as f32 - 255.0)).exp() };
    // The logarithm of zero is −∞, which the cast takes to code 0.
    let code = |value: &f32| (255.0 + (value / highest).ln() / step).round() as u8;
    (Array1::from_shape_fn(256, value), values.iter().map(code).collect())
}

fn root_mean_square(values: &Array2<f32>, along: Axis) -> Array1<f32> {
    let count = values.len_of(along).max(1) as f32;
    values.mapv(|value| value * value).sum_axis(along).mapv(|sum| (sum / count).sqrt())
}

/// A divisor that leaves zeros as they are.
fn or_one(value: f32) -> f32 {
    if value > 0.0 { value } else { 1.0 }
}

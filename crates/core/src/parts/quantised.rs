//! Layered product quantisation: decoding, and dot products straight from the codes.
//!
//! ```text
//! value(row, column) = row_scale(row) · column_scale(column) · Σ layer(row, column)
//! ```
//!
//! In a layer, each byte picks a centroid for a few adjacent columns. A layer covers only the
//! first rows and columns, so that common words and strong components get more bits.

use bytes::Bytes;
use ndarray::{Array1, ArrayRef1, aview1};

use crate::LoadError;
use crate::error::require;
use crate::file::{Gaps, Reader, Writer};
use crate::vector::components;

/// The values of a byte.
const CODES: usize = 256;
const MOST_LAYERS: usize = 16;

/// A quantised matrix.
#[derive(Debug, Clone, PartialEq)]
pub struct Quantised {
    /// For each row, an index into `scale_values`.
    row_scales: Bytes,
    scale_values: Array1<f32>,
    column_scales: Array1<f32>,
    layers: Vec<Layer>,
    gaps: Gaps,
}

/// Codes for the top left corner of a matrix.
#[derive(Debug, Clone, PartialEq)]
pub struct Layer {
    /// 256 centroids of `width` components each, shared by all columns.
    centroids: Vec<f32>,
    width: usize,
    codes: Bytes,
    codes_per_row: usize,
}

impl Layer {
    /// From 256 centroids of 1, 2, 4, 8 or 16 components each, and whole rows of codes.
    pub fn new(
        centroids: Vec<f32>,
        codes: Vec<u8>,
        codes_per_row: usize,
    ) -> Result<Self, LoadError> {
        Self::sharing(centroids, codes.into(), codes_per_row)
    }

    fn sharing(centroids: Vec<f32>, codes: Bytes, codes_per_row: usize) -> Result<Self, LoadError> {
        let width = [1, 2, 4, 8, 16].into_iter().find(|width| width * CODES == centroids.len());
        let width = width.ok_or(LoadError::Malformed("a codebook has the wrong size".into()))?;
        require(codes.len().checked_rem(codes_per_row) == Some(0), "a layer has a broken row")?;
        Ok(Self { centroids, width, codes, codes_per_row })
    }

    fn rows(&self) -> usize {
        self.codes.len() / self.codes_per_row
    }

    /// sum += scale · column_scales ∘ the row
    fn add_row(&self, row: usize, scale: f32, column_scales: &[f32], sum: &mut [f32]) {
        let codes = self.codes.get(row * self.codes_per_row..).unwrap_or_default();
        let codes = &codes[..self.codes_per_row.min(codes.len())];
        // A constant width lets the compiler add each centroid as whole SIMD vectors.
        let add = match self.width {
            1 => Self::add_centroids::<1>,
            2 => Self::add_centroids::<2>,
            4 => Self::add_centroids::<4>,
            8 => Self::add_centroids::<8>,
            _ => Self::add_centroids::<16>,
        };
        add(self, codes, scale, column_scales, sum);
    }

    fn add_centroids<const WIDTH: usize>(
        &self,
        codes: &[u8],
        scale: f32,
        column_scales: &[f32],
        sum: &mut [f32],
    ) {
        let centroids = &self.centroids.as_chunks::<WIDTH>().0[..CODES];
        let (chunks, rest) = sum.as_chunks_mut::<WIDTH>();
        let (scales, last_scales) = column_scales.as_chunks::<WIDTH>();
        for ((chunk, scales), &code) in chunks.iter_mut().zip(scales).zip(codes) {
            let centroid = centroids[usize::from(code)];
            *chunk = std::array::from_fn(|at| chunk[at] + centroid[at] * (scale * scales[at]));
        }
        if let Some(&code) = codes.get(chunks.len()) {
            for ((sum, column), part) in
                rest.iter_mut().zip(last_scales).zip(centroids[usize::from(code)])
            {
                *sum += part * (scale * column);
            }
        }
    }

    /// Adds each row's dot product with `query`, by one table look-up for each byte.
    fn add_dots(&self, query: &[f32], sums: &mut [f32]) {
        let tables: Vec<[f32; CODES]> = (query.chunks(self.width).take(self.codes_per_row))
            .map(|part| {
                std::array::from_fn(|code| {
                    part.iter().zip(&self.centroids[code * self.width..]).map(|(a, b)| a * b).sum()
                })
            })
            .collect();
        let (table_groups, last_tables) = tables.as_chunks::<4>();
        for (sum, codes) in sums.iter_mut().zip(self.codes.chunks_exact(self.codes_per_row)) {
            let (code_groups, last_codes) = codes.as_chunks::<4>();
            // Summing in pairs keeps the chain of dependent additions short.
            for (tables, codes) in table_groups.iter().zip(code_groups) {
                let term = |lane: usize| tables[lane][usize::from(codes[lane])];
                *sum += (term(0) + term(1)) + (term(2) + term(3));
            }
            for (table, &code) in last_tables.iter().zip(last_codes) {
                *sum += table[usize::from(code)];
            }
        }
    }
}

impl Quantised {
    /// Row `r` is scaled by `scale_values[row_scales[r]]`, of which there are 256.
    pub fn new(
        row_scales: Vec<u8>,
        scale_values: Array1<f32>,
        column_scales: Array1<f32>,
        layers: Vec<Layer>,
    ) -> Result<Self, LoadError> {
        let (row_scales, gaps) = (row_scales.into(), Gaps::default());
        Self { row_scales, scale_values, column_scales, layers, gaps }.validated()
    }

    fn validated(mut self) -> Result<Self, LoadError> {
        self.column_scales = self.column_scales.to_vec().into();
        require(self.scale_values.len() == CODES, "there are not 256 row scales")?;
        require(self.layers.len() <= MOST_LAYERS, "a matrix has too many layers")?;
        let fits = |layer: &Layer| {
            layer.rows() <= self.rows() && layer.codes_per_row <= self.dim().div_ceil(layer.width)
        };
        require(self.layers.iter().all(fits), "a layer is larger than its matrix")?;
        Ok(self)
    }

    pub(super) fn rows(&self) -> usize {
        self.row_scales.len()
    }

    pub(super) fn dim(&self) -> usize {
        self.column_scales.len()
    }

    /// Every use of a row needs its scale, so this is where one that has not arrived is noticed.
    fn row_scale(&self, row: usize) -> f32 {
        self.gaps.read(row);
        self.scale_values[usize::from(self.row_scales[row])]
    }

    pub(super) fn add_row(&self, row: usize, sum: &mut [f32]) {
        let (scale, column_scales) = (self.row_scale(row), components(&self.column_scales));
        self.layers.iter().for_each(|layer| layer.add_row(row, scale, column_scales, sum));
    }

    pub(super) fn dot(&self, query: &ArrayRef1<f32>) -> Vec<f32> {
        let query = (&query.view() * &self.column_scales).to_vec();
        let mut sums = vec![0.0; self.rows()];
        for layer in &self.layers {
            layer.add_dots(&query, &mut sums);
        }
        sums.iter_mut().enumerate().for_each(|(row, sum)| *sum *= self.row_scale(row));
        sums
    }

    pub(super) fn read(reader: &Reader, name: &str) -> Result<Self, LoadError> {
        let layers = (0..=MOST_LAYERS)
            .map(|layer| format!("{name}.{layer}"))
            .take_while(|layer| reader.has(&format!("{layer}.codes")))
            .map(|layer| {
                let ([_, codes_per_row], codes) = reader.byte_rows(&format!("{layer}.codes"))?;
                let centroids = reader.vector(&format!("{layer}.centroids"))?;
                Layer::sharing(centroids.to_vec(), codes, codes_per_row)
            });
        Self {
            row_scales: reader.bytes(&format!("{name}.row_scales"))?,
            scale_values: reader.vector(&format!("{name}.scale_values"))?,
            column_scales: reader.vector(&format!("{name}.column_scales"))?,
            layers: layers.collect::<Result<_, _>>()?,
            gaps: reader.gaps(&format!("{name}.row_scales")),
        }
        .validated()
    }

    pub(super) fn write(&self, writer: &mut Writer, name: &str) {
        writer.bytes(&format!("{name}.row_scales"), self.row_scales.clone());
        writer.floats(&format!("{name}.scale_values"), &self.scale_values);
        writer.floats(&format!("{name}.column_scales"), &self.column_scales);
        for (index, layer) in self.layers.iter().enumerate() {
            let shape = [layer.rows(), layer.codes_per_row];
            writer.byte_rows(&format!("{name}.{index}.codes"), shape, layer.codes.clone());
            writer.floats(&format!("{name}.{index}.centroids"), &aview1(&layer.centroids));
        }
    }
}

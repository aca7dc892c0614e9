//! y = W x + b, and its storage at a byte a weight.

use bytes::Bytes;
use ndarray::{Array1, Array2, Axis};

use crate::LoadError;
use crate::error::require;
use crate::file::{Reader, Writer};
use crate::kernels::dot;
use crate::vector::reciprocal;

/// y = W x + b, at full precision.
#[derive(Debug, Clone, PartialEq)]
pub struct Affine {
    /// W: a row for each output.
    pub weights: Array2<f32>,
    /// b
    pub biases: Array1<f32>,
}

impl Affine {
    /// Each row is scaled so that its largest weight is ±127.
    pub fn write(&self, writer: &mut Writer, name: &str) -> Result<(), LoadError> {
        require(self.weights.iter().all(|weight| weight.is_finite()), "a weight is not a number")?;
        let scales = self
            .weights
            .fold_axis(Axis(1), 0.0, |&scale, weight| (weight.abs() / 127.0).max(scale));
        let code = |((row, _), weight): ((usize, usize), &f32)| {
            ((weight * reciprocal(scales[row])).round() as i8).cast_unsigned()
        };
        let codes = self.weights.indexed_iter().map(code).collect();
        write(writer, name, self.weights.dim(), codes, &scales, &self.biases);
        Ok(())
    }
}

/// y = scale ⊙ (codes x) + b
#[derive(Debug, Clone)]
pub struct QuantisedAffine {
    /// Row after row, widened once so that no word pays for it.
    codes: Vec<f32>,
    inputs: usize,
    scales: Array1<f32>,
    biases: Array1<f32>,
}

impl QuantisedAffine {
    /// The map of that name in an archive.
    pub fn read(reader: &Reader, name: &str) -> Result<Self, LoadError> {
        let ([outputs, inputs], codes) = reader.byte_rows(name)?;
        let scales = reader.vector(&format!("{name}.scales"))?;
        let biases = reader.vector(&format!("{name}.biases"))?;
        require(
            scales.len() == outputs && biases.len() == outputs,
            "a layer needs a scale and a bias for each row",
        )?;
        let codes = codes.iter().map(|code| f32::from(code.cast_signed())).collect();
        Ok(Self { codes, inputs, scales, biases })
    }

    /// Adds it to an archive under that name.
    pub fn write(&self, writer: &mut Writer, name: &str) {
        let codes = self.codes.iter().map(|&code| (code as i8).cast_unsigned()).collect();
        write(writer, name, self.shape(), codes, &self.scales, &self.biases);
    }

    /// One row of W, or nothing if it has no such row.
    pub fn row(&self, row: usize) -> impl Iterator<Item = f32> {
        let codes = self.codes.chunks_exact(self.inputs).nth(row).unwrap_or_default();
        codes.iter().map(move |code| code * self.scales[row])
    }

    /// Outputs, and inputs.
    pub fn shape(&self) -> (usize, usize) {
        (self.biases.len(), self.inputs)
    }

    /// y, for an x of as many components as it has inputs.
    pub fn apply(&self, input: &[f32]) -> Vec<f32> {
        let rows = self.codes.chunks_exact(self.inputs).enumerate();
        rows.map(|(row, codes)| self.scales[row] * dot(codes, input) + self.biases[row]).collect()
    }
}

fn write(
    writer: &mut Writer,
    name: &str,
    shape: (usize, usize),
    codes: Bytes,
    scales: &Array1<f32>,
    biases: &Array1<f32>,
) {
    writer.byte_rows(name, shape.into(), codes);
    writer.floats(&format!("{name}.scales"), scales);
    writer.floats(&format!("{name}.biases"), biases);
}

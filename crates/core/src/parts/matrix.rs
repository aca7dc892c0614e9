//! Vectors in rows, at full precision or quantised.

use ndarray::{Array1, Array2, ArrayRef1};

use crate::LoadError;
use crate::file::{Reader, Writer};
use crate::parts::Quantised;

/// A vector in each row.
#[derive(Debug, Clone, PartialEq)]
pub enum Matrix {
    /// Four bytes a component, as training leaves it.
    Full(Array2<f32>),
    /// A few bits a component, as it is shipped.
    Quantised(Quantised),
}

impl Matrix {
    /// The number of vectors.
    pub fn rows(&self) -> usize {
        match self {
            Self::Full(values) => values.nrows(),
            Self::Quantised(codes) => codes.rows(),
        }
    }

    /// The number of components in each.
    pub fn dim(&self) -> usize {
        match self {
            Self::Full(values) => values.ncols(),
            Self::Quantised(codes) => codes.dim(),
        }
    }

    /// The vector in a row below [`rows`](Self::rows).
    pub fn row(&self, row: usize) -> Array1<f32> {
        self.row_plus(row, vec![0.0; self.dim()])
    }

    pub(crate) fn row_plus(&self, row: usize, mut sum: Vec<f32>) -> Array1<f32> {
        self.add_row(row, &mut sum);
        sum.into()
    }

    pub(crate) fn add_row(&self, row: usize, sum: &mut [f32]) {
        match self {
            Self::Full(values) => sum.iter_mut().zip(values.row(row)).for_each(|(a, b)| *a += b),
            Self::Quantised(codes) => codes.add_row(row, sum),
        }
    }

    /// The dot product of `query` with every row.
    pub(crate) fn dot(&self, query: &ArrayRef1<f32>) -> Vec<f32> {
        match self {
            Self::Full(values) => values.rows().into_iter().map(|row| row.dot(query)).collect(),
            Self::Quantised(codes) => codes.dot(query),
        }
    }

    /// The matrix of that name in an archive.
    pub fn read(reader: &Reader, name: &str) -> Result<Self, LoadError> {
        if reader.has(name) {
            reader.matrix(name).map(Self::Full)
        } else {
            Quantised::read(reader, name).map(Self::Quantised)
        }
    }

    /// Adds it to an archive under that name.
    pub fn write(&self, writer: &mut Writer, name: &str) {
        match self {
            Self::Full(values) => writer.floats(name, values),
            Self::Quantised(codes) => codes.write(writer, name),
        }
    }
}

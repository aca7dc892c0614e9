//! The numbers being learnt, as rows that SIMD kernels can work on.

use rand::RngExt;
use rayon::prelude::*;

use crate::checkpoint::{Checkpoint, Tensor};
use crate::error::Result;
use crate::memory::{Buffer, LANES, Lanes, SharedMatrix};
use crate::random::Random;

/// Healthy components stay below 10.
const MAX_COMPONENT: f32 = 1000.0;

/// Rows of `dim` numbers, each padded with zeros to a whole number of SIMD vectors.
pub(super) struct PaddedRows {
    values: Buffer<Lanes>,
    dim: usize,
    /// SIMD vectors from one row to the next.
    stride: usize,
}

impl PaddedRows {
    pub fn zeroed(rows: usize, dim: usize) -> Result<Self> {
        Self::with_stride(rows, dim, dim.div_ceil(LANES))
    }

    /// Each row ends in one more SIMD vector, as an [`AdaptiveRow`](super::adagrad::AdaptiveRow).
    pub fn adaptive(rows: usize, dim: usize) -> Result<Self> {
        Self::with_stride(rows, dim, dim.div_ceil(LANES) + 1)
    }

    fn with_stride(rows: usize, dim: usize, stride: usize) -> Result<Self> {
        Ok(Self { values: Buffer::zeroed(rows * stride)?, dim, stride })
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let dim = self.dim;
        self.values.chunks_mut(self.stride).map(move |row| &mut row.as_flattened_mut()[..dim])
    }

    /// Fills the first `rows` with numbers between ±1 / `divisor`.
    pub fn randomise(&mut self, rows: usize, divisor: f32, random: &mut Random) {
        for row in self.rows_mut().take(rows) {
            row.fill_with(|| random.random_range(-1.0..1.0) / divisor);
        }
    }

    pub fn shared(&mut self) -> SharedMatrix<'_> {
        SharedMatrix::new(&mut self.values, self.stride)
    }

    /// Closes up the rows in place, which spoils them.
    pub fn unpad(&mut self) -> &mut [f32] {
        let (rows, stride, dim) = (self.values.len() / self.stride, self.stride * LANES, self.dim);
        let values = self.values.as_flattened_mut();
        for row in 0..rows {
            values.copy_within(row * stride..row * stride + dim, row * dim);
        }
        &mut values[..rows * dim]
    }

    fn tensor(&self, name: &'static str) -> Tensor<'_> {
        let values = self.values.as_flattened();
        Tensor::new(name, values, &[values.len()])
    }
}

pub(super) struct Weights {
    /// The words' vectors, and then the senses'.
    pub inputs: PaddedRows,
    /// The vectors that words have as contexts, or Huang's networks.
    pub outputs: PaddedRows,
}

/// [`Weights`], as all threads see them.
#[derive(Clone, Copy)]
pub(super) struct Parameters<'a> {
    pub inputs: SharedMatrix<'a>,
    pub outputs: SharedMatrix<'a>,
}

impl Weights {
    pub fn shared(&mut self) -> Parameters<'_> {
        Parameters { inputs: self.inputs.shared(), outputs: self.outputs.shared() }
    }

    pub fn tensors(&self) -> Vec<Tensor<'_>> {
        vec![self.inputs.tensor("inputs"), self.outputs.tensor("outputs")]
    }

    /// Returns the steps that the checkpoint had done.
    pub fn restore(&mut self, saved: &Checkpoint) -> Result<usize> {
        for (name, table) in [("inputs", &mut self.inputs), ("outputs", &mut self.outputs)] {
            let (values, saved_values) = (table.values.as_flattened_mut(), saved.get(name)?);
            if values.len() != saved_values.len() {
                return Err(saved.damaged());
            }
            values.copy_from_slice(saved_values);
        }
        saved.steps_done()
    }

    pub fn diverged(&self) -> bool {
        let PaddedRows { values, dim, stride } = &self.inputs;
        let sound = |sound, value: &f32| sound & (value.abs() < MAX_COMPONENT);
        !values.par_chunks(*stride).all(|row| row.as_flattened()[..*dim].iter().fold(true, sound))
    }
}

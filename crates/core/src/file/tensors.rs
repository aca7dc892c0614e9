//! Named arrays in the archive, with the checks that hold for all of them.

use std::fmt::Display;

use bytes::Bytes;
use ndarray::{Array1, Array2, ArrayRef, Dimension};
use safetensors::tensor::{Dtype, Metadata, SafeTensors, TensorView};

use crate::LoadError;

/// Bounds that keep every later sum and product finite.
const LARGEST_FLOAT: f32 = 1e3;
const LARGEST_TOTAL: u64 = 1 << 53;

fn malformed(name: &str, problem: impl Display) -> LoadError {
    LoadError::Malformed(format!("{name}: {problem}"))
}

pub(crate) struct Reader {
    index: Metadata,
    data: Bytes,
}

impl Reader {
    pub(crate) fn new(archive: &Bytes) -> Result<Self, LoadError> {
        let (index_length, index) =
            SafeTensors::read_metadata(archive).map_err(|error| malformed("the index", error))?;
        Ok(Self { index, data: archive.slice(size_of::<u64>() + index_length..) })
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.index.info(name).is_some()
    }

    /// A tensor's shape and bytes, which share the file's memory.
    fn tensor<const N: usize>(
        &self,
        name: &str,
        dtype: Dtype,
    ) -> Result<([usize; N], Bytes), LoadError> {
        let info = self.index.info(name).ok_or_else(|| malformed(name, "missing"))?;
        let shape = info.shape.as_slice().try_into().ok().filter(|_| info.dtype == dtype);
        let shape = shape.ok_or_else(|| malformed(name, "wrong type or shape"))?;
        let (start, end) = info.data_offsets;
        if start > end || end > self.data.len() {
            return Err(malformed(name, "outside the file"));
        }
        Ok((shape, self.data.slice(start..end)))
    }

    pub(crate) fn bytes(&self, name: &str) -> Result<Bytes, LoadError> {
        self.tensor::<1>(name, Dtype::U8).map(|(_, bytes)| bytes)
    }

    pub(crate) fn byte_rows(&self, name: &str) -> Result<([usize; 2], Bytes), LoadError> {
        self.tensor(name, Dtype::U8)
    }

    fn floats<const N: usize>(&self, name: &str) -> Result<([usize; N], Vec<f32>), LoadError> {
        let (shape, bytes) = self.tensor(name, Dtype::F32)?;
        let values: Vec<f32> =
            bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        if !values.iter().all(|value| value.abs() <= LARGEST_FLOAT) {
            return Err(malformed(name, "a value is too large or not a number"));
        }
        Ok((shape, values))
    }

    pub(crate) fn vector(&self, name: &str) -> Result<Array1<f32>, LoadError> {
        self.floats::<1>(name).map(|(_, values)| values.into())
    }

    pub(crate) fn matrix(&self, name: &str) -> Result<Array2<f32>, LoadError> {
        let (shape, values) = self.floats::<2>(name)?;
        Array2::from_shape_vec(shape, values).map_err(|error| malformed(name, error))
    }

    /// Positive whole numbers, stored as LEB128.
    pub(crate) fn counts(&self, name: &str) -> Result<Vec<u64>, LoadError> {
        let bytes = self.bytes(name)?;
        let mut rest = &bytes[..];
        let mut counts = Vec::with_capacity(rest.len());
        let mut total = 0u64;
        while let Some((&first, after)) = rest.split_first() {
            // Most counts are one byte, and a page waits for half a million of them.
            let count = if first < 0x80 {
                rest = after;
                first.into()
            } else {
                leb128::read::unsigned(&mut rest).map_err(|error| malformed(name, error))?
            };
            total = total.saturating_add(count);
            if count == 0 || total > LARGEST_TOTAL {
                return Err(malformed(name, "a count is zero or too large"));
            }
            counts.push(count);
        }
        Ok(counts)
    }
}

#[derive(Default)]
pub(crate) struct Writer {
    tensors: Vec<(String, Dtype, Vec<usize>, Bytes)>,
}

impl Writer {
    pub(crate) fn bytes(&mut self, name: &str, bytes: impl Into<Bytes>) {
        let bytes = bytes.into();
        self.tensors.push((name.into(), Dtype::U8, vec![bytes.len()], bytes));
    }

    pub(crate) fn byte_rows(&mut self, name: &str, shape: [usize; 2], bytes: Bytes) {
        self.tensors.push((name.into(), Dtype::U8, shape.into(), bytes));
    }

    pub(crate) fn floats<D: Dimension>(&mut self, name: &str, values: &ArrayRef<f32, D>) {
        let bytes: Vec<[u8; 4]> = values.iter().map(|value| value.to_le_bytes()).collect();
        let bytes = bytes.into_flattened().into();
        self.tensors.push((name.into(), Dtype::F32, values.shape().into(), bytes));
    }

    pub(crate) fn counts(&mut self, name: &str, counts: &[u64]) {
        let mut bytes = Vec::new();
        for &count in counts {
            leb128::write::unsigned(&mut bytes, count).expect("a Vec accepts every write");
        }
        self.bytes(name, bytes);
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, LoadError> {
        let views = self.tensors.iter().map(|(name, dtype, shape, bytes)| {
            TensorView::new(*dtype, shape.clone(), bytes).map(|view| (name, view))
        });
        views
            .collect::<Result<Vec<_>, _>>()
            .and_then(|views| safetensors::serialize(views, None))
            .map_err(|error| malformed("the archive", error))
    }
}

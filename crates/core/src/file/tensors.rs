//! Named arrays in the archive, with the checks that hold for all of them.

use std::fmt::Display;

use bytes::Bytes;
use ndarray::{Array1, Array2, ArrayRef, Dimension};
use safetensors::tensor::{Dtype, SafeTensors, TensorView};

use super::Gaps;
use crate::LoadError;

/// Bounds that keep every later sum and product finite.
const LARGEST_FLOAT: f32 = 1e3;
const LARGEST_TOTAL: u64 = 1 << 53;

fn malformed(name: &str, problem: impl Display) -> LoadError {
    LoadError::Malformed(format!("{name}: {problem}"))
}

/// An array of any type.
#[derive(Debug, Clone)]
pub struct Tensor {
    dtype: Dtype,
    shape: Vec<usize>,
    /// Its values, little-endian.
    pub bytes: Bytes,
    /// Its rows that have not arrived.
    pub gaps: Gaps,
}

impl Tensor {
    fn new(dtype: Dtype, shape: Vec<usize>, bytes: Bytes) -> Self {
        Self { dtype, shape, bytes, gaps: Gaps::default() }
    }

    /// The length of one row, and at least 1.
    pub fn row_bytes(&self) -> usize {
        let item = self.dtype.bitsize() / 8;
        self.shape.iter().skip(1).fold(item, |bytes, &length| bytes.saturating_mul(length)).max(1)
    }

    /// One of the same type and width.
    pub fn with_rows(&self, bytes: Vec<u8>) -> Self {
        let mut shape = self.shape.clone();
        if let Some(rows) = shape.first_mut() {
            *rows = bytes.len() / self.row_bytes();
        }
        Self::new(self.dtype, shape, bytes.into())
    }
}

/// The tensors of an archive, by name.
#[derive(Debug)]
pub struct Reader {
    tensors: Vec<(String, Tensor)>,
}

impl From<Writer> for Reader {
    fn from(writer: Writer) -> Self {
        Self { tensors: writer.tensors }
    }
}

impl Reader {
    /// The tensors share the archive's memory.
    pub fn new(archive: &Bytes) -> Result<Self, LoadError> {
        let (index_length, index) =
            SafeTensors::read_metadata(archive).map_err(|error| malformed("the index", error))?;
        let data = archive.slice(size_of::<u64>() + index_length..);
        let mut writer = Writer::default();
        for name in index.offset_keys() {
            let info = index.info(&name).ok_or_else(|| malformed(&name, "missing"))?;
            let (start, end) = info.data_offsets;
            if start > end || end > data.len() {
                return Err(malformed(&name, "outside the file"));
            }
            writer
                .tensor(&name, Tensor::new(info.dtype, info.shape.clone(), data.slice(start..end)));
        }
        Ok(writer.into())
    }

    /// Each with its name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Tensor)> {
        self.tensors.iter().map(|(name, tensor)| (name.as_str(), tensor))
    }

    /// Whether there is one of that name.
    pub fn has(&self, name: &str) -> bool {
        self.iter().any(|(other, _)| other == name)
    }

    /// The one of that name.
    pub fn get(&self, name: &str) -> Result<&Tensor, LoadError> {
        let found = self.iter().find(|&(other, _)| other == name);
        found.map(|(_, tensor)| tensor).ok_or_else(|| malformed(name, "missing"))
    }

    /// The rows of a tensor that have not arrived.
    pub fn gaps(&self, name: &str) -> Gaps {
        self.get(name).map(|tensor| tensor.gaps.clone()).unwrap_or_default()
    }

    /// Removes a tensor of bytes.
    pub fn take(&mut self, name: &str) -> Result<Bytes, LoadError> {
        let bytes = self.bytes(name);
        self.tensors.retain(|(other, _)| other != name);
        bytes
    }

    /// Removes what [`Writer::folder`] added.
    pub fn take_folder(&mut self, prefix: &str) -> Self {
        let mut folder = Writer::default();
        self.tensors.retain(|(name, tensor)| {
            name.strip_prefix(prefix).map(|name| folder.tensor(name, tensor.clone())).is_none()
        });
        folder.into()
    }

    fn tensor<const N: usize>(
        &self,
        name: &str,
        dtype: Dtype,
    ) -> Result<([usize; N], Bytes), LoadError> {
        let tensor = self.get(name)?;
        let shape = tensor.shape.as_slice().try_into().ok().filter(|_| tensor.dtype == dtype);
        Ok((shape.ok_or_else(|| malformed(name, "wrong type or shape"))?, tensor.bytes.clone()))
    }

    /// A list of bytes.
    pub fn bytes(&self, name: &str) -> Result<Bytes, LoadError> {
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

    /// A list of floats, each finite and small.
    pub fn vector(&self, name: &str) -> Result<Array1<f32>, LoadError> {
        self.floats::<1>(name).map(|(_, values)| values.into())
    }

    pub(crate) fn matrix(&self, name: &str) -> Result<Array2<f32>, LoadError> {
        let (shape, values) = self.floats::<2>(name)?;
        Array2::from_shape_vec(shape, values).map_err(|error| malformed(name, error))
    }

    /// Positive whole numbers, stored as LEB128.
    pub fn counts(&self, name: &str) -> Result<Vec<u64>, LoadError> {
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

/// An archive in the making.
#[derive(Debug, Default)]
pub struct Writer {
    tensors: Vec<(String, Tensor)>,
}

impl Writer {
    /// Adds a tensor as it is.
    pub fn tensor(&mut self, name: &str, tensor: Tensor) {
        self.tensors.push((name.into(), tensor));
    }

    /// Adds all of another archive, with `prefix` before each name.
    pub fn folder(&mut self, prefix: &str, archive: &Reader) {
        archive.iter().for_each(|(name, it)| self.tensor(&[prefix, name].concat(), it.clone()));
    }

    /// Adds a list of bytes.
    pub fn bytes(&mut self, name: &str, bytes: impl Into<Bytes>) {
        let bytes = bytes.into();
        self.tensor(name, Tensor::new(Dtype::U8, vec![bytes.len()], bytes));
    }

    pub(crate) fn byte_rows(&mut self, name: &str, shape: [usize; 2], bytes: Bytes) {
        self.tensor(name, Tensor::new(Dtype::U8, shape.into(), bytes));
    }

    /// Adds an array of floats.
    pub fn floats<D: Dimension>(&mut self, name: &str, values: &ArrayRef<f32, D>) {
        let bytes: Vec<[u8; 4]> = values.iter().map(|value| value.to_le_bytes()).collect();
        let bytes = bytes.into_flattened().into();
        self.tensor(name, Tensor::new(Dtype::F32, values.shape().into(), bytes));
    }

    /// Adds positive whole numbers.
    pub fn counts(&mut self, name: &str, counts: &[u64]) {
        let mut bytes = Vec::new();
        for &count in counts {
            leb128::write::unsigned(&mut bytes, count).expect("a Vec accepts every write");
        }
        self.bytes(name, bytes);
    }

    /// The archive.
    pub fn finish(self) -> Result<Vec<u8>, LoadError> {
        let views = self.tensors.iter().map(|(name, Tensor { dtype, shape, bytes, .. })| {
            TensorView::new(*dtype, shape.clone(), bytes).map(|view| (name, view))
        });
        views
            .collect::<Result<Vec<_>, _>>()
            .and_then(|views| safetensors::serialize(views, None))
            .map_err(|error| malformed("the archive", error))
    }
}

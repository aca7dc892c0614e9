//! The model file: a short header, then a safetensors archive. `docs/format.md` specifies it.

mod gaps;
mod header;
mod tensors;
mod text;

pub(crate) use gaps::Gaps;
pub use header::{FORMAT_VERSION, HEADER_BYTES, stated_length};
pub(crate) use header::{checksum, open, seal};
pub(crate) use tensors::{Reader, Tensor, Writer};
pub(crate) use text::{Strings, deflate, inflate};

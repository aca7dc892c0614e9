//! The model file: a short header, then a safetensors archive. `docs/format.md` specifies it.

mod header;
mod tensors;
mod text;

pub use header::{FORMAT_VERSION, HEADER_BYTES, stated_length};
pub(crate) use header::{open, seal};
pub(crate) use tensors::{Reader, Writer};
pub(crate) use text::{Strings, deflate, inflate};

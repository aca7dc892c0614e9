//! What every kind of file is: a short header, then a safetensors archive. `docs/format.md`
//! specifies them.

mod gaps;
mod header;
mod tensors;
mod text;

pub use gaps::Gaps;
pub use header::{Format, HEADER_BYTES, Identity, checksum, stated_checksum, stated_length};
pub use tensors::{Reader, Tensor, Writer};
pub use text::{Strings, deflate, inflate};

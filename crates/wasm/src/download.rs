//! Gathers a download straight into wasm memory, so that a page holds one copy of the model.

use js_sys::Uint8Array;
use polyseme_core::{HEADER_BYTES, LoadError, stated_length};
use wasm_bindgen::prelude::*;

use crate::{Failure, Model};

/// Room is made at once for a model up to this size; a larger claim must be backed by bytes.
const TRUSTED_LENGTH: usize = 32_000_000;

/// The part of a model file that has arrived.
#[wasm_bindgen]
#[derive(Default)]
pub struct Download {
    file: Vec<u8>,
}

#[wasm_bindgen]
impl Download {
    /// Nothing has arrived yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends the next bytes. Returns the whole length once the model's own header has told it,
    /// as `Content-Length` may be absent or count compressed bytes.
    pub fn push(&mut self, chunk: &Uint8Array) -> Result<Option<usize>, Failure> {
        let start = self.file.len();
        self.file.resize(start + chunk.length() as usize, 0);
        chunk.copy_to(&mut self.file[start..]);
        if self.file.len() < HEADER_BYTES {
            return Ok(None);
        }
        let total = stated_length(&self.file)? as usize;
        let remaining = total.checked_sub(self.file.len()).ok_or(LoadError::Damaged)?;
        if total <= TRUSTED_LENGTH {
            self.file.reserve_exact(remaining);
        }
        Ok(Some(total))
    }

    /// Opens what has arrived, and leaves this download empty.
    pub fn finish(&mut self) -> Result<Model, Failure> {
        Model::from_bytes(std::mem::take(&mut self.file))
    }
}

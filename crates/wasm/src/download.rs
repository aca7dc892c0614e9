//! Streams a response straight into wasm memory, so that a page holds one copy of the model.

use js_sys::{Function, Promise, Uint8Array};
use polyseme_core::LoadError;
use polyseme_core::file::{HEADER_BYTES, stated_length};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    ReadableStream, ReadableStreamByobReader, ReadableStreamDefaultReader,
    ReadableStreamReadResult, Response,
};

use crate::convert::Failure;

/// Room is made at once for a model up to this size; a larger claim must be backed by bytes.
const TRUSTED_LENGTH: usize = 32_000_000;
const CHUNK_BYTES: u32 = 1 << 19;

/// The body of `response`. Calls `on_progress(loaded, total)`, with the total from the model's
/// own header, as `Content-Length` may be absent or count compressed bytes.
///
/// If the stream breaks, the error is the browser's own.
pub(crate) async fn body(
    response: &Response,
    on_progress: Option<&Function>,
) -> Result<Vec<u8>, JsValue> {
    let mut chunks = Chunks::new(&response.body().ok_or(Failure::from(LoadError::Empty))?)?;
    let mut file = Vec::new();
    while let Some(chunk) = chunks.next().await? {
        if let (Some(total), Some(on_progress)) = (append(&mut file, &chunk)?, on_progress) {
            // A fault in a progress display is no reason to lose the model.
            let _ = on_progress.call2(&JsValue::NULL, &file.len().into(), &total.into());
        }
    }
    Ok(file)
}

/// Gives the whole file's length, once its header is in.
fn append(file: &mut Vec<u8>, chunk: &Uint8Array) -> Result<Option<usize>, Failure> {
    let start = file.len();
    file.resize(start + chunk.length() as usize, 0);
    chunk.copy_to(&mut file[start..]);
    if file.len() < HEADER_BYTES {
        return Ok(None);
    }
    let total = stated_length(file)? as usize;
    let remaining = total.checked_sub(file.len()).ok_or(LoadError::Damaged)?;
    if total <= TRUSTED_LENGTH {
        file.reserve_exact(remaining);
    }
    Ok(Some(total))
}

enum Chunks {
    /// Reads into one buffer again and again: fresh memory costs more than the copying does.
    Reusing(ReadableStreamByobReader, Uint8Array),
    /// Safari's responses bring their own buffers.
    Fresh(ReadableStreamDefaultReader),
}

impl Chunks {
    fn new(stream: &ReadableStream) -> Result<Self, JsValue> {
        match ReadableStreamByobReader::new(stream) {
            Ok(reader) => Ok(Self::Reusing(reader, Uint8Array::new_with_length(CHUNK_BYTES))),
            Err(_) => ReadableStreamDefaultReader::new(stream).map(Self::Fresh),
        }
    }

    async fn next(&mut self) -> Result<Option<Uint8Array>, JsValue> {
        let pending: Promise = match self {
            Self::Reusing(reader, buffer) => reader.read_with_array_buffer_view(buffer),
            Self::Fresh(reader) => reader.read(),
        };
        let read: ReadableStreamReadResult = JsFuture::from(pending).await?.unchecked_into();
        if read.get_done() == Some(true) {
            return Ok(None);
        }
        let chunk: Uint8Array = read.get_value().dyn_into()?;
        if let Self::Reusing(_, buffer) = self {
            *buffer = Uint8Array::new(&chunk.buffer());
        }
        Ok(Some(chunk))
    }
}

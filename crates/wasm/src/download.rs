//! Streams a response straight into wasm memory, so that a page holds one copy of the model.

use js_sys::{Function, Uint8Array};
use polyseme_core::{HEADER_BYTES, LoadError, stated_length};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ReadableStreamDefaultReader, ReadableStreamReadResult, Response};

use crate::convert::Failure;

/// Room is made at once for a model up to this size; a larger claim must be backed by bytes.
const TRUSTED_LENGTH: usize = 32_000_000;

/// The body of `response`. Calls `on_progress(loaded, total)`, with the total from the model's
/// own header, as `Content-Length` may be absent or count compressed bytes.
pub(crate) async fn body(
    response: &Response,
    on_progress: Option<&Function>,
) -> Result<Vec<u8>, Failure> {
    let stream = response.body().ok_or(LoadError::Empty)?;
    let reader = ReadableStreamDefaultReader::new(&stream).map_err(broken)?;
    let file = read_all(&reader, on_progress).await;
    if file.is_err() {
        // Stop the download. It may have stopped already, which is no news.
        let _ = JsFuture::from(reader.cancel()).await;
    }
    file
}

async fn read_all(
    reader: &ReadableStreamDefaultReader,
    on_progress: Option<&Function>,
) -> Result<Vec<u8>, Failure> {
    let mut file = Vec::new();
    loop {
        let read: ReadableStreamReadResult =
            JsFuture::from(reader.read()).await.map_err(broken)?.unchecked_into();
        if read.get_done() == Some(true) {
            return Ok(file);
        }
        let chunk: Uint8Array = read.get_value().dyn_into().map_err(broken)?;
        let start = file.len();
        file.resize(start + chunk.length() as usize, 0);
        chunk.copy_to(&mut file[start..]);

        if file.len() >= HEADER_BYTES {
            let total = stated_length(&file)? as usize;
            let remaining = total.checked_sub(file.len()).ok_or(LoadError::Damaged)?;
            if total <= TRUSTED_LENGTH {
                file.reserve_exact(remaining);
            }
            if let Some(on_progress) = on_progress {
                // A fault in a progress display is no reason to lose the model.
                let _ = on_progress.call2(&JsValue::NULL, &file.len().into(), &total.into());
            }
        }
    }
}

fn broken(_: JsValue) -> Failure {
    Failure::new(
        "download-failed",
        "the model's download broke off: check the connection and try again",
    )
}

//! Cuts a model into pieces for the site's build. It is a module of its own, which no reader downloads.

use js_sys::{Array, Uint8Array};
use polyseme_meanings::pieces::{self, Expected};
use wasm_bindgen::prelude::*;

/// The pieces of a model's files, with the head first, and not yet compressed. `sample` is text
/// with the words that readers type.
#[wasm_bindgen]
pub fn cut(
    model: &[u8],
    dictionary: Option<Vec<u8>>,
    definitions: Option<Vec<u8>>,
    sample: &str,
) -> Result<Array, JsError> {
    let expected = Expected { opening: None, sample };
    let pieces = pieces::cut(model, dictionary.as_deref(), definitions.as_deref(), expected)?;
    Ok(pieces.iter().map(|piece| Uint8Array::from(&piece[..])).collect())
}

//! The readers of documents, as a module of their own that the page fetches when it needs one.

use polyseme_readers::{Kind, Layout};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Error)]
    type JsError;

    #[wasm_bindgen(constructor, js_class = "Error")]
    fn new(message: &str) -> JsError;

    #[wasm_bindgen(method, setter)]
    fn set_code(this: &JsError, code: &str);
}

fn kind_of(extension: &str) -> Kind {
    Kind::of_extension(extension).unwrap_or(Kind::Text)
}

/// The text of a file, and then the words that name any unread pages. It throws an `Error` with a
/// `code`.
#[wasm_bindgen]
pub fn read(extension: &str, bytes: Vec<u8>) -> Result<Vec<String>, JsValue> {
    let read = polyseme_readers::read(kind_of(extension), bytes, None).map_err(|fault| {
        let error = JsError::new(&fault.to_string());
        error.set_code(fault.code());
        error
    })?;
    let unread = read.unread();
    Ok([read.text].into_iter().chain(unread).collect())
}

/// How that text is laid out.
#[wasm_bindgen]
pub fn layout(extension: &str) -> String {
    match kind_of(extension).layout() {
        Layout::Text => "text",
        Layout::Paragraphs => "paragraphs",
        Layout::Pages => "pages",
    }
    .into()
}

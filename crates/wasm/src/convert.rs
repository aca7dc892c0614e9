//! Values and errors across the JavaScript boundary.

use js_sys::{ArrayBuffer, JsString, Object, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// Thrown as a JavaScript `Error` with a `code`.
#[derive(Debug)]
pub struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    pub(crate) fn new(code: &'static str, message: impl ToString) -> Self {
        Self { code, message: message.to_string() }
    }
}

impl From<polyseme_core::Error> for Failure {
    fn from(error: polyseme_core::Error) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<polyseme_core::LoadError> for Failure {
    fn from(error: polyseme_core::LoadError) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        let error = js_sys::Error::new(&failure.message);
        // Setting a property of a new object cannot fail.
        let _ = Reflect::set(&error, &"code".into(), &failure.code.into());
        error.into()
    }
}

/// Plain objects and arrays, with `null` for what is absent.
pub(crate) fn to_js(value: &impl Serialize) -> Result<JsValue, Failure> {
    value.serialize(&Serializer::json_compatible()).map_err(|error| Failure::new("internal", error))
}

pub(crate) fn argument<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T, Failure> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        let cause = String::from(js_sys::Error::unchecked_from_js(error.into()).message());
        Failure::new("bad-option", format!("{name}: {cause}"))
    })
}

/// A string, whose length is checked before it is copied: wasm memory never shrinks.
pub(crate) fn text(value: &JsValue) -> Result<String, Failure> {
    let text = value.dyn_ref::<JsString>();
    let text = text.ok_or_else(|| Failure::new("bad-option", "a text must be a string"))?;
    let (found, limit) = (text.length() as usize, polyseme_core::limits::TEXT_BYTES);
    if found > limit {
        return Err(
            polyseme_core::Error::OverLimit { what: "characters of text", found, limit }.into()
        );
    }
    Ok(text.into())
}

/// The contents of a file.
pub(crate) fn bytes(value: &JsValue) -> Result<Vec<u8>, Failure> {
    if value.is_instance_of::<Uint8Array>() || value.is_instance_of::<ArrayBuffer>() {
        Ok(Uint8Array::new(value).to_vec())
    } else {
        Err(Failure::new("bad-option", "a file must be a Uint8Array or an ArrayBuffer"))
    }
}

/// An optional object of optional fields, read one by one so that an error names its field.
pub(crate) struct Fields(Option<Object>);

impl Fields {
    pub(crate) fn new(options: JsValue) -> Result<Self, Failure> {
        if options.is_null_or_undefined() {
            return Ok(Self(None));
        }
        let object = options
            .dyn_into()
            .map_err(|_| Failure::new("bad-option", "options must be an object"))?;
        Ok(Self(Some(object)))
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Failure> {
        let value = self.0.as_ref().and_then(|object| Reflect::get(object, &name.into()).ok());
        value.map_or(Ok(None), |value| argument(name, value))
    }

    pub(crate) fn options(&self) -> Result<polyseme_core::Options, Failure> {
        Ok(polyseme_core::Options {
            method: self.get("method")?,
            compose: self.get("compose")?,
            alpha: self.get("alpha")?,
            seed: self.get("seed")?,
            context: self.get("context")?,
            topic: self.get("topic")?,
        })
    }
}

pub(crate) fn options(value: JsValue) -> Result<polyseme_core::Options, Failure> {
    Fields::new(value)?.options()
}

//! Values and errors across the JavaScript boundary.

use js_sys::{Array, ArrayBuffer, JsString, Object, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn js_string(value: &JsValue) -> String;
}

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

    /// Says which of many items the failure is about.
    pub(crate) fn at(self, place: &str) -> Self {
        Self::new(self.code, format!("{place}: {}", self.message))
    }
}

impl From<polyseme_core::Error> for Failure {
    fn from(error: polyseme_core::Error) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<polyseme_meanings::Error> for Failure {
    fn from(error: polyseme_meanings::Error) -> Self {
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

/// The error for an argument that is not what it should be.
fn mistyped(name: &str, expected: &str, found: &JsValue) -> Failure {
    const QUOTED: u32 = 40;
    let found = match found.dyn_ref::<JsString>() {
        Some(text) => format!("“{}”", String::from(text.slice(0, QUOTED))),
        None if Array::is_array(found) => "a list".into(),
        None if found.is_object() => "an object".into(),
        None if found.is_function() => "a function".into(),
        None => js_string(found),
    };
    Failure::new("bad-option", format!("{name} must be {expected}, not {found}"))
}

/// An array, or any other iterable object, with each item read under its own name: `texts[1]`.
pub(crate) fn list<T>(
    name: &str,
    value: &JsValue,
    read: impl Fn(&str, &JsValue) -> Result<T, Failure>,
) -> Result<Vec<T>, Failure> {
    let items = items(name, value)?.into_iter().enumerate();
    items.map(|(index, item)| read(&format!("{name}[{index}]"), &item)).collect()
}

fn items(name: &str, value: &JsValue) -> Result<Vec<JsValue>, Failure> {
    let items = value.is_object().then(|| js_sys::try_iter(value).ok().flatten()).flatten();
    let items = items.and_then(|items| items.collect::<Result<_, _>>().ok());
    items.ok_or_else(|| mistyped(name, "a list", value))
}

/// Two texts.
pub(crate) fn pair(name: &str, value: &JsValue) -> Result<[String; 2], Failure> {
    list(name, value, string)?.try_into().map_err(|texts: Vec<_>| {
        Failure::new("bad-option", format!("{name} must hold two texts, not {}", texts.len()))
    })
}

/// Any number but NaN.
pub(crate) fn number(name: &str, value: &JsValue) -> Result<f64, Failure> {
    let number = value.as_f64().filter(|number| !number.is_nan());
    number.ok_or_else(|| mistyped(name, "a number", value))
}

/// A cell of a matrix, which is null for a text without words.
pub(crate) fn cell(name: &str, value: &JsValue) -> Result<Option<f64>, Failure> {
    match value.as_f64() {
        Some(number) if number.is_finite() => Ok(Some(number)),
        _ if value.is_null_or_undefined() => Ok(None),
        _ => Err(mistyped(name, "a finite number or null", value)),
    }
}

/// True or false.
pub(crate) fn flag(name: &str, value: &JsValue) -> Result<bool, Failure> {
    value.as_bool().ok_or_else(|| mistyped(name, "true or false", value))
}

pub(crate) fn whole(name: &str, value: &JsValue) -> Result<u64, Failure> {
    let exact = value.as_f64().filter(|&number| number >= 0.0 && number.fract() == 0.0);
    let whole = exact.map(|number| number as u64).or_else(|| value.clone().try_into().ok());
    whole.ok_or_else(|| mistyped(name, "a whole number, 0 or more", value))
}

/// A count or an index. One too large for wasm's 32 bits is past every limit anyway.
pub(crate) fn count(name: &str, value: &JsValue) -> Result<usize, Failure> {
    Ok(whole(name, value)?.try_into().unwrap_or(usize::MAX))
}

/// Folds the high bits into the low ones, so that `Date.now()` serves, and a small seed is itself.
fn seed(name: &str, value: &JsValue) -> Result<u32, Failure> {
    whole(name, value).map(|seed| (seed ^ (seed >> 32)) as u32)
}

/// One of an enum's variants, by its name in JSON.
pub(crate) fn choice<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T, Failure> {
    let chosen = value.as_string().unwrap_or_default();
    T::deserialize(StrDeserializer::new(&chosen))
        .map_err(|Choices(names)| mistyped(name, &format!("one of {}", names.join(", ")), value))
}

/// An error for serde that keeps the names that an enum has, and none of serde's wording.
#[derive(Debug, thiserror::Error)]
#[error("no such choice")]
struct Choices(&'static [&'static str]);

impl serde::de::Error for Choices {
    fn custom<T>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self(expected)
    }
}

/// A text that a question is about.
pub(crate) fn text(value: &JsValue) -> Result<String, Failure> {
    string("a text", value)
}

/// A string that is no longer than a text may be.
pub(crate) fn string(name: &str, value: &JsValue) -> Result<String, Failure> {
    string_within(name, value, polyseme_core::limits::TEXT_BYTES)
}

/// A string, whose length is checked before it is copied: wasm memory never shrinks.
pub(crate) fn string_within(name: &str, value: &JsValue, limit: usize) -> Result<String, Failure> {
    let text = value.dyn_ref::<JsString>().ok_or_else(|| mistyped(name, "a string", value))?;
    let found = text.length() as usize;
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
        Err(mistyped("a file", "a Uint8Array or an ArrayBuffer", value))
    }
}

/// An optional object of optional fields, read one by one so that an error names its field.
pub(crate) struct Fields(Option<Object>);

impl Fields {
    pub(crate) fn new(options: JsValue) -> Result<Self, Failure> {
        if options.is_null_or_undefined() {
            return Ok(Self(None));
        }
        let object =
            options.dyn_into().map_err(|found| mistyped("options", "an object", &found))?;
        Ok(Self(Some(object)))
    }

    pub(crate) fn get<T>(
        &self,
        name: &str,
        read: fn(&str, &JsValue) -> Result<T, Failure>,
    ) -> Result<Option<T>, Failure> {
        // Decoding the names afresh would be a fortieth of the time to embed a sentence.
        let field = |object: &Object| Reflect::get(object, &wasm_bindgen::intern(name).into()).ok();
        let value = self.0.as_ref().and_then(field);
        value.filter(|value| !value.is_null_or_undefined()).map(|it| read(name, &it)).transpose()
    }

    pub(crate) fn options(&self) -> Result<polyseme_core::Options, Failure> {
        Ok(polyseme_core::Options {
            method: self.get("method", choice)?,
            compose: self.get("compose", choice)?,
            alpha: self.get("alpha", number)?,
            seed: self.get("seed", seed)?,
            context: self.get("context", string)?,
            topic: self.get("topic", count)?,
        })
    }
}

pub(crate) fn options(value: JsValue) -> Result<polyseme_core::Options, Failure> {
    Fields::new(value)?.options()
}

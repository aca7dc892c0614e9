//! Python's values, each read under its own name so that an error can say which is wrong.

use std::fmt::Display;

use polyseme_core::Options;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use crate::failure::{Failure, Result};

pub(crate) type Value<'py> = Bound<'py, PyAny>;

const OPTIONS: &str = "method, compose, alpha, seed, context and topic";

fn mistyped(name: impl Display, expected: &str, found: &Value) -> Failure {
    const QUOTED: usize = 40;
    let whole = found.repr().map(|text| text.to_string()).unwrap_or_default();
    let start: String = whole.chars().take(QUOTED).collect();
    let more = if start.len() < whole.len() { "…" } else { "" };
    Failure::new("bad-option", format_args!("{name} must be {expected}, not {start}{more}"))
}

pub(crate) fn string(name: impl Display, value: &Value) -> Result<String> {
    let text = value.cast::<PyString>().map_err(|_| mistyped(&name, "a string", value))?;
    // Half of a surrogate pair becomes U+FFFD, as it does in JavaScript.
    Ok(text.to_string_lossy().into_owned())
}

/// A text that a question is about.
pub(crate) fn text(value: &Value) -> Result<String> {
    string("a text", value)
}

/// Any iterable but a string, with each item read under its own name: `texts[1]`.
pub(crate) fn list<T>(
    name: impl Display,
    value: &Value,
    read: impl Fn(&dyn Display, &Value) -> Result<T>,
) -> Result<Vec<T>> {
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    // A table would give the names of its columns.
    let is_table = value.is_instance_of::<PyDict>() || value.hasattr("columns")?;
    let items = value.try_iter().ok().filter(|_| !is_text && !is_table);
    let items = items.ok_or_else(|| mistyped(&name, "a list", value))?.enumerate();
    items.map(|(index, item)| read(&format_args!("{name}[{index}]"), &item?)).collect()
}

pub(crate) fn strings(name: impl Display, value: &Value) -> Result<Vec<String>> {
    list(name, value, |name, item| string(name, item))
}

pub(crate) fn pair(name: &dyn Display, value: &Value) -> Result<[String; 2]> {
    strings(name, value)?.try_into().map_err(|texts: Vec<_>| {
        Failure::new("bad-option", format_args!("{name} must hold two texts, not {}", texts.len()))
    })
}

/// Any number but NaN.
pub(crate) fn number(name: &dyn Display, value: &Value) -> Result<f64> {
    let number = value.extract().ok().filter(|number: &f64| !number.is_nan());
    number.ok_or_else(|| mistyped(name, "a number", value))
}

/// A cell of a matrix, which is `None` or NaN for a text without words.
pub(crate) fn cell(name: &dyn Display, value: &Value) -> Result<Option<f64>> {
    match value.extract::<Option<f64>>() {
        Ok(cell) if !cell.is_some_and(f64::is_infinite) => Ok(cell.filter(|it| !it.is_nan())),
        _ => Err(mistyped(name, "a finite number, NaN or None", value)),
    }
}

fn whole(name: &str, value: &Value) -> Result<u64> {
    value.extract().map_err(|_| mistyped(name, "a whole number, 0 or more", value))
}

/// A count or an index. One too large for the machine is past every limit anyway.
pub(crate) fn count(name: &str, value: &Value) -> Result<usize> {
    Ok(whole(name, value)?.try_into().unwrap_or(usize::MAX))
}

fn choice<T: std::str::FromStr<Err: std::fmt::Display>>(name: &str, value: &Value) -> Result<T> {
    string(name, value)?.parse().map_err(|error| Failure::new("bad-option", error).at(name))
}

pub(crate) fn options(given: &Bound<'_, PyDict>) -> Result<Options> {
    let mut options = Options::default();
    for (name, value) in given.iter().filter(|(_, value)| !value.is_none()) {
        match string("an option's name", &name)?.as_str() {
            "method" => options.method = Some(choice("method", &value)?),
            "compose" => options.compose = Some(choice("compose", &value)?),
            "alpha" => options.alpha = Some(number(&"alpha", &value)?),
            // The high bits are folded into the low ones, as in JavaScript.
            "seed" => options.seed = Some(whole("seed", &value).map(|it| (it ^ it >> 32) as u32)?),
            "context" => options.context = Some(string("context", &value)?),
            "topic" => options.topic = Some(count("topic", &value)?),
            other => {
                let message = format!("there is no option {other}: choose from {OPTIONS}");
                return Err(Failure::new("bad-option", message));
            }
        }
    }
    Ok(options)
}

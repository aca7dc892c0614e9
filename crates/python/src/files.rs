//! The files that the package carries, which Python knows by name and need never copy.

use std::ops::Deref;

use polyseme_english as english;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::failure::{Failure, Result};

/// The name of a built-in file, or the contents of another.
#[derive(FromPyObject)]
pub(crate) enum File {
    Own(PyBackedBytes),
    BuiltIn(String),
}

/// What a model keeps its file alive by.
pub(crate) struct Held(Box<dyn Deref<Target = [u8]> + Send>);

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl File {
    pub(crate) fn open(self) -> Result<Held> {
        match self {
            Self::Own(bytes) => Ok(Held(Box::new(bytes))),
            Self::BuiltIn(name) => Ok(Held(Box::new(contents(&name).ok_or_else(|| {
                Failure::new("download-failed", format_args!("this Polyseme has no file {name}"))
            })?))),
        }
    }
}

/// `MODEL.SUFFIX`, or the start of a path in the site's bundle.
fn contents(name: &str) -> Option<&'static [u8]> {
    if name.contains('/') {
        return polyseme::cli::bundled(name);
    }
    match name.split_once('.')? {
        ("english", "polyseme") => Some(english::MODEL),
        ("english", "dictionary") => Some(english::DICTIONARY),
        ("english", "definitions") => english::DEFINITIONS,
        ("english", suffix) => english::composer(suffix.strip_suffix(".composer")?),
        ("clusters", "polyseme") => Some(english::CLUSTERS),
        ("lite", "polyseme") => Some(english::LITE),
        ("lite", "dictionary") => Some(english::LITE_DICTIONARY),
        ("lite", "definitions") => english::LITE_DEFINITIONS,
        _ => None,
    }
}

/// A copy of a built-in file, or of its first bytes.
#[pyfunction]
#[pyo3(signature = (name, most = usize::MAX))]
pub(crate) fn built_in(name: &str, most: usize) -> Option<&'static [u8]> {
    contents(name).map(|file| &file[..most.min(file.len())])
}

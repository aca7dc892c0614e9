//! The files that the package carries, which Python knows by name and need never copy.

use std::ops::Deref;
use std::path::PathBuf;

use polyseme::side_files::{self, Place};
use polyseme_core::file::stated_checksum;
use pyo3::IntoPyObjectExt;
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
    if name.contains('/') { polyseme::cli::bundled(name) } else { polyseme_english::file(name) }
}

/// Where to look for a side file of `owner`, in order: a path, or the name of a built-in file.
#[pyfunction]
pub(crate) fn places<'py>(
    py: Python<'py>,
    suffix: &str,
    owner: File,
    path: Option<PathBuf>,
) -> Result<Vec<Bound<'py, PyAny>>> {
    // An owner without a header is refused when it is opened.
    let checksum = stated_checksum(owner.open()?.as_ref()).unwrap_or_default();
    let places = side_files::places(suffix, checksum, path.as_deref()).map(|place| match place {
        Place::Beside(path) => path.into_bound_py_any(py),
        Place::BuiltIn(name, _) => name.into_bound_py_any(py),
    });
    Ok(places.collect::<PyResult<_>>()?)
}

/// A copy of a built-in file, or of its first bytes.
#[pyfunction]
#[pyo3(signature = (name, most = usize::MAX))]
pub(crate) fn built_in(name: &str, most: usize) -> Option<&'static [u8]> {
    contents(name).map(|file| &file[..most.min(file.len())])
}

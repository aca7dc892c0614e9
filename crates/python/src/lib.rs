//! Thin bindings over the core and the command. The package in `../polyseme` is their interface,
//! and its `_native.pyi` types them. Answers cross as the JSON that the command prints.

mod arguments;
mod failure;
mod files;
mod model;
mod threads;
mod uses;

use std::ffi::OsString;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::files::{built_in, places};
    #[pymodule_export]
    use super::model::{Core, agreement, explain, spearman};
    #[pymodule_export]
    use super::run_command;
    #[pymodule_export]
    use super::uses::{find_uses, read_documents};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Runs `polyseme`, and returns its exit code.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| polyseme::cli::run(arguments))
}

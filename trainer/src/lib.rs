//! The `polyseme` command, as a library so that the Python package can run it too.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod side_files;

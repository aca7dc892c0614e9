//! The training library behind the `polyseme` command, which is [`polyseme_training`].
//!
//! Depend on that crate to train without the command's dependencies or the English model.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod side_files;

pub use polyseme_training::*;

//! Context-aware word and sentence vectors, after An, Han and Sun (2018).
//!
//! A [`Model`] holds LDA topics and a vector for each word under each of its topics. It infers
//! the topics of a text by Gibbs sampling, mixes each word's vectors by them, and composes the
//! words. With a [`Dictionary`] it also names the meaning that a word has. This crate has no I/O and no threads, so it runs alike natively and in a browser.
//!
//! ```
//! use polyseme_core::{Method, Model, Options};
//!
//! let model = Model::toy(); // or Model::from_bytes(std::fs::read("english.polyseme")?)?
//! let (a, b) = ("the river [[bank]]", "the [[bank]] loan");
//!
//! let in_context = model.similarity(a, b, &Options::default())?;
//! assert!(in_context < Some(0.4));
//! assert_eq!(model.similarity(a, b, &Method::Static.into())?, Some(1.0));
//! # Ok::<(), polyseme_core::Error>(())
//! ```

pub mod dictionary;
mod error;
mod explain;
mod features;
mod file;
mod infer;
pub mod k_means;
mod kernels;
pub mod limits;
mod model;
mod network;
mod options;
pub mod parts;
pub mod pieces;
mod ranking;
mod search;
pub mod statistics;
mod tokeniser;
mod toy;
pub mod uses;
mod vector;

pub use dictionary::{Definitions, Dictionary, PartOfSpeech};
pub use error::{Error, LoadError};
pub use explain::*;
pub use features::{ComposerInput, WordVector};
pub use file::{FORMAT_VERSION, HEADER_BYTES, stated_length};
pub use model::{Model, Point};
pub use network::{Affine, Architecture, Network, Weights};
pub use options::{Composer, Method, Options, Settings};
pub use search::Neighbour;
pub use tokeniser::{Tokeniser, WordRules, emoji};

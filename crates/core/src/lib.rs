//! Context-aware word and sentence vectors, after An, Han and Sun (2018).
//!
//! A [`Model`] holds LDA topics and a vector for each word under each of its topics. It infers
//! the topics of a text by Gibbs sampling, mixes each word's vectors by them, and composes the
//! words. This crate has no I/O and no threads, so it runs alike natively and in a browser.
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

// In the order in which they stand on each other.
mod kernels;
pub mod limits;
mod options;
pub mod ranking;
pub mod vector;

mod error;
pub mod file;
pub mod k_means;
pub mod statistics;
mod tokeniser;

mod network;
pub mod parts;
mod spelling;

mod model;

pub mod infer;

mod explain;
mod features;
mod search;
mod similarity;
mod toy;

pub use error::{Error, LoadError, check_limit, require};
pub use explain::*;
pub use features::{ComposerInput, WordVector};
pub use model::{Model, SenseKind};
pub use network::{Affine, Architecture, Network, QuantisedAffine, Weights};
pub use options::{Composer, Method, Options, Settings};
pub use search::Neighbour;
pub use similarity::Point;
pub use tokeniser::{Tokeniser, WordRules, emoji};

//! What a word means in a text, by a dictionary that was trained for a model.
//!
//! A *concept* is what a definition describes: a wordnet's synset, or a glossary's row. An *entry*
//! ties a headword to a concept. A *meaning* is one or more entries of a headword that only a
//! lexicographer would tell apart.
//!
//! ```text
//! target → candidates → scorer → p(entry | text) → equation 3
//!                                    two of those → calibration → verdict
//! ```
//!
//! An [`Engine`] is a model with its dictionary, if it has one, and answers what front ends ask.
//!
//! ```
//! use polyseme_core::Options;
//! use polyseme_meanings::Engine;
//!
//! let engine = Engine::toy(); // or Engine::from_bytes(model), and then add_dictionary
//! let comparison = engine.compare("the river [[bank]]", "the [[bank]] loan", &Options::default())?;
//! assert!(comparison.similarity < comparison.baseline);
//! # Ok::<(), polyseme_meanings::Error>(())
//! ```

// In the order in which they stand on each other.
mod calibration;
mod error;
mod lexicon;
mod vectors;

mod candidate;
pub mod scorer;

mod definitions;
mod dictionary;
mod lookup;

mod signals;
mod usage;

mod engine;

mod answers;
pub mod pieces;

pub use answers::*;
pub use calibration::{CLUE_SIGNALS, Calibration, Doubt, PAIR_SIGNALS, Relation, Signals};
pub use candidate::{Candidate, Ending};
pub use definitions::Definitions;
pub use dictionary::{Dictionary, DictionaryParts, Header};
pub use engine::Engine;
pub use error::Error;
pub use lexicon::{Concept, Entry, Form, Headword, Lexicon, PartOfSpeech};
pub use usage::{Members, Usage, by_meaning};
pub use vectors::ConceptVectors;

//! A model with its dictionary and definitions, cut up so that a page can answer from a part.
//!
//! The first piece, the *head*, has what every question needs. Each of the others has the rows of
//! some thousands of words, or the entries of some thousands of headwords. `docs/format.md`
//! specifies them.
//!
//! Nothing here knows what a question needs. An [`Assembly`] makes a model with blanks for the
//! rows that it lacks, and notes each read of a blank. An answer that read none is the whole
//! model's; any other is thrown away, and so is the model, whose caches may hold blanks.
//!
//! ```
//! use polyseme_core::pieces::{Assembly, cut, pack};
//!
//! # let file = std::fs::read("tests/fixtures/version-1.polyseme")?;
//! let pieces = cut(&file, None, None, None)?;
//! let mut assembly = Assembly::new(&pack(&pieces[0]))?;
//! let similarity = loop {
//!     let answer = assembly.model()?.similarity("a river", "a stream", &Default::default());
//!     let missed = assembly.take_missed();
//!     if missed.is_empty() {
//!         break answer?;
//!     }
//!     for piece in missed {
//!         assembly.add(piece, &pack(&pieces[piece]))?;
//!     }
//! };
//! assert!(similarity.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assembly;
mod columns;
mod cut;
mod manifest;

pub use assembly::Assembly;
pub use cut::{cut, pack};

/// What each tensor's name starts with, by the archive that it is from.
const MODEL: &str = "model/";
const DICTIONARY: &str = "dictionary/";
const LEXICON: &str = "lexicon/";
/// The inflated text of the definitions.
const DEFINITIONS: &str = "definitions";

//! A model with its dictionary and definitions, cut up so that a page can answer from a part.
//!
//! The first piece, the *head*, has what every question needs. The others have the rows of words
//! and the entries of headwords, the most useful first. `docs/format.md` specifies them.
//!
//! Nothing here knows what a question needs. An [`Assembly`] makes a model with blanks for the
//! rows that it lacks, and notes each read of a blank. An answer that read none is the whole
//! model's; any other is thrown away, and so is the model, whose caches may hold blanks.
//!
//! ```
//! use polyseme_meanings::pieces::{Assembly, cut, pack};
//!
//! # let file = std::fs::read("../core/tests/fixtures/version-1.polyseme")?;
//! let pieces = cut(&file, None, None, Default::default())?;
//! let mut assembly = Assembly::new(&pack(&pieces[0]))?;
//! let mut next = 1;
//! let similarity = loop {
//!     let answer = assembly.engine()?.similarity("a river", "a stream", &Default::default());
//!     let Some(missed) = assembly.take_missed() else { break answer? };
//!     while !assembly.has(&missed) {
//!         assembly.add(next, &pack(&pieces[next]))?;
//!         next += 1;
//!     }
//! };
//! assert!(similarity.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use polyseme_core::file::Format;

mod assembly;
mod columns;
mod cut;
mod manifest;
mod order;

pub use assembly::{Assembly, Missed};
pub use cut::{Expected, cut, pack};

const FORMAT: Format = Format { kind: "piece", version: 2 };

/// What each tensor's name starts with, by the archive that it is from.
const MODEL: &str = "model/";
const DICTIONARY: &str = "dictionary/";
const LEXICON: &str = "lexicon/";
/// The inflated text of the definitions.
const DEFINITIONS: &str = "definitions";

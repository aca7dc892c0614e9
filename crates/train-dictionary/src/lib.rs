//! Trains a dictionary for a model, from a wordnet, a glossary or both.
//!
//! ```text
//! sources → a vector for each synset → lexicon → uses → scorer → calibration → two files
//! ```
//!
//! ```
//! use polyseme_meanings::Engine;
//! use polyseme_core::Options;
//! use polyseme_train_dictionary::Training;
//!
//! let folder = tempfile::tempdir()?;
//! let glossary = folder.path().join("glossary.csv");
//! std::fs::write(&glossary, "word,definition\nbank,river water\nbank,loan fund\n")?;
//!
//! let (mut model, mut training) = (Engine::toy(), Training::default());
//! training.sources.read(&glossary, None)?;
//! let trained = training.run(&mut model, &())?;
//!
//! let found = model.meanings("the [[bank]] loan", &Options::default())?;
//! assert_eq!(found.meanings[0].definition.as_deref(), Some("loan fund"));
//! std::fs::write(folder.path().join("toy.dictionary"), trained.dictionary)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod calibrate;
mod cloze;
mod compress;
mod descent;
mod error;
mod excluded;
mod forms;
mod labels;
mod lexicon;
mod merge;
mod network;
mod settings;
mod source;
mod training;
mod uses;
mod vectors;
mod words;

pub use cloze::PlainText;
pub use error::Error;
pub use excluded::Excluded;
pub use polyseme_input::{LabelledPair, TaggedText};
pub use settings::Settings;
pub use source::Sources;
pub use training::{Summary, Trained, Training};

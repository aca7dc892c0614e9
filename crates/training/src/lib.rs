//! Trains a Polyseme model: documents → word ids → a sense for each word → vectors → one file.
//!
//! Each stage leaves a checkpoint in a work folder, so an interrupted run resumes, and a changed
//! setting repeats only the stages that it affects. With the feature `clap`, [`Settings`] can
//! be flattened into a command line.
//!
//! ```
//! use polyseme_training::{Source, Training};
//!
//! let documents = ["the river bank was muddy and steep", "the bank raised its loan rates"];
//! let documents = documents.repeat(200).into_iter().map(|text| Ok(text.to_owned()));
//!
//! let work = tempfile::tempdir()?;
//! let mut training = Training::new(work.path());
//! training.settings.topics = Some(2);
//! let trained = training.run(Source { documents, fingerprint: None }, &())?;
//!
//! assert_eq!(trained.model.topics(1.0, 5)?.len(), 2);
//! std::fs::write(work.path().join("tiny.polyseme"), trained.file)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assemble;
pub mod checkpoint;
mod clusters;
mod corpus;
mod embedding;
mod error;
mod lda;
mod memory;
mod privacy;
mod progress;
mod quotations;
mod random;
mod report;
mod run;
mod senses;
mod settings;
mod shrink;
mod training;

pub use corpus::Source;
pub use error::Error;
pub use progress::{Progress, Stage};
pub use quotations::may_quote;
pub use report::{Grade, Judgement, Polyseme, Summary};
pub use settings::{Embedding, Pairs, Scores, Senses, Settings};
pub use shrink::{FULL_PRECISION, shrink};
pub use training::{Trained, Training};

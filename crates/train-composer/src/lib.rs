//! Trains the `rnn`, `gru`, `lstm` and `cnn` composers over a model's frozen vectors.
//!
//! A [`Training`] learns one [`Objective`]: [`RatedPairs`] or [`PlainText`]. Its result is a
//! quantised [`polyseme_core::Network`], which runs without this crate.
//!
//! ```
//! use polyseme_train_composer::{PlainText, Settings, Training};
//! use polyseme_core::{Architecture, Model, Options};
//!
//! let mut model = Model::toy();
//! let settings = Settings { units: 8, ..Settings::new(Architecture::Lstm) };
//! let mut text = PlainText::new(&model, Options::default(), 1_000, settings.seed);
//! text.read(&"The river bank. The bank loan. ".repeat(50));
//!
//! let mut training = Training::start(&text, settings, None)?;
//! while training.step()?.is_some() {}
//! let (network, _summary) = training.finish()?;
//! model.add_composer(network)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checkpoint;
mod error;
mod graph;
mod initial;
mod objective;
mod pairs;
mod random;
mod settings;
mod text;
mod training;

pub use checkpoint::Check;
pub use error::Error;
pub use objective::Objective;
pub use pairs::{LONGEST_TEXT, RatedPairs};
pub use settings::Settings;
pub use text::PlainText;
pub use training::{Summary, Training};

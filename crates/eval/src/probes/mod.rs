//! Do senses help? A linear classifier learns a task from a model's frozen word vectors, after Li
//! and Jurafsky (2015), so that what it scores is due to the vectors.

mod classifier;
mod examples;
mod features;
mod formats;
mod probe;

pub use formats::find_probes;
pub use probe::{Probe, ProbeReport};

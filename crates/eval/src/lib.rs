//! Scores a model against people's similarity ratings.
//!
//! [`find_tasks`] reads the public sets in their published formats, and users' own: rated pairs, and
//! the sense-tagged text and labelled pairs that test a dictionary. Each [`Task`] gives a
//! [`Report`], in which every pair counts.
//! [`find_probes`] reads labelled sets, on which a [`Probe`] tests what the vectors are good for.

mod answers;
mod find;
mod floors;
mod formats;
mod measure;
mod official;
mod probes;
mod ratings;
mod report;
mod set;
mod tagging;
mod task;
mod verdicts;

pub use find::find_tasks;
pub use floors::Floors;
pub use polyseme_input::Error;
pub use probes::{Probe, ProbeReport, find_probes};
pub use report::{Bin, Figure, Report, Score};
pub use set::{Metric, Pair, Part, Role, Set};
pub use task::Task;

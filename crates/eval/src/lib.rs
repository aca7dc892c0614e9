//! Scores a model against people's similarity ratings.
//!
//! [`find`] reads the public sets in their published formats, and users' own rated pairs.
//! [`evaluate`] gives each a [`Report`], in which every pair counts.
//! [`find_tasks`] also reads sense-tagged text and labelled pairs, which test a dictionary.
//! [`find_probes`] reads labelled sets, on which a [`Probe`] tests what the vectors are good for.

mod evaluate;
mod find;
mod floors;
mod formats;
mod measure;
mod official;
mod probes;
mod set;
mod tagging;
mod task;
mod verdicts;

pub use evaluate::{Report, Score, evaluate};
pub use find::{find, find_tasks};
pub use floors::Floors;
pub use polyseme_input::Error;
pub use probes::{Probe, ProbeReport, find_probes};
pub use set::{Metric, Pair, Part, Role, Set};
pub use task::{Assessment, Bin, Figure, Task};

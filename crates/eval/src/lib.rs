//! Scores a model against people's similarity ratings.
//!
//! [`find`] reads the public sets in their published formats, and users' own rated pairs.
//! [`evaluate`] gives each a [`Report`], in which every pair counts.

mod evaluate;
mod find;
mod floors;
mod formats;
mod measure;
mod set;

pub use evaluate::{Report, Score, evaluate};
pub use find::find;
pub use floors::Floors;
pub use polyseme_input::Error;
pub use set::{Metric, Pair, Part, Role, Set};

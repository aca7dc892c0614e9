//! A model's topics and senses, and the sampler's run, for a reader to look into.

mod map;
mod senses;
mod topics;
mod trace;

pub use map::{MapPoint, Position, Role, SenseMap};
pub use senses::{Sense, SenseGroup, WordSenses};
pub use topics::{DEFAULT_RELEVANCE, Topic, TopicWord};
pub use trace::{Draw, Trace};

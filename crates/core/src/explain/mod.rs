//! Answers that show their working. Each serialises to the JSON of `www/src/types.ts`.

mod analysis;
mod comparison;
mod info;
mod map;
mod meanings;
mod senses;
mod topics;
mod trace;
mod verdict;
mod wording;

pub use analysis::{Analysis, Blend, SenseWeight, Token, TopicWeight};
pub use comparison::{Calculation, Comparison, Contributions, Kind, Lack};
pub use info::{DictionaryInfo, INFERENCE_VERSION, Info, Limits, SenseKind};
pub use map::{MapPoint, Position, Role, SenseMap};
pub use meanings::{Cue, Meaning, Meanings};
pub use senses::{Sense, SenseGroup, WordSenses};
pub use topics::{DEFAULT_RELEVANCE, Topic, TopicWord};
pub use trace::{Draw, Trace};
pub use verdict::{Doubt, Relation, Signal, Term, Verdict};

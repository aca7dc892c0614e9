//! Answers that show their working. Each serialises to the JSON of `www/src/answers.ts`.

mod analysis;
mod comparison;
mod info;
mod meanings;
mod picks;
mod verdict;

pub use analysis::{Analysis, Blend, SenseWeight, Token, TopicWeight};
pub use comparison::{Calculation, Comparison, Contributions, Kind, Lack};
pub use info::{DictionaryInfo, INFERENCE_VERSION, Info, Limits};
pub use meanings::{Cue, Meaning, Meanings};
pub use picks::{Pick, Picked, Picks};
pub use verdict::{Signal, Term, Verdict};

//! text → tokens → Gibbs inference → topic weights → composer → vector

mod compose;
mod gibbs;
mod nearby;
mod posterior;
mod reading;
mod signature;
mod spelling;
mod text;
mod weighting;

pub(crate) use gibbs::Sampler;
pub(crate) use posterior::topical_words;
pub(crate) use reading::{Meaning, Reading};
pub(crate) use spelling::SpellingIndex;
pub(crate) use text::{Text, Word};

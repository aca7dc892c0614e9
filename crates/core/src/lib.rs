//! Context-aware word and sentence vectors.

mod tokeniser;

pub use tokeniser::Tokeniser;

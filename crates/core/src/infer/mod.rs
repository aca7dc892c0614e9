//! text → words → their senses → weights over those → composer → vector
//!
//! Three choices are independent: where senses come from (`senses`), how they are weighted
//! (`methods`) and how words are composed ([`Compose`]). A [`Reading`] joins them by the
//! paper's [`equations`]. What Polyseme adds to the paper is in `refine`.

mod abreast;
mod clusters;
mod compose;
pub mod equations;
mod gibbs;
mod methods;
mod reading;
pub(crate) mod refine;
mod senses;
mod settings;
mod target;
mod text;
mod unknown;
mod weights;
mod word_type;

pub use compose::Compose;
pub(crate) use gibbs::Sampler;
pub(crate) use methods::{Composition, Needs};
pub use reading::{Reading, WordInContext};
pub use refine::nearby::STOP_WORD_WEIGHT;
pub(crate) use senses::{SenseSource, topical_words};
pub use target::Target;
pub use text::{Text, Word};
pub use weights::Weights;
pub use word_type::WordType;

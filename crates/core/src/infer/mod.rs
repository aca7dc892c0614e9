//! text → words → their senses → weights over those → composer → vector
//!
//! Three choices are independent: where senses come from ([`senses`]), how they are weighted
//! ([`methods`]) and how words are composed ([`compose`]). A [`Reading`] joins them by the
//! paper's [`equations`]. What Polyseme adds to the paper is in [`refine`].

mod abreast;
mod clusters;
mod compose;
pub(crate) mod equations;
mod gibbs;
mod methods;
mod reading;
pub(crate) mod refine;
mod senses;
mod spelling;
mod text;
pub(crate) mod weights;
mod word_type;

pub(crate) use clusters::POWER as CLUSTER_POWER;
pub(crate) use gibbs::Sampler;
pub(crate) use methods::{Composition, METHODS, Needs};
pub(crate) use reading::{Reading, WordInContext};
pub(crate) use senses::{SenseSource, topical_words};
pub(crate) use spelling::SpellingIndex;
pub(crate) use text::{Text, Word};

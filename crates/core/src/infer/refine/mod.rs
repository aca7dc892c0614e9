//! What Polyseme adds to the paper's method. `tests/refinements.rs` works each one by hand.
//!
//! The constants that a model stores are its [`Inference`](crate::parts::Inference). Each file has
//! the others.

pub(crate) mod fit;
pub(crate) mod lean;
pub(crate) mod nearby;
pub(crate) mod signature;

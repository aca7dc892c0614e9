//! What Polyseme adds to the paper's method. `tests/refinements.rs` works each one by hand.
//!
//! Each file has its own constants. Those in a `DEFAULT` are stored in a model, as part of
//! [`Inference`](crate::parts::Inference); the others are compiled in.

pub(crate) mod fit;
pub(crate) mod lean;
pub(crate) mod length;
pub(crate) mod nearby;
pub(crate) mod signature;

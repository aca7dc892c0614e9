//! What training needs to know of the thing to be learnt.

use polyseme_core::{Model, Options};
use polyseme_fitting::Tensor;
use xxhash_rust::xxh3::Xxh3;

use crate::Error;
use crate::graph::Graph;
use crate::random::Random;

/// Examples, and what makes a composer good on them. Only this crate implements it.
pub trait Objective {
    /// The frozen model, and how it reads a text.
    fn reader(&self) -> (&Model, &Options);

    /// The examples to learn from, and those that are held out; or why they will not do.
    fn sizes(&self) -> Result<(usize, usize), Error>;

    /// What the held-out score is, in a few words.
    fn measure(&self) -> &'static str;

    /// The texts of an example to learn from.
    #[doc(hidden)]
    fn texts(&self, example: usize) -> &[String];

    /// Feeds in everything that the result depends on.
    #[doc(hidden)]
    fn hash(&self, hasher: &mut Xxh3);

    /// The scalar to be lowered.
    #[doc(hidden)]
    fn loss(&self, graph: &Graph, examples: &[usize], random: &mut Random)
    -> Result<Tensor, Error>;

    /// On the held-out examples. Higher is better.
    #[doc(hidden)]
    fn score(&self, graph: &Graph, random: &mut Random) -> Result<f64, Error>;
}

//! From a word's text to the probability of each of its candidates.
//!
//! Cues, the calibration and Uses know a scorer only as a [`Scorer`] and its [`Opinion`]. A new
//! kind is those two, and one arm of `read`.

mod evidence;
mod nearby;
mod query;
mod window;

use std::fmt;
use std::sync::Arc;

pub use evidence::{Evidence, feature};
use ndarray::{Array1, ArrayView1};
pub use nearby::NearbySum;
use polyseme_core::LoadError;
use polyseme_core::file::{Reader, Writer};
use polyseme_core::infer::{Reading, Target};
use polyseme_core::vector::Vector;
pub use query::{Layers, Query, QueryScorer};
pub use window::{CENTRE, SLOTS, Slot, Window};

use crate::{Candidate, Lexicon};

/// A way to tell a word's meanings apart.
pub trait Scorer: Send + Sync {
    /// What a dictionary's file calls it.
    fn kind(&self) -> &'static str;

    /// The components of the vectors that it reads.
    fn dim(&self) -> usize;

    /// Adds its weights to a dictionary's archive.
    fn write(&self, writer: &mut Writer);

    /// Weighs the candidates of a target. There may be none.
    fn judge<'a>(
        &'a self,
        reading: &Reading,
        target: &Target,
        case: &Case,
    ) -> Box<dyn Opinion + 'a>;
}

// As a supertrait, it would bring the formatting of arrays into the wasm.
impl fmt::Debug for dyn Scorer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.kind())
    }
}

/// What one use of a word could be.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Case<'a> {
    /// Where the candidates are listed.
    pub lexicon: &'a Lexicon,
    /// Commonest first.
    pub candidates: Vec<Candidate<'a>>,
    /// Each one's unit vector.
    pub vectors: Vec<Vector>,
    /// The word's static unit vector,
    pub own: Vector,
    /// and that which its topics mix.
    pub mixed: Vector,
}

/// What a scorer makes of one use.
pub trait Opinion {
    /// p(entry | text) for each candidate.
    fn probabilities(&self) -> &Array1<f32>;

    /// The position of each word that had a say, with the probabilities had it not been there.
    fn without_each_word(&self, case: &Case) -> Vec<(usize, Array1<f32>)>;

    /// What the calibration tells a clue by.
    fn support(&self) -> Support<'_>;

    /// Two directions that are near for two uses in like surroundings: one for what the text is
    /// about, and one for the word's place in it.
    fn surroundings(&self) -> [Vector; 2];
}

/// How far a text speaks for each candidate.
#[derive(Debug, Clone, Copy)]
pub struct Support<'a> {
    /// The weight of all the words that had a say.
    pub said: f32,
    /// Each candidate's cosine with the word that is likest to it,
    pub best: ArrayView1<'a, f32>,
    /// and with the sum of those that are related to the target.
    pub related: ArrayView1<'a, f32>,
}

/// The scorer of some [kind](Scorer::kind) in a dictionary's archive.
pub(crate) fn read(kind: &str, reader: &Reader) -> Result<Arc<dyn Scorer>, LoadError> {
    match kind {
        query::LINEAR => Ok(Arc::new(QueryScorer::read(reader, false)?)),
        query::WINDOW => Ok(Arc::new(QueryScorer::read(reader, true)?)),
        _ => Err(LoadError::OtherKind {
            code: "model-too-new",
            message: "the dictionary has a kind of scorer that this Polyseme does not know: \
                      upgrade Polyseme",
        }),
    }
}

/// A dictionary of format version 1 does not name its kind: it is linear if it has no layer at all.
pub(crate) fn kind_in_version_1(reader: &Reader) -> &'static str {
    if query::LAYERS.iter().any(|layer| reader.has(layer)) { query::WINDOW } else { query::LINEAR }
}

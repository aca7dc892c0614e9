//! What each [`Method`] does. A method is one file here, and one line of [`METHODS`].

mod avg_sim;
mod contextual;
mod given;
mod one_vector;
mod own_topic;
mod paper;

use ndarray::Array1;

use super::Reading;
use super::clusters::Prior;
use super::weights::Weights;
use super::word_type::SenseVectors;
use crate::vector::Vector;
use crate::{Composer, Method};

pub(super) use avg_sim::mean_sense;

static METHODS: &[(Method, &dyn Strategy)] = &[
    (Method::Meanings, &given::Given),
    (Method::Contextual, &contextual::Contextual),
    (Method::Paper, &paper::Paper),
    (Method::Static, &one_vector::OneVector),
    (Method::OwnTopic, &own_topic::OwnTopic),
    (Method::AvgSim, &avg_sim::AvgSim { weighted: false }),
    (Method::AvgSimC, &avg_sim::AvgSim { weighted: true }),
];

impl Method {
    /// Every method, in the order in which they are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        METHODS.iter().map(|&(method, _)| method)
    }

    pub(crate) fn strategy(self) -> &'static dyn Strategy {
        let listed = METHODS.iter().find(|(method, _)| *method == self);
        listed.expect("every method is listed").1
    }
}

/// A weighting of senses, and a way to compose.
pub(crate) trait Strategy: Sync {
    fn needs(&self) -> Needs {
        Needs::Senses
    }

    fn cluster_prior(&self) -> Prior {
        Prior::Even
    }

    /// The weights of equation 3 for the word at `position`, given those that were `inferred`.
    fn weigh(
        &self,
        _reading: &Reading,
        _position: usize,
        inferred: Array1<f32>,
        _vectors: &SenseVectors,
    ) -> Weights {
        Weights::unchanged(inferred)
    }

    /// Changes the vector of a word that is compared by itself.
    fn adjust_marked(&self, _reading: &Reading, _position: usize, _vector: &mut Vector) {}

    fn composition(&self) -> Composition {
        Composition::Once
    }

    fn usual_composer(&self) -> Composer {
        Composer::Sif
    }
}

/// What a model must have to serve a method.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Needs {
    Nothing,
    /// Topics or clusters.
    Senses,
    Topics,
    /// It reads whatever senses there are.
    GivenVector,
}

/// How a text's words become what is compared.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Composition {
    /// Each word is mixed by equation 3, and the words are composed once.
    Once,
    /// The words are composed under each topic and then mixed, by equations 1 and 2.
    PerTopic,
    /// Nothing is composed: two words are compared by all pairs of their senses.
    SensePairs { weighted: bool },
}

//! A sense gains weight as its vector fits the nearby words.
//!
//! ```text
//! fit(s)    = unit(vector(word, s)) · nearby
//! power     = 1 + (gibbsPower − 1) · |nearby|
//! weight(s) ∝ inferred(s)^power · exp(sharpness · fit(s))
//! ```

use ndarray::{Array1, Zip};

use crate::infer::weights::Weights;
use crate::infer::word_type::SenseVectors;
use crate::parts::Inference;
use crate::vector::{Vector, dot, dots, norm, reciprocal, softmax};

pub(crate) struct Fit {
    /// The power falls from 1 to this as the nearby words give more evidence of their own.
    pub(crate) gibbs_power: f32,
    pub(crate) sharpness: f32,
}

impl Fit {
    pub(crate) fn of(inference: &Inference) -> Self {
        Self { gibbs_power: inference.gibbs_power, sharpness: inference.sharpness }
    }

    pub(crate) fn refine(
        &self,
        inferred: Array1<f32>,
        vectors: &SenseVectors,
        nearby: &Vector,
    ) -> Weights {
        let static_fit = dot(&vectors.word.vector, nearby) * reciprocal(vectors.word.length);
        let mut fits = Array1::from_elem(inferred.len(), static_fit);
        for (own, dot) in vectors.own().zip(dots(nearby, vectors.own().map(|own| own.vector))) {
            fits[own.sense] = dot * reciprocal(own.length);
        }
        let power = 1.0 + (self.gibbs_power - 1.0) * norm(nearby);
        let logits = Zip::from(&inferred).and(&fits).map_collect(|weight, fit| {
            power * libm::logf(weight.max(f32::MIN_POSITIVE)) + self.sharpness * fit
        });
        Weights { used: softmax(&logits), inferred, fits: Some(fits) }
    }
}

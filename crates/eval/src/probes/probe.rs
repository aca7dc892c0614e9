//! One probe: learning from a set's training part, and the score on its test part.

use polyseme_core::Options;
use polyseme_input::Error;
use polyseme_meanings::Engine;
use serde::Serialize;

use super::classifier::Classifier;
use super::examples::Examples;
use super::features::Features;
use crate::measure::{Measure, interval};

/// A labelled set, in a training, a development and a test part.
#[derive(Debug, Clone)]
pub struct Probe {
    /// Such as `wnut17`.
    pub name: &'static str,
    /// What is predicted, such as `named entities`.
    pub task: &'static str,
    pub(super) measure: Measure,
    pub(super) classes: usize,
    pub(super) parts: [Examples; 3],
}

/// How a model does on a probe.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ProbeReport {
    /// Of the set.
    pub name: &'static str,
    /// What is predicted.
    pub task: &'static str,
    /// `accuracy`, `f1`, `macro-f1` or `spearman`.
    pub metric: &'static str,
    /// On the test part, times 100.
    pub score: Option<f64>,
    /// Its 95% bootstrap interval, over sentences.
    pub interval: Option<[f64; 2]>,
    /// On the development part, which chose when to stop learning.
    pub development: Option<f64>,
    /// Sentences, or pairs of them, in the training part.
    pub training: usize,
    /// And in the test part.
    pub test: usize,
}

impl Probe {
    /// Trains the classifier on `model`'s vectors, seeded as the model is, and tests it once.
    pub fn run(
        &self,
        model: &Engine,
        options: &Options,
        resamples: u32,
    ) -> Result<ProbeReport, Error> {
        let [training, development, test] =
            self.parts.each_ref().map(|part| Features::new(model, options, part));
        let (training, development, test) = (training?, development?, test?);
        let is_rating = matches!(self.measure, Measure::Spearman);
        let answers =
            |classifier: &Classifier, on: &Features| on.beside(classifier.answers(on, is_rating));
        let merit = |classifier: &Classifier| self.measure.of(&answers(classifier, &development));

        let seed = options.seed.unwrap_or(model.parts().metadata.inference.seed);
        let classifier = Classifier::fit(&training, self.classes, seed, merit);
        let answers = answers(&classifier, &test);
        Ok(ProbeReport {
            name: self.name,
            task: self.task,
            metric: self.measure.name(),
            score: self.measure.of(&answers),
            interval: interval(self.measure.resampled(&answers, resamples, 0)),
            development: merit(&classifier),
            training: self.parts[0].list.len(),
            test: self.parts[2].list.len(),
        })
    }
}

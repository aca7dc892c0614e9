//! Do senses help? A linear classifier learns a task from a model's frozen word vectors, after Li
//! and Jurafsky (2015), so that what it scores is due to the vectors.

mod classifier;
mod features;
mod formats;

use std::ops::Range;
use std::path::{Path, PathBuf};

use polyseme_core::Options;
use polyseme_input::{Encoding, Error};
use polyseme_meanings::Engine;
use serde::Serialize;

use crate::measure::{Measure, interval};
use classifier::Classifier;
use features::Features;

/// A labelled set, in a training, a development and a test part.
#[derive(Debug, Clone)]
pub struct Probe {
    /// Such as `wnut17`.
    pub name: &'static str,
    /// What is predicted, such as `named entities`.
    pub task: &'static str,
    measure: Measure,
    classes: usize,
    parts: [Examples; 3],
}

#[derive(Debug, Clone)]
struct Examples {
    path: PathBuf,
    list: Vec<Example>,
}

#[derive(Debug, Clone)]
struct Example {
    line: u64,
    input: Input,
    /// A class for each tagged token, or else one. A rating may lie between two classes.
    labels: Vec<f32>,
}

#[derive(Debug, Clone)]
enum Input {
    Tokens(String, Vec<Range<usize>>),
    Sentence(String),
    Entities(String, [Range<usize>; 2]),
    Pair([String; 2]),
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

/// Reads the published sets for probes anywhere in a folder.
pub fn find_probes(folder: &Path, encoding: Option<Encoding>) -> Result<Vec<Probe>, Error> {
    formats::find(folder, encoding)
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

//! The loop: batches, checks on the held-out examples, early stopping and checkpoints.

use std::path::Path;

use polyseme_core::Network;
use polyseme_fitting::{Adam, Matrix, Pace, Tape, Tensor};
use rand::seq::SliceRandom;
use serde::Serialize;
use xxhash_rust::xxh3::Xxh3;

use crate::checkpoint::{self, Check, Record};
use crate::graph::{Graph, Runs};
use crate::random::{Purpose, stream};
use crate::{Error, Objective, Settings, initial};

const BATCH_WORDS: usize = 1_600;
/// A correlation needs this many pairs in a batch, however long they are.
const SMALLEST_BATCH: usize = 8;
/// A check follows every epoch, or this many steps if that is sooner.
const STEPS_BETWEEN_CHECKS: usize = 40;
/// The examples that set the input's gain and the size of a batch.
const SAMPLE: usize = 200;
const ADAM_MEMORY: f32 = 0.99;

/// How a run went.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    /// The examples that were learnt from.
    pub examples: usize,
    /// The examples that were held out.
    pub held_out: usize,
    /// The batches in one pass over the examples.
    pub steps_per_epoch: usize,
    /// What the scores are.
    pub measure: &'static str,
    /// The first is of the untrained network.
    pub checks: Vec<Check>,
    /// The check whose weights were kept.
    pub best: Check,
}

/// A run of training, taken a step at a time.
pub struct Training<'a> {
    objective: &'a dyn Objective,
    settings: Settings,
    checkpoint: Option<&'a Path>,
    gain: f32,
    best_weights: Vec<Matrix>,
    adam: Adam,
    record: Record,
    examples: usize,
    steps_per_epoch: usize,
    steps_done: usize,
}

impl<'a> Training<'a> {
    /// Starts a run, or takes it up where `checkpoint` has the same one. It saves there in turn.
    pub fn start(
        objective: &'a dyn Objective,
        settings: Settings,
        checkpoint: Option<&'a Path>,
    ) -> Result<Self, Error> {
        settings.check()?;
        let ((model, options), (examples, _)) = (objective.reader(), objective.sizes()?);
        let sampled = SAMPLE.min(examples);
        let sample = (0..sampled).flat_map(|at| objective.texts(at * examples / sampled));
        let sample = sample.map(|text| model.composer_inputs(text, options));
        let sample: Vec<Runs> = sample.collect::<Result<_, _>>()?;
        let words: usize =
            sample.iter().flat_map(|runs| runs.first()).map(|it| it.rarities.len()).sum();
        let batch = (BATCH_WORDS * sampled / words).max(SMALLEST_BATCH);

        let weights = initial::maps(&settings, model.parts().words.dim());
        let mut key = Xxh3::new();
        let version = env!("CARGO_PKG_VERSION");
        key.update(format!("{version} {} {options:?} {settings:?}", model.checksum()).as_bytes());
        objective.hash(&mut key);
        let mut training = Self {
            objective,
            settings,
            checkpoint,
            gain: initial::gain(&sample),
            best_weights: weights.clone(),
            adam: Adam::new(weights, ADAM_MEMORY),
            record: Record { key: key.digest(), checks: Vec::new() },
            examples,
            steps_per_epoch: (examples / batch).max(1),
            steps_done: 0,
        };
        if !training.resume() {
            training.check()?;
        }
        Ok(training)
    }

    /// The steps taken so far, and the most that there will be.
    pub fn progress(&self) -> (usize, usize) {
        (self.steps_done, self.steps_per_epoch * self.settings.epochs)
    }

    /// Learns from one batch, and gives the latest check. `None` once the run is over.
    pub fn step(&mut self) -> Result<Option<Check>, Error> {
        let (done, total) = self.progress();
        let checks = &self.record.checks;
        let stale = checks.iter().filter(|check| check.step > self.best().step).count();
        if done >= total || stale >= self.settings.patience {
            return Ok(None);
        }
        let mut random = stream(self.settings.seed, Purpose::Step, done);
        let (tape, maps) = Tape::new(self.adam.weights());
        let loss = self.objective.loss(&self.graph(maps), &self.batch(), &mut random)?;
        let rate = self.settings.learning_rate * (1.0 - done as f64 / total as f64);
        self.steps_done += 1;
        let pace = Pace { rate: rate as f32, decay: 0.0 };
        self.adam.step(&tape.gradient(loss), self.steps_done, |_| pace);

        let interval = STEPS_BETWEEN_CHECKS.min(self.steps_per_epoch);
        if self.steps_done.is_multiple_of(interval) || self.steps_done == total {
            self.check()?;
        }
        Ok(self.record.checks.last().copied())
    }

    /// The network that scored best, quantised.
    pub fn finish(self) -> Result<(Network, Summary), Error> {
        let (best, (examples, held_out)) = (self.best(), self.objective.sizes()?);
        let graph = self.graph(self.best_weights.clone());
        let weights = graph.weights(self.objective.reader().0.checksum());
        let summary = Summary {
            examples,
            held_out,
            steps_per_epoch: self.steps_per_epoch,
            measure: self.objective.measure(),
            checks: self.record.checks,
            best,
        };
        Ok((Network::new(&weights).map_err(|_| Error::Diverged)?, summary))
    }

    fn graph(&self, maps: Vec<impl Into<Tensor>>) -> Graph {
        let maps = maps.into_iter().map(Into::into).collect();
        Graph { architecture: self.settings.architecture, gain: self.gain, maps }
    }

    fn batch(&self) -> Vec<usize> {
        let steps = self.steps_per_epoch;
        let (epoch, step) = (self.steps_done / steps, self.steps_done % steps);
        let mut order: Vec<usize> = (0..self.examples).collect();
        order.shuffle(&mut stream(self.settings.seed, Purpose::Order, epoch));
        order.into_iter().skip(step).step_by(steps).collect()
    }

    /// The earliest of the highest scores.
    fn best(&self) -> Check {
        let checks = self.record.checks.iter().copied();
        let higher =
            |best: Check, check: Check| if check.score > best.score { check } else { best };
        checks.fold(Check { step: 0, score: f32::MIN }, higher)
    }

    fn check(&mut self) -> Result<(), Error> {
        let graph = self.graph(self.adam.weights().to_vec());
        let mut random = stream(self.settings.seed, Purpose::Validation, 0);
        let score = self.objective.score(&graph, &mut random)? as f32;
        if !score.is_finite() {
            return Err(Error::Diverged);
        }
        if score > self.best().score {
            self.best_weights = self.adam.weights().to_vec();
        }
        self.record.checks.push(Check { step: self.steps_done, score });

        let Some(path) = self.checkpoint else { return Ok(()) };
        let numbers: Vec<f32> = self.numbers().map(|number| *number).collect();
        checkpoint::save(path, &self.record, &numbers)
    }

    fn resume(&mut self) -> bool {
        let count = self.numbers().count();
        let found = self.checkpoint.and_then(|path| checkpoint::load(path, self.record.key, count));
        let Some((record, numbers)) = found else { return false };
        self.numbers().zip(numbers).for_each(|(number, saved)| *number = saved);
        self.steps_done = record.checks.last().map_or(0, |check| check.step);
        self.record = record;
        true
    }

    /// All that a checkpoint holds beside the record.
    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.adam.numbers().chain(self.best_weights.iter_mut().flatten())
    }
}

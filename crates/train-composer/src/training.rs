//! The loop: batches, checks on the held-out examples, early stopping and checkpoints.

use std::path::Path;

use candle_core::{Tensor, Var};
use polyseme_core::Network;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use crate::adam::Adam;
use crate::checkpoint::{self, Record};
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

/// The held-out score after some steps.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Check {
    /// 0 for the untrained network.
    pub step: usize,
    /// Higher is better.
    pub score: f32,
}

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
    /// Its maps are the `weights`.
    graph: Graph,
    weights: Vec<Var>,
    best_weights: Vec<Tensor>,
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

        let mut graph = initial::graph(&settings, model.parts().words.dim(), &sample)?;
        let weights: Vec<Var> =
            graph.maps.iter().map(Var::from_tensor).collect::<Result<_, _>>()?;
        let tracked = weights.iter().map(|weight| weight.as_tensor().clone()).collect();
        let best_weights = std::mem::replace(&mut graph.maps, tracked);

        let mut key = Xxh3::new();
        let version = env!("CARGO_PKG_VERSION");
        key.update(format!("{version} {} {options:?} {settings:?}", model.checksum()).as_bytes());
        objective.hash(&mut key);
        let mut training = Self {
            objective,
            settings,
            checkpoint,
            graph,
            adam: Adam::new(&weights)?,
            weights,
            best_weights,
            record: Record { key: key.digest(), checks: Vec::new() },
            examples,
            steps_per_epoch: (examples / batch).max(1),
            steps_done: 0,
        };
        if !training.resume()? {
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
        let loss = self.objective.loss(&self.graph, &self.batch(), &mut random)?;
        let rate = self.settings.learning_rate * (1.0 - done as f64 / total as f64);
        self.steps_done += 1;
        self.adam.update(&self.weights, &loss.backward()?, rate, self.steps_done)?;

        let interval = STEPS_BETWEEN_CHECKS.min(self.steps_per_epoch);
        if self.steps_done.is_multiple_of(interval) || self.steps_done == total {
            self.check()?;
        }
        Ok(self.record.checks.last().copied())
    }

    /// The network that scored best, quantised.
    pub fn finish(self) -> Result<(Network, Summary), Error> {
        let (best, (examples, held_out)) = (self.best(), self.objective.sizes()?);
        let graph = Graph { maps: self.best_weights, ..self.graph };
        let weights = graph.weights(self.objective.reader().0.checksum())?;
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
        // Untracked, so that scoring keeps no graph.
        let maps = self.weights.iter().map(|it| it.detach().copy()).collect::<Result<_, _>>()?;
        let graph = Graph { maps, ..self.graph };
        let mut random = stream(self.settings.seed, Purpose::Validation, 0);
        let score = self.objective.score(&graph, &mut random)? as f32;
        if !score.is_finite() {
            return Err(Error::Diverged);
        }
        if score > self.best().score {
            self.best_weights = graph.maps;
        }
        self.record.checks.push(Check { step: self.steps_done, score });

        let Some(path) = self.checkpoint else { return Ok(()) };
        let groups = [&self.graph.maps, &self.best_weights, &self.adam.means, &self.adam.squares];
        checkpoint::save(path, &self.record, &groups.into_iter().flatten().collect::<Vec<_>>())
    }

    fn resume(&mut self) -> Result<bool, Error> {
        let maps = self.weights.len();
        let found =
            self.checkpoint.and_then(|path| checkpoint::load(path, self.record.key, 4 * maps));
        let Some((record, tensors)) = found else { return Ok(false) };
        let [current, best, means, squares] = [0, 1, 2, 3].map(|at| &tensors[at * maps..][..maps]);
        for (weight, saved) in self.weights.iter().zip(current) {
            weight.set(saved)?;
        }
        self.best_weights = best.into();
        self.adam = Adam { means: means.into(), squares: squares.into() };
        self.steps_done = record.checks.last().map_or(0, |check| check.step);
        self.record = record;
        Ok(true)
    }
}

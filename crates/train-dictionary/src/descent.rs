//! Trains the scorer: first by guessing hidden words, and then on the uses.
//!
//! Each course is cut into rounds, with a checkpoint after each.

use std::fs;

use ndarray::{Array2, s};
use polyseme_fitting::{Adam, Matrix, Pace};
use polyseme_meanings::scorer::{CENTRE, SLOTS};
use polyseme_training::checkpoint::{Checkpoint, Tensor, WorkFolder, key};
use polyseme_training::{Progress, Stage};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::cloze::Cloze;
use crate::network::{self, Batch, LINEAR, Shape, Tables, Weights};
use crate::uses::Use;
use crate::{Error, Settings};

/// A batch is cut into shards of this many uses, so that any number of threads gives one result.
const SHARD: usize = 128;
const SHARDS: usize = 2;
/// Guessing is far longer, and takes larger batches.
const GUESSING_SHARDS: usize = 4;
const GUESSING_ROUNDS: usize = 20;
const GUESSING: Pace = Pace { rate: 0.004, decay: 0.02 };
const FROM_SCRATCH: Pace = Pace { rate: 0.004, decay: 0.05 };
const AFTER_GUESSING: Pace = Pace { rate: 0.002, decay: 0.05 };
/// The few linear weights must go much further than the network's, and do not decay.
const LINEAR_HASTE: f32 = 5.0;
const ADAM_MEMORY: f32 = 0.999;
/// How often the network goes without one of its inputs, and without the word itself.
const DROPOUT: f32 = 0.25;
const WORD_DROPOUT: f32 = 0.3;

type Random = Xoshiro256PlusPlus;
/// In the order of [`network::initial`].
type Matrices = Vec<Matrix>;
type Gradient = Vec<Array2<f32>>;

pub(crate) struct Descent<'a> {
    pub(crate) tables: Tables<'a>,
    /// `None` for the linear weights alone.
    pub(crate) shape: Option<Shape>,
    pub(crate) settings: &'a Settings,
    pub(crate) work: Option<&'a WorkFolder>,
    pub(crate) progress: &'a dyn Progress,
}

/// One run of the optimiser, whose step size falls to zero.
struct Course {
    stage: Stage,
    /// Differs if anything does that shapes the weights.
    key: u64,
    rounds: usize,
    steps_per_round: usize,
    pace: Pace,
}

impl Descent<'_> {
    pub(crate) fn run(&self, cloze: Option<&Cloze>, uses: &[Use]) -> Result<Weights, Error> {
        let (dim, seed) = (self.tables.words.ncols(), self.settings.seed);
        let mut weights = network::initial(dim, self.shape, &mut Random::seed_from_u64(seed));
        let concepts = fingerprint(self.tables.concepts.iter().copied());
        let (mut key, mut pace) = (key((self.shape, seed, concepts)), FROM_SCRATCH);
        if let Some(cloze) = cloze {
            (weights, key) = self.guess(weights, key, cloze)?;
            network::reset_features(&mut weights);
            pace = AFTER_GUESSING;
        }
        Ok(Weights::of(&self.learn(weights, key, pace, uses)?))
    }

    fn guess(
        &self,
        weights: Matrices,
        before: u64,
        cloze: &Cloze,
    ) -> Result<(Matrices, u64), Error> {
        let guesses = cloze.len().min(self.settings.guesses);
        let course = Course {
            stage: Stage::Guessing,
            key: key((before, guesses, cloze.fingerprint())),
            rounds: GUESSING_ROUNDS,
            steps_per_round: guesses.div_ceil(GUESSING_ROUNDS * GUESSING_SHARDS * SHARD),
            pace: GUESSING,
        };
        let mut keep = Array2::ones((SHARD, self.inputs()));
        self.hide_word(&mut keep, 0..SHARD);
        let keep = keep.into_shared();
        let weights = self.follow(&course, weights, |weights, round, step| {
            mean((0..GUESSING_SHARDS).into_par_iter().map(|shard| {
                let mut random = self.random(course.stage, [round, step, shard]);
                let uses: Vec<Use> =
                    (0..SHARD).map(|_| cloze.draw(self.tables, &mut random)).collect();
                Batch { uses: &Vec::from_iter(&uses), tables: self.tables, keep: keep.clone() }
                    .gradient(weights)
            }))
        })?;
        Ok((weights, course.key))
    }

    fn learn(
        &self,
        weights: Matrices,
        before: u64,
        pace: Pace,
        uses: &[Use],
    ) -> Result<Matrices, Error> {
        let summaries = uses.iter().flat_map(|it| {
            let right = it.choices.iter().map(|choice| f32::from(choice.is_right) + choice.offset);
            [it.features.sum(), it.nearby.sum()].into_iter().chain(right)
        });
        let course = Course {
            stage: Stage::Scoring,
            key: key((before, self.settings.epochs, fingerprint(summaries))),
            rounds: self.settings.epochs,
            steps_per_round: uses.len().div_ceil(SHARDS * SHARD),
            pace,
        };
        let mut order = Vec::new();
        self.follow(&course, weights, |weights, epoch, step| {
            if step == 0 {
                order = Vec::from_iter(uses);
                order.shuffle(&mut self.random(course.stage, [epoch, usize::MAX, 0]));
            }
            let shards = order.par_chunks(SHARD).enumerate().skip(step * SHARDS).take(SHARDS);
            mean(shards.map(|(shard, uses)| {
                let keep =
                    self.dropout(uses.len(), &mut self.random(course.stage, [epoch, step, shard]));
                Batch { uses, tables: self.tables, keep: keep.into() }.gradient(weights)
            }))
        })
    }

    /// Goes on from the course's last checkpoint. `gradient` is given the round, and the step in it.
    fn follow(
        &self,
        course: &Course,
        weights: Matrices,
        mut gradient: impl FnMut(&[Matrix], usize, usize) -> Gradient,
    ) -> Result<Matrices, Error> {
        let &Course { stage, rounds, steps_per_round, pace, .. } = course;
        let path = |done: usize| {
            self.work.map(|it| it.path("scorer", key((course.key, done)), "safetensors"))
        };
        let mut adam = Adam::new(weights, ADAM_MEMORY);
        let done = (1..=rounds).rfind(|&done| path(done).is_some_and(|path| path.exists()));
        if let Some(path) = done.and_then(path) {
            let saved = Checkpoint::open(&path)?;
            adam.numbers().zip(saved.get::<f32>("numbers")?).for_each(|(to, from)| *to = *from);
        }
        let (done, steps) = (done.unwrap_or(0), rounds * steps_per_round);
        if done < rounds {
            self.progress.begin(stage, (done * steps_per_round) as u64, Some(steps as u64));
        }
        for round in done..rounds {
            for (step, taken) in (0..steps_per_round).zip(round * steps_per_round..) {
                let rate = pace.rate * (1.0 - taken as f32 / steps as f32);
                adam.step(
                    &gradient(adam.weights(), round, step),
                    taken + 1,
                    |matrix| match matrix {
                        ..LINEAR => Pace { rate: rate * LINEAR_HASTE, decay: 0.0 },
                        _ => Pace { rate, ..pace },
                    },
                );
                self.progress.advance(1);
            }
            if let Some((work, (last, next))) = self.work.zip(path(round).zip(path(round + 1))) {
                let numbers: Vec<f32> = adam.numbers().map(|number| *number).collect();
                work.save(&next, &[Tensor::new("numbers", &numbers, &[numbers.len()])])?;
                // One that stays behind only takes up room.
                let _ = fs::remove_file(last);
            }
        }
        self.progress.end();
        Ok(adam.weights().to_vec())
    }

    /// Each place in a run has a stream of its own, so that resuming needs no saved generator.
    fn random(&self, stage: Stage, place: [usize; 3]) -> Random {
        Random::seed_from_u64(xxh3_64(
            format!("{} {stage:?} {place:?}", self.settings.seed).as_bytes(),
        ))
    }

    fn width(&self) -> usize {
        self.shape.map_or(0, |shape| shape.width)
    }

    fn inputs(&self) -> usize {
        (SLOTS + 1) * self.width()
    }

    /// The factor on each of the network's inputs, for each use.
    fn dropout(&self, uses: usize, random: &mut Random) -> Array2<f32> {
        let least = (DROPOUT * u32::MAX as f32) as u32;
        let keep = || f32::from(random.next_u32() >= least) / (1.0 - DROPOUT);
        let mut keep = Array2::from_shape_simple_fn((uses, self.inputs()), keep);
        self.hide_word(&mut keep, (0..uses).filter(|_| random.random::<f32>() < WORD_DROPOUT));
        keep
    }

    fn hide_word(&self, keep: &mut Array2<f32>, uses: impl Iterator<Item = usize>) {
        let slot = CENTRE * self.width()..(CENTRE + 1) * self.width();
        uses.for_each(|row| keep.slice_mut(s![row, slot.clone()]).fill(0.0));
    }
}

/// Of at least one gradient, summed in order.
fn mean(gradients: impl ParallelIterator<Item = Gradient>) -> Gradient {
    let mut others: Vec<Gradient> = gradients.collect();
    let (share, mut mean) = (1.0 / others.len() as f32, others.remove(0));
    for (matrix, sum) in mean.iter_mut().enumerate() {
        others.iter().for_each(|other| *sum += &other[matrix]);
        *sum *= share;
    }
    mean
}

fn fingerprint(numbers: impl Iterator<Item = f32>) -> u64 {
    let mut hash = Xxh3::new();
    numbers.for_each(|number| hash.update(&number.to_le_bytes()));
    hash.digest()
}

//! AdamW (Loshchilov and Hutter 2019) over the uses, with a checkpoint after each epoch.

use std::fs;
use std::path::Path;

use ndarray::{Array2, s};
use polyseme_core::dictionary::{SLOTS, tune};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::network::{Shape, Tables, Weights};
use crate::uses::Use;
use crate::{Error, Settings, Step};

const BATCH: usize = 256;
/// The first step size, which falls to zero.
const RATE: f32 = 0.004;
/// The few linear weights must go much further than the network's.
const LINEAR_HASTE: f32 = 5.0;
const DECAY: f32 = 0.05;
const DROPOUT: f32 = 0.25;
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;

/// The weights, and the running means of their gradients and of the squares of those.
struct State {
    epochs_done: usize,
    arrays: [Weights; 3],
}

pub(crate) struct Descent<'a> {
    pub(crate) uses: &'a [Use],
    pub(crate) tables: Tables<'a>,
    /// `None` for the linear weights alone.
    pub(crate) shape: Option<Shape>,
    pub(crate) settings: &'a Settings,
}

impl Descent<'_> {
    pub(crate) fn run(
        &self,
        checkpoint: Option<&Path>,
        report: &dyn Fn(Step),
    ) -> Result<Weights, Error> {
        let weights = Weights::initial(self.tables.words.ncols(), self.shape, &mut self.random(0));
        let mut state =
            State { epochs_done: 0, arrays: [weights.clone(), weights.zeroed(), weights.zeroed()] };
        let key = self.key();
        if let Some(saved) = checkpoint.and_then(|path| fs::read(path).ok()) {
            state.restore(key, &saved);
        }
        while state.epochs_done < self.settings.epochs {
            let loss = self.epoch(&mut state);
            if let Some(path) = checkpoint {
                state.save(key, path).map_err(|cause| Error::Checkpoint(path.into(), cause))?;
            }
            report(Step::Epoch { done: state.epochs_done, of: self.settings.epochs, loss });
        }
        let [weights, ..] = state.arrays;
        Ok(weights)
    }

    /// Each epoch has a stream of its own, so that a resumed run needs no saved generator.
    fn random(&self, stream: usize) -> Xoshiro256PlusPlus {
        let key = [self.settings.seed, stream as u64].map(u64::to_le_bytes);
        Xoshiro256PlusPlus::seed_from_u64(xxh3_64(key.as_flattened()))
    }

    /// The mean loss.
    fn epoch(&self, state: &mut State) -> f32 {
        let mut random = self.random(state.epochs_done + 1);
        let mut order: Vec<&Use> = self.uses.iter().collect();
        order.shuffle(&mut random);
        let (batches, mut total) = (order.len().div_ceil(BATCH), 0.0);
        for (step, batch) in (state.epochs_done * batches..).zip(order.chunks(BATCH)) {
            let keep = self.dropout(batch.len(), &mut random);
            let (loss, gradient) = state.arrays[0].gradient(batch, self.tables, &keep);
            let remaining = 1.0 - step as f32 / (batches * self.settings.epochs) as f32;
            state.step(gradient, step + 1, tune("n.rate", RATE) * remaining);
            total += loss;
        }
        state.epochs_done += 1;
        total / batches as f32
    }

    fn dropout(&self, uses: usize, random: &mut Xoshiro256PlusPlus) -> Array2<f32> {
        let width = self.shape.map_or(0, |shape| shape.width);
        let dropout = tune("n.drop", DROPOUT);
        let least = (dropout * u32::MAX as f32) as u32;
        let keep = || f32::from(random.next_u32() >= least) / (1.0 - dropout);
        let mut keep = Array2::from_shape_simple_fn((uses, (SLOTS + 1) * width), keep);
        let (word, other, subject) =
            (tune("n.word", 0.0), tune("n.other", 0.0), tune("n.subject", 0.0));
        for mut row in keep.rows_mut() {
            for slot in 0..=SLOTS {
                let chance = if slot == SLOTS / 2 {
                    word
                } else if slot == SLOTS {
                    subject
                } else {
                    other
                };
                if random.random::<f32>() < chance {
                    row.slice_mut(s![slot * width..(slot + 1) * width]).fill(0.0);
                }
            }
        }
        keep
    }

    /// Differs if anything does that shapes the weights.
    fn key(&self) -> u64 {
        let mut hash = Xxh3::new();
        hash.update(
            format!("{:?} {:?}", self.shape, (self.settings.epochs, self.settings.seed)).as_bytes(),
        );
        for case in self.uses {
            let right = case.choices.iter().map(|choice| f32::from(choice.is_right));
            let summary = [case.features.sum(), case.nearby.sum()].into_iter().chain(right);
            summary.for_each(|number| hash.update(&number.to_le_bytes()));
        }
        hash.digest()
    }
}

impl State {
    fn step(&mut self, mut gradient: Weights, step: usize, rate: f32) {
        let [weights, means, squares] = self.arrays.each_mut().map(Weights::arrays);
        let [mean_bias, square_bias] = [MOMENTUM, MEMORY].map(|it| 1.0 - it.powi(step as i32));
        let arrays = weights.into_iter().zip(means).zip(squares).zip(gradient.arrays());
        for (index, (((weights, means), squares), slopes)) in arrays.enumerate() {
            let (rate, decay) = if index < Weights::LINEAR {
                (rate * tune("n.haste", LINEAR_HASTE), 0.0)
            } else {
                (rate, tune("n.decay", DECAY))
            };
            for (((weight, mean), square), slope) in
                weights.iter_mut().zip(means).zip(squares).zip(slopes)
            {
                *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope;
                *square = MEMORY * *square + (1.0 - MEMORY) * *slope * *slope;
                let stride = *mean / mean_bias / ((*square / square_bias).sqrt() + 1e-8);
                *weight -= rate * (stride + decay * *weight);
            }
        }
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.arrays.iter_mut().flat_map(Weights::arrays).flatten()
    }

    /// A checksum, the key and the number of epochs, and then every number.
    fn save(&mut self, key: u64, path: &Path) -> std::io::Result<()> {
        let mut body = [key, self.epochs_done as u64].map(u64::to_le_bytes).concat();
        body.extend(self.numbers().flat_map(|number| number.to_le_bytes()));
        let draft = path.with_extension("part");
        fs::write(&draft, [&xxh3_64(&body).to_le_bytes(), &body[..]].concat())?;
        fs::rename(draft, path)
    }

    /// A checkpoint that is damaged or another run's is passed over.
    fn restore(&mut self, key: u64, saved: &[u8]) {
        let &[checksum, its_key, epochs, ..] = saved.as_chunks::<8>().0 else { return };
        if [checksum, its_key].map(u64::from_le_bytes) == [xxh3_64(&saved[8..]), key] {
            self.epochs_done = u64::from_le_bytes(epochs) as usize;
            let numbers = self.numbers().zip(saved[24..].as_chunks::<4>().0);
            numbers.for_each(|(number, bytes)| *number = f32::from_le_bytes(*bytes));
        }
    }
}

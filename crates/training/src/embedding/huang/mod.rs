//! Huang et al. (2012): a window of text should outscore itself with its last word replaced. A
//! local network reads the window, and a global one the last word beside the whole passage.

mod batch;
mod matrix;
mod network;

use fearless_simd::{Level, Simd, dispatch};

use super::adagrad::{AdaptiveRow, AdaptiveToken, dot};
use super::examples::{Examples, Token};
use super::learner::Trainable;
use super::noise::Noise;
use super::weights::{PaddedRows, Parameters, Weights};
use crate::corpus::Word;
use crate::error::Result;
use crate::memory::{LANES, Lanes};
use crate::random::Random;
use crate::settings::{HuangPlan, Scores, VectorPlan};
use batch::{Batch, Context};
use matrix::Matrix;
use network::{Network, Pass};

/// The networks learn from one passage in this many. They need far fewer steps than the words do,
/// and their gradient is a third of the arithmetic.
const GROUP_PASSAGES: usize = 8;
/// The networks' learning rate, as a share of the vectors'.
const NETWORK_PACE: f32 = 0.01;
/// AdaGrad's history before the first step.
const VECTOR_PRIOR: f32 = 1.0;
const NETWORK_PRIOR: f32 = 100.0;
/// A vector's components start between ±1 over this.
const FIRST_DIVISOR: f32 = 32.0;

pub(super) struct Huang<'a> {
    dim: usize,
    negatives: usize,
    examples: &'a Examples<'a>,
    contexts: Vec<Context>,
    /// For each word, or `None` if it is skipped.
    idf: Vec<Option<f32>>,
    /// The labels of corrupt words.
    noise: Noise,
}

impl<'a> Huang<'a> {
    pub fn new(plan: &VectorPlan, huang: HuangPlan, examples: &'a Examples, seed: u64) -> Self {
        let vocabulary = examples.corpus.vocabulary();
        let idf = |word: &Word| {
            let rarity = examples.passages() as f32 / word.passages.max(1) as f32;
            (!(word.stop && huang.skip_stop_words)).then(|| rarity.ln())
        };
        let idf: Vec<_> = vocabulary.iter().map(idf).collect();

        // Corrupt words are drawn as often as true ones, senses and all, so that only the context
        // tells them apart.
        let weights = examples.label_counts.iter().enumerate().map(|(label, &count)| {
            let (word, _) = examples.labelled(label as u32);
            let share = idf[word as usize].map_or(0.0, |_| examples.kept_share(word));
            count as f64 * f64::from(share)
        });
        let noise = Noise::new(weights, seed);

        let local = Context::Local(plan.window.saturating_sub(1));
        let contexts = match huang.scores {
            Scores::Both => vec![local, Context::Global],
            Scores::Local => vec![local],
            Scores::Global => vec![Context::Global],
        };
        Self { dim: plan.dim, negatives: plan.negatives, examples, contexts, idf, noise }
    }

    fn hidden_units(&self) -> usize {
        self.dim.next_multiple_of(2 * LANES)
    }

    fn zero_networks(&self) -> Vec<Network> {
        let (word, hidden) = (self.dim.div_ceil(LANES), self.hidden_units() / LANES);
        self.contexts.iter().map(|&context| Network::zeros(context, word, hidden)).collect()
    }

    /// A passage's tokens and its corrupt words, and a batch whose vectors are still zeros.
    fn arrange(&self, passage: usize, random: &mut Random) -> (Vec<Token>, Batch) {
        let (mut tokens, mut idf, mut ends) = (Vec::new(), Vec::new(), Vec::new());
        for (word, token) in self.examples.read(passage, |word| self.idf[word as usize].is_some()) {
            if self.examples.survives(word, random) {
                ends.push(tokens.len());
            }
            tokens.push(token);
            idf.extend(self.idf[word as usize]);
        }
        let corrupt = self.noise.draw(random).take(self.negatives.max(ends.len() / 2));
        tokens.extend(corrupt.map(|label| self.examples.labelled(label).1));
        let vectors = Matrix::zeros(tokens.len(), self.dim.div_ceil(LANES));
        (tokens, Batch { vectors, idf, ends, negatives: self.negatives })
    }

    /// The vectors learn from every passage, and the networks from the first.
    #[inline(always)]
    fn learn_group<S: Simd>(
        &self,
        simd: S,
        shared: Parameters,
        passages: &[usize],
        rate: f32,
        random: &mut Random,
    ) {
        let weights = (0..).map(|row| AdaptiveRow::new(shared.outputs, row));
        let mut networks = self.zero_networks();
        for (copy, row) in rows_of(&mut networks).zip(weights.clone()) {
            row.add_to(simd, copy);
        }

        for (index, &passage) in passages.iter().enumerate() {
            let (tokens, mut batch) = self.arrange(passage, random);
            if batch.ends.is_empty() {
                continue;
            }
            let tokens = tokens.iter().map(|&token| AdaptiveToken::new(shared.inputs, token));
            tokens.clone().for_each(AdaptiveToken::prefetch);
            for (copy, token) in batch.vectors.rows_mut().zip(tokens.clone()) {
                token.add_to(simd, copy);
            }

            let pass = Pass::new(simd, &networks, &batch);
            for (slope, token) in pass.by_vectors(simd).rows_mut().zip(tokens) {
                let damping =
                    token.word.damping(dot(simd, slope, slope) / self.dim as f32, VECTOR_PRIOR);
                token.add(simd, -rate * damping, slope);
            }
            if index == 0 {
                let units = self.hidden_units() as f32;
                for (slope, row) in rows_of(&mut pass.by_networks(simd)).zip(weights.clone()) {
                    let damping = row.damping(dot(simd, slope, slope) / units, NETWORK_PRIOR);
                    row.add(simd, -rate * NETWORK_PACE * damping, slope);
                }
            }
        }
    }
}

impl Trainable for Huang<'_> {
    fn batches(&self) -> usize {
        self.examples.passages()
    }

    fn first_weights(&self, random: &mut Random) -> Result<Weights> {
        let mut inputs = PaddedRows::adaptive(self.examples.input_rows(), self.dim)?;
        inputs.randomise(self.examples.output_rows(), FIRST_DIVISOR, random);

        let mut networks = self.zero_networks();
        networks.iter_mut().for_each(|network| network.start(self.dim, random));
        let mut outputs =
            PaddedRows::adaptive(rows_of(&mut networks).count(), self.hidden_units())?;
        for (row, first) in outputs.rows_mut().zip(rows_of(&mut networks)) {
            row.copy_from_slice(first.as_flattened());
        }
        Ok(Weights { inputs, outputs })
    }

    fn learn(
        &self,
        shared: Parameters,
        passages: &[usize],
        rate: f32,
        random: &mut Random,
    ) -> Result<()> {
        let level = Level::new();
        for group in passages.chunks(GROUP_PASSAGES) {
            dispatch!(level, simd => self.learn_group(simd, shared, group, rate, random));
        }
        Ok(())
    }
}

/// Every row of every network, in the order in which they are shared.
fn rows_of(networks: &mut [Network]) -> impl Iterator<Item = &mut [Lanes]> {
    networks.iter_mut().flat_map(Network::matrices).flat_map(Matrix::rows_mut)
}

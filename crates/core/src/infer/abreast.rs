//! The sampler of [`gibbs`](super::gibbs), with eight chains side by side in SIMD lanes.
//!
//! One draw is a long run of dependent additions with an unpredictable end. Eight at once fill the
//! processor and need no branch. Each chain takes the same random numbers and adds in the same
//! order as there, so it makes the very same draws.

use std::array;

use fearless_simd::{Level, Simd, dispatch, f32x8, i32x8, prelude::*};
use ndarray::Array2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::gibbs::{TopicEstimate, uniform};
use crate::Settings;
use crate::parts::{Inference, TopicTable};

const CHAINS: usize = 8;

/// A number for each chain.
type Abreast<T = f32> = [T; CHAINS];

/// What the whole run of a [`Sampler`](super::Sampler) estimates, for at least one word.
pub(super) fn estimate(
    table: &TopicTable,
    words: &[usize],
    schedule: Inference,
    settings: &Settings,
) -> TopicEstimate {
    let (topics, alpha) = (table.count(), settings.alpha as f32);
    let mut word_factors = Vec::with_capacity(words.len() * topics);
    words.iter().for_each(|&word| word_factors.extend(table.probabilities(word)));
    let mut sums = vec![0.0; word_factors.len()];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(settings.seed.into());
    for first in (0..schedule.chains).step_by(CHAINS) {
        // A chain's numbers follow those of the one before.
        let generators = array::from_fn(|_| {
            let start = random.clone();
            (0..schedule.sweeps * words.len()).for_each(|_| _ = random.next_u64());
            start
        });
        let mut chains = Chains {
            alpha,
            wanted: array::from_fn(|lane| f32::from(first + lane < schedule.chains)),
            generators,
            assignments: vec![[0; CHAINS]; words.len()],
            counts: vec![0.0; CHAINS * topics],
            text_factors: vec![[alpha; CHAINS]; topics],
            conditional: vec![[0.0; CHAINS]; topics],
        };
        dispatch!(Level::new(), simd => chains.run(simd, schedule, &word_factors, &mut sums));
    }

    // p(word | topic) is the same in every draw, so it was left out of the sums.
    let mut word_topics = Array2::zeros((words.len(), topics));
    let conditionals = sums.iter().zip(&word_factors).map(|(sum, factor)| sum * factor);
    word_topics.iter_mut().zip(conditionals).for_each(|(cell, sum)| *cell = sum);
    TopicEstimate::from_sums(word_topics, alpha)
}

struct Chains {
    alpha: f32,
    /// 1, or 0 in a lane beyond the last chain.
    wanted: Abreast,
    generators: Abreast<Xoshiro256PlusPlus>,
    /// Each word's topic.
    assignments: Vec<Abreast<u8>>,
    /// How many words have each topic, chain after chain.
    counts: Vec<f32>,
    /// count + α, topic after topic.
    text_factors: Vec<Abreast>,
    conditional: Vec<Abreast>,
}

impl Chains {
    /// Adds (count + α) / total to a word's row of `sums`, at each of its draws after burn-in.
    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        schedule: Inference,
        word_factors: &[f32],
        sums: &mut [f32],
    ) {
        let topics = self.text_factors.len();
        for sweep in 0..schedule.sweeps {
            let rows = word_factors.chunks_exact(topics).zip(sums.chunks_exact_mut(topics));
            for (position, (word_factors, sums)) in rows.enumerate() {
                if sweep > 0 {
                    self.count(self.assignments[position], -1.0);
                }
                let total = self.weigh(simd, word_factors);
                let uniforms = f32x8::load_array(simd, self.generators.each_mut().map(uniform));
                self.assignments[position] = self.pick(simd, uniforms * total);
                if sweep >= schedule.burn_in {
                    self.add_to(
                        simd,
                        sums,
                        (f32x8::load_array(simd, self.wanted) / total).to_array(),
                    );
                }
                self.count(self.assignments[position], 1.0);
            }
        }
    }

    #[inline(always)]
    fn count(&mut self, topics: Abreast<u8>, change: f32) {
        for (chain, topic) in topics.into_iter().enumerate() {
            let count = &mut self.counts[chain * self.text_factors.len() + usize::from(topic)];
            *count += change;
            self.text_factors[usize::from(topic)][chain] = *count + self.alpha;
        }
    }

    /// Fills in the conditional, and returns its total. As in ndarray's `sum`, every eighth term
    /// goes to one partial sum, and those are added in pairs.
    #[inline(always)]
    fn weigh<S: Simd>(&mut self, simd: S, word_factors: &[f32]) -> f32x8<S> {
        let zero = f32x8::splat(simd, 0.0);
        let term = |word: f32, text: &Abreast, conditional: &mut Abreast| {
            let term = f32x8::load_array_ref(simd, text) * word;
            term.store_array(conditional);
            term
        };
        let (words, last_words) = word_factors.as_chunks::<8>();
        let (texts, last_texts) = self.text_factors.as_chunks::<8>();
        let (terms, last_terms) = self.conditional.as_chunks_mut::<8>();
        let mut total = zero;
        for pair in [[0, 4], [1, 5], [2, 6], [3, 7]] {
            let mut sums = [zero; 2];
            for ((words, texts), terms) in words.iter().zip(texts).zip(&mut *terms) {
                sums[0] += term(words[pair[0]], &texts[pair[0]], &mut terms[pair[0]]);
                sums[1] += term(words[pair[1]], &texts[pair[1]], &mut terms[pair[1]]);
            }
            total += sums[0] + sums[1];
        }
        for ((&word, text), conditional) in last_words.iter().zip(last_texts).zip(last_terms) {
            total += term(word, text, conditional);
        }
        total
    }

    /// The first topic at which the running total passes `threshold`, or else the last.
    #[inline(always)]
    fn pick<S: Simd>(&self, simd: S, threshold: f32x8<S>) -> Abreast<u8> {
        let (mut total, mut topics) = (f32x8::splat(simd, 0.0), i32x8::splat(simd, 0));
        let mut pass = |weight: &Abreast| {
            total += f32x8::load_array_ref(simd, weight);
            // A true comparison is -1.
            topics -= total.simd_le(threshold).to_vector();
        };
        let (fours, rest) = self.conditional[..self.conditional.len() - 1].as_chunks::<4>();
        fours.iter().for_each(|four| four.iter().for_each(&mut pass));
        rest.iter().for_each(pass);
        topics.to_array().map(|topic| topic as u8)
    }

    /// sums += Σ scale · (count + α) over the chains
    #[inline(always)]
    fn add_to<S: Simd>(&self, simd: S, sums: &mut [f32], scales: Abreast) {
        let smoothing = self.alpha * scales.iter().sum::<f32>();
        let topics = sums.len();
        let counts: Abreast<&[f32]> =
            array::from_fn(|chain| &self.counts[chain * topics..][..topics]);
        let (eights, rest) = sums.as_chunks_mut::<8>();
        for (index, sums) in eights.iter_mut().enumerate() {
            let mut sum = f32x8::load_array_ref(simd, sums) + smoothing;
            for (counts, scale) in counts.iter().zip(scales) {
                sum += f32x8::load_array_ref(simd, &counts.as_chunks().0[index]) * scale;
            }
            sum.store_array(sums);
        }
        let first = topics - rest.len();
        for (topic, sum) in (first..).zip(rest) {
            *sum += counts
                .iter()
                .zip(scales)
                .fold(smoothing, |sum, (it, scale)| sum + it[topic] * scale);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::infer::Sampler;
    use crate::parts::WordCounts;
    use crate::{Model, Options};

    /// A single other draw would move a word's estimate by far more than is allowed here.
    #[test]
    fn the_chains_abreast_agree_with_one_after_another() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut settings = Model::toy().settings(&Options::default()).unwrap();
        for (topics, chains, length) in
            [(1, 1, 3), (7, 3, 1), (8, 8, 9), (50, 8, 400), (255, 19, 30)]
        {
            let mut row = || -> Vec<(u8, u64)> {
                let cells = (0..topics)
                    .map(|topic| (topic, random.random_range(0..40u64).saturating_sub(25)));
                cells
                    .filter(|&(topic, count)| count > 0 || topic == 0)
                    .map(|(t, n)| (t, n + 1))
                    .collect()
            };
            let counts = WordCounts::new((0..20).map(|_| row())).unwrap();
            let table = TopicTable::new(counts, vec![100; topics.into()], 0.01).unwrap();
            let words: Vec<usize> = (0..length).map(|_| random.random_range(0..20)).collect();
            let schedule = Inference { chains, ..Inference::default() };
            settings.seed = random.random();

            let mut sampler = Sampler::new(&table, &words, schedule, &settings);
            while sampler.draw().is_some() {}
            let (slow, fast) = (sampler.estimate(), estimate(&table, &words, schedule, &settings));
            let apart =
                (slow.word_topics - fast.word_topics).fold(0f32, |most, it| most.max(it.abs()));
            assert!(apart < 1e-5, "{topics} topics: {apart}");
        }
    }
}

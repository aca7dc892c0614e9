//! Gibbs sweeps on several threads (Yan, Xu and Qi, 2009). The passages are dealt into one share
//! for each thread, and the vocabulary into as many shards. In each round of a sweep, every thread
//! samples the words of another shard in its own share. So no count of a word is ever stale or
//! contended, and the result does not depend on timing.

use fearless_simd::Level;
use rayon::prelude::*;

use super::sampler::Sampler;
use super::shard::Shard;
use super::warm_up::Priors;
use crate::corpus::Passages;
use crate::error::Result;
use crate::random::{Purpose, stream};
use crate::settings::TopicPlan;

/// Passages that share a random stream, and are dealt to a thread together.
const BLOCK_PASSAGES: usize = 128;
/// With fewer tokens than this, a thread costs more than it saves.
const MIN_THREAD_TOKENS: usize = 100_000;
/// Every round reads all the passages, which past this many threads outweighs the sampling.
const MAX_THREADS: usize = 32;

pub(super) struct Chain<'a> {
    passages: &'a Passages,
    shards: Vec<Shard>,
    /// count(topic), as it was after the last round.
    topic_counts: Vec<i64>,
    samplers: Vec<Sampler>,
}

impl<'a> Chain<'a> {
    pub fn new(
        plan: &TopicPlan,
        passages: &'a Passages,
        assignments: &[u8],
        words: usize,
        threads: usize,
    ) -> Result<Self> {
        let threads = (assignments.len() / MIN_THREAD_TOKENS).clamp(1, threads.min(MAX_THREADS));
        let shard =
            |index| Shard::count(index, threads, words, plan.topics, &passages.ids, assignments);
        let shards: Vec<Shard> = (0..threads).into_par_iter().map(shard).collect::<Result<_>>()?;

        let (mut topic_counts, mut content_words) = (vec![0; plan.topics], 0);
        for row in shards.iter().flat_map(Shard::rows) {
            topic_counts.iter_mut().zip(row).for_each(|(total, &count)| *total += i64::from(count));
            content_words += usize::from(row.iter().any(|&count| count > 0));
        }
        let samplers = (0..threads).map(|_| Sampler::new(plan, content_words)).collect();
        Ok(Self { passages, shards, topic_counts, samplers })
    }

    pub fn sweep(&mut self, mut assignments: &mut [u8], priors: Priors, seed: u64, sweep: usize) {
        let (passages, threads) = (self.passages, self.samplers.len());
        let mut shares: Vec<Vec<_>> = (0..threads).map(|_| Vec::new()).collect();
        for (block, first) in (0..passages.len()).step_by(BLOCK_PASSAGES).enumerate() {
            let range = first..passages.len().min(first + BLOCK_PASSAGES);
            let tokens = passages.span(range.end - 1).end - passages.span(first).start;
            let topics = assignments.split_off_mut(..tokens).unwrap_or_default();
            shares[block % threads].push((block, range, topics));
        }

        self.samplers.iter_mut().for_each(|sampler| sampler.set_priors(priors));
        let level = Level::new();
        for round in 0..threads {
            let work = (&mut self.samplers, &mut self.shards, &mut shares).into_par_iter();
            work.for_each(|(sampler, shard, share)| {
                sampler.topic_counts.copy_from_slice(&self.topic_counts);
                for (block, range, topics) in share {
                    let mut random = stream(seed, Purpose::Sweep, sweep * threads + round, *block);
                    let words = range.clone().map(|index| passages.get(index));
                    sampler.resample(level, shard, words, topics, &mut random);
                }
            });
            for (topic, total) in self.topic_counts.iter_mut().enumerate() {
                *total +=
                    self.samplers.iter().map(|it| it.topic_counts[topic] - *total).sum::<i64>();
            }
            // After the last round, each shard is back where it started.
            self.shards.rotate_left(1);
        }
    }

    /// count(word, topic) for each topic.
    pub fn word_counts(&self, word: usize) -> &[i32] {
        self.shards[word % self.shards.len()].row(word / self.shards.len())
    }

    pub fn topic_counts(&self) -> &[i64] {
        &self.topic_counts
    }
}

//! Gibbs sweeps on several threads (AD-LDA; Newman et al., 2009). Each thread samples its share
//! against a copy of the counts, and the copies are reconciled after the sweep. No cache line is
//! contended, and the result does not depend on timing.

use fearless_simd::Level;
use rayon::prelude::*;

use super::sampler::{Passage, Sampler};
use crate::corpus::Passages;
use crate::error::Result;
use crate::memory::{LANES, Lanes};
use crate::random::{Purpose, stream};
use crate::settings::TopicPlan;

/// Passages that share a random stream, and are dealt to a thread together.
const BLOCK_PASSAGES: usize = 128;
/// With fewer tokens than this, a thread costs more to reconcile than it saves.
const MIN_THREAD_TOKENS: usize = 100_000;
/// Vectors of counts reconciled at once, which stay in the cache meanwhile.
const MERGE_CHUNK: usize = 2048;

pub(super) struct Chain<'a> {
    passages: &'a Passages,
    /// The counts as they were when the samplers last agreed.
    word_counts: Vec<Lanes<i32>>,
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
        let width = plan.topics.div_ceil(LANES);
        let mut word_counts = vec![[0; LANES]; words * width];
        let mut topic_counts = vec![0; plan.topics];
        for (&word, &topic) in passages.ids.iter().zip(assignments) {
            word_counts.as_flattened_mut()[word as usize * width * LANES + usize::from(topic)] += 1;
            topic_counts[usize::from(topic)] += 1;
        }
        let seen = |row: &&[Lanes<i32>]| row.as_flattened().iter().any(|&count| count > 0);
        let topical_words = word_counts.chunks(width).filter(seen).count();

        let sampler = |_| {
            let mut sampler = Sampler::new(plan, words, topical_words)?;
            sampler.word_counts.copy_from_slice(&word_counts);
            sampler.topic_counts.copy_from_slice(&topic_counts);
            Ok(sampler)
        };
        let threads = (assignments.len() / MIN_THREAD_TOKENS).clamp(1, threads);
        let samplers = (0..threads).map(sampler).collect::<Result<_>>()?;
        Ok(Self { passages, word_counts, topic_counts, samplers })
    }

    pub fn sweep(&mut self, mut assignments: &mut [u8], seed: u64, sweep: usize) {
        let passages = self.passages;
        let mut shares: Vec<Vec<_>> = self.samplers.iter().map(|_| Vec::new()).collect();
        for (block, first) in (0..passages.len()).step_by(BLOCK_PASSAGES).enumerate() {
            let range = first..passages.len().min(first + BLOCK_PASSAGES);
            let tokens = passages.span(range.end - 1).end - passages.span(first).start;
            let topics = take(&mut assignments, tokens);
            shares[block % self.samplers.len()].push((block, range, topics));
        }

        let level = Level::new();
        self.samplers.par_iter_mut().zip(shares).for_each(|(sampler, share)| {
            for (block, range, mut topics) in share {
                let mut members: Vec<_> = range
                    .map(|index| passages.get(index))
                    .map(|words| Passage { words, topics: take(&mut topics, words.len()) })
                    .collect();
                let mut random = stream(seed, Purpose::Sweep, sweep, block);
                sampler.resample(level, &mut members, &mut random);
            }
        });
        self.reconcile();
    }

    /// count(word, topic) for each word, with padding after the last topic.
    pub fn word_counts(&self) -> impl Iterator<Item = &[i32]> {
        self.word_counts.as_flattened().chunks(self.topic_counts.len().next_multiple_of(LANES))
    }

    pub fn topic_counts(&self) -> &[i64] {
        &self.topic_counts
    }

    fn reconcile(&mut self) {
        let mut chunks: Vec<_> =
            self.word_counts.chunks_mut(MERGE_CHUNK).map(|agreed| (agreed, Vec::new())).collect();
        let mut totals = Vec::new();
        for sampler in &mut self.samplers {
            for ((_, copies), copy) in
                chunks.iter_mut().zip(sampler.word_counts.chunks_mut(MERGE_CHUNK))
            {
                copies.push(copy.as_flattened_mut());
            }
            totals.push(&mut sampler.topic_counts[..]);
        }
        chunks
            .into_par_iter()
            .for_each(|(agreed, copies)| merge(agreed.as_flattened_mut(), copies));
        merge(&mut self.topic_counts, totals);
    }
}

/// Gives `agreed` and every copy of it the changes of all the copies.
fn merge<T>(agreed: &mut [T], mut copies: Vec<&mut [T]>)
where
    T: Copy + std::ops::AddAssign + std::ops::Sub<Output = T>,
{
    let Some((merged, others)) = copies.split_first_mut() else { return };
    for other in &*others {
        for ((merged, &other), &agreed) in merged.iter_mut().zip(&**other).zip(&*agreed) {
            *merged += other - agreed;
        }
    }
    agreed.copy_from_slice(merged);
    others.iter_mut().for_each(|other| other.copy_from_slice(merged));
}

fn take<'a>(slice: &mut &'a mut [u8], length: usize) -> &'a mut [u8] {
    let (taken, rest) = std::mem::take(slice).split_at_mut(length);
    *slice = rest;
    taken
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merging_keeps_every_threads_changes_in_counts_too_large_for_a_float() {
        const LARGE: i32 = 1 << 30;
        let (mut agreed, mut copies) = ([LARGE, 5], [[LARGE + 1, 4], [LARGE + 2, 3], [LARGE, 5]]);
        merge(&mut agreed, copies.iter_mut().map(|copy| &mut copy[..]).collect());
        assert_eq!(agreed, [LARGE + 3, 2]);
        assert_eq!(copies, [agreed; 3]);
    }
}

//! One thread's part of a Gibbs sweep, over the words of one shard.

use std::array;
use std::cmp::Reverse;

use fearless_simd::{Level, Simd, dispatch, f32x8, i32x8, prelude::*};
use rand::Rng;

use super::draw::{Abreast, draw};
use super::shard::{Shard, Token};
use super::warm_up::Priors;
use crate::memory::{LANES, Lanes, prefetch};
use crate::random::Random;
use crate::settings::TopicPlan;

/// How many words ahead in a passage the counts are fetched.
const LOOKAHEAD: usize = 2;

struct Passage<'a> {
    /// Those to be sampled now.
    tokens: &'a [Token],
    /// Of all its words.
    topics: &'a mut [u8],
}

pub(super) struct Sampler {
    /// count(topic). What other threads change in a round is too little to matter.
    pub topic_counts: Vec<i64>,
    width: usize,
    beta: f32,
    /// V.
    content_words: f32,
    group: Box<Group>,
    /// Room for a block's tokens.
    picked: Vec<Token>,
}

/// The SIMD vectors in a row of as many topics as a byte can name.
const MAX_WIDTH: usize = 256 / LANES;

/// The state of the passages being sampled abreast. A topic's byte can index it without a check.
#[repr(C, align(64))]
struct Group {
    /// (count(passage, topic) + α) / (count(topic) + Vβ)
    factors: [Abreast<Lanes>; MAX_WIDTH],
    /// count(passage, topic)
    counts: [Abreast<Lanes>; MAX_WIDTH],
    cumulative: [Abreast<Lanes>; MAX_WIDTH],
    /// 1 / (count(topic) + Vβ). A few passages hardly move it, so it is held still for a group,
    /// which saves two divisions a word.
    inverse_totals: [f32; 256],
    alpha: f32,
}

impl Group {
    #[inline(always)]
    fn count(&mut self, passage: usize, topic: u8) -> &mut f32 {
        &mut self.counts[usize::from(topic) / LANES][passage][usize::from(topic) % LANES]
    }

    /// Changes count(passage, topic), and its factor with it.
    #[inline(always)]
    fn add(&mut self, passage: usize, topic: u8, change: f32) {
        *self.count(passage, topic) += change;
        let (count, topic) = (*self.count(passage, topic), usize::from(topic));
        self.factors[topic / LANES][passage][topic % LANES] =
            (count + self.alpha) * self.inverse_totals[topic];
    }
}

impl Sampler {
    pub fn new(plan: &TopicPlan, content_words: usize) -> Self {
        let width = plan.topics.div_ceil(LANES);
        let zeros = [[[0.0; LANES]; LANES]; MAX_WIDTH];
        Self {
            topic_counts: vec![0; plan.topics],
            width,
            beta: plan.beta,
            content_words: content_words as f32,
            group: Box::new(Group {
                factors: zeros,
                counts: zeros,
                cumulative: zeros,
                inverse_totals: [0.0; 256],
                alpha: plan.alpha,
            }),
            picked: Vec::new(),
        }
    }

    pub fn set_priors(&mut self, Priors { alpha, beta }: Priors) {
        (self.group.alpha, self.beta) = (alpha, beta);
    }

    /// Draws a new topic for each of the shard's words in `passages`, whose `topics` lie end to end.
    pub fn resample<'a>(
        &mut self,
        level: Level,
        shard: &mut Shard,
        passages: impl Iterator<Item = &'a [u32]>,
        mut topics: &mut [u8],
        random: &mut Random,
    ) {
        let mut picked = std::mem::take(&mut self.picked);
        picked.resize(picked.len().max(topics.len()), Token::default());
        let mut room = &mut picked[..];
        let passage = |words: &[u32]| {
            let count = shard.pick(words, room);
            let tokens = room.split_off_mut(..count)?;
            Some(Passage { tokens, topics: topics.split_off_mut(..words.len())? })
        };
        let mut passages: Vec<_> = passages.filter_map(passage).collect();
        // Passages of like length finish together.
        passages.sort_by_key(|passage| Reverse(passage.tokens.len()));
        for passages in passages.chunks_mut(LANES) {
            dispatch!(level, simd => {
                self.begin_group(passages);
                self.resample_group(simd, &mut shard.counts, passages, random);
                self.count_group_in_totals(1);
            });
        }
        self.picked = picked;
    }

    #[inline(always)]
    fn begin_group(&mut self, passages: &[Passage]) {
        let group = &mut *self.group;
        for (inverse, &total) in group.inverse_totals.iter_mut().zip(&self.topic_counts) {
            *inverse = 1.0 / (total as f32 + self.content_words * self.beta);
        }
        group.counts[..self.width].fill(Abreast::default());
        for (slot, passage) in passages.iter().enumerate().take(LANES) {
            passage.topics.iter().for_each(|&topic| *group.count(slot, topic) += 1.0);
        }
        let inverse_totals = group.inverse_totals.as_chunks::<LANES>().0;
        for (depth, inverses) in inverse_totals.iter().enumerate().take(self.width) {
            for (factors, counts) in group.factors[depth].iter_mut().zip(&group.counts[depth]) {
                *factors = array::from_fn(|lane| (counts[lane] + group.alpha) * inverses[lane]);
            }
        }
        self.count_group_in_totals(-1);
    }

    #[inline(always)]
    fn count_group_in_totals(&mut self, sign: i64) {
        for (totals, passages) in self.topic_counts.chunks_mut(LANES).zip(&self.group.counts) {
            let sums: Lanes = array::from_fn(|lane| passages.iter().map(|it| it[lane]).sum());
            totals.iter_mut().zip(sums).for_each(|(total, sum)| *total += sign * sum as i64);
        }
    }

    /// `passages` come longest first.
    #[inline(always)]
    fn resample_group<S: Simd>(
        &mut self,
        simd: S,
        word_counts: &mut [Lanes<i32>],
        passages: &mut [Passage],
        random: &mut Random,
    ) {
        let (width, last_topic) = (self.width, self.topic_counts.len() as i32 - 1);
        let group = &mut *self.group;
        let mut active = passages.len().min(LANES);
        for step in 0..passages[0].tokens.len() {
            while passages[active - 1].tokens.len() <= step {
                active -= 1;
            }

            // Take each word out of the counts. A slot without a passage draws for word 0 in vain.
            let mut rows = [0; LANES];
            for (slot, (passage, row)) in passages[..active].iter().zip(&mut rows).enumerate() {
                let token = passage.tokens[step];
                let topic = passage.topics[token.position as usize];
                *row = token.row as usize * width;
                word_counts.as_flattened_mut()[*row * LANES + usize::from(topic)] -= 1;
                group.add(slot, topic, -1.0);
                if let Some(coming) = passage.tokens.get(step + LOOKAHEAD) {
                    // Four cache lines hold up to 64 topics, and the hardware follows on from there.
                    for depth in [0, 2, 4, 6] {
                        prefetch(word_counts, coming.row as usize * width + depth);
                    }
                }
            }

            let drawn = draw(
                simd,
                array::from_fn(|slot| &word_counts[rows[slot]..][..width]),
                self.beta,
                &group.factors[..width],
                uniforms(simd, random),
                &mut group.cumulative[..width],
            );

            // Put each back under its new topic.
            for (slot, (passage, row)) in passages[..active].iter_mut().zip(rows).enumerate() {
                let topic = drawn[slot].min(last_topic) as u8;
                passage.topics[passage.tokens[step].position as usize] = topic;
                word_counts.as_flattened_mut()[row * LANES + usize::from(topic)] += 1;
                group.add(slot, topic, 1.0);
            }
        }
    }
}

/// Eight numbers from 0 to just under 1.
#[inline(always)]
fn uniforms<S: Simd>(simd: S, random: &mut Random) -> f32x8<S> {
    const RANGE: i32 = 1 << f32::MANTISSA_DIGITS;
    let bits: [u64; LANES / 2] = array::from_fn(|_| random.next_u64());
    let whole = i32x8::load_array(simd, bytemuck::cast(bits)) & (RANGE - 1);
    whole.to_float::<f32x8<S>>() * (1.0 / RANGE as f32)
}

//! Gibbs inference of a text's topics (Griffiths and Steyvers 2004), with the topics held fixed.
//!
//! Each draw forgets one word's topic and picks a new one:
//!
//! ```text
//! p(topic of word i = t | the rest)  ∝  p(word i | t) · (other words with topic t + α)
//! ```
//!
//! The estimate averages these conditional distributions, which is far steadier than counting
//! the draws. One bit can change a chain's path, so the generator and the order of every sum
//! are fixed, and all platforms make the same draws.

use ndarray::{Array1, Array2, ArrayView1, Axis};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::Settings;
use crate::parts::{Inference, TopicTable};
use crate::vector::reciprocal;

/// Where a draw stands in the run.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Step {
    pub(crate) chain: usize,
    pub(crate) sweep: usize,
    pub(crate) position: usize,
}

/// What inference concludes about a text.
pub(crate) struct TopicEstimate {
    /// p(topic | text): the weights of equations 2 and 3.
    pub(crate) text_topics: Array1<f32>,
    /// p(topic of word i | text) in row i.
    pub(crate) word_topics: Array2<f32>,
}

impl TopicEstimate {
    /// p(topic | text) = (expected words with the topic + α) / (words + K α)
    pub(super) fn from_sums(mut word_topics: Array2<f32>, alpha: f32) -> Self {
        for mut row in word_topics.rows_mut() {
            row *= reciprocal(row.sum());
        }
        let smoothed = word_topics.sum_axis(Axis(0)) + alpha;
        Self { text_topics: &smoothed / smoothed.sum(), word_topics }
    }
}

/// One draw at a time, as a trace shows them. [`abreast`](super::abreast) makes the same faster.
pub(crate) struct Sampler {
    schedule: Inference,
    alpha: f32,
    random: Xoshiro256PlusPlus,
    next: Step,
    /// p(word i | topic) for each word.
    pub(crate) word_factors: Vec<Vec<f32>>,
    pub(crate) assignments: Vec<Option<usize>>,
    /// How many words have each topic.
    pub(crate) topic_counts: Vec<f32>,
    /// Of the latest draw, before it is normalised.
    pub(crate) conditional: Vec<f32>,
    /// Each word's conditionals, summed over the sweeps after burn-in.
    conditional_sums: Vec<Vec<f32>>,
}

impl Sampler {
    pub(crate) fn new(
        table: &TopicTable,
        words: &[usize],
        schedule: Inference,
        settings: &Settings,
    ) -> Self {
        let zeros = vec![0.0; table.count()];
        Self {
            schedule,
            alpha: settings.alpha as f32,
            random: Xoshiro256PlusPlus::seed_from_u64(settings.seed.into()),
            next: Step::default(),
            word_factors: words.iter().map(|&word| table.probabilities(word)).collect(),
            assignments: vec![None; words.len()],
            topic_counts: zeros.clone(),
            conditional: zeros.clone(),
            conditional_sums: vec![zeros; words.len()],
        }
    }

    /// Redraws the next word's topic, unless the run is over.
    pub(crate) fn draw(&mut self) -> Option<Step> {
        let step = self.advance()?;
        if let Some(forgotten) = self.assignments[step.position] {
            self.topic_counts[forgotten] -= 1.0;
        }

        let factors = self.word_factors[step.position].iter().zip(&self.topic_counts);
        for (weight, (word_factor, count)) in self.conditional.iter_mut().zip(factors) {
            *weight = word_factor * (count + self.alpha);
        }
        let total = ArrayView1::from(&self.conditional).sum();
        let threshold = uniform(&mut self.random) * total;
        let topic = pick(&self.conditional, threshold);

        self.assignments[step.position] = Some(topic);
        self.topic_counts[topic] += 1.0;
        if step.sweep >= self.schedule.burn_in {
            let normaliser = 1.0 / total;
            let sums = self.conditional_sums[step.position].iter_mut();
            sums.zip(&self.conditional).for_each(|(sum, weight)| *sum += weight * normaliser);
        }
        Some(step)
    }

    pub(crate) fn estimate(&self) -> TopicEstimate {
        let shape = (self.assignments.len(), self.topic_counts.len());
        let sums = Array2::from_shape_fn(shape, |(word, topic)| {
            let sums = &self.conditional_sums[word];
            // Until burn-in ends, the current draw is all that there is to go by.
            let is_early = sums.iter().all(|&sum| sum == 0.0);
            if is_early { f32::from(self.assignments[word] == Some(topic)) } else { sums[topic] }
        });
        TopicEstimate::from_sums(sums, self.alpha)
    }

    /// The step to take now. Each chain starts with no word assigned.
    fn advance(&mut self) -> Option<Step> {
        let step = self.next;
        if step.chain == self.schedule.chains || self.assignments.is_empty() {
            return None;
        }
        if (step.sweep, step.position) == (0, 0) {
            self.assignments.fill(None);
            self.topic_counts.fill(0.0);
        }
        self.next = if step.position + 1 < self.assignments.len() {
            Step { position: step.position + 1, ..step }
        } else if step.sweep + 1 < self.schedule.sweeps {
            Step { sweep: step.sweep + 1, position: 0, ..step }
        } else {
            Step { chain: step.chain + 1, sweep: 0, position: 0 }
        };
        Some(step)
    }
}

/// In [0, 1), from the 24 bits that an `f32` holds.
#[inline(always)]
pub(super) fn uniform(random: &mut Xoshiro256PlusPlus) -> f32 {
    (random.next_u64() >> 40) as i32 as f32 / (1 << 24) as f32
}

/// The first index at which the running total of `weights` passes `threshold`.
fn pick(weights: &[f32], threshold: f32) -> usize {
    let mut total = 0.0;
    let passes = |weight: &f32| {
        total += weight;
        total > threshold
    };
    weights.iter().position(passes).unwrap_or(weights.len() - 1)
}

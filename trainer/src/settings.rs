//! What the user asks for, and the plan that follows from it once the corpus's size is known.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use clap::ValueEnum;
use polyseme_core::limits;
use serde::{Serialize, Serializer};

use crate::error::{Error, Result};

/// How word vectors are learnt.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Embedding {
    /// Each word predicts its neighbours.
    #[default]
    Skipgram,
    /// The mean of the neighbours predicts each word.
    Cbow,
}

/// What tells a word's senses apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Senses {
    /// The LDA topic of each occurrence.
    #[default]
    Topics,
    /// The cluster of each occurrence's context, by spherical k-means.
    Clusters,
    /// The same, but a Chinese restaurant process decides how many senses a word gets.
    Crp,
    /// Nothing: one vector a word.
    None,
}

/// How the vector of a word:topic pair is learnt.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Pairs {
    /// As the word's vector plus an offset, so that a word's senses share evidence.
    #[default]
    Shared,
    /// As a token of its own, which needs a far larger corpus.
    Independent,
}

/// How to train. A setting left as `None` is chosen from the corpus's size.
#[derive(Debug, Clone, Default, clap::Args)]
#[non_exhaustive]
pub struct Settings {
    /// Use only the corpus's first N words
    #[arg(long, value_name = "N", help_heading = "Words")]
    pub max_words: Option<u64>,
    /// Keep at most N different words [default: 60000]
    #[arg(long, value_name = "N", help_heading = "Words")]
    pub vocabulary: Option<usize>,
    /// Drop words seen fewer times [default: 2 to 5, by corpus size]
    #[arg(long, value_name = "N", help_heading = "Words")]
    pub min_count: Option<u64>,
    /// Words that get a vector but no topic. Without a list, they are found in the corpus
    #[arg(skip)]
    pub stop_words: Option<BTreeSet<String>>,

    /// Number of topics [default: up to 50, by corpus size]
    #[arg(long, value_name = "N", help_heading = "Topics")]
    pub topics: Option<usize>,
    /// Gibbs sweeps over the corpus [default: 150 to 500, by corpus size]
    #[arg(long, value_name = "N", help_heading = "Topics")]
    pub sweeps: Option<usize>,
    /// Prior on a passage's topics in training [default: 0.1]
    #[arg(long, value_name = "A", help_heading = "Topics")]
    pub alpha: Option<f32>,
    /// Prior on a topic's words [default: 0.01]
    #[arg(long, value_name = "B", help_heading = "Topics")]
    pub beta: Option<f32>,

    /// How word vectors are learnt
    #[arg(long, value_enum, default_value_t, help_heading = "Vectors")]
    pub embedding: Embedding,
    /// What tells a word's senses apart
    #[arg(long, value_enum, default_value_t, help_heading = "Vectors")]
    pub senses: Senses,
    /// The most senses that clusters or crp may give a word [default: 10; 20 for crp]
    #[arg(long, value_name = "N", help_heading = "Vectors")]
    pub prototypes: Option<usize>,
    /// How the vector of a word:topic pair is learnt
    #[arg(long, value_enum, default_value_t, help_heading = "Vectors")]
    pub pairs: Pairs,
    /// Give a word:topic pair a vector if seen N times [default: 5 to 50, by corpus size]
    #[arg(long, value_name = "N", help_heading = "Vectors")]
    pub min_sense_count: Option<u32>,
    /// Dimensions of a vector [default: up to 300, by corpus size]
    #[arg(long, value_name = "N", help_heading = "Vectors")]
    pub dim: Option<usize>,
    /// Passes over the corpus [default: by corpus size]
    #[arg(long, value_name = "N", help_heading = "Vectors")]
    pub epochs: Option<usize>,
    /// Neighbours on each side of a word [default: 5]
    #[arg(long, value_name = "N", help_heading = "Vectors")]
    pub window: Option<usize>,
    /// Noise words for each true neighbour [default: 10]
    #[arg(long, value_name = "N", help_heading = "Vectors")]
    pub negatives: Option<usize>,
    /// Thin out words above this share of the corpus; 0 keeps all [default: by corpus size]
    #[arg(long, value_name = "SHARE", help_heading = "Vectors")]
    pub sample: Option<f64>,
    /// The first step size, which falls to zero [default: 0.025; 0.05 for cbow]
    #[arg(long, value_name = "RATE", help_heading = "Vectors")]
    pub learning_rate: Option<f32>,

    /// Seed of every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Threads to use; with 1, a run repeats to the byte [default: every core]
    #[arg(long, value_name = "N")]
    pub threads: Option<usize>,
}

impl Settings {
    /// Refuses a value that could not be trained with.
    pub(crate) fn check(&self) -> Result<()> {
        within("max-words", self.max_words, 1..=1_000_000_000_000)?;
        within("vocabulary", self.vocabulary, 10..=1_000_000)?;
        within("min-count", self.min_count, 1..=1_000_000_000)?;
        within("topics", self.topics, 2..=limits::TOPICS)?;
        within("sweeps", self.sweeps, 1..=1_000_000)?;
        within("alpha", self.alpha, 0.0001..=100.0)?;
        within("beta", self.beta, 0.0001..=100.0)?;
        within("prototypes", self.prototypes, 2..=255)?;
        within("min-sense-count", self.min_sense_count, 1..=1_000_000_000)?;
        within("dim", self.dim, 1..=1024)?;
        within("epochs", self.epochs, 1..=100_000)?;
        within("window", self.window, 1..=100)?;
        within("negatives", self.negatives, 1..=100)?;
        within("sample", self.sample, 0.0..=1.0)?;
        within("learning-rate", self.learning_rate, 0.000_001..=100.0)?;
        within("threads", self.threads, 1..=1024)?;

        let clustered = matches!(self.senses, Senses::Clusters | Senses::Crp);
        only_with("prototypes", self.prototypes.is_some(), clustered, "--senses clusters or crp")
    }

    pub(crate) fn vocabulary_size(&self) -> usize {
        self.vocabulary.unwrap_or(60_000)
    }

    pub(crate) fn min_count(&self, corpus_words: u64) -> u64 {
        self.min_count.unwrap_or(by_size(corpus_words, [2.0, 3.0, 5.0, 5.0]).round() as u64)
    }

    pub(crate) fn plan(&self, corpus_words: u64) -> Plan {
        let whole = |anchors| by_size(corpus_words, anchors).round() as usize;
        let topics = TopicPlan {
            topics: self.topics.unwrap_or(whole([10.0, 30.0, 50.0, 50.0])),
            sweeps: self.sweeps.unwrap_or(whole([500.0, 500.0, 300.0, 150.0])),
            alpha: self.alpha.unwrap_or(0.1),
            beta: self.beta.unwrap_or(0.01),
        };
        let min_sense_count = whole([5.0, 15.0, 30.0, 50.0]) as u32;
        let vectors = VectorPlan {
            embedding: self.embedding,
            senses: self.senses,
            pairs: self.pairs,
            min_sense_count: self.min_sense_count.unwrap_or(min_sense_count),
            dim: self.dim.unwrap_or(whole([48.0, 100.0, 200.0, 300.0]).next_multiple_of(4)),
            epochs: self.epochs.unwrap_or(whole([40.0, 20.0, 8.0, 6.0])),
            window: self.window.unwrap_or(5),
            negatives: self.negatives.unwrap_or(10),
            sample: self.sample.unwrap_or(whole([500.0, 200.0, 100.0, 50.0]) as f64 / 1e6),
            learning_rate: self.learning_rate.unwrap_or(match self.embedding {
                Embedding::Skipgram => 0.025,
                Embedding::Cbow => 0.05,
            }),
        };
        let clusters = |default| ClusterPlan { prototypes: self.prototypes.unwrap_or(default) };
        let (topics, clusters) = match self.senses {
            Senses::Topics => (Some(topics), None),
            Senses::Clusters => (None, Some(clusters(10))),
            Senses::Crp => (None, Some(clusters(20))),
            Senses::None => (None, None),
        };
        Plan { topics, clusters, vectors, seed: self.seed }
    }
}

/// Refuses a flag that would have no effect.
fn only_with(name: &'static str, given: bool, applies: bool, needs: &'static str) -> Result<()> {
    if given && !applies { Err(Error::Inapplicable { name, needs }) } else { Ok(()) }
}

pub(crate) fn within<T>(
    name: &'static str,
    value: Option<T>,
    range: RangeInclusive<T>,
) -> Result<()>
where
    T: PartialOrd + Display,
{
    match value {
        Some(value) if !range.contains(&value) => Err(Error::Setting {
            name,
            expected: format!("from {} to {}", range.start(), range.end()),
            value: value.to_string(),
        }),
        _ => Ok(()),
    }
}

/// Interpolates between the values for 10^5, 10^6, 10^7 and 10^8 words, on logarithmic axes.
fn by_size(corpus_words: u64, anchors: [f64; 4]) -> f64 {
    // Rounding to quarter decades keeps the defaults still while a corpus grows a little.
    let position = ((((corpus_words as f64).log10() - 5.0) * 4.0).round() / 4.0).clamp(0.0, 3.0);
    let (below, above) = (anchors[position.floor() as usize], anchors[position.ceil() as usize]);
    below * (above / below).powf(position.fract())
}

/// The settings with every default filled in. A model records them.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Plan {
    #[serde(flatten)]
    pub topics: Option<TopicPlan>,
    #[serde(flatten)]
    pub clusters: Option<ClusterPlan>,
    #[serde(flatten)]
    pub vectors: VectorPlan,
    pub seed: u64,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct TopicPlan {
    pub topics: usize,
    pub sweeps: usize,
    #[serde(serialize_with = "as_typed")]
    pub alpha: f32,
    #[serde(serialize_with = "as_typed")]
    pub beta: f32,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct ClusterPlan {
    /// The most senses that a word may get.
    pub prototypes: usize,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct VectorPlan {
    pub embedding: Embedding,
    pub senses: Senses,
    pub pairs: Pairs,
    pub min_sense_count: u32,
    pub dim: usize,
    pub epochs: usize,
    pub window: usize,
    pub negatives: usize,
    pub sample: f64,
    #[serde(serialize_with = "as_typed")]
    pub learning_rate: f32,
}

/// Widening would turn 0.1 into 0.10000000149011612.
fn as_typed<S: Serializer>(value: &f32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(value.to_string().parse().unwrap_or(f64::from(*value)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_smaller_corpus_gets_a_smaller_model_and_more_passes() {
        let [tiny, small, large] = [3_000, 2_000_000, 5_000_000_000].map(|words| {
            let Plan { topics, vectors, .. } = Settings::default().plan(words);
            (topics.unwrap().topics, vectors.dim, vectors.epochs)
        });
        assert!(tiny.0 < small.0 && tiny.1 < small.1 && tiny.2 > small.2);
        assert_eq!((large.0, large.1), (50, 300));
    }
}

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
    /// Products of vectors fit the logarithms of co-occurrence counts.
    Glove,
    /// Two networks rank each window above itself with its last word replaced.
    Huang,
}

/// The networks whose scores Huang's embedding adds up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Scores {
    /// The local network and the global one.
    #[default]
    Both,
    /// Only the one that reads the window, as Collobert and Weston have it.
    Local,
    /// Only the one that reads the passage's mean vector.
    Global,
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
    /// The networks that score a window, for huang [default: both]
    #[arg(long, value_enum, help_heading = "Vectors")]
    pub scores: Option<Scores>,
    /// Learn from the text without its stop words, for huang
    #[arg(long, help_heading = "Vectors")]
    pub skip_stop_words: bool,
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
    /// Dimensions of a vector [default: up to 300, by corpus size; 50 for huang]
    #[arg(long, value_name = "N", help_heading = "Vectors")]
    pub dim: Option<usize>,
    /// Passes over the corpus [default: by corpus size]
    #[arg(long, value_name = "N", help_heading = "Vectors")]
    pub epochs: Option<usize>,
    /// Neighbours on each side of a word; for huang, the whole window [default: 5; 10 for huang]
    #[arg(long, value_name = "N", help_heading = "Vectors")]
    pub window: Option<usize>,
    /// Noise words for each true one [default: 10]
    #[arg(long, value_name = "N", help_heading = "Vectors")]
    pub negatives: Option<usize>,
    /// Thin out words above this share of the corpus; 0 keeps all [default: by corpus size; 0 for glove]
    #[arg(long, value_name = "SHARE", help_heading = "Vectors")]
    pub sample: Option<f64>,
    /// The first step size, which falls to zero [default: 0.025; 0.05 for cbow, 0.3 for glove, 0.15 for huang]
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
        only_with("prototypes", self.prototypes.is_some(), clustered, "--senses clusters or crp")?;
        let huang = self.embedding == Embedding::Huang;
        only_with("scores", self.scores.is_some(), huang, "--embedding huang")?;
        only_with("skip-stop-words", self.skip_stop_words, huang, "--embedding huang")?;
        if huang {
            within("window", self.window, 2..=100)?;
            only_with(
                "window",
                self.window.is_some(),
                self.has_window(),
                "--scores local or both",
            )?;
        }
        let (draws, drawers) =
            (self.embedding != Embedding::Glove, "--embedding skipgram, cbow or huang");
        only_with("negatives", self.negatives.is_some(), draws, drawers)
    }

    fn has_window(&self) -> bool {
        self.scores != Some(Scores::Global)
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
        let clusters = |default| ClusterPlan { prototypes: self.prototypes.unwrap_or(default) };
        let (topics, clusters) = match self.senses {
            Senses::Topics => (Some(topics), None),
            Senses::Clusters => (None, Some(clusters(10))),
            Senses::Crp => (None, Some(clusters(20))),
            Senses::None => (None, None),
        };
        Plan { topics, clusters, vectors: self.vector_plan(corpus_words), seed: self.seed }
    }

    fn vector_plan(&self, corpus_words: u64) -> VectorPlan {
        let whole = |anchors| by_size(corpus_words, anchors).round() as usize;
        let skipgram = VectorPlan {
            embedding: Objective::Skipgram,
            senses: self.senses,
            pairs: self.pairs,
            min_sense_count: whole([5.0, 15.0, 30.0, 50.0]) as u32,
            dim: whole([48.0, 100.0, 200.0, 300.0]).next_multiple_of(4),
            epochs: whole([40.0, 20.0, 8.0, 6.0]),
            window: 5,
            negatives: 10,
            sample: whole([500.0, 200.0, 100.0, 50.0]) as f64 / 1e6,
            learning_rate: 0.025,
        };
        let defaults = match self.embedding {
            Embedding::Skipgram => skipgram,
            Embedding::Cbow => {
                VectorPlan { embedding: Objective::Cbow, learning_rate: 0.05, ..skipgram }
            }
            Embedding::Glove => VectorPlan {
                embedding: Objective::Glove,
                epochs: whole([50.0, 30.0, 20.0, 15.0]),
                negatives: 0,
                sample: 0.0,
                learning_rate: 0.3,
                ..skipgram
            },
            Embedding::Huang => VectorPlan {
                embedding: Objective::Huang(HuangPlan {
                    scores: self.scores.unwrap_or_default(),
                    skip_stop_words: self.skip_stop_words,
                }),
                dim: 50,
                epochs: whole([40.0, 20.0, 8.0, 3.0]),
                window: if self.has_window() { 10 } else { 0 },
                sample: whole([500.0, 200.0, 50.0, 30.0]) as f64 / 1e6,
                learning_rate: 0.15,
                ..skipgram
            },
        };
        VectorPlan {
            min_sense_count: self.min_sense_count.unwrap_or(defaults.min_sense_count),
            dim: self.dim.unwrap_or(defaults.dim),
            epochs: self.epochs.unwrap_or(defaults.epochs),
            window: self.window.unwrap_or(defaults.window),
            negatives: self.negatives.unwrap_or(defaults.negatives),
            sample: self.sample.unwrap_or(defaults.sample),
            learning_rate: self.learning_rate.unwrap_or(defaults.learning_rate),
            ..defaults
        }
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

/// An [`Embedding`], with the settings that only it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "embedding", rename_all = "lowercase")]
pub(crate) enum Objective {
    Skipgram,
    Cbow,
    Glove,
    Huang(HuangPlan),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HuangPlan {
    pub scores: Scores,
    pub skip_stop_words: bool,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct VectorPlan {
    #[serde(flatten)]
    pub embedding: Objective,
    pub senses: Senses,
    pub pairs: Pairs,
    pub min_sense_count: u32,
    pub dim: usize,
    pub epochs: usize,
    #[serde(skip_serializing_if = "does_not_apply")]
    pub window: usize,
    #[serde(skip_serializing_if = "does_not_apply")]
    pub negatives: usize,
    pub sample: f64,
    #[serde(serialize_with = "as_typed")]
    pub learning_rate: f32,
}

fn does_not_apply(count: &usize) -> bool {
    *count == 0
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

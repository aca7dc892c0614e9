//! The plan that follows from the settings once the corpus's size is known.

use serde::{Serialize, Serializer};

use super::{Embedding, Pairs, Scores, Senses, Settings};

impl Settings {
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

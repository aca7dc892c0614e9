//! The choices that a question may carry.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};

/// The values that `alpha` may take.
pub(crate) const ALPHA: RangeInclusive<f64> = 0.0001..=100.0;

/// How senses are weighted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Each word mixes its own topic vectors, by Gibbs inference refined by the nearby words.
    Contextual,
    /// Equations 1 to 3 of An, Han and Sun: compose once for each topic, then average.
    Paper,
    /// One vector a word, whatever the context.
    Static,
    /// Each word takes the vector of its likeliest topic or cluster, as in Topical Word Embeddings.
    OwnTopic,
    /// The mean cosine over all pairs of two words' senses.
    AvgSim,
    /// The same mean, weighted by how well each sense fits its context.
    AvgSimC,
    /// A marked word mixes the vectors of its meanings. A whole text is `contextual`.
    Meanings,
}

/// How word vectors become one vector. A model's `info` lists those that are loaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Composer {
    /// The sum.
    Add,
    /// A sum in which common words count for less, and like spellings for something.
    Sif,
    /// The element-wise product.
    Multiply,
    /// A plain recurrent network. Needs trained weights.
    Rnn,
    /// A gated recurrent network. Needs trained weights.
    Gru,
    /// A long short-term memory network. Needs trained weights.
    Lstm,
    /// A convolutional network. Needs trained weights.
    Cnn,
}

impl Composer {
    /// Whether it needs weights of its own, from a side file.
    pub fn is_trained(self) -> bool {
        !matches!(self, Self::Add | Self::Sif | Self::Multiply)
    }
}

/// Prints and parses a choice by its serde name, so that flags and JSON cannot drift apart.
macro_rules! named_as_in_json {
    ($($choice:ty),*) => {$(
        impl fmt::Display for $choice {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.serialize(formatter)
            }
        }

        impl FromStr for $choice {
            type Err = serde::de::value::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                Self::deserialize(StrDeserializer::new(name))
            }
        }
    )*};
}
named_as_in_json!(Method, Composer);

/// Choices for one question. Whatever is left out takes the model's default.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Options {
    /// How senses are weighted. Default: `contextual`.
    pub method: Option<Method>,
    /// How word vectors become one vector. Default: `add` for `paper`, otherwise `sif`.
    pub compose: Option<Composer>,
    /// The Dirichlet prior on a text's topics, from 0.0001 to 100: the smaller, the more a few
    /// words decide.
    pub alpha: Option<f64>,
    /// Seeds the sampler afresh for each text, so that no result depends on an earlier one.
    pub seed: Option<u32>,
    /// A surrounding passage: it informs the topics, and is not composed.
    pub context: Option<String>,
    /// Pins all the weight on one topic.
    pub topic: Option<usize>,
}

impl Options {
    /// The surrounding passage, which is empty if there is none.
    pub fn passage(&self) -> &str {
        self.context.as_deref().unwrap_or_default()
    }
}

impl From<Method> for Options {
    fn from(method: Method) -> Self {
        Self { method: Some(method), ..Self::default() }
    }
}

/// [`Options`] with every default filled in.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Settings {
    /// How senses are weighted.
    pub method: Method,
    /// How word vectors become one vector.
    pub compose: Composer,
    /// The Dirichlet prior on a text's topics.
    pub alpha: f64,
    /// The sampler's seed.
    pub seed: u32,
    /// The pinned topic.
    pub topic: Option<usize>,
}

//! The settings that are a choice among methods.

use serde::Serialize;

/// How word vectors are learnt.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Pairs {
    /// As the word's vector plus an offset, so that a word's senses share evidence.
    #[default]
    Shared,
    /// As a token of its own, which needs a far larger corpus.
    Independent,
}

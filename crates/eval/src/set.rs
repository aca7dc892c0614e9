//! What every evaluation set comes down to: pairs of texts with ratings.

use std::path::PathBuf;

use serde::Serialize;

/// An evaluation set. Its score is the mean of its parts' scores.
#[derive(Debug, Clone, PartialEq)]
pub struct Set {
    /// Such as `sts2014`, or the name of a user's file.
    pub name: String,
    /// What its scores may be used for.
    pub role: Role,
    /// How similarities are held against ratings.
    pub metric: Metric,
    /// At least one.
    pub parts: Vec<Part>,
}

/// What a set's scores may be used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Settings are chosen on it.
    Tuning,
    /// It is kept for the final report.
    Report,
    /// It is the user's own.
    Own,
}

/// How similarities are held against ratings.
#[derive(Debug, Clone, PartialEq)]
pub enum Metric {
    /// Rank correlation, over every rating.
    Spearman,
    /// The share of ratings, each 0 or 1, that a threshold on the similarity gets right.
    Accuracy {
        /// The pairs on which the threshold is chosen.
        training: Part,
    },
}

/// Pairs that are scored together.
#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    /// Such as `headlines`.
    pub name: String,
    /// Where the texts are from.
    pub path: PathBuf,
    /// In the file's order.
    pub pairs: Vec<Pair>,
}

/// Two texts, and how alike people find them.
#[derive(Debug, Clone, PartialEq)]
pub struct Pair {
    /// Where it is in the file. Pairs from one line are resampled together.
    pub line: u64,
    /// In both or neither, a word is marked as `[[bank]]`.
    pub texts: [String; 2],
    /// The mean rating, or one for each rater.
    pub ratings: Vec<f64>,
}

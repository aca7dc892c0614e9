//! What is found out on a set.

use serde::Serialize;

use crate::Role;
use crate::measure::mean;

/// How a model does on one set.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Report {
    /// On the whole set: the mean of its parts.
    #[serde(flatten)]
    pub total: Score,
    /// What the score may be used for.
    pub role: Role,
    /// `spearman`, `accuracy` or `auc`.
    pub metric: &'static str,
    /// For accuracy: the similarity above which a word counts as having the same sense.
    pub threshold: Option<f64>,
    /// Empty for a set of one part.
    pub parts: Vec<Score>,
    /// Official measures, a baseline, or the rate of each kind of error.
    pub figures: Vec<Figure>,
    /// For labelled pairs: how often each probability came true.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reliability: Vec<Bin>,
}

/// How a model does on some pairs.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Score {
    /// Of the set or the part.
    pub name: String,
    /// Times 100. `None` where the similarities or the ratings are all equal.
    pub score: Option<f64>,
    /// The 95% bootstrap interval of the score.
    pub interval: Option<[f64; 2]>,
    /// All of them count.
    pub pairs: usize,
    /// Pairs in which the model knows every word compared.
    pub covered: usize,
    /// Pairs with no similarity, such as a text without words. They are given the median.
    pub unscored: usize,
}

/// One more measure of a set.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// Such as `same-called-different`.
    pub name: &'static str,
    /// The same in English.
    pub description: &'static str,
    /// Times 100. `None` where it is undefined, as for a share of no pairs.
    pub score: Option<f64>,
    /// How many pairs or tags it is taken over.
    pub pairs: usize,
}

impl Figure {
    /// The share of `outcomes` that are true.
    pub(crate) fn share(
        name: &'static str,
        description: &'static str,
        outcomes: impl Iterator<Item = bool>,
    ) -> Self {
        let outcomes: Vec<_> = outcomes.map(|outcome| Some(100.0 * f64::from(outcome))).collect();
        let pairs = outcomes.len();
        Self { name, description, score: mean(outcomes.into_iter()), pairs }
    }
}

/// The pairs whose probability of one meaning lies in some tenth of the range.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bin {
    /// Their mean probability, from 0 to 1.
    pub probability: f64,
    /// The share of them that are labelled the same, from 0 to 1.
    pub same: f64,
    /// At least one.
    pub pairs: usize,
}

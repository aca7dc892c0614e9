//! The part of a model that is stored as JSON.

use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::file::{Reader, Writer};
use crate::options::ALPHA;
use crate::{LoadError, Tokeniser, WordRules};

/// Settings, credits and examples. No timestamp or path belongs here.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    /// What to call the model.
    pub name: String,
    /// How the corpus was cut into words, and so how every text must be.
    pub tokeniser: Tokeniser,
    /// How texts are read.
    pub inference: Inference,
    /// The trainer's settings, for the record.
    pub training: serde_json::Map<String, serde_json::Value>,
    /// The corpus's length, words outside the vocabulary included.
    pub corpus_words: u64,
    /// The corpus's sources.
    pub credits: Vec<String>,
    /// The terms on which the model is offered.
    pub licence: Option<String>,
    /// One for each topic, or none. A topic with an empty label is named by its own words.
    pub labels: Vec<String>,
    /// Pairs of texts for a page to open with.
    pub examples: Vec<Example>,
    /// Whether whoever trained the model gave the examples, or asked for quotations.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub examples_were_asked_for: bool,
    /// What counts as a low or a high similarity.
    pub scales: Option<Scales>,
}

/// Two texts, each with the same word marked as `[[word]]`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Example {
    /// The first text.
    pub a: String,
    /// The second text.
    pub b: String,
}

/// Evenly spaced quantiles of similarity in the corpus, from the least to the greatest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scales {
    /// Of one word in two contexts.
    pub words: Vec<f64>,
    /// Of two texts.
    pub texts: Vec<f64>,
}

/// The constants of inference that a model stores. `docs/method.md` has the equations that they appear in.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Inference {
    /// The default Dirichlet prior on a text's topics.
    pub alpha: f64,
    /// The default seed.
    pub seed: u32,
    /// Independent runs of the sampler.
    pub chains: usize,
    /// Passes over the text in each run.
    pub sweeps: usize,
    /// How many of those passes are left out of the estimate.
    pub burn_in: usize,
    /// How many words on each side count as nearby.
    pub window: usize,
    /// How strongly the nearby words that are related to a word are preferred.
    pub attention: f32,
    /// The power to which a sense's inferred weight is raised.
    pub gibbs_power: f32,
    /// How strongly a sense's fit to the nearby words counts.
    pub sharpness: f32,
    /// How much of the nearby words' direction a marked word takes on, at a fit of zero.
    pub nearby_share: f32,
    /// How fast that share falls as the fit rises.
    pub nearby_decay: f32,
    /// Beyond this many other words in the text, that share falls in proportion.
    pub short_text: usize,
    /// The a of a / (a + p(word)), by which common words count for less.
    pub smoothing: f32,
    /// How much spelling counts beside meaning in the `sif` composer.
    pub spelling_share: f32,
    /// The `paper` method runs a trained composer on the fewest topics that have this much weight,
    pub topic_mass: f32,
    /// and on this many at most.
    pub most_topics: usize,
    /// The power of the inverse distance by which a cluster is weighted. Huang et al. have 1.
    pub cluster_power: f32,
}

impl Default for Inference {
    fn default() -> Self {
        Self {
            alpha: 0.05,
            seed: 1,
            chains: 8,
            sweeps: 16,
            burn_in: 4,
            window: 30,
            attention: 3.0,
            gibbs_power: 0.3,
            sharpness: 20.0,
            nearby_share: 1.8,
            nearby_decay: 3.0,
            short_text: 16,
            smoothing: 0.001,
            spelling_share: 1.1,
            topic_mass: 0.95,
            most_topics: 3,
            cluster_power: 10.0,
        }
    }
}

impl Inference {
    pub(crate) fn validate(&self) -> Result<(), LoadError> {
        let in_range = ALPHA.contains(&self.alpha)
            && (1..=64).contains(&self.chains)
            && (1..=256).contains(&self.sweeps)
            && self.burn_in < self.sweeps
            && self.window <= 100
            && (0.0..=10.0).contains(&self.attention)
            && (0.0..=4.0).contains(&self.gibbs_power)
            && (0.0..=200.0).contains(&self.sharpness)
            && (0.0..=10.0).contains(&self.nearby_share)
            && (0.0..=10.0).contains(&self.nearby_decay)
            && (1e-9..=1e3).contains(&self.smoothing)
            && (0.0..=10.0).contains(&self.spelling_share)
            && (0.01..=1.0).contains(&self.topic_mass)
            && self.most_topics > 0
            && (0.0..=100.0).contains(&self.cluster_power);
        require(in_range, "a setting of inference is out of range")
    }
}

impl Metadata {
    pub(super) fn read(reader: &Reader) -> Result<Self, LoadError> {
        serde_json::from_slice(&reader.bytes("metadata")?).map_err(malformed)
    }

    pub(super) fn write(&self, writer: &mut Writer) -> Result<(), LoadError> {
        writer.bytes("metadata", serde_json::to_vec(self).map_err(malformed)?);
        Ok(())
    }

    pub(super) fn validate(&self) -> Result<(), LoadError> {
        self.inference.validate()?;
        let is_known = (1..=WordRules::NEWEST_VERSION).contains(&self.tokeniser.version);
        require(is_known, "its tokeniser is of an unknown version: upgrade Polyseme")?;
        require(self.tokeniser.dropped_suffixes.len() <= 64, "too many dropped suffixes")?;
        let mut scales = self.scales.iter().flat_map(|scales| [&scales.words, &scales.texts]);
        let is_scale = |quantiles: &Vec<f64>| {
            quantiles.len() >= 2
                && quantiles.is_sorted()
                && quantiles.iter().all(|quantile| quantile.abs() <= 1.0)
        };
        require(scales.all(is_scale), "a scale's quantiles are not rising cosines")
    }
}

fn malformed(error: serde_json::Error) -> LoadError {
    LoadError::Malformed(format!("metadata: {error}"))
}

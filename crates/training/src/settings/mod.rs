//! What the user asks for, and which values are refused.

mod choices;
mod plan;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use polyseme_core::{Tokeniser, limits};

use crate::error::{Error, Result};
pub use choices::{Embedding, Pairs, Scores, Senses};
pub(crate) use plan::{ClusterPlan, HuangPlan, Objective, Plan, TopicPlan, VectorPlan};

/// How to train. A setting left as `None` is chosen from the corpus's size.
#[derive(Debug, Clone, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[non_exhaustive]
pub struct Settings {
    /// Use only the corpus's first N words
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Words"))]
    pub max_words: Option<u64>,
    /// Keep at most N different words [default: 60000]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Words"))]
    pub vocabulary: Option<usize>,
    /// Drop words seen fewer times [default: 2 to 5, by corpus size]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Words"))]
    pub min_count: Option<u64>,
    /// The corpus's language, such as fr, if it needs rules of its own for words: ca, de, fr, it, az, tr; and zh, ja, th, lo, km or my with spaces put in
    #[cfg_attr(feature = "clap", arg(long, value_name = "CODE", help_heading = "Words"))]
    pub language: Option<String>,
    /// Words that get a vector but no topic. Without a list, they are found in the corpus
    #[cfg_attr(feature = "clap", arg(skip))]
    pub stop_words: Option<BTreeSet<String>>,

    /// Number of topics [default: up to 50, by corpus size]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Topics"))]
    pub topics: Option<usize>,
    /// Gibbs sweeps over the corpus [default: 150 to 500, by corpus size]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Topics"))]
    pub sweeps: Option<usize>,
    /// Prior on a passage's topics in training [default: 0.1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "A", help_heading = "Topics"))]
    pub alpha: Option<f32>,
    /// Prior on a topic's words [default: 0.01]
    #[cfg_attr(feature = "clap", arg(long, value_name = "B", help_heading = "Topics"))]
    pub beta: Option<f32>,

    /// How word vectors are learnt
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t, help_heading = "Vectors"))]
    pub embedding: Embedding,
    /// The networks that score a window, for huang [default: both]
    #[cfg_attr(feature = "clap", arg(long, value_enum, help_heading = "Vectors"))]
    pub scores: Option<Scores>,
    /// Learn from the text without its stop words, for huang
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Vectors"))]
    pub skip_stop_words: bool,
    /// What tells a word's senses apart
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t, help_heading = "Vectors"))]
    pub senses: Senses,
    /// The most senses that clusters or crp may give a word [default: 10; 20 for crp]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Vectors"))]
    pub prototypes: Option<usize>,
    /// How the vector of a word:topic pair is learnt
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t, help_heading = "Vectors"))]
    pub pairs: Pairs,
    /// Give a word:topic pair a vector if seen N times [default: 5 to 50, by corpus size]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Vectors"))]
    pub min_sense_count: Option<u32>,
    /// Dimensions of a vector [default: up to 300, by corpus size; 50 for huang]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Vectors"))]
    pub dim: Option<usize>,
    /// Passes over the corpus [default: by corpus size]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Vectors"))]
    pub epochs: Option<usize>,
    /// Neighbours on each side of a word; for huang, the whole window [default: 5; 10 for huang]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Vectors"))]
    pub window: Option<usize>,
    /// Noise words for each true one [default: 10]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Vectors"))]
    pub negatives: Option<usize>,
    /// Thin out words above this share of the corpus; 0 keeps all [default: by corpus size; 0 for glove]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SHARE", help_heading = "Vectors"))]
    pub sample: Option<f64>,
    /// The first step size, which falls to zero [default: 0.025; 0.05 for cbow, 0.3 for glove, 0.15 for huang]
    #[cfg_attr(feature = "clap", arg(long, value_name = "RATE", help_heading = "Vectors"))]
    pub learning_rate: Option<f32>,

    /// Seed of every random choice
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 0))]
    pub seed: u64,
    /// Threads to use; with 1, a run repeats to the byte [default: every core]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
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
        if let Some(value) = self.language.clone().filter(|_| self.language_code().is_none()) {
            let expected = "a code of two letters, such as fr or tr".into();
            return Err(Error::Setting { name: "language", expected, value });
        }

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

    /// How the corpus is cut into words, and so how stop words must be spelt.
    pub fn tokeniser(&self) -> Tokeniser {
        Tokeniser::newest(self.language_code().as_deref())
    }

    /// `fr` for `fr`, `FR` or `fr-CA`.
    fn language_code(&self) -> Option<String> {
        let code = self.language.as_ref()?.split(['-', '_']).next()?.to_ascii_lowercase();
        (code.len() == 2 && code.bytes().all(|letter| letter.is_ascii_lowercase())).then_some(code)
    }

    /// A warning for each setting that is allowed but changes nothing.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        let (no_topics, no_senses) = (self.senses != Senses::Topics, self.senses == Senses::None);
        let (topics, senses) = ("without --senses topics", "with --senses none");
        let has_no_rules = self.tokeniser().rules() == Tokeniser::newest(None).rules();
        let settings = [
            ("topics", self.topics.is_some() && no_topics, topics),
            ("sweeps", self.sweeps.is_some() && no_topics, topics),
            ("alpha", self.alpha.is_some() && no_topics, topics),
            ("beta", self.beta.is_some() && no_topics, topics),
            ("pairs", self.pairs != Pairs::default() && no_senses, senses),
            ("min-sense-count", self.min_sense_count.is_some() && no_senses, senses),
            ("stop-words", self.stop_words.is_some() && no_senses && !self.skip_stop_words, senses),
            (
                "language",
                self.language.is_some() && has_no_rules,
                "for a language that needs no rules of its own",
            ),
        ];
        let idle = settings.into_iter().filter(|&(_, is_idle, _)| is_idle);
        idle.map(|(name, _, when)| format!("--{name} has no effect {when}"))
    }

    fn has_window(&self) -> bool {
        self.scores != Some(Scores::Global)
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

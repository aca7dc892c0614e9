//! The options of every command that questions a model.

use std::path::{Path, PathBuf};

use anyhow::Result;
use polyseme_core::{Architecture, Composer, Method, Options};
use polyseme_meanings::Engine;

use super::dictionary::DictionaryArgs;
use super::model::{ModelArgs, add_from_file};

/// How to turn a text into a vector.
#[derive(clap::Args)]
#[command(next_help_heading = "Inference")]
struct InferenceArgs {
    /// How senses are weighted: meanings, contextual, paper, static, own-topic, avg-sim or
    /// avg-sim-c [default: meanings with a dictionary, else contextual]
    #[arg(long)]
    method: Option<Method>,
    /// How word vectors become one: add, sif, multiply, or the trained rnn, gru, lstm or cnn
    /// [default: add for paper, else sif]
    #[arg(long)]
    compose: Option<Composer>,
    /// A trained composer [default: NAME.KIND.composer beside the model, or the built-in one]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// The prior on a text's topics; the smaller, the sharper [default: the model's]
    #[arg(long, allow_negative_numbers = true)]
    alpha: Option<f64>,
    /// The sampler's seed [default: the model's]
    #[arg(long)]
    seed: Option<u32>,
    /// A surrounding passage: it informs the topics, and is not composed
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    context: Option<String>,
    /// Put all the weight on this topic
    #[arg(long, value_name = "NUMBER")]
    topic: Option<usize>,
}

/// A model, and how to question it.
#[derive(clap::Args)]
pub struct QueryArgs {
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
    #[command(flatten)]
    inference: InferenceArgs,
}

impl QueryArgs {
    /// The files that are named.
    pub fn files(&self) -> Vec<PathBuf> {
        let files = [self.model.file(), self.inference.weights.as_deref()];
        files
            .into_iter()
            .flatten()
            .map(Path::to_owned)
            .chain(self.dictionary.file(&self.model))
            .collect()
    }

    /// The model, and options that it is known to serve.
    pub fn load(self) -> Result<(Engine, Options)> {
        let mut engine = self.model.load()?;
        self.dictionary.add_to(&mut engine, &self.model)?;
        let InferenceArgs { method, mut compose, weights, alpha, seed, context, topic } =
            self.inference;
        if let Some(path) = weights {
            compose = Some(add_from_file(&mut engine, &path, compose)?.kind());
        } else if let Some(Ok(architecture)) = compose.map(Architecture::try_from) {
            self.model.add_composer(&mut engine, architecture)?;
        }
        let options = Options { method, compose, alpha, seed, context, topic };
        engine.settings(&options)?;
        Ok((engine, options))
    }
}

/// A model that must have a dictionary, and what else bears on a meaning.
#[derive(clap::Args)]
pub struct MeaningArgs {
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
    /// A surrounding passage, whose words count as clues too
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    context: Option<String>,
    /// The prior on a text's topics; the smaller, the sharper [default: the model's]
    #[arg(long, allow_negative_numbers = true)]
    alpha: Option<f64>,
    /// The sampler's seed [default: the model's]
    #[arg(long)]
    seed: Option<u32>,
}

impl MeaningArgs {
    pub fn load(self) -> Result<(Engine, Options)> {
        let Self { model, dictionary, context, alpha, seed } = self;
        let (method, compose, weights, topic) = (Some(Method::Meanings), None, None, None);
        let inference = InferenceArgs { method, compose, weights, alpha, seed, context, topic };
        QueryArgs { model, dictionary, inference }.load()
    }
}

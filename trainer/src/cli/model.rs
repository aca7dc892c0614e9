//! The options of every command that reads a model.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use polyseme_core::{
    Architecture, Composer, Error, HEADER_BYTES, Method, Model, Network, Options, stated_length,
};

use super::dictionary::DictionaryArgs;

/// Which model to use.
#[derive(clap::Args)]
pub struct ModelArgs {
    /// A .polyseme file, or another English model: `lite` or `clusters` [default: the English model]
    #[arg(short, long, value_name = "FILE")]
    model: Option<PathBuf>,
}

impl From<PathBuf> for ModelArgs {
    fn from(path: PathBuf) -> Self {
        Self { model: Some(path) }
    }
}

impl ModelArgs {
    /// The model's file, unless it is built in.
    pub fn file(&self) -> Option<&Path> {
        self.model.as_deref().filter(|path| built_in(path).is_none())
    }

    pub fn load(&self) -> Result<Model> {
        Model::from_bytes(self.bytes()?).with_context(|| self.cannot_load())
    }

    /// Where a trained composer belongs: NAME.KIND.composer beside NAME.polyseme.
    pub fn side_file(&self, architecture: Architecture) -> Option<PathBuf> {
        Some(self.file()?.with_extension(format!("{}.composer", architecture.name())))
    }

    /// Gives `model` the composer of this kind that is beside it, or else built in, if any is.
    pub fn add_composer(
        &self,
        model: &mut Model,
        architecture: Architecture,
    ) -> Result<Option<Network>> {
        if let Some(path) = self.side_file(architecture).filter(|path| path.exists()) {
            return unless_left_over(add_from_file(model, &path, Some(architecture.into())), &path);
        }
        let built_in = polyseme_english::composer(architecture.name()).map(Network::from_bytes);
        // The built-in composers are the English model's, and any other model refuses them.
        Ok(built_in.transpose()?.filter(|network| model.add_composer(network.clone()).is_ok()))
    }

    /// The file's contents, once they are known to be a sound model.
    pub fn checked_bytes(&self) -> Result<Cow<'static, [u8]>> {
        let bytes = self.bytes()?;
        Model::from_bytes(bytes.clone()).with_context(|| self.cannot_load())?;
        Ok(bytes)
    }

    fn bytes(&self) -> Result<Cow<'static, [u8]>> {
        match self.file() {
            Some(path) => read(path).map(Cow::Owned).with_context(|| self.cannot_load()),
            None => Ok(self
                .model
                .as_deref()
                .and_then(built_in)
                .unwrap_or(polyseme_english::MODEL)
                .into()),
        }
    }

    fn cannot_load(&self) -> String {
        let name = self.model.as_deref().unwrap_or(Path::new("the built-in model"));
        format!("cannot load {}", name.display())
    }
}

fn add_from_file(model: &mut Model, path: &Path, expected: Option<Composer>) -> Result<Network> {
    let mut add = || {
        let network = Network::from_bytes(&read(path)?)?;
        let (found, expected) = (network.kind(), expected.unwrap_or(network.kind()));
        ensure!(found == expected, "it holds the weights for {found}, not for {expected}");
        model.add_composer(network.clone())?;
        Ok(network)
    };
    add().with_context(|| format!("cannot load the composer {}", path.display()))
}

/// A file that merely lies beside a model may be of an earlier training, and must not block it.
pub fn unless_left_over<T>(added: Result<T>, path: &Path) -> Result<Option<T>> {
    let Err(error) = added else { return added.map(Some) };
    match error.downcast_ref::<Error>().filter(|it| it.code() == "wrong-model") {
        Some(cause) => eprintln!("warning: {} is not used: {cause}", path.display()),
        None => return Err(error),
    }
    Ok(None)
}

fn built_in(name: &Path) -> Option<&'static [u8]> {
    match name.to_str()? {
        "lite" => Some(polyseme_english::LITE),
        "clusters" => Some(polyseme_english::CLUSTERS),
        _ => None,
    }
}

/// Looks at the header first, so that a corpus given by mistake is refused without being read.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    (&file).take(HEADER_BYTES as u64).read_to_end(&mut bytes)?;
    file.take(stated_length(&bytes)?).read_to_end(&mut bytes)?;
    Ok(bytes)
}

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
    pub fn load(self) -> Result<(Model, Options)> {
        let mut model = self.model.load()?;
        self.dictionary.add_to(&mut model, &self.model)?;
        let InferenceArgs { method, mut compose, weights, alpha, seed, context, topic } =
            self.inference;
        if let Some(path) = weights {
            compose = Some(add_from_file(&mut model, &path, compose)?.kind());
        } else if let Some(Ok(architecture)) = compose.map(Architecture::try_from) {
            self.model.add_composer(&mut model, architecture)?;
        }
        let options = Options { method, compose, alpha, seed, context, topic };
        model.settings(&options)?;
        Ok((model, options))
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
    pub fn load(self) -> Result<(Model, Options)> {
        let Self { model, dictionary, context, alpha, seed } = self;
        let (method, compose, weights, topic) = (Some(Method::Meanings), None, None, None);
        let inference = InferenceArgs { method, compose, weights, alpha, seed, context, topic };
        QueryArgs { model, dictionary, inference }.load()
    }
}

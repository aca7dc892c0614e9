//! The options of every command that reads a model.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use polyseme_core::{Composer, HEADER_BYTES, Method, Model, Options, stated_length};

use super::files::is_same_file;

/// Which model to use.
#[derive(clap::Args)]
pub struct ModelArgs {
    /// A .polyseme file, or `lite` for the small English model [default: the English model]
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
        self.model.as_deref().filter(|&path| path != Path::new("lite"))
    }

    pub fn load(&self) -> Result<Model> {
        Model::from_bytes(self.bytes()?).with_context(|| self.cannot_load())
    }

    /// The file's contents, once they are known to be a sound model.
    pub fn checked_bytes(&self) -> Result<Cow<'static, [u8]>> {
        let bytes = self.bytes()?;
        Model::from_bytes(bytes.clone()).with_context(|| self.cannot_load())?;
        Ok(bytes)
    }

    /// Refuses to write something else over the model that is being read.
    pub fn check_not_overwritten(&self, output: &Path) -> Result<()> {
        let is_model = self.file().is_some_and(|model| is_same_file(model, output));
        ensure!(!is_model, "{} is the model itself: give -o another name", output.display());
        Ok(())
    }

    fn bytes(&self) -> Result<Cow<'static, [u8]>> {
        match self.file() {
            Some(path) => read(path).map(Cow::Owned).with_context(|| self.cannot_load()),
            None if self.model.is_some() => Ok(polyseme_english::LITE.into()),
            None => Ok(polyseme_english::MODEL.into()),
        }
    }

    fn cannot_load(&self) -> String {
        let name = self.model.as_deref().unwrap_or(Path::new("the built-in model"));
        format!("cannot load {}", name.display())
    }
}

/// Looks at the header first, so that a corpus given by mistake is refused without being read.
fn read(path: &Path) -> Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    (&file).take(HEADER_BYTES as u64).read_to_end(&mut bytes)?;
    file.take(stated_length(&bytes)?).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// How to turn a text into a vector.
#[derive(clap::Args)]
#[command(next_help_heading = "Inference")]
struct InferenceArgs {
    /// How topics are weighted: contextual (default), paper, static, own-topic,
    /// avg-sim or avg-sim-c
    #[arg(long)]
    method: Option<Method>,
    /// How word vectors become one: add, sif or multiply [default: add for paper, else sif]
    #[arg(long)]
    compose: Option<Composer>,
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
    inference: InferenceArgs,
}

impl QueryArgs {
    /// The model, and options that it is known to serve.
    pub fn load(self) -> Result<(Model, Options)> {
        let model = self.model.load()?;
        let InferenceArgs { method, compose, alpha, seed, context, topic } = self.inference;
        let options = Options { method, compose, alpha, seed, context, topic };
        model.settings(&options)?;
        Ok((model, options))
    }
}

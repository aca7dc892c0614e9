//! Which model a command reads, and its composers.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use polyseme_core::file::{HEADER_BYTES, stated_length};
use polyseme_core::{Architecture, Composer, Network};
use polyseme_meanings::{Engine, Error};

use crate::side_files::{Place, places};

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

    pub fn load(&self) -> Result<Engine> {
        Engine::from_bytes(self.bytes()?).with_context(|| self.cannot_load())
    }

    /// Where a trained composer belongs: NAME.KIND.composer beside NAME.polyseme.
    pub fn side_file(&self, architecture: Architecture) -> Option<PathBuf> {
        Some(self.file()?.with_extension(architecture.suffix()))
    }

    /// Gives `engine` the composer of this kind that is beside it, or else built in, if any is.
    pub fn add_composer(
        &self,
        engine: &mut Engine,
        architecture: Architecture,
    ) -> Result<Option<Network>> {
        let suffix = architecture.suffix();
        first_that_fits(
            places(&suffix, engine.model().checksum(), self.file()),
            |place| match place {
                Place::Beside(path) => add_from_file(engine, path, Some(architecture.into())),
                Place::BuiltIn(_, file) => {
                    let network = Network::from_bytes(file)?;
                    engine.add_composer(network.clone())?;
                    Ok(network)
                }
            },
        )
    }

    /// The file's contents, once they are known to be a sound model.
    pub fn checked_bytes(&self) -> Result<Cow<'static, [u8]>> {
        let bytes = self.bytes()?;
        Engine::from_bytes(bytes.clone()).with_context(|| self.cannot_load())?;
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

pub fn add_from_file(
    engine: &mut Engine,
    path: &Path,
    expected: Option<Composer>,
) -> Result<Network> {
    let mut add = || {
        let network = Network::from_bytes(&read(path)?)?;
        let (found, expected) = (network.kind(), expected.unwrap_or(network.kind()));
        ensure!(found == expected, "it holds the weights for {found}, not for {expected}");
        engine.add_composer(network.clone())?;
        Ok(network)
    };
    add().with_context(|| format!("cannot load the composer {}", path.display()))
}

/// A file that merely lies beside a model may be of an earlier training, and must not block it.
pub fn first_that_fits<T>(
    places: impl Iterator<Item = Place>,
    mut add: impl FnMut(&Place) -> Result<T>,
) -> Result<Option<T>> {
    for place in places {
        let error = match add(&place) {
            Ok(added) => return Ok(Some(added)),
            Err(error) => error,
        };
        match (place, error.downcast_ref::<Error>().filter(|it| it.code() == "wrong-model")) {
            (Place::Beside(path), Some(cause)) => {
                eprintln!("warning: {} is not used: {cause}", path.display())
            }
            _ => return Err(error),
        }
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

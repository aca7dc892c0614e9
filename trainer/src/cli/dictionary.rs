//! Finding a model's dictionary and definitions.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use polyseme_core::{Definitions, Dictionary, Model};

use super::model::{ModelArgs, read, unless_left_over};

type Contents = Cow<'static, [u8]>;

/// Which dictionary to use.
#[derive(clap::Args, Default)]
pub struct DictionaryArgs {
    /// A .dictionary file, or `none` [default: NAME.dictionary beside the model, or the built-in one]
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
}

/// The contents of the files that a model was given.
pub struct DictionaryFiles {
    pub dictionary: Contents,
    pub definitions: Option<Contents>,
}

impl DictionaryArgs {
    /// The dictionary's file, if one is named or lies beside the model's.
    pub fn file(&self, source: &ModelArgs) -> Option<PathBuf> {
        let beside = || Some(source.file()?.with_extension("dictionary")).filter(|it| it.exists());
        self.dictionary.clone().or_else(beside).filter(|_| !self.is_off())
    }

    pub fn is_given(&self) -> bool {
        self.dictionary.is_some()
    }

    fn is_off(&self) -> bool {
        self.dictionary.as_deref() == Some(Path::new("none"))
    }

    /// Gives `model`, which came from `source`, its dictionary and definitions if it has any.
    pub fn add_to(&self, model: &mut Model, source: &ModelArgs) -> Result<Option<DictionaryFiles>> {
        let built_in = polyseme_english::dictionary(model.checksum()).filter(|_| !self.is_off());
        let own = match self.file(source) {
            Some(path) if self.is_given() => Some((add_dictionary(model, &path)?, path)),
            Some(path) => unless_left_over(add_dictionary(model, &path), &path)?.zip(Some(path)),
            None => None,
        };
        let (own, path) = own.unzip();
        let dictionary: Contents = match (own, built_in) {
            (Some(file), _) => file.into(),
            (None, Some((dictionary, _))) => {
                model.add_dictionary(Dictionary::from_bytes(dictionary)?)?;
                dictionary.into()
            }
            (None, None) => return Ok(None),
        };
        let beside = path.map(|path| path.with_extension("definitions")).filter(|it| it.exists());
        let definitions = match beside {
            Some(path) => unless_left_over(add_definitions(model, &path), &path)?.map(Cow::from),
            // The built-in definitions are those of the built-in dictionary, and any other refuses them.
            None => (built_in.and_then(|(_, definitions)| definitions))
                .filter(|file| {
                    Definitions::from_bytes(file).is_ok_and(|it| model.add_definitions(it).is_ok())
                })
                .map(Cow::from),
        };
        Ok(Some(DictionaryFiles { dictionary, definitions }))
    }
}

fn add_dictionary(model: &mut Model, path: &Path) -> Result<Vec<u8>> {
    let mut add = || -> Result<_> {
        let file = read(path).map_err(|error| match error.downcast_ref() {
            Some(polyseme_core::LoadError::NotAModel) => {
                polyseme_core::LoadError::NotADictionary.into()
            }
            _ => error,
        })?;
        model.add_dictionary(Dictionary::from_bytes(file.clone())?)?;
        Ok(file)
    };
    add()
        .with_context(|| format!("cannot load {} (--dictionary none does without)", path.display()))
}

fn add_definitions(model: &mut Model, path: &Path) -> Result<Vec<u8>> {
    let mut add = || -> Result<_> {
        let file = fs::read(path)?;
        model.add_definitions(Definitions::from_bytes(&file)?)?;
        Ok(file)
    };
    add().with_context(|| format!("cannot load {}", path.display()))
}

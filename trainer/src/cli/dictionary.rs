//! Finding a model's dictionary and definitions.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use polyseme_core::LoadError;
use polyseme_core::file::stated_checksum;
use polyseme_meanings::{Definitions, Dictionary, Engine};

use super::model::{ModelArgs, first_that_fits, read};
use crate::side_files::{Place, places};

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

    /// Gives `engine`, which came from `source`, its dictionary and definitions if it has any.
    pub fn add_to(
        &self,
        engine: &mut Engine,
        source: &ModelArgs,
    ) -> Result<Option<DictionaryFiles>> {
        let usual = places("dictionary", engine.model().checksum(), source.file());
        let found = match &self.dictionary {
            _ if self.is_off() => None,
            Some(path) => Some(add_dictionary(engine, &Place::Beside(path.clone()))?),
            None => first_that_fits(usual, |place| add_dictionary(engine, place))?,
        };
        let Some((dictionary, path)) = found else { return Ok(None) };
        let usual = places("definitions", stated_checksum(&dictionary)?, path.as_deref());
        let definitions = first_that_fits(usual, |place| add_definitions(engine, place))?;
        Ok(Some(DictionaryFiles { dictionary, definitions }))
    }
}

/// Gives its contents, and its path unless it is built in.
fn add_dictionary(engine: &mut Engine, place: &Place) -> Result<(Contents, Option<PathBuf>)> {
    let mut add = |file: Contents| -> Result<_> {
        engine.add_dictionary(Dictionary::from_bytes(file.clone())?)?;
        Ok(file)
    };
    let path = match place {
        Place::BuiltIn(_, file) => return Ok((add((*file).into())?, None)),
        Place::Beside(path) => path,
    };
    let file = read(path).map_err(|error| match error.downcast_ref() {
        Some(LoadError::NotAModel) => Dictionary::OTHER_KIND.into(),
        _ => error,
    });
    let cannot_load = || format!("cannot load {} (--dictionary none does without)", path.display());
    Ok((file.and_then(|file| add(file.into())).with_context(cannot_load)?, Some(path.clone())))
}

fn add_definitions(engine: &mut Engine, place: &Place) -> Result<Contents> {
    let mut add = |file: Contents| -> Result<_> {
        engine.add_definitions(Definitions::from_bytes(&file)?)?;
        Ok(file)
    };
    match place {
        Place::BuiltIn(_, file) => add((*file).into()),
        Place::Beside(path) => {
            (fs::read(path).map_err(Into::into).and_then(|file| add(file.into())))
                .with_context(|| format!("cannot load {}", path.display()))
        }
    }
}

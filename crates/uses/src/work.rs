//! A reader's saved work: one JSON file with the texts, the word and all corrections.
//!
//! Reading and writing are `#[inline]`, so that the wasm's own crate compiles them, for size.

use std::borrow::Cow;

use polyseme_meanings::Engine;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Correction, Document, limits, version_1, written};

const FORMAT: &str = "polyseme-uses";
/// The version of the work files that this release writes.
pub const WORK_VERSION: u32 = 2;

/// All that is needed to go on later.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Work<'a> {
    format: String,
    version: u32,
    /// The checksums of the model and the dictionary that made the groups.
    model: String,
    /// The word that was open.
    pub word: String,
    /// Whether its other forms were left out.
    pub exact: bool,
    /// Of all words, in the order in which they were made.
    #[serde(deserialize_with = "written::corrections")]
    pub corrections: Vec<Correction>,
    /// The texts.
    pub documents: Cow<'a, [Document]>,
}

/// Why a file of saved work does not open.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum WorkError {
    /// It is some other file.
    #[error("this is not saved work: Uses writes that with “Save work”")]
    NotWork,
    /// It is cut short, or has been changed.
    #[error("the saved work is damaged: {0}")]
    Damaged(String),
    /// A later release wrote it.
    #[error("the saved work has version {0}, newer than this Polyseme reads: upgrade Polyseme")]
    TooNew(u32),
    /// It is longer than [`limits::WORK_BYTES`].
    #[error("the saved work has {0} bytes, over the limit of {limit}", limit = limits::WORK_BYTES)]
    TooLarge(usize),
}

impl WorkError {
    /// A stable name for the kind of error.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotWork | Self::Damaged(_) => "not-work",
            Self::TooNew(_) => "work-too-new",
            Self::TooLarge(_) => "over-limit",
        }
    }
}

impl<'a> Work<'a> {
    /// On some documents, with no word yet.
    pub fn new(engine: &Engine, documents: impl Into<Cow<'a, [Document]>>) -> Self {
        Self {
            format: FORMAT.into(),
            version: WORK_VERSION,
            model: checksums(engine),
            documents: documents.into(),
            ..Self::default()
        }
    }

    /// Opens a saved file of any version up to this release's. The model finds an older one's lines.
    #[inline]
    pub fn from_bytes(engine: &Engine, file: &[u8]) -> Result<Self, WorkError> {
        #[derive(Deserialize)]
        struct Heading {
            format: String,
            version: u32,
        }
        if file.len() > limits::WORK_BYTES {
            return Err(WorkError::TooLarge(file.len()));
        }
        // An editor may have added a byte-order mark.
        let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
        let damaged = |error: serde_json::Error| WorkError::Damaged(error.to_string());
        let starts_well = || String::from_utf8_lossy(&file[..file.len().min(64)]).contains(FORMAT);
        match serde_json::from_slice(file) {
            Ok(Heading { format, .. }) if format != FORMAT => Err(WorkError::NotWork),
            Ok(Heading { version, .. }) if version > WORK_VERSION => {
                Err(WorkError::TooNew(version))
            }
            Ok(_) => serde_json::from_slice::<Self>(file).map_err(damaged)?.migrated(engine),
            Err(error) if starts_well() => Err(damaged(error)),
            Err(_) => Err(WorkError::NotWork),
        }
    }

    #[inline]
    fn migrated(mut self, engine: &Engine) -> Result<Self, WorkError> {
        if self.version == 1 {
            version_1::migrate(engine, &mut self.corrections, &self.documents, &self.word)
                .map_err(|it| WorkError::Damaged(it.to_string()))?;
        }
        self.version = WORK_VERSION;
        Ok(self)
    }

    /// The file.
    #[inline]
    pub fn to_bytes(&self) -> Vec<u8> {
        // Strings, numbers and maps with string keys always serialise.
        serde_json::to_vec(self).unwrap_or_default()
    }

    /// Whether it was done with this model and dictionary. With others the reader's own lines stay
    /// where they were put, but the rest may be grouped otherwise.
    pub fn is_of(&self, engine: &Engine) -> bool {
        self.model == checksums(engine)
    }
}

fn checksums(engine: &Engine) -> String {
    let dictionary = engine.dictionary().map_or(0, |dictionary| dictionary.checksum());
    format!("{:016x}-{dictionary:016x}", engine.model().checksum())
}

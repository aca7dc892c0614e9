//! A dictionary, and its file.

use std::sync::Arc;

use bytes::Bytes;
use polyseme_core::file::{Format, Identity, Reader, Writer};
use polyseme_core::{LoadError, Model, require};
use serde::{Deserialize, Serialize};

use crate::scorer::{self, Scorer};
use crate::{Calibration, ConceptVectors, Ending, Lexicon};

/// The name of the tensor that only a dictionary's file has.
const HEADER: &str = "dictionary";
/// That of the one which names its kind of scorer.
const SCORER: &str = "scorer";

/// The part of a dictionary that is stored as JSON. No timestamp or path belongs here.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Header {
    /// The checksum of the model that it was trained for.
    pub model: u64,
    /// Its sources.
    pub credits: Vec<String>,
    /// The terms on which they are offered.
    pub licence: Option<String>,
    /// The language's regular inflections.
    pub endings: Vec<Ending>,
    /// Whether a word's static vector stands in for its topic-mixed one, as an ablation.
    pub ignores_topics: bool,
    /// From two uses of a word to a verdict.
    pub calibration: Calibration,
}

/// The contents of a dictionary file. Only code that trains or converts one needs them.
#[derive(Debug, Clone)]
pub struct DictionaryParts {
    /// Everything that is not an array.
    pub header: Header,
    /// Headwords, entries and concepts.
    pub lexicon: Lexicon,
    /// One for each concept, in the space of the model's words.
    pub vectors: ConceptVectors,
    /// From a word's text to the probability of each of its entries.
    pub scorer: Arc<dyn Scorer>,
}

impl DictionaryParts {
    /// The `.dictionary` file, which [`Dictionary::from_bytes`] opens.
    pub fn to_bytes(&self) -> Result<Vec<u8>, LoadError> {
        self.validate()?;
        let mut writer = Writer::default();
        writer.bytes(HEADER, serde_json::to_vec(&self.header).map_err(malformed)?);
        self.lexicon.write(&mut writer)?;
        self.vectors.write(&mut writer);
        writer.bytes(SCORER, self.scorer.kind());
        self.scorer.write(&mut writer);
        Ok(Dictionary::FORMAT.seal(&writer.finish()?))
    }

    fn validate(&self) -> Result<(), LoadError> {
        require(
            self.vectors.concepts() == self.lexicon.concepts(),
            "there is not one vector a concept",
        )?;
        require(self.scorer.dim() == self.vectors.dim(), "the scorer is of another dimension")?;
        require(self.header.endings.len() <= Ending::MOST, "there are too many endings")?;
        self.header.calibration.validate()
    }
}

/// A word's meanings and how to tell them apart, for the one model that it was trained for.
#[derive(Debug, Clone)]
pub struct Dictionary {
    parts: DictionaryParts,
    identity: Identity,
}

impl Dictionary {
    /// Of a `.dictionary` file.
    pub const FORMAT: Format = Format { kind: HEADER, version: 2 };

    /// The refusal of any other file.
    pub const OTHER_KIND: LoadError = LoadError::OtherKind {
        code: "not-a-dictionary",
        message: "this is not a Polyseme dictionary: `polyseme train-dictionary` writes those",
    };

    /// Validates a `.dictionary` file and keeps it, without copying its vectors.
    pub fn from_bytes(file: impl AsRef<[u8]> + Send + 'static) -> Result<Self, LoadError> {
        let (tensors, identity) = Self::open(&Bytes::from_owner(file))?;
        Self::new(&tensors, Lexicon::read(&tensors)?, identity)
    }

    /// The tensors of a file that is a dictionary's.
    pub(crate) fn open(file: &Bytes) -> Result<(Reader, Identity), LoadError> {
        match Self::FORMAT.open(file) {
            Err(LoadError::Empty | LoadError::WebPage | LoadError::NotAModel) => {
                Err(Self::OTHER_KIND)
            }
            Ok((tensors, _)) if !tensors.has(HEADER) => Err(Self::OTHER_KIND),
            opened => opened,
        }
    }

    pub(crate) fn new(
        tensors: &Reader,
        lexicon: Lexicon,
        identity: Identity,
    ) -> Result<Self, LoadError> {
        let kind = match identity.version {
            1 => scorer::kind_in_version_1(tensors).into(),
            _ => tensors.bytes(SCORER)?,
        };
        let parts = DictionaryParts {
            header: serde_json::from_slice(&tensors.bytes(HEADER)?).map_err(malformed)?,
            lexicon,
            vectors: ConceptVectors::read(tensors)?,
            scorer: scorer::read(str::from_utf8(&kind).unwrap_or_default(), tensors)?,
        };
        parts.validate()?;
        Ok(Self { parts, identity })
    }

    /// The version, length and checksum of its file.
    pub fn identity(&self) -> Identity {
        self.identity
    }

    /// The lexicon, vectors and scorer.
    pub fn parts(&self) -> &DictionaryParts {
        &self.parts
    }

    /// What identifies the file. Its definitions name it by this.
    pub fn checksum(&self) -> u64 {
        self.identity.checksum
    }

    pub(crate) fn fits(&self, model: &Model) -> bool {
        self.parts.header.model == model.checksum()
            && self.parts.vectors.dim() == model.parts().words.dim()
    }
}

fn malformed(error: serde_json::Error) -> LoadError {
    LoadError::Malformed(format!("the dictionary's header: {error}"))
}

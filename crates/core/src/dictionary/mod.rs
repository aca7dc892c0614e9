//! What a dictionary is made of. Only code that trains or converts dictionaries needs this module.
//!
//! A *concept* is what a definition describes: a wordnet's synset, or a glossary's row. An *entry*
//! ties a headword to a concept. A *meaning* is one or more entries of a headword that only a
//! lexicographer would tell apart.
//!
//! ```text
//! word → candidates → evidence from its text → scorer → p(entry | text) → equation 3
//!                                                           two of those → calibration → verdict
//! ```

mod calibration;
mod candidates;
mod definitions;
mod evidence;
mod headwords;
mod lexicon;
mod scorer;
mod usage;
mod vectors;
mod window;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

pub use calibration::{CLUE_SIGNALS, Calibration, PAIR_SIGNALS, Signals};
pub use candidates::{Candidate, Ending};
pub use definitions::Definitions;
pub use evidence::{Evidence, LEAST_NEARBY, feature};
pub use lexicon::{Concept, Entry, Form, Headword, Lexicon, PartOfSpeech};
pub use scorer::{Layers, Query, Scorer};
pub(crate) use usage::{Members, TOPIC_SHARE, Usage, by_meaning};
pub use vectors::ConceptVectors;
pub use window::{CENTRE, SLOTS, Slot};

pub use crate::infer::refine::nearby::STOP_WORD_WEIGHT;

use crate::error::require;
use crate::file::{self, Reader, Writer};
use crate::{LoadError, Model};

/// The name of the tensor that only a dictionary's file has.
pub(crate) const HEADER: &str = "dictionary";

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

/// The contents of a dictionary file.
#[derive(Debug, Clone)]
pub struct DictionaryParts {
    /// Everything that is not an array.
    pub header: Header,
    /// Headwords, entries and concepts.
    pub lexicon: Lexicon,
    /// One for each concept, in the space of the model's words.
    pub vectors: ConceptVectors,
    /// From a word's text to the probability of each of its entries.
    pub scorer: Scorer,
}

impl DictionaryParts {
    /// The `.dictionary` file, which [`Dictionary::from_bytes`] opens.
    pub fn to_bytes(&self) -> Result<Vec<u8>, LoadError> {
        self.validate()?;
        let mut writer = Writer::default();
        writer.bytes(HEADER, serde_json::to_vec(&self.header).map_err(malformed)?);
        self.lexicon.write(&mut writer)?;
        self.vectors.write(&mut writer);
        self.scorer.write(&mut writer);
        Ok(file::seal(&writer.finish()?))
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
    checksum: u64,
    pub(crate) file_bytes: usize,
}

impl Dictionary {
    /// Validates a `.dictionary` file and keeps it, without copying its vectors.
    pub fn from_bytes(file: impl AsRef<[u8]> + Send + 'static) -> Result<Self, LoadError> {
        let file = Bytes::from_owner(file);
        let (archive, checksum) = file::open(&file).map_err(|error| match error {
            LoadError::Empty | LoadError::WebPage | LoadError::NotAModel => {
                LoadError::NotADictionary
            }
            damage => damage,
        })?;
        let reader = Reader::new(&archive)?;
        if !reader.has(HEADER) {
            return Err(LoadError::NotADictionary);
        }
        Self::new(&reader, Lexicon::read(&reader)?, checksum, file.len())
    }

    /// From the file's archive, and the lexicon's once it is inflated.
    pub(crate) fn from_tensors(
        own: Reader,
        lexicon: Reader,
        checksum: u64,
        file_bytes: usize,
    ) -> Result<Self, LoadError> {
        Self::new(&own, Lexicon::from_tensors(lexicon, None)?, checksum, file_bytes)
    }

    fn new(
        reader: &Reader,
        lexicon: Lexicon,
        checksum: u64,
        file_bytes: usize,
    ) -> Result<Self, LoadError> {
        let parts = DictionaryParts {
            header: serde_json::from_slice(&reader.bytes(HEADER)?).map_err(malformed)?,
            lexicon,
            vectors: ConceptVectors::read(reader)?,
            scorer: Scorer::read(reader)?,
        };
        parts.validate()?;
        Ok(Self { parts, checksum, file_bytes })
    }

    /// The lexicon, vectors and scorer.
    pub fn parts(&self) -> &DictionaryParts {
        &self.parts
    }

    /// What identifies the file. Its definitions name it by this.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    pub(crate) fn fits(&self, model: &Model) -> bool {
        self.parts.header.model == model.checksum()
            && self.parts.vectors.dim() == model.parts().words.dim()
    }
}

fn malformed(error: serde_json::Error) -> LoadError {
    LoadError::Malformed(format!("the dictionary's header: {error}"))
}

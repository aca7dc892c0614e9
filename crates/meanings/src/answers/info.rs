//! What a model is.

use polyseme_core::parts::{Example, Scales};
use polyseme_core::{Composer, Method, Options, SenseKind, Settings, limits};
use serde::Serialize;

use crate::Engine;

/// Rises whenever the same model, text and options would give other numbers.
pub const INFERENCE_VERSION: u32 = 2;

/// A model's size, origin and abilities.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Info {
    /// What its trainer called it.
    pub name: String,
    /// Of the file.
    pub format_version: u32,
    /// Changes whenever the same model, text and options would give other numbers.
    pub inference_version: u32,
    /// Sixteen hexadecimal digits that identify the file.
    pub checksum: String,
    /// The file's length.
    pub bytes: usize,
    /// Words in the vocabulary.
    pub words: usize,
    /// Word:topic pairs, or clusters, with a vector of their own.
    pub senses: usize,
    /// What tells them apart.
    pub sense_kind: SenseKind,
    /// Zero for a model without LDA.
    pub topics: usize,
    /// Components of a word vector.
    pub dim: usize,
    /// Components of what [`Engine::embed`] returns.
    pub embedding_dim: usize,
    /// The length of the corpus.
    pub corpus_words: u64,
    /// One for each topic.
    pub labels: Vec<String>,
    /// The methods that it serves.
    pub methods: Vec<Method>,
    /// The composers that it serves.
    pub composers: Vec<Composer>,
    /// What applies without options.
    pub defaults: Settings,
    /// The method in place of that default while a topic is pinned.
    pub pinned_method: Method,
    /// What counts as a low or a high similarity.
    pub scales: Option<Scales>,
    /// Pairs of texts for a page to open with.
    pub examples: Vec<Example>,
    /// The corpus's sources.
    pub credits: Vec<String>,
    /// The terms on which it is offered.
    pub licence: Option<String>,
    /// The trainer's settings.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, unknown>"))]
    pub training: serde_json::Map<String, serde_json::Value>,
    /// The sizes past which input is refused.
    pub limits: Limits,
    /// The dictionary, if one is loaded.
    pub dictionary: Option<DictionaryInfo>,
}

/// A dictionary's size and origin.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DictionaryInfo {
    /// Sixteen hexadecimal digits that identify the file.
    pub checksum: String,
    /// The file's length.
    pub bytes: usize,
    /// The synsets and glossary rows that it has a vector for.
    pub meanings: usize,
    /// The words that it lists.
    pub lemmas: usize,
    /// Its sources.
    pub credits: Vec<String>,
    /// The terms on which they are offered.
    pub licence: Option<String>,
    /// Whether its definitions are loaded.
    pub definitions: bool,
}

/// The [`limits`] that a user interface needs to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Limits {
    /// Bytes of UTF-8 in one text.
    pub text_bytes: usize,
    /// Texts in one matrix.
    pub texts: usize,
}

impl Engine {
    /// Describes the model.
    pub fn info(&self) -> Info {
        use Composer::{Add, Cnn, Gru, Lstm, Multiply, Rnn, Sif};
        let (model, parts) = (self.model(), self.parts());
        let metadata = parts.metadata.clone();
        let composers = [Add, Sif, Multiply, Rnn, Gru, Lstm, Cnn].into_iter();
        Info {
            name: metadata.name,
            format_version: model.identity().version,
            inference_version: INFERENCE_VERSION,
            checksum: format!("{:016x}", model.checksum()),
            bytes: model.identity().bytes,
            words: parts.vocabulary.len(),
            senses: self.sense_count,
            sense_kind: model.sense_kind(),
            topics: model.labels().len(),
            dim: parts.words.dim(),
            embedding_dim: parts.words.dim(),
            corpus_words: metadata.corpus_words,
            labels: model.labels().to_vec(),
            methods: Method::all()
                .filter(|&method| self.settings(&method.into()).is_ok())
                .collect(),
            composers: composers.filter(|&composer| model.serves(composer)).collect(),
            defaults: model.defaults(self.method(&Options::default())),
            pinned_method: self.method(&Options { topic: Some(0), ..Options::default() }),
            scales: metadata.scales,
            examples: metadata.examples,
            credits: metadata.credits,
            licence: metadata.licence,
            training: metadata.training,
            limits: Limits { text_bytes: limits::TEXT_BYTES, texts: limits::TEXTS },
            dictionary: self.dictionary().map(|dictionary| DictionaryInfo {
                checksum: format!("{:016x}", dictionary.checksum()),
                bytes: dictionary.identity().bytes,
                meanings: dictionary.parts().lexicon.concepts(),
                lemmas: dictionary.parts().lexicon.headwords(),
                credits: dictionary.parts().header.credits.clone(),
                licence: dictionary.parts().header.licence.clone(),
                definitions: self.definitions().is_some(),
            }),
        }
    }
}

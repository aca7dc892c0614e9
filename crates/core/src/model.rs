//! A loaded model.

use std::sync::OnceLock;

use bytes::Bytes;
use serde::Serialize;

use crate::file::Identity;
use crate::parts::{Inference, Parts};
use crate::spelling::SpellingIndex;
use crate::{Composer, Error, LoadError, Network, network};

/// Topics and topic-specific word vectors, ready for questions. The vectors stay quantised.
#[derive(Debug)]
pub struct Model {
    parts: Parts,
    identity: Identity,
    networks: Vec<Network>,
    // Built on first use, so that loading stays quick.
    spelling_index: OnceLock<SpellingIndex>,
    /// 1 / the length of every word's vector, and of every sense's.
    pub(crate) reciprocal_lengths: OnceLock<[Vec<f32>; 2]>,
    pub(crate) labels: OnceLock<Vec<String>>,
}

/// What tells a model's senses apart. With `clusters`, each `topic` in an answer is a sense of that
/// one word, from 0 for its commonest, and a text has no topics.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SenseKind {
    /// LDA topics, which all words share.
    Topics,
    /// Clusters of each word's own contexts.
    Clusters,
    /// Nothing: a word has one vector.
    None,
}

impl Model {
    /// Validates a model file and keeps it, without copying its vectors.
    pub fn from_bytes(file: impl AsRef<[u8]> + Send + 'static) -> Result<Self, LoadError> {
        let (tensors, identity) = Parts::FORMAT.open(&Bytes::from_owner(file))?;
        if tensors.has(network::KIND) {
            return Err(LoadError::SideFile(network::KIND));
        }
        Ok(Self::new(Parts::read(&tensors, identity.version)?, identity, None))
    }

    /// From parts that were [read](Parts::read) from a file. While some of its words are still to
    /// come, the `labels` of its topics cannot be found from them.
    pub fn new(parts: Parts, identity: Identity, labels: Option<Vec<String>>) -> Self {
        let (networks, spelling_index, reciprocal_lengths) = Default::default();
        let labels = labels.map(OnceLock::from).unwrap_or_default();
        Self { parts, identity, networks, spelling_index, reciprocal_lengths, labels }
    }

    /// The vocabulary, vectors and tables.
    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    /// The version, length and checksum of its file.
    pub fn identity(&self) -> Identity {
        self.identity
    }

    /// What identifies the file. Those that go beside a model name it by this.
    pub fn checksum(&self) -> u64 {
        self.identity.checksum
    }

    /// What tells its senses apart.
    pub fn sense_kind(&self) -> SenseKind {
        match (&self.parts.topics, &self.parts.clusters) {
            (Some(_), _) => SenseKind::Topics,
            (_, Some(_)) => SenseKind::Clusters,
            _ => SenseKind::None,
        }
    }

    /// Adds a trained composer, in place of any of the same kind.
    pub fn add_composer(&mut self, network: Network) -> Result<(), Error> {
        let fits = network.input_dim() == self.parts.words.dim();
        if !fits || network.model_checksum() != self.checksum() {
            return Err(Error::ForeignComposer(network.kind()));
        }
        self.networks.retain(|other| other.kind() != network.kind());
        self.networks.push(network);
        Ok(())
    }

    /// Whether the composer needs no weights, or has them.
    pub fn serves(&self, composer: Composer) -> bool {
        !composer.is_trained() || self.network(composer).is_some()
    }

    /// Replaces the constants of inference, for experiments. The checksum stays the file's.
    pub fn set_inference(&mut self, inference: Inference) -> Result<(), LoadError> {
        inference.validate()?;
        self.parts.metadata.inference = inference;
        Ok(())
    }

    /// The words that have some ids.
    pub fn spell(&self, words: &[usize]) -> Vec<String> {
        words.iter().map(|&id| self.parts.vocabulary.word(id).into()).collect()
    }

    pub(crate) fn network(&self, kind: Composer) -> Option<&Network> {
        self.networks.iter().find(|network| network.kind() == kind)
    }

    pub(crate) fn spelling_index(&self) -> &SpellingIndex {
        self.spelling_index.get_or_init(|| SpellingIndex::new(&self.parts.vocabulary))
    }
}

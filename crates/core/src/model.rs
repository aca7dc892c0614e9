//! A loaded model, and the plain questions that it answers.

use std::sync::OnceLock;

use bytes::Bytes;

use crate::dictionary::DictionaryParts;
use crate::infer::{Composition, Needs, Reading, SenseSource, SpellingIndex};
use crate::options::ALPHA;
use crate::parts::{Inference, Parts};
use crate::search::Lengths;
use crate::vector::{Vector, cosine, precise_dot};
use crate::{
    Composer, Definitions, Dictionary, Error, LoadError, Method, Network, Options, SenseKind,
    Settings, file, limits,
};

/// Topics and topic-specific word vectors, ready for questions. The vectors stay quantised.
#[derive(Debug)]
pub struct Model {
    parts: Parts,
    checksum: u64,
    pub(crate) file_bytes: usize,
    /// Of the whole model, also while some of its pieces are still to come.
    pub(crate) sense_count: usize,
    networks: Vec<Network>,
    dictionary: Option<Dictionary>,
    pub(crate) definitions: Option<Definitions>,
    // Built on first use, so that loading stays quick.
    spelling_index: OnceLock<SpellingIndex>,
    pub(crate) lengths: OnceLock<Lengths>,
    pub(crate) labels: OnceLock<Vec<String>>,
}

impl Model {
    /// Validates a model file and keeps it, without copying its vectors.
    pub fn from_bytes(file: impl AsRef<[u8]> + Send + 'static) -> Result<Self, LoadError> {
        let file = Bytes::from_owner(file);
        let (archive, checksum) = file::open(&file)?;
        Ok(Self::new(Parts::read(&archive)?, checksum, file.len()))
    }

    pub(crate) fn new(parts: Parts, checksum: u64, file_bytes: usize) -> Self {
        Self {
            sense_count: parts.senses.cells(),
            parts,
            checksum,
            file_bytes,
            networks: Vec::new(),
            dictionary: None,
            definitions: None,
            spelling_index: OnceLock::new(),
            lengths: OnceLock::new(),
            labels: OnceLock::new(),
        }
    }

    /// The vocabulary, vectors and tables.
    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    /// What identifies the file. A trained composer names its model by it.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    /// Adds a trained composer, in place of any of the same kind.
    pub fn add_composer(&mut self, network: Network) -> Result<(), Error> {
        let fits = network.input_dim() == self.parts.words.dim();
        if !fits || network.model_checksum() != self.checksum {
            return Err(Error::ForeignComposer(network.kind()));
        }
        self.networks.retain(|other| other.kind() != network.kind());
        self.networks.push(network);
        Ok(())
    }

    /// Adds a dictionary, in place of any other. `meanings` is then the default method.
    pub fn add_dictionary(&mut self, dictionary: Dictionary) -> Result<(), Error> {
        if !dictionary.fits(self) {
            return Err(Error::ForeignDictionary);
        }
        self.definitions.take_if(|definitions| !definitions.fit(&dictionary));
        self.dictionary = Some(dictionary);
        Ok(())
    }

    /// Adds the definitions and examples of the dictionary.
    pub fn add_definitions(&mut self, definitions: Definitions) -> Result<(), Error> {
        let dictionary = self.dictionary().ok_or(Error::NoDictionary)?;
        self.definitions = Some(definitions.of(dictionary).ok_or(Error::ForeignDefinitions)?);
        Ok(())
    }

    /// The definitions, if they were added.
    pub fn definitions(&self) -> Option<&Definitions> {
        self.definitions.as_ref()
    }

    /// The dictionary, if one was added.
    pub fn dictionary(&self) -> Option<&Dictionary> {
        self.dictionary.as_ref()
    }

    /// Replaces the constants of inference, for experiments. The checksum stays the file's.
    pub fn set_inference(&mut self, inference: Inference) -> Result<(), LoadError> {
        inference.validate()?;
        self.parts.metadata.inference = inference;
        Ok(())
    }

    /// The cosine of two texts, or of the two words that they mark as `[[word]]`.
    ///
    /// `None` if a text has no word or number in it.
    pub fn similarity(&self, a: &str, b: &str, options: &Options) -> Result<Option<f64>, Error> {
        self.point(a, options)?.similarity(&self.point(b, options)?)
    }

    /// Reads a text once, to compare it with many.
    pub fn point(&self, text: &str, options: &Options) -> Result<Point, Error> {
        Point::of(&Reading::new(self, text, options)?)
    }

    /// The vector of a text, or of the word that it marks. `None` if it has no word or number.
    pub fn embed(&self, text: &str, options: &Options) -> Result<Option<Vec<f32>>, Error> {
        Ok(Reading::new(self, text, options)?.vector()?.map(|vector| vector.to_vec()))
    }

    /// The [`similarity`](Self::similarity) of each text to each.
    pub fn matrix(
        &self,
        texts: &[impl AsRef<str>],
        options: &Options,
    ) -> Result<Vec<Vec<Option<f64>>>, Error> {
        limits::check(texts.len(), limits::TEXTS, "texts")?;
        let points = texts.iter().map(|text| self.point(text.as_ref(), options));
        let points: Vec<Point> = points.collect::<Result<_, _>>()?;
        points.iter().map(|a| points.iter().map(|b| a.similarity(b)).collect()).collect()
    }

    /// Fills in the defaults, and checks that this model can serve the result.
    pub fn settings(&self, options: &Options) -> Result<Settings, Error> {
        let defaults = self.defaults();
        // A pinned topic asks about topics, whatever else the model has.
        let usual_method =
            if options.topic.is_some() { self.method_of_senses() } else { defaults.method };
        let method = options.method.unwrap_or(usual_method);
        let strategy = method.strategy();
        let compose = options.compose.unwrap_or(strategy.usual_composer());
        let alpha = options.alpha.unwrap_or(defaults.alpha);

        if !ALPHA.contains(&alpha) {
            let (least, most) = ALPHA.into_inner();
            return Err(Error::Invalid(format!(
                "alpha must be from {least} to {most}, not {alpha}"
            )));
        }
        if !self.serves(compose) {
            return Err(Error::NoComposer(compose));
        }
        let needs_topics = match strategy.needs() {
            Needs::Nothing => false,
            Needs::Senses => self.sense_kind() == SenseKind::None,
            Needs::Topics => true,
            Needs::Dictionary => self.dictionary_parts().map(|_| false)?,
        };
        if needs_topics || options.topic.is_some() {
            let last = self.sense_source().topics()?.count() - 1;
            if let Some(topic) = options.topic.filter(|&topic| topic > last) {
                return Err(Error::NoSuchTopic { topic, last });
            }
        }
        let seed = options.seed.unwrap_or(defaults.seed);
        Ok(Settings { method, compose, alpha, seed, topic: options.topic })
    }

    pub(crate) fn defaults(&self) -> Settings {
        let Inference { alpha, seed, .. } = self.parts.metadata.inference;
        let method =
            if self.dictionary.is_some() { Method::Meanings } else { self.method_of_senses() };
        Settings { method, compose: Composer::Sif, alpha, seed, topic: None }
    }

    /// The default without a dictionary.
    pub(crate) fn method_of_senses(&self) -> Method {
        match self.sense_kind() {
            SenseKind::None => Method::Static,
            _ => Method::Contextual,
        }
    }

    pub(crate) fn dictionary_parts(&self) -> Result<&DictionaryParts, Error> {
        self.dictionary().map(Dictionary::parts).ok_or(Error::NoDictionary)
    }

    pub(crate) fn serves(&self, composer: Composer) -> bool {
        !composer.is_trained() || self.network(composer).is_some()
    }

    pub(crate) fn network(&self, kind: Composer) -> Option<&Network> {
        self.networks.iter().find(|network| network.kind() == kind)
    }

    pub(crate) fn sense_source(&self) -> SenseSource<'_> {
        SenseSource::of(&self.parts)
    }

    pub(crate) fn spelling_index(&self) -> &SpellingIndex {
        self.spelling_index.get_or_init(|| SpellingIndex::new(&self.parts.vocabulary))
    }
}

/// A text, reduced to what comparing it needs.
#[derive(Debug)]
pub struct Point {
    pub(crate) vector: Option<Vector>,
    marked: bool,
    /// Whether the vector is a mean of unit vectors, to be compared by the plain dot product.
    pub(crate) averages_cosines: bool,
}

impl Point {
    pub(crate) fn of(reading: &Reading) -> Result<Self, Error> {
        let averages_cosines =
            matches!(reading.strategy.composition(), Composition::SensePairs { .. });
        let vector = reading.compared_vector()?;
        Ok(Self { vector, marked: reading.text.marked.is_some(), averages_cosines })
    }

    /// The [`Model::similarity`] of two texts that one model has read with the same options.
    pub fn similarity(&self, other: &Self) -> Result<Option<f64>, Error> {
        let (Some(a), Some(b)) = (&self.vector, &other.vector) else { return Ok(None) };
        if self.marked != other.marked {
            return Err(Error::OneSidedMark);
        }
        Ok(if self.averages_cosines {
            Some(precise_dot(a, b).clamp(-1.0, 1.0))
        } else {
            cosine(a, b)
        })
    }
}

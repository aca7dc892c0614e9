//! A model with its dictionary, and the questions whose answers are plain numbers.

use bytes::Bytes;
use polyseme_core::infer::{Reading, Text};
use polyseme_core::parts::{Inference, Parts};
use polyseme_core::{
    LoadError, Method, Model, Neighbour, Network, Options, Point, Position, SenseMap, Settings,
    Trace, WordVector, check_limit, limits,
};

use crate::{Definitions, Dictionary, DictionaryParts, Error, Usage};

/// A model with whatever goes beside it. What no dictionary bears on is asked of its
/// [`model`](Self::model).
#[derive(Debug)]
pub struct Engine {
    model: Model,
    dictionary: Option<Dictionary>,
    definitions: Option<Definitions>,
    /// Of the whole model, also while some of its pieces are still to come.
    pub(crate) sense_count: usize,
}

/// A text that has been read, with its target among its meanings if the method is `meanings`.
pub(crate) struct Read<'a> {
    pub(crate) reading: Reading<'a>,
    pub(crate) usage: Option<Usage<'a>>,
}

impl From<Model> for Engine {
    fn from(model: Model) -> Self {
        let sense_count = model.parts().senses.cells();
        Self { model, dictionary: None, definitions: None, sense_count }
    }
}

impl Engine {
    /// Opens a model file, as [`Model::from_bytes`] does.
    pub fn from_bytes(file: impl AsRef<[u8]> + Send + 'static) -> Result<Self, LoadError> {
        let file = Bytes::from_owner(file);
        Model::from_bytes(file.clone()).map(Self::from).map_err(|error| {
            Dictionary::open(&file).map_or(error, |_| LoadError::SideFile(Dictionary::FORMAT.kind))
        })
    }

    /// [`Model::toy`], which has no dictionary.
    pub fn toy() -> Self {
        Model::toy().into()
    }

    /// The model alone.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Its vocabulary, vectors and tables.
    pub fn parts(&self) -> &Parts {
        self.model.parts()
    }

    /// The dictionary, if one was added.
    pub fn dictionary(&self) -> Option<&Dictionary> {
        self.dictionary.as_ref()
    }

    /// Its contents, for a question that needs them.
    pub fn dictionary_parts(&self) -> Result<&DictionaryParts, Error> {
        self.dictionary().map(Dictionary::parts).ok_or(Error::NoDictionary)
    }

    /// The definitions, if they were added.
    pub fn definitions(&self) -> Option<&Definitions> {
        self.definitions.as_ref()
    }

    /// Adds a trained composer, in place of any of the same kind.
    pub fn add_composer(&mut self, network: Network) -> Result<(), Error> {
        Ok(self.model.add_composer(network)?)
    }

    /// Adds a dictionary, in place of any other. `meanings` is then the default method.
    pub fn add_dictionary(&mut self, dictionary: Dictionary) -> Result<(), Error> {
        if !dictionary.fits(&self.model) {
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

    /// See [`Model::set_inference`].
    pub fn set_inference(&mut self, inference: Inference) -> Result<(), LoadError> {
        self.model.set_inference(inference)
    }

    /// The method that a question is answered by.
    pub fn method(&self, options: &Options) -> Method {
        // A pinned topic asks about topics, whatever else the model has.
        let names_meanings = self.dictionary.is_some() && options.topic.is_none();
        let usual = if names_meanings { Method::Meanings } else { self.model.usual_method() };
        options.method.unwrap_or(usual)
    }

    /// Fills in the defaults, and checks that the result can be served.
    pub fn settings(&self, options: &Options) -> Result<Settings, Error> {
        let settings = self.model.settings_by(self.method(options), options)?;
        if settings.method == Method::Meanings {
            self.dictionary_parts()?;
        }
        Ok(settings)
    }

    pub(crate) fn read<'a>(
        &'a self,
        text: &'a str,
        options: &'a Options,
    ) -> Result<Read<'a>, Error> {
        let (model, settings) = (&self.model, self.settings(options)?);
        let mut reading = Reading::of(model, Text::new(model, text)?, settings, options.passage())?;
        let dictionary = self.dictionary().filter(|_| settings.method == Method::Meanings);
        let usage = dictionary.and_then(|dictionary| Usage::of(&reading, dictionary.parts()));
        if let Some(usage) = &usage {
            reading.give(usage.vector());
        }
        Ok(Read { reading, usage })
    }

    /// Reads a text once, to compare it with many.
    pub fn point(&self, text: &str, options: &Options) -> Result<Point, Error> {
        Ok(Point::of(&self.read(text, options)?.reading)?)
    }

    /// The cosine of two texts, or of the two words that they mark as `[[word]]`.
    ///
    /// `None` if a text has no word or number in it.
    pub fn similarity(&self, a: &str, b: &str, options: &Options) -> Result<Option<f64>, Error> {
        Ok(self.point(a, options)?.similarity(&self.point(b, options)?)?)
    }

    /// The [`similarity`](Self::similarity) of each text to each.
    pub fn matrix(
        &self,
        texts: &[impl AsRef<str>],
        options: &Options,
    ) -> Result<Vec<Vec<Option<f64>>>, Error> {
        check_limit(texts.len(), limits::TEXTS, "texts")?;
        let points = texts.iter().map(|text| self.point(text.as_ref(), options));
        let points: Vec<Point> = points.collect::<Result<_, _>>()?;
        points.iter().map(|a| points.iter().map(|b| Ok(a.similarity(b)?)).collect()).collect()
    }

    /// The vector of a text, or of the word that it marks. `None` if it has no word or number.
    pub fn embed(&self, text: &str, options: &Options) -> Result<Option<Vec<f32>>, Error> {
        Ok(self.read(text, options)?.reading.vector()?.map(|vector| vector.to_vec()))
    }

    /// The vector of each word of a text.
    pub fn embed_words(&self, text: &str, options: &Options) -> Result<Vec<WordVector>, Error> {
        Ok(self.read(text, options)?.reading.word_vectors())
    }

    /// See [`Reading::neighbours`].
    pub fn neighbours(
        &self,
        text: &str,
        options: &Options,
        limit: usize,
    ) -> Result<Vec<Neighbour>, Error> {
        Ok(self.read(text, options)?.reading.neighbours(limit)?)
    }

    /// Where the marked word of a text lies on its own map; `None` without a mark. `latest` keeps
    /// that map for the next text.
    pub fn locate(
        &self,
        text: &str,
        options: &Options,
        latest: &mut Option<SenseMap>,
    ) -> Result<Option<Position>, Error> {
        let Read { reading, .. } = self.read(text, options)?;
        let Some(target) = &reading.text.target else { return Ok(None) };
        let word = reading.text.spelling(target);
        let map = match latest.take_if(|map| map.word == word) {
            Some(map) => map,
            None => self.model.map(&word)?,
        };
        Ok(latest.insert(map).locate(&reading)?)
    }

    /// See [`Model::trace`].
    pub fn trace(
        &self,
        text: &str,
        options: &Options,
        from: usize,
        limit: usize,
    ) -> Result<Trace, Error> {
        Ok(self.model.trace(text, self.settings(options)?, options.passage(), from, limit)?)
    }
}

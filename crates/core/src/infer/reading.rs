//! One text, read by one method: from its words to its vector.

use std::cell::OnceCell;

use ndarray::Array1;

use super::compose::{Compose, composer};
use super::methods::Strategy;
use super::refine::nearby::Nearby;
use super::senses::InferredSenses;
use super::weights::{Weights, leading};
use super::{Composition, Needs, Text, Word, equations};
use crate::vector::Vector;
use crate::{Error, Model, Options, Settings};

/// A word as it is used in its text.
pub struct WordInContext {
    /// `None` for a word without senses.
    pub weights: Option<Weights>,
    /// Its senses, mixed by those.
    pub vector: Vector,
}

/// A text whose senses have been inferred.
pub struct Reading<'a> {
    /// What it was read with,
    pub model: &'a Model,
    /// and how.
    pub settings: Settings,
    /// The text.
    pub text: Text<'a>,
    /// The f of equation 1.
    pub composer: Box<dyn Compose + 'a>,
    /// The words of a surrounding passage.
    pub passage: Vec<Word<'a>>,
    pub(crate) strategy: &'static dyn Strategy,
    pub(crate) given: Option<Vector>,
    senses: InferredSenses,
    nearby: OnceCell<Nearby>,
}

impl<'a> Reading<'a> {
    /// Reads a text, which may mark a word as `[[word]]`.
    pub fn new(model: &'a Model, source: &'a str, options: &'a Options) -> Result<Self, Error> {
        let settings = model.settings(options)?;
        Self::of(model, Text::new(model, source)?, settings, options.passage())
    }

    /// The same by [settings](Model::settings_by) that this model has given.
    pub fn of(
        model: &'a Model,
        text: Text<'a>,
        settings: Settings,
        passage: &'a str,
    ) -> Result<Self, Error> {
        let strategy = settings.method.strategy();
        let composer = composer(model, settings.compose, text.words.len())?;
        let passage = Text::unmarked(model, passage)?.words;
        let senses = match strategy.needs() {
            Needs::Nothing => InferredSenses::default(),
            _ => {
                let (source, prior) = (model.sense_source(), strategy.cluster_prior());
                source.infer(model.parts(), &text.words, &passage, &settings, prior)
            }
        };
        let (nearby, given) = Default::default();
        Ok(Self { model, settings, strategy, text, composer, passage, senses, nearby, given })
    }

    /// p(topic | text)
    pub fn text_topics(&self) -> Option<&Array1<f32>> {
        self.senses.text_topics.as_ref()
    }

    pub(super) fn nearby(&self) -> &Nearby {
        self.nearby.get_or_init(|| Nearby::new(self.model.parts(), &self.text.words, &self.passage))
    }

    /// The direction in which the words around a position point.
    pub fn near(&self, position: usize) -> Vector {
        self.nearby().in_text(&self.text.words, position)
    }

    /// Gives the target a vector from outside the model, in place of that of its own senses.
    pub fn give(&mut self, vector: Vector) {
        self.given = Some(vector);
    }

    /// The word at `position`, by equation 3 with this method's weights.
    pub fn mixed(&self, position: usize) -> WordInContext {
        let word = &self.text.words[position];
        let Some(inferred) = self.senses.of_words.get(position).cloned().flatten() else {
            return WordInContext { weights: None, vector: word.vector.clone() };
        };
        let vectors = word.sense_vectors(self.model.parts());
        let weights = match self.settings.topic {
            Some(topic) => Weights::pinned(inferred, topic),
            None => self.strategy.weigh(self, position, inferred, &vectors),
        };
        WordInContext { vector: vectors.mix(&weights.used), weights: Some(weights) }
    }

    /// The same, with whatever the method does to a word that is compared by itself.
    pub(crate) fn word(&self, position: usize) -> WordInContext {
        let mut word = self.mixed(position);
        match self.given.as_ref().zip(self.text.target.as_ref()) {
            _ if !self.text.is_target(position) => {}
            // The pieces of a word such as `e-mail` each get an equal part.
            Some((given, target)) => word.vector = given / target.positions().len() as f32,
            None => self.strategy.adjust_marked(self, position, &mut word.vector),
        }
        word
    }

    /// Each word, as it is used here.
    pub fn words(&self) -> impl Iterator<Item = WordInContext> {
        (0..self.text.words.len()).map(|position| self.word(position))
    }

    /// The marked word as `read` has it. One such as `e-mail` is the sum of its pieces.
    pub fn marked(&self, read: fn(&Self, usize) -> WordInContext) -> Option<Vector> {
        let pieces = self.text.target.as_ref()?.positions().iter();
        pieces.map(|&piece| read(self, piece).vector).reduce(|a, b| a + b)
    }

    /// The vector of the marked word, or else of the whole text; `None` if it has no words.
    pub fn vector(&self) -> Result<Option<Vector>, Error> {
        if self.text.words.is_empty() {
            return Ok(None);
        }
        if let Composition::SensePairs { .. } = self.strategy.composition() {
            return Err(Error::WordsOnly(self.settings.method));
        }
        Ok(Some(self.marked(Self::word).unwrap_or_else(|| self.composed())))
    }

    fn composed(&self) -> Vector {
        let (f, words, parts) = (&*self.composer, &self.text.words, self.model.parts());
        let Some(topics) = self.topics_to_compose(self.settings.compose.is_trained()) else {
            return f.compose(words, &mut self.words().map(|word| word.vector));
        };
        equations::text_in_context(parts.words.dim(), topics, |topic| {
            equations::text_under_topic(f, words, topic, |word, t| word.in_sense(parts, t))
        })
    }

    /// The topics of equation 2 with their weights, if the method composes once for each. Those
    /// that hardly count are left out if the composer `is_slow`.
    pub(crate) fn topics_to_compose(&self, is_slow: bool) -> Option<Vec<(usize, f32)>> {
        let is_per_topic = self.strategy.composition() == Composition::PerTopic;
        let weights = self.text_topics().filter(|_| is_per_topic)?;
        let inference = &self.model.parts().metadata.inference;
        Some(match is_slow {
            true => leading(weights, inference.topic_mass, inference.most_topics),
            false => leading(weights, f32::INFINITY, usize::MAX),
        })
    }

    /// What a similarity is taken of: the vector, or the mean direction of a word's senses.
    pub(crate) fn compared_vector(&self) -> Result<Option<Vector>, Error> {
        match self.strategy.composition() {
            Composition::SensePairs { weighted } => super::methods::mean_sense(self, weighted),
            _ => self.vector(),
        }
    }
}

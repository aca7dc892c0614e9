//! One text, read by one method: from its words to its vector.

use std::cell::OnceCell;

use ndarray::Array1;

use super::compose::{Compose, composer};
use super::methods::Strategy;
use super::refine::nearby::Nearby;
use super::senses::InferredSenses;
use super::weights::{Weights, leading};
use super::{Composition, Needs, Text, Word, equations};
use crate::dictionary::Usage;
use crate::vector::Vector;
use crate::{Error, Model, Options, Settings};

/// A word as it is used in its text.
pub(crate) struct WordInContext {
    /// `None` for a word without senses.
    pub(crate) weights: Option<Weights>,
    pub(crate) vector: Vector,
}

pub(crate) struct Reading<'a> {
    pub(crate) model: &'a Model,
    pub(crate) settings: Settings,
    pub(crate) strategy: &'static dyn Strategy,
    pub(crate) text: Text<'a>,
    pub(crate) composer: Box<dyn Compose + 'a>,
    pub(crate) passage: Vec<Word<'a>>,
    senses: InferredSenses,
    nearby: OnceCell<Nearby>,
    usage: OnceCell<Usage<'a>>,
}

impl<'a> Reading<'a> {
    pub(crate) fn new(
        model: &'a Model,
        source: &'a str,
        options: &'a Options,
    ) -> Result<Self, Error> {
        // A fault of the options comes before one of the text.
        model.settings(options)?;
        Self::of(model, Text::new(model, source)?, options)
    }

    pub(crate) fn of(
        model: &'a Model,
        text: Text<'a>,
        options: &'a Options,
    ) -> Result<Self, Error> {
        let settings = model.settings(options)?;
        let strategy = settings.method.strategy();
        let composer = composer(model, settings.compose, text.words.len())?;
        let passage = Text::unmarked(model, options.context.as_deref().unwrap_or_default())?.words;
        let senses = match strategy.needs() {
            Needs::Nothing => InferredSenses::default(),
            _ => {
                let (source, prior) = (model.sense_source(), strategy.cluster_prior());
                source.infer(model.parts(), &text.words, &passage, &settings, prior)
            }
        };
        let (nearby, usage) = Default::default();
        Ok(Self { model, settings, strategy, text, composer, passage, senses, nearby, usage })
    }

    /// p(topic | text)
    pub(crate) fn text_topics(&self) -> Option<&Array1<f32>> {
        self.senses.text_topics.as_ref()
    }

    pub(super) fn nearby(&self) -> &Nearby {
        self.nearby.get_or_init(|| Nearby::new(self.model.parts(), &self.text.words, &self.passage))
    }

    /// The direction in which the words around a position point.
    pub(crate) fn near(&self, position: usize) -> Vector {
        self.nearby().in_text(&self.text.words, position)
    }

    /// The marked word among its meanings, if the method reads a dictionary.
    pub(crate) fn usage(&self) -> Option<&Usage<'a>> {
        let pieces =
            self.text.marked.clone().filter(|_| self.strategy.needs() == Needs::Dictionary)?;
        let dictionary = self.model.dictionary_parts().ok()?;
        Some(self.usage.get_or_init(|| Usage::new(dictionary, self, pieces)))
    }

    /// The word at `position`, by equation 3 with this method's weights.
    pub(crate) fn mixed(&self, position: usize) -> WordInContext {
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
        if self.text.is_marked(position) {
            self.strategy.adjust_marked(self, position, &mut word.vector);
        }
        word
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = WordInContext> {
        (0..self.text.words.len()).map(|position| self.word(position))
    }

    /// The marked word as `read` has it. One such as `e-mail` is the sum of its pieces.
    pub(crate) fn marked(&self, read: fn(&Self, usize) -> WordInContext) -> Option<Vector> {
        self.text.marked.clone()?.map(|piece| read(self, piece).vector).reduce(|a, b| a + b)
    }

    /// The vector of the marked word, or else of the whole text; `None` if it has no words.
    pub(crate) fn vector(&self) -> Result<Option<Vector>, Error> {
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

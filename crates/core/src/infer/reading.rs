//! One text, read by one method: from its words to its vector.

use std::cell::OnceCell;

use ndarray::Array1;

use super::compose::{Compose, composer};
use super::nearby::Nearby;
use super::posterior::Posterior;
use super::weighting::{TopicVectors, Weights, heaviest, leading};
use super::{Text, Word};
use crate::parts::Parts;
use crate::vector::Vector;
use crate::{Error, Method, Model, Options, Settings};

/// A word as it is meant in its text.
pub(crate) struct Meaning {
    /// `None` for a word without topics.
    pub(crate) weights: Option<Weights>,
    pub(crate) vector: Vector,
}

pub(crate) struct Reading<'a> {
    parts: &'a Parts,
    pub(crate) settings: Settings,
    pub(crate) text: Text<'a>,
    pub(crate) composer: Box<dyn Compose + 'a>,
    passage: Vec<Word<'a>>,
    posterior: Posterior,
    nearby: OnceCell<Nearby>,
}

impl<'a> Reading<'a> {
    pub(crate) fn new(
        model: &'a Model,
        source: &'a str,
        options: &'a Options,
    ) -> Result<Self, Error> {
        let parts = model.parts();
        let settings = model.settings(options)?;
        let text = Text::new(model, source)?;
        let composer = composer(model, settings.compose, text.words.len())?;
        let passage = Text::unmarked(model, options.context.as_deref().unwrap_or_default())?.words;
        let posterior = Posterior::new(parts, &text.words, &passage, &settings);
        Ok(Self { parts, settings, text, composer, passage, posterior, nearby: OnceCell::new() })
    }

    /// p(topic | text)
    pub(crate) fn text_topics(&self) -> Option<&Array1<f32>> {
        self.posterior.of_text.as_ref()
    }

    fn nearby(&self) -> &Nearby {
        self.nearby.get_or_init(|| Nearby::new(self.parts, &self.text.words, &self.passage))
    }

    /// The word at `position`, as this method reads it.
    pub(crate) fn meaning(&self, position: usize) -> Meaning {
        let mut meaning = self.mixed(position);
        if self.takes_on_nearby_words(position) {
            self.nearby().lean(position, &mut meaning.vector);
        }
        meaning
    }

    /// The word at `position`, by equation 3 with this method's weights.
    pub(crate) fn mixed(&self, position: usize) -> Meaning {
        let word = &self.text.words[position];
        let Some(own) = self.posterior.of_word(position).cloned() else {
            return Meaning { weights: None, vector: word.vector.clone() };
        };
        let vectors = TopicVectors::new(self.parts, word);
        let weights = match (self.settings.method, self.settings.topic, self.text_topics()) {
            (_, Some(topic), _) => Weights::pinned(own, topic),
            (Method::Paper, _, Some(of_text)) => Weights::unchanged(of_text.clone()),
            (Method::OwnTopic, ..) => Weights::pinned(own.clone(), heaviest(&own)),
            (Method::AvgSimC, _, None) => Weights::unchanged(own),
            _ => {
                let nearby = self.nearby().with_passage(position);
                Weights::refined(own, &vectors, &nearby, &self.parts.metadata.inference)
            }
        };
        Meaning { vector: vectors.mix(&weights.used), weights: Some(weights) }
    }

    /// A word that is compared by itself leans toward its neighbours. In a composed text they
    /// are counted already.
    fn takes_on_nearby_words(&self, position: usize) -> bool {
        let Settings { method, topic, .. } = self.settings;
        method == Method::Contextual && topic.is_none() && self.text.is_marked(position)
    }

    pub(crate) fn meanings(&self) -> impl Iterator<Item = Meaning> {
        (0..self.text.words.len()).map(|position| self.meaning(position))
    }

    /// The vector of the marked word, or else of the whole text; `None` if it has no words.
    pub(crate) fn vector(&self) -> Result<Option<Vector>, Error> {
        let words = &self.text.words;
        if words.is_empty() {
            return Ok(None);
        }
        if let method @ (Method::AvgSim | Method::AvgSimC) = self.settings.method {
            return Err(Error::WordsOnly(method));
        }
        // Equation 2: vector(text) = Σ p(t | text) · vector(text, t)
        let passes = self.passes(self.settings.compose.is_trained());
        let terms = passes.map(|(weight, pass)| self.composer.compose(words, &pass) * weight);
        Ok(self.marked(Self::meaning).or_else(|| terms.reduce(|sum, term| sum + term)))
    }

    /// The marked word as `read` has it. One such as `e-mail` is the sum of its pieces.
    pub(crate) fn marked(&self, read: fn(&Self, usize) -> Meaning) -> Option<Vector> {
        self.text.marked.clone()?.map(|piece| read(self, piece).vector).reduce(|a, b| a + b)
    }

    /// The word vectors that the composer is run on, with the weight of each run. The paper's
    /// method has one for each topic, less those that hardly count if the composer `is_slow`.
    /// The others mix each word, and then compose once.
    pub(crate) fn passes(&self, is_slow: bool) -> impl Iterator<Item = (f32, Vec<Vector>)> {
        let topics = match self.text_topics().filter(|_| self.settings.method == Method::Paper) {
            Some(weights) => {
                let inference = &self.parts.metadata.inference;
                let (mass, most) = match is_slow {
                    true => (inference.topic_mass, inference.most_topics),
                    false => (f32::INFINITY, usize::MAX),
                };
                let topics = leading(weights, mass, most).into_iter();
                topics.map(|(topic, weight)| (Some(topic), weight)).collect()
            }
            None => vec![(None, 1.0)],
        };
        topics.into_iter().map(|(topic, weight)| match topic {
            Some(topic) => (weight, self.under_topic(topic)),
            None => (weight, self.meanings().map(|meaning| meaning.vector).collect()),
        })
    }

    /// The arguments of equation 1: vector(text, t) = f(vector(word 1, t), …, vector(word n, t))
    fn under_topic(&self, topic: usize) -> Vec<Vector> {
        let Parts { senses, offsets, .. } = self.parts;
        let under_topic =
            |word: &Word| match word.id.and_then(|id| senses.row(id).find(|cell| cell.id == topic))
            {
                Some(cell) => offsets.row(cell.index) + &word.vector,
                None => word.vector.clone(),
            };
        self.text.words.iter().map(under_topic).collect()
    }

    /// For AvgSim and AvgSimC: the mean direction of the senses of the marked or only word.
    pub(crate) fn mean_sense(&self) -> Result<Option<Vector>, Error> {
        let position = match (&self.text.marked, self.text.words.len()) {
            (Some(pieces), _) => pieces.end - 1,
            (None, 0) => return Ok(None),
            (None, 1) => 0,
            (None, _) => return Err(Error::WordsOnly(self.settings.method)),
        };
        let weighted = self.settings.method == Method::AvgSimC || self.settings.topic.is_some();
        let weights = self.meaning(position).weights.filter(|_| weighted);
        let weight = |topic| weights.as_ref().map_or(1.0, |weights| weights.used[topic]);
        Ok(Some(TopicVectors::new(self.parts, &self.text.words[position]).mean_direction(weight)))
    }
}

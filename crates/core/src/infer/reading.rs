//! One text, read by one method: from its words to its vector.

use ndarray::Array1;

use super::compose::{Compose, composer};
use super::gibbs::Sampler;
use super::nearby::Nearby;
use super::weighting::{TopicVectors, Weights, heaviest, one_hot};
use super::{Text, Word};
use crate::parts::{Parts, TopicTable};
use crate::vector::Vector;
use crate::{Error, Method, Model, Options, Settings};

/// A word as it is meant in its text.
pub(crate) struct Meaning {
    /// `None` for a word without topics.
    pub(crate) weights: Option<Weights>,
    pub(crate) vector: Vector,
}

/// What Gibbs inference says of a text.
struct Topics {
    /// p(topic | text)
    of_text: Array1<f32>,
    /// p(topic of the word | text), for each word that has topics.
    of_words: Vec<Option<Array1<f32>>>,
}

pub(crate) struct Reading<'a> {
    parts: &'a Parts,
    pub(crate) settings: Settings,
    pub(crate) text: Text<'a>,
    pub(crate) composer: Box<dyn Compose>,
    /// `None` for the static method, and where no word has topics.
    topics: Option<Topics>,
    nearby: Nearby,
}

impl<'a> Reading<'a> {
    pub(crate) fn new(model: &'a Model, source: &'a str, options: &Options) -> Result<Self, Error> {
        let parts = model.parts();
        let settings = model.settings(options)?;
        let text = Text::new(model, source)?;
        let composer = composer(settings.compose, &parts.metadata.inference, text.words.len())?;
        let passage = Text::unmarked(model, options.context.as_deref().unwrap_or_default())?.words;

        let table = parts.topics.as_ref().filter(|_| settings.method != Method::Static);
        let topics = table.and_then(|table| infer(parts, table, &text.words, &passage, &settings));
        let nearby = Nearby::new(parts, &text.words, &passage);
        Ok(Self { parts, settings, text, composer, topics, nearby })
    }

    /// p(topic | text)
    pub(crate) fn text_topics(&self) -> Option<&Array1<f32>> {
        self.topics.as_ref().map(|topics| &topics.of_text)
    }

    /// The word at `position`, as this method reads it.
    pub(crate) fn meaning(&self, position: usize) -> Meaning {
        let mut meaning = self.mixed(position);
        if self.takes_on_nearby_words(position) {
            self.nearby.lean(position, &mut meaning.vector);
        }
        meaning
    }

    /// The word at `position`, by equation 3 with this method's weights.
    pub(crate) fn mixed(&self, position: usize) -> Meaning {
        let word = &self.text.words[position];
        let inferred = self
            .topics
            .as_ref()
            .and_then(|topics| topics.of_words[position].clone().map(|own| (&topics.of_text, own)));
        let mut meaning = Meaning { weights: None, vector: word.vector.clone() };
        if let Some((of_text, own)) = inferred {
            let vectors = TopicVectors::new(self.parts, word);
            let weights = match (self.settings.method, self.settings.topic) {
                (_, Some(topic)) => Weights::pinned(own, topic),
                (Method::Paper, _) => Weights::unchanged(of_text.clone()),
                (Method::OwnTopic, _) => Weights::pinned(own.clone(), heaviest(&own)),
                _ => {
                    let nearby = self.nearby.with_passage(position);
                    Weights::refined(own, &vectors, &nearby, &self.parts.metadata.inference)
                }
            };
            meaning = Meaning { vector: vectors.mix(&weights.used), weights: Some(weights) };
        }
        meaning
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
        Ok(match (self.settings.method, self.text.marked.clone()) {
            _ if words.is_empty() => None,
            (method @ (Method::AvgSim | Method::AvgSimC), _) => {
                return Err(Error::WordsOnly(method));
            }
            (_, Some(pieces)) => {
                pieces.map(|piece| self.meaning(piece).vector).reduce(|a, b| a + b)
            }
            (Method::Paper, None) => self.average_over_topics().or_else(|| Some(self.composed())),
            (_, None) => Some(self.composed()),
        })
    }

    /// Mixes each word, then composes once.
    fn composed(&self) -> Vector {
        let vectors: Vec<Vector> = self.meanings().map(|meaning| meaning.vector).collect();
        self.composer.compose(&self.text.words, &vectors)
    }

    /// Equation 2: vector(text) = Σ p(t | text) · vector(text, t)
    fn average_over_topics(&self) -> Option<Vector> {
        let mut average = Array1::zeros(self.parts.words.dim());
        for (topic, &weight) in self.text_topics()?.iter().enumerate() {
            if weight > 0.0 {
                average.scaled_add(weight, &self.under_topic(topic));
            }
        }
        Some(average)
    }

    /// Equation 1: vector(text, t) = f(vector(word 1, t), …, vector(word n, t))
    fn under_topic(&self, topic: usize) -> Vector {
        let Parts { senses, offsets, .. } = self.parts;
        let under_topic =
            |word: &Word| match word.id.and_then(|id| senses.row(id).find(|cell| cell.id == topic))
            {
                Some(cell) => offsets.row(cell.index) + &word.vector,
                None => word.vector.clone(),
            };
        let vectors: Vec<Vector> = self.text.words.iter().map(under_topic).collect();
        self.composer.compose(&self.text.words, &vectors)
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

/// Runs the sampler over those words of a text and its passage that have topics.
fn infer(
    parts: &Parts,
    table: &TopicTable,
    words: &[Word],
    passage: &[Word],
    settings: &Settings,
) -> Option<Topics> {
    let ids: Vec<usize> =
        words.iter().chain(passage).filter_map(|word| word.in_lda(table)).collect();
    if ids.is_empty() {
        return None;
    }
    let posterior = Sampler::new(table, &ids, parts.metadata.inference, settings).run();
    let mut rows = posterior.word_topics.rows().into_iter();
    let of_words = words.iter().map(|word| word.in_lda(table).and_then(|_| rows.next()));
    Some(Topics {
        of_words: of_words.map(|row| row.map(|row| row.to_owned())).collect(),
        of_text: settings
            .topic
            .map_or(posterior.text_topics, |topic| one_hot(table.count(), topic)),
    })
}

//! Topics, described by their words.

use serde::Serialize;

use crate::parts::{Cell, TopicTable};
use crate::ranking::Best;
use crate::{Error, Model, check_limit, limits};

/// The usual balance between a word's probability in a topic and its lift.
pub const DEFAULT_RELEVANCE: f32 = 0.6;
const LABEL_WORDS: usize = 3;

/// One topic.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Topic {
    /// From 0, by falling share. The same number everywhere.
    pub id: usize,
    /// The model's label for it, or else three of its words.
    pub label: String,
    /// Of all the corpus's tokens that have a topic.
    pub share: f64,
    /// Most relevant first.
    pub words: Vec<TopicWord>,
}

/// A word of a topic.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TopicWord {
    /// The word.
    pub word: String,
    /// Its occurrences under this topic.
    pub count: u64,
    /// Its occurrences in the whole corpus.
    pub total: u64,
    /// p(word | topic).
    pub probability: f32,
}

impl Model {
    /// Every topic with its `limit` most relevant words. A `relevance` of 1 ranks them by
    /// p(word | topic), and 0 by lift, p(word | topic) / p(word) (Sievert and Shirley 2014).
    pub fn topics(&self, relevance: f32, limit: usize) -> Result<Vec<Topic>, Error> {
        let table = self.sense_source().topics()?;
        check_limit(limit, limits::LIST, "words for each topic")?;
        if !(0.0..=1.0).contains(&relevance) {
            return Err(Error::Invalid(format!("relevance must be from 0 to 1, not {relevance}")));
        }
        let vocabulary = &self.parts().vocabulary;
        let describe = |(word, cell): (usize, Cell)| TopicWord {
            word: vocabulary.word(word).into(),
            count: cell.count,
            total: vocabulary.count(word),
            probability: table.probability(cell.count, cell.id),
        };
        let tokens: u64 = table.totals().iter().sum();
        let topics =
            self.most_relevant(table, relevance, limit).enumerate().map(|(id, words)| Topic {
                id,
                label: self.labels()[id].clone(),
                share: table.totals()[id] as f64 / tokens as f64,
                words: words.map(describe).collect(),
            });
        Ok(topics.collect())
    }

    /// A label for each topic.
    pub fn labels(&self) -> &[String] {
        let parts = self.parts();
        let given = &parts.metadata.labels;
        if !given.is_empty() && !given.iter().any(String::is_empty) {
            return given;
        }
        self.labels.get_or_init(|| {
            let Ok(table) = self.sense_source().topics() else { return Vec::new() };
            let topics = self.most_relevant(table, DEFAULT_RELEVANCE, 4 * LABEL_WORDS).enumerate();
            let label = |(topic, words)| match given.get(topic) {
                Some(label) if !String::is_empty(label) => label.clone(),
                _ => {
                    let words = Iterator::map(words, |(id, _)| parts.vocabulary.word(id));
                    let words = telling_words(words);
                    if words.is_empty() { format!("topic {topic}") } else { words.join(", ") }
                }
            };
            topics.map(label).collect()
        })
    }

    fn most_relevant(
        &self,
        table: &TopicTable,
        relevance: f32,
        limit: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = (usize, Cell)>> {
        let mut best = vec![Best::new(limit); table.count()];
        for (word, (_, total)) in self.parts().vocabulary.iter().enumerate() {
            // Within a topic, λ log p(w | t) + (1 − λ) log lift ranks as n(w, t) · n(w)^(λ − 1).
            let discount = libm::powf(total as f32, relevance - 1.0);
            for cell in table.counts().row(word) {
                best[cell.id].offer(cell.count as f32 * discount, (word, cell));
            }
        }
        best.into_iter().map(|words| words.into_ranked().map(|(_, entry)| entry))
    }
}

/// The first few words that are no initials, and no variants of each other as `film` and `films`.
pub(super) fn telling_words<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut chosen: Vec<&str> = Vec::new();
    for word in words.filter(|word| word.chars().count() > 1) {
        let shares_stem =
            |other: &&str| word.chars().zip(other.chars()).take(4).all(|(a, b)| a == b);
        if chosen.len() < LABEL_WORDS && !chosen.iter().any(shares_stem) {
            chosen.push(word);
        }
    }
    chosen
}

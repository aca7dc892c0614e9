//! The senses nearest to a query, scored straight from the quantised codes.

use ndarray::Array1;
use serde::Serialize;

use crate::infer::refine::lean;
use crate::infer::{Needs, Reading, Word};
use crate::parts::{Cell, Parts};
use crate::ranking::Best;
use crate::vector::{Vector, norm, reciprocal, unit};
use crate::{Error, Model, check_limit, limits};

/// A word near a query.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Neighbour {
    /// The word.
    pub word: String,
    /// The sense in which it is nearest: a topic, or a cluster; `None` for its static vector.
    pub topic: Option<usize>,
    /// The cosine with the query.
    pub similarity: f32,
}

/// A word's static vector, or one of its senses.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) word: usize,
    pub(crate) sense: Option<Cell>,
}

impl Entry {
    pub(crate) fn vector(&self, parts: &Parts) -> Vector {
        let word = parts.words.row(self.word);
        self.sense.iter().fold(word, |word, &sense| parts.sense_vector(&word, sense))
    }

    pub(crate) fn describe(&self, parts: &Parts, similarity: f32) -> Neighbour {
        Neighbour {
            word: parts.vocabulary.word(self.word).into(),
            topic: self.sense.map(|sense| sense.id),
            similarity: similarity.clamp(-1.0, 1.0),
        }
    }
}

fn reciprocal_lengths(parts: &Parts) -> [Vec<f32>; 2] {
    let mut words = Vec::with_capacity(parts.words.rows());
    let mut senses = Vec::with_capacity(parts.offsets.rows());
    for word in 0..parts.words.rows() {
        let vector = parts.words.row(word);
        words.push(reciprocal(norm(&vector)));
        let vectors = parts.senses.row(word).map(|cell| parts.sense_vector(&vector, cell));
        senses.extend(vectors.map(|vector| reciprocal(norm(&vector))));
    }
    [words, senses]
}

/// Which vectors a search looks at.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Among {
    Words,
    /// Each word's senses, or its static vector if it has none.
    Senses,
}

impl Reading<'_> {
    /// The `limit` words nearest to the text or its target, each in its nearest sense.
    /// The words of the query are left out, and so are the other forms of a target.
    pub fn neighbours(&self, limit: usize) -> Result<Vec<Neighbour>, Error> {
        check_limit(limit, limits::LIST, "neighbours")?;
        let Some(query) = query(self)? else { return Ok(Vec::new()) };
        let (model, words) = (self.model, &self.text.words);
        let own: Vec<usize> = match &self.text.target {
            Some(target) => {
                target.positions().iter().flat_map(|&at| model.forms(&words[at])).collect()
            }
            None => words.iter().filter_map(|word| word.id).collect(),
        };
        let among =
            if self.strategy.needs() == Needs::Nothing { Among::Words } else { Among::Senses };
        let found = model.nearest(&query, among, &own, limit);
        Ok(found.map(|(similarity, entry)| entry.describe(model.parts(), similarity)).collect())
    }
}

impl Model {
    /// The ids of the `limit` words whose static vectors are nearest to a vector, but for some.
    pub fn nearest_words(&self, query: &Vector, except: &[usize], limit: usize) -> Vec<usize> {
        self.nearest(query, Among::Words, except, limit).map(|(_, entry)| entry.word).collect()
    }

    /// A word and those that only add or drop a short ending, as `bank`, `banks` and `banking`.
    /// They are near it in every sense, so they say nothing about which sense is meant.
    pub fn forms(&self, word: &Word) -> Vec<usize> {
        const STEM: usize = 3;
        const ENDING: usize = 4;
        let extends = |long: &str, short: &str| {
            short.len() >= STEM && long.len() <= short.len() + ENDING && long.starts_with(short)
        };
        let is_form = |other| extends(other, &word.spelling) || extends(&word.spelling, other);
        let vocabulary = &self.parts().vocabulary;
        (0..vocabulary.len())
            .filter(|&id| Some(id) == word.id || is_form(vocabulary.word(id)))
            .collect()
    }

    pub(crate) fn nearest(
        &self,
        query: &Vector,
        among: Among,
        except: &[usize],
        limit: usize,
    ) -> impl Iterator<Item = (f32, Entry)> + use<> {
        let parts = self.parts();
        let [per_word, per_sense] =
            self.reciprocal_lengths.get_or_init(|| reciprocal_lengths(parts));
        let query = unit(query);
        // query · (word + offset) = query · word + query · offset
        let word_dots = parts.words.dot(&query);
        let offset_dots = (among == Among::Senses).then(|| parts.offsets.dot(&query));

        let mut is_wanted = vec![true; word_dots.len()];
        except.iter().for_each(|&word| is_wanted[word] = false);

        let mut best = Best::new(limit);
        for (word, dot) in word_dots.into_iter().enumerate().filter(|&(word, _)| is_wanted[word]) {
            let nearest_sense = offset_dots.as_ref().and_then(|offset_dots| {
                let cosine = |cell: Cell| (dot + offset_dots[cell.index]) * per_sense[cell.index];
                let senses = parts.senses.row(word).map(|cell| (cosine(cell), Some(cell)));
                senses.reduce(|best, sense| if sense.0 > best.0 { sense } else { best })
            });
            let (cosine, sense) = nearest_sense.unwrap_or((dot * per_word[word], None));
            best.offer(cosine, Entry { word, sense });
        }
        best.into_ranked()
    }
}

/// A text's meaning alone: a sum without its spellings, or a marked word with its lean capped.
fn query(reading: &Reading) -> Result<Option<Vector>, Error> {
    let Some(vector) = reading.vector()? else { return Ok(None) };
    if reading.given.is_some() {
        return Ok(Some(vector));
    }
    if let Some(mixed) = reading.marked(Reading::mixed) {
        return Ok(Some(lean::restrained(mixed, vector)));
    }
    let weights = reading.text.words.iter().map(|word| reading.composer.weight(word));
    let Some(weights) = weights.collect::<Option<Vec<f32>>>() else { return Ok(Some(vector)) };
    let mut sum = Array1::zeros(vector.len());
    for (weight, word) in weights.into_iter().zip(reading.words()) {
        sum.scaled_add(weight, &word.vector);
    }
    Ok(Some(sum))
}

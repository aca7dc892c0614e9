//! One use of a word: how likely each of its entries is, and its vector by equation 3.

use std::ops::Range;

use ndarray::{Array1, Array2};

use super::evidence::Hearing;
use super::{Candidate, DictionaryParts, Query, feature};
use crate::infer::weights::softmax;
use crate::infer::{Reading, equations};
use crate::ranking::ranked;
use crate::vector::{Vector, components, unit};

/// How much the word's topic-mixed vector counts beside its meanings'.
pub(crate) const TOPIC_SHARE: f32 = 0.3;
/// What is taken off the prior's weight, as the counts are of one old corpus.
const FLATTENING: f32 = 0.25;
/// And what more is taken off in the shortest texts. Running text keeps to a word's common
/// meanings, but someone who makes up a sentence is often after a rare one.
const MADE_UP_FLATTENING: f32 = 0.25;
/// In a text of this many words, half as much is.
const MADE_UP_WORDS: f32 = 14.0;

pub(crate) struct Usage<'a> {
    dictionary: &'a DictionaryParts,
    pub(super) hearing: Hearing<'a>,
    slots: Vec<Vec<f32>>,
    query: Array1<f32>,
    flattening: f32,
    /// p(entry | text) for each candidate.
    pub(crate) probabilities: Array1<f32>,
}

impl<'a> Usage<'a> {
    pub(crate) fn new(
        dictionary: &'a DictionaryParts,
        reading: &Reading,
        pieces: Range<usize>,
    ) -> Self {
        let hearing = Hearing::new(dictionary, reading, pieces);
        let slots = dictionary.scorer.slots(reading.model.parts(), &hearing.evidence);
        let query = dictionary.scorer.query(&slots);
        let length = reading.text.words.len() as f32 / MADE_UP_WORDS;
        let flattening = FLATTENING + MADE_UP_FLATTENING / (1.0 + length.powi(4));
        let probabilities = Default::default();
        let mut usage = Self { dictionary, hearing, slots, query, flattening, probabilities };
        if !usage.candidates().is_empty() {
            usage.probabilities =
                softmax(&usage.score(&usage.query, &usage.hearing.evidence.features));
        }
        usage
    }

    fn score(&self, query: &Array1<f32>, features: &Array2<f32>) -> Array1<f32> {
        let candidates = self.candidates().iter().zip(&self.hearing.vectors).enumerate();
        let score = |(row, (candidate, vector)): (usize, (&Candidate, &Vector))| {
            let kind = self.dictionary.lexicon.concept(candidate.entry.concept).kind;
            let features = features.row(row);
            Query(query.view()).score(features, kind, candidate.inflection, vector.view())
                - self.flattening * features[feature::PRIOR]
        };
        candidates.map(score).collect()
    }

    /// Empty for a word that the dictionary lacks.
    pub(crate) fn candidates(&self) -> &[Candidate<'a>] {
        &self.hearing.evidence.candidates
    }

    /// The word's unit vector as its topics mix it.
    pub(crate) fn by_topics(&self) -> &Vector {
        &self.hearing.mixed
    }

    /// The weighted sum of the nearby words.
    pub(crate) fn nearby(&self) -> &Vector {
        &self.hearing.evidence.nearby
    }

    /// What the network expects of a word in this place, whichever word it is.
    pub(crate) fn expectation(&self) -> Vector {
        self.dictionary.scorer.unusual(&self.query)
    }

    /// Equation 3 over the candidates.
    pub(crate) fn by_meanings(&self, probabilities: &Array1<f32>) -> Vector {
        let candidates =
            probabilities.iter().copied().zip(self.hearing.vectors.iter().map(components));
        equations::word_in_context(self.hearing.mixed.len(), candidates)
    }

    /// unit(share · by topics + unit(by meanings))
    pub(crate) fn vector(&self) -> Vector {
        unit(&(self.by_topics() * TOPIC_SHARE + unit(&self.by_meanings(&self.probabilities))))
    }

    /// The place of each nearby word, with p(entry | text) had that word not been there.
    pub(crate) fn without_each_word(&self) -> Vec<(usize, Array1<f32>)> {
        let witnesses = self.hearing.witnesses.iter().enumerate();
        let in_text = witnesses.filter_map(|(index, witness)| Some((index, witness.position?)));
        let without = |(index, position)| {
            let features = self.hearing.features_without(index);
            let slot = self.hearing.window.positions.iter().position(|&it| it == Some(position));
            let scores = match slot.filter(|_| !self.slots.is_empty()) {
                Some(slot) => {
                    let mut slots = self.slots.clone();
                    slots[slot].fill(0.0);
                    self.score(&self.dictionary.scorer.query(&slots), &features)
                }
                None => self.score(&self.query, &features),
            };
            (position, softmax(&scores))
        };
        in_text.filter(|_| !self.candidates().is_empty()).map(without).collect()
    }
}

/// The candidates of one meaning.
pub(crate) struct Members {
    pub(crate) probability: f32,
    /// Their places, commonest first.
    pub(crate) candidates: Vec<usize>,
}

impl Members {
    pub(crate) fn sum(&self, probabilities: &Array1<f32>) -> f32 {
        self.candidates.iter().map(|&index| probabilities[index]).sum::<f32>().min(1.0)
    }

    /// Summed on both sides, so that a near certainty keeps its digits.
    pub(crate) fn log_odds(&self, probabilities: &Array1<f32>) -> f32 {
        let mut odds = [f32::MIN_POSITIVE; 2];
        for (index, probability) in probabilities.iter().enumerate() {
            odds[usize::from(self.candidates.contains(&index))] += probability;
        }
        libm::logf(odds[1]) - libm::logf(odds[0])
    }
}

/// Gathers candidates into meanings, likeliest first.
pub(crate) fn by_meaning(candidates: &[Candidate], probabilities: &Array1<f32>) -> Vec<Members> {
    let mut meanings: Vec<Members> = Vec::new();
    for (index, (candidate, &probability)) in candidates.iter().zip(probabilities).enumerate() {
        let is_its =
            |it: &&mut Members| candidates[it.candidates[0]].meaning() == candidate.meaning();
        match meanings.iter_mut().find(is_its) {
            Some(meaning) => {
                meaning.probability = (meaning.probability + probability).min(1.0);
                meaning.candidates.push(index);
            }
            None => meanings.push(Members { probability, candidates: vec![index] }),
        }
    }
    ranked(meanings, |meaning| meaning.probability)
}

//! One use of a word: how likely each of its entries is, and its vector by equation 3.

use ndarray::Array1;
use polyseme_core::infer::{Reading, Target, equations};
use polyseme_core::ranking::ranked;
use polyseme_core::vector::{Vector, components, unit};

use crate::scorer::{Case, Opinion};
use crate::{Candidate, DictionaryParts};

/// How much the word's topic-mixed vector counts beside its meanings'.
pub(crate) const TOPIC_SHARE: f32 = 0.3;

impl DictionaryParts {
    /// What a target could be, as its scorer is asked. `reading` is by this dictionary's model.
    pub fn case(&self, reading: &Reading, target: &Target) -> Case<'_> {
        let (text, model) = (&reading.text, reading.model.parts());
        let candidates = self.candidates(model, &text.spelling(target));
        let vectors = candidates.iter().map(|it| self.vectors.get(it.entry.concept)).collect();
        let direction = |vector: &dyn Fn(usize) -> Vector| {
            let pieces = target.positions().iter();
            unit(&pieces.fold(Vector::zeros(model.words.dim()), |sum, &it| sum + vector(it)))
        };
        let own = direction(&|piece| text.words[piece].vector.clone());
        let mixed = match self.header.ignores_topics {
            true => own.clone(),
            false => direction(&|piece| reading.mixed(piece).vector),
        };
        Case { lexicon: &self.lexicon, candidates, vectors, own, mixed }
    }
}

/// One use of a word, among its meanings.
pub struct Usage<'a> {
    pub(crate) dictionary: &'a DictionaryParts,
    pub(crate) target: Target,
    pub(crate) case: Case<'a>,
    /// What the scorer makes of it.
    pub opinion: Box<dyn Opinion + 'a>,
}

impl<'a> Usage<'a> {
    /// That of a text's target, if it has one. `reading` is by the dictionary's model.
    pub fn of(reading: &Reading, dictionary: &'a DictionaryParts) -> Option<Self> {
        let target = reading.text.target.clone()?;
        let case = dictionary.case(reading, &target);
        let opinion = dictionary.scorer.judge(reading, &target, &case);
        Some(Self { dictionary, target, case, opinion })
    }

    /// Empty for a word that the dictionary lacks.
    pub(crate) fn candidates(&self) -> &[Candidate<'a>] {
        &self.case.candidates
    }

    /// p(entry | text) for each candidate.
    pub(crate) fn probabilities(&self) -> &Array1<f32> {
        self.opinion.probabilities()
    }

    /// Its meanings, likeliest first.
    pub(crate) fn meanings(&self) -> Vec<Members> {
        by_meaning(self.candidates(), self.probabilities())
    }

    /// Equation 3 over the candidates.
    pub(crate) fn by_meanings(&self, probabilities: &Array1<f32>) -> Vector {
        let candidates =
            probabilities.iter().copied().zip(self.case.vectors.iter().map(components));
        equations::word_in_context(self.case.mixed.len(), candidates)
    }

    /// unit(share · by topics + unit(by meanings))
    pub(crate) fn vector(&self) -> Vector {
        unit(&(&self.case.mixed * TOPIC_SHARE + unit(&self.by_meanings(self.probabilities()))))
    }
}

/// The candidates of one meaning.
#[derive(Debug, Clone)]
pub struct Members {
    pub(crate) probability: f32,
    /// Their places, commonest first.
    pub candidates: Vec<usize>,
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
pub fn by_meaning(candidates: &[Candidate], probabilities: &Array1<f32>) -> Vec<Members> {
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

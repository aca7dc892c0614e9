//! The entries that a word could be: those of every headword that it is a form of.

use polyseme_core::parts::Parts;
use polyseme_core::ranking::Best;
use polyseme_core::vector::unit;

use crate::candidate::{INFLECTED_SHARE, IRREGULAR, PLAIN, REGULAR};
use crate::{Candidate, DictionaryParts, PartOfSpeech};

/// A word is judged among this many of its entries, the commonest.
const MOST_CANDIDATES: usize = 48;
/// Of the headwords that a word's endings lead to, only those count whose cosine with it is within
/// this of the highest: `stared` is a form of `stare`, and not of `star`.
const KINSHIP_MARGIN: f32 = 0.15;
/// A word this short that has entries of its own needs about this cosine: `seed` is no form of `see`.
const SHORT: usize = 4;
const SHORT_KINSHIP: f32 = 0.3;

impl DictionaryParts {
    /// The candidates of a word as `model` spells it, commonest first.
    pub fn candidates(&self, model: &Parts, word: &str) -> Vec<Candidate<'_>> {
        let mut commonest = Best::new(MOST_CANDIDATES);
        let mut concepts = Vec::new();
        for (headword, part_of_speech, inflection) in self.headwords_of(model, word) {
            for entry in self.lexicon.entries(headword) {
                let its_part = self.lexicon.concept(entry.concept).part_of_speech;
                let fits = match inflection {
                    REGULAR.. => takes_endings_of(its_part, part_of_speech),
                    _ => its_part == part_of_speech,
                };
                if fits && !concepts.contains(&entry.concept) {
                    concepts.push(entry.concept);
                    let uses = entry.count as f32 + 1.0 / f32::from(entry.rank);
                    let prior = uses * if inflection < IRREGULAR { 1.0 } else { INFLECTED_SHARE };
                    commonest.offer(prior, Candidate { headword, entry, inflection, prior });
                }
            }
        }
        let mut candidates: Vec<Candidate> = commonest.into_ranked().map(|(_, it)| it).collect();
        let total: f32 = candidates.iter().map(|candidate| candidate.prior).sum();
        candidates.iter_mut().for_each(|candidate| candidate.prior /= total);
        candidates
    }

    /// Every headword that [`candidates`](Self::candidates) considers, by spelling alone.
    pub(crate) fn possible_headwords(&self, word: &str) -> Vec<usize> {
        let mut found = Vec::from_iter(self.lexicon.find(word));
        let irregular = self.lexicon.irregular(word).map(|(headword, _)| headword);
        let regular = self.header.endings.iter().filter_map(|ending| ending.undo(word));
        for headword in irregular.chain(regular.filter_map(|stem| self.lexicon.find(&stem))) {
            if !found.contains(&headword) {
                found.push(headword);
            }
        }
        found
    }

    fn has_entry(&self, headword: usize, inflected: PartOfSpeech) -> bool {
        let mut parts = self
            .lexicon
            .entries(headword)
            .map(|it| self.lexicon.concept(it.concept).part_of_speech);
        parts.any(|part| takes_endings_of(part, inflected))
    }

    fn headwords_of(&self, model: &Parts, word: &str) -> Vec<(usize, PartOfSpeech, usize)> {
        let mut found = Vec::new();
        if let Some(itself) = self.lexicon.find(word) {
            found.extend(PartOfSpeech::ALL.map(|part| (itself, part, PLAIN + part as usize)));
        }
        let irregular = self.lexicon.irregular(word);
        found.extend(irregular.map(|(headword, part)| (headword, part, IRREGULAR + part as usize)));

        let direction = |word: &str| model.vocabulary.id(word).map(|id| unit(&model.words.row(id)));
        let own = direction(word);
        let regular = self.header.endings.iter().enumerate().filter_map(|(index, ending)| {
            let headword = self.lexicon.find(&ending.undo(word)?)?;
            let other = direction(self.lexicon.spelling(headword));
            let kinship = own.as_ref().zip(other).map_or(0.0, |(own, other)| own.dot(&other));
            Some((kinship, (headword, ending.part_of_speech, REGULAR + index)))
        });
        let regular: Vec<_> = regular.filter(|(_, it)| self.has_entry(it.0, it.1)).collect();
        let is_short = !found.is_empty() && word.chars().count() <= SHORT;
        let least = if is_short { SHORT_KINSHIP } else { -1.0 };
        let highest = regular.iter().fold(least, |highest, it| it.0.max(highest));
        found.extend(
            regular.into_iter().filter(|it| it.0 >= highest - KINSHIP_MARGIN).map(|it| it.1),
        );
        found
    }
}

/// A glossary's row that names no part of speech takes any ending.
fn takes_endings_of(part: PartOfSpeech, inflected: PartOfSpeech) -> bool {
    part == inflected || part == PartOfSpeech::Other
}

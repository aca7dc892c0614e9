//! The entries that a word could be: those of every headword that it is a form of.

use serde::{Deserialize, Serialize};

use super::{DictionaryParts, Entry, PartOfSpeech};
use crate::parts::Parts;
use crate::ranking::Best;
use crate::vector::unit;

/// A word is judged among this many of its entries, the commonest.
const MOST_CANDIDATES: usize = 48;
/// Of the headwords that a word's endings lead to, only those count whose cosine with it is within
/// this of the highest: `stared` is a form of `stare`, and not of `star`.
const KINSHIP_MARGIN: f32 = 0.15;
/// A word this short that has entries of its own needs about this cosine: `seed` is no form of `see`.
const SHORT: usize = 4;
const SHORT_KINSHIP: f32 = 0.3;
/// A headword's count is of all its forms, and any one of them has about this share.
const INFLECTED_SHARE: f32 = 0.3;
/// What a first entry is given beside its count, and the share of its uses that a name keeps.
const UNSEEN_USES: f32 = 3.0;
const NAME_SHARE: f32 = 0.1;

/// A regular inflection: `flies` ends in `ies`, where its headword has `y`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    /// What it inflects.
    pub part_of_speech: PartOfSpeech,
    /// The form's ending.
    pub form: String,
    /// The headword's.
    pub headword: String,
}

impl Ending {
    /// The most in a dictionary.
    pub const MOST: usize = 30;

    /// The headword that `word` would be a form of.
    pub fn undo(&self, word: &str) -> Option<String> {
        let stem = word.strip_suffix(&self.form).filter(|stem| stem.chars().nth(1).is_some())?;
        Some([stem, &self.headword].concat())
    }
}

/// An entry that a word could be.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Candidate<'a> {
    /// Its headword's place.
    pub headword: usize,
    /// The entry.
    pub entry: Entry<'a>,
    /// How the word is a form of it, as a number below [`Candidate::INFLECTIONS`]: a part of
    /// speech for the headword itself, then one for an irregular form, and then an ending.
    pub inflection: usize,
    /// In proportion to count + 1 / rank. Those of a word's candidates sum to 1.
    pub prior: f32,
}

const PLAIN: usize = 0;
const IRREGULAR: usize = PartOfSpeech::ALL.len();
const REGULAR: usize = 2 * PartOfSpeech::ALL.len();

impl Candidate<'_> {
    /// The number of ways to be a form of a headword.
    pub const INFLECTIONS: usize = REGULAR + Ending::MOST;

    /// In proportion to its uses, as a reader is told them. A few counts say little, so these are
    /// evener than the prior, and a name counts for less.
    pub(crate) fn uses(&self) -> f32 {
        let Entry { count, rank, lemma, .. } = self.entry;
        let form = if self.inflection < IRREGULAR { 1.0 } else { INFLECTED_SHARE };
        let name = if lemma.starts_with(char::is_uppercase) { NAME_SHARE } else { 1.0 };
        (count as f32 + UNSEEN_USES / f32::from(rank).sqrt()) * form * name
    }

    /// What the candidates of one meaning have in common.
    pub(crate) fn meaning(&self) -> (usize, u8) {
        (self.headword, self.entry.meaning)
    }
}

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

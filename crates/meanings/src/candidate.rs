//! An entry that a word could be, and how the word is a form of it.

use serde::{Deserialize, Serialize};

use crate::{Entry, PartOfSpeech};

/// A headword's count is of all its forms, and any one of them has about this share.
pub(crate) const INFLECTED_SHARE: f32 = 0.3;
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

pub(crate) const PLAIN: usize = 0;
pub(crate) const IRREGULAR: usize = PartOfSpeech::ALL.len();
pub(crate) const REGULAR: usize = 2 * PartOfSpeech::ALL.len();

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

    /// Whether the words that have these candidates could be forms of one word.
    pub(crate) fn share_a_headword(some: &[Self], others: &[Candidate]) -> bool {
        some.iter().any(|one| others.iter().any(|other| other.headword == one.headword))
    }

    /// What the candidates of one meaning have in common.
    pub(crate) fn meaning(&self) -> (usize, u8) {
        (self.headword, self.entry.meaning)
    }
}

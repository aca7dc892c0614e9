//! Text to words: the one tokeniser of the trainer, the command and the browser.
//!
//! What only unusual words need is `#[cold]`, which compiles it for size.

mod boundaries;
mod emoji;
mod normal;
mod rules;

use std::borrow::Cow;
use std::ops::Range;

pub use emoji::emoji;
pub use rules::WordRules;
use serde::{Deserialize, Serialize};

use crate::parts::Parts;

/// A word's bytes in its text, and its normal spelling.
type Found<'a> = (Range<usize>, Cow<'a, str>);

/// Cuts text at Unicode's word boundaries (UAX #29) and gives each word one spelling.
///
/// [`Parts::tokenise`] does so by a model's own rules.
///
/// ```
/// let tokeniser = polyseme_core::Tokeniser::default();
/// let words: Vec<_> = tokeniser.words("Don’t rob the BANK's café!").map(|(_, word)| word).collect();
/// assert_eq!(words, ["don't", "rob", "the", "bank", "café"]);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tokeniser {
    /// Endings that are cut off a word, so that `bank's` counts as `bank`.
    pub dropped_suffixes: Vec<String>,
}

impl Default for Tokeniser {
    fn default() -> Self {
        Self { dropped_suffixes: vec!["'s".into()] }
    }
}

impl Tokeniser {
    /// Each word or number in `text` by [`WordRules::FIRST`]: its byte range and its spelling.
    pub fn words<'a>(&self, text: &'a str) -> impl Iterator<Item = Found<'a>> {
        self.words_by(WordRules::FIRST, text)
    }

    /// The same by any rules.
    pub fn words_by<'a>(&self, rules: WordRules, text: &'a str) -> impl Iterator<Item = Found<'a>> {
        boundaries::spans(rules, text)
            .map(move |span| (span.clone(), self.spell(rules, &text[span])))
            .filter(|(_, word)| !word.is_empty())
    }

    /// The same, but that a word broken at the end of a line is joined again if it `is_known`.
    pub fn rejoined_words<'a>(
        &self,
        rules: WordRules,
        text: &'a str,
        is_known: &dyn Fn(&str) -> bool,
    ) -> Vec<Found<'a>> {
        let mut words: Vec<Found> = Vec::new();
        for (span, word) in self.words_by(rules, text) {
            if let Some((first, start)) = words.last_mut()
                && boundaries::may_be_one_word(text, first, &span)
            {
                let joined =
                    self.spell(rules, &[&text[first.clone()], &word].concat()).into_owned();
                if is_known(&joined) {
                    (first.end, *start) = (span.end, joined.into());
                    continue;
                }
            }
            words.push((span, word));
        }
        words
    }

    #[inline]
    fn spell<'a>(&self, rules: WordRules, word: &'a str) -> Cow<'a, str> {
        if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Cow::Borrowed(word);
        }
        let mut word = normal::spelling(rules, word);
        let stem = self.dropped_suffixes.iter().find_map(|suffix| word.strip_suffix(suffix));
        if let Some(length) = stem.or_else(|| rules.stem(&word)).map(str::len) {
            word.truncate(length);
        }
        Cow::Owned(word)
    }
}

impl Parts {
    /// Each word or number in `text`, as this model cuts and spells it.
    pub fn tokenise<'a>(&self, text: &'a str) -> Vec<Found<'a>> {
        let (rules, is_known) = (WordRules::of(&self.metadata), |word: &str| self.knows(word));
        let mut words = self.metadata.tokeniser.rejoined_words(rules, text, &is_known);
        // A first-version vocabulary may hold a word with its ornaments, and is asked for that first.
        for (_, word) in words.iter_mut().filter(|(_, word)| !word.is_ascii() && !is_known(word)) {
            *word = normal::without_ornaments(word).into();
        }
        words.retain(|(_, word)| !word.is_empty());
        words
    }

    fn knows(&self, word: &str) -> bool {
        self.vocabulary.id(word).is_some()
    }
}

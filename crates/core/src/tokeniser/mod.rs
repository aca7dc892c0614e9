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

/// A word's bytes in its text, and its normal spelling.
type Found<'a> = (Range<usize>, Cow<'a, str>);

/// Cuts text at Unicode's word boundaries (UAX #29) and gives each word one spelling.
///
/// ```
/// let tokeniser = polyseme_core::Tokeniser::newest(None);
/// let words: Vec<_> = tokeniser.cut("Don’t rob the BANK's café!").map(|(_, word)| word).collect();
/// assert_eq!(words, ["don't", "rob", "the", "bank", "café"]);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Tokeniser {
    /// Endings that are cut off a word, so that `bank's` counts as `bank`.
    pub dropped_suffixes: Vec<String>,
    /// Of its [`WordRules`].
    #[serde(skip_serializing_if = "is_first")]
    pub version: u64,
    /// A lower-case ISO 639-1 code, such as `fr`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

fn is_first(version: &u64) -> bool {
    *version == WordRules::FIRST_VERSION
}

/// That of a model that records none.
impl Default for Tokeniser {
    fn default() -> Self {
        let version = WordRules::FIRST_VERSION;
        Self { dropped_suffixes: vec!["'s".into()], version, language: None }
    }
}

impl Tokeniser {
    /// The one for a new model.
    pub fn newest(language: Option<&str>) -> Self {
        let (version, language) = (WordRules::NEWEST_VERSION, language.map(String::from));
        Self { version, language, ..Self::default() }
    }

    /// What its version and language amount to.
    pub fn rules(&self) -> WordRules {
        WordRules::new(self.version, self.language.as_deref())
    }

    /// Each word or number in `text`: its byte range and its spelling.
    pub fn cut<'a>(&self, text: &'a str) -> impl Iterator<Item = Found<'a>> {
        let rules = self.rules();
        boundaries::spans(rules, text)
            .map(move |span| (span.clone(), self.spell(rules, &text[span])))
            .filter(|(_, word)| !word.is_empty())
    }

    /// The same, but that a word broken at the end of a line is joined again if it `is_known`.
    pub fn rejoined<'a>(&self, text: &'a str, is_known: &dyn Fn(&str) -> bool) -> Vec<Found<'a>> {
        let mut words: Vec<Found> = Vec::new();
        for (span, word) in self.cut(text) {
            if let Some((first, start)) = words.last_mut()
                && boundaries::may_be_one_word(text, first, &span)
            {
                let halves = [&text[first.clone()], &word].concat();
                let joined = self.spell(self.rules(), &halves).into_owned();
                if is_known(&joined) {
                    (first.end, *start) = (span.end, joined.into());
                    continue;
                }
            }
            words.push((span, word));
        }
        words
    }

    /// The same for a finished vocabulary. One of the first version may hold a word with its
    /// ornaments, and is asked for that first.
    pub(crate) fn for_vocabulary<'a>(
        &self,
        text: &'a str,
        is_known: &dyn Fn(&str) -> bool,
    ) -> Vec<Found<'a>> {
        let mut words = self.rejoined(text, is_known);
        for (_, word) in words.iter_mut().filter(|(_, word)| !word.is_ascii() && !is_known(word)) {
            *word = normal::without_ornaments(word).into();
        }
        words.retain(|(_, word)| !word.is_empty());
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

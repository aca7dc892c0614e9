//! Text to words: the one tokeniser of the trainer, the command and the browser.

use std::borrow::Cow;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// Cuts text at Unicode's word boundaries (UAX #29) and gives each word one spelling.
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
    /// Each word or number in `text`: its byte range and its normal spelling.
    pub fn words<'a>(&self, text: &'a str) -> impl Iterator<Item = (Range<usize>, Cow<'a, str>)> {
        // Cutting at spaces first keeps most pieces on the segmenter's fast ASCII path.
        // Underscores, which UAX #29 keeps inside words, mark emphasis in plain text.
        text.split([' ', '_', '\n'])
            .scan(0, |next, piece| {
                let start = *next;
                *next += piece.len() + 1;
                Some((start, piece))
            })
            .flat_map(|(start, piece)| {
                piece.unicode_word_indices().map(move |(at, word)| (start + at, word))
            })
            .map(|(start, word)| (start..start + word.len(), self.normalise(word)))
            .filter(|(_, word)| !word.is_empty())
    }

    /// Lower case, compatibility-composed (NFKC), with one apostrophe and no invisible marks.
    fn normalise<'a>(&self, word: &'a str) -> Cow<'a, str> {
        if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Cow::Borrowed(word);
        }
        let mut word = if word.is_ascii() {
            word.to_ascii_lowercase()
        } else {
            let visible: String = nfkc(word).chars().filter_map(canonical).collect();
            nfkc(&visible.to_lowercase())
        };
        let stem = self.dropped_suffixes.iter().find_map(|suffix| word.strip_suffix(suffix));
        if let Some(length) = stem.map(str::len) {
            word.truncate(length);
        }
        Cow::Owned(word)
    }
}

#[cfg(not(all(feature = "host-unicode", target_arch = "wasm32")))]
fn nfkc(word: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(word).collect()
}

/// Unicode guarantees that a character's normal form is the same in every version.
#[cfg(all(feature = "host-unicode", target_arch = "wasm32"))]
fn nfkc(word: &str) -> String {
    js_sys::JsString::from(word).normalize("NFKC").into()
}

fn canonical(character: char) -> Option<char> {
    match character {
        '’' | '‘' | 'ʼ' => Some('\''),
        // Soft hyphen, direction marks, word joiner, variation selectors, byte-order mark.
        '\u{ad}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => None,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        // NFKC expands a few ligatures into phrases.
        _ if character.is_whitespace() => None,
        _ => Some(character),
    }
}

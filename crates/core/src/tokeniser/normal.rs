//! One spelling for the many ways in which a word can be typed.

use self::forms::{nfkc, nfkd};
use super::rules::{Language, WordRules};

/// Lower case, compatibility-composed (NFKC), with one apostrophe and nothing invisible.
#[inline]
pub(super) fn spelling(rules: WordRules, word: &str) -> String {
    if word.is_ascii() && !word.contains('`') && rules.language != Language::Turkic {
        word.to_ascii_lowercase()
    } else {
        unicode_spelling(rules, word)
    }
}

#[cold]
fn unicode_spelling(rules: WordRules, word: &str) -> String {
    let mut word = nfkc(&visible(word));
    // NFKC expands a few ligatures into phrases.
    word.retain(|character| !character.is_whitespace());
    if rules.language == Language::Turkic {
        word = word.replace('I', "ı");
    }
    let word = nfkc(&word.to_lowercase());
    match rules.language {
        _ if rules.is_first() => word,
        Language::German => without_optional_marks(&word).replace('ß', "ss"),
        _ => without_optional_marks(&word),
    }
}

/// The last is what Windows-1252's apostrophe becomes when it is read as Latin-1.
pub(super) fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’' | '‘' | '‛' | 'ʼ' | '´' | '`' | '′' | '＇' | '｀' | '\u{92}')
}

/// Without Unicode's default-ignorable characters, and with `'` for every apostrophe.
#[cold]
fn visible(word: &str) -> String {
    let mut kept = String::with_capacity(word.len());
    for (at, character) in word.char_indices() {
        match character {
            '\u{200c}' | '\u{200d}' => {
                let is_last = !word[at..].chars().take(3).any(char::is_alphabetic);
                if joiner_is_spelling(kept.chars().next_back().unwrap_or(' '), is_last) {
                    kept.push(character);
                }
            }
            // Soft hyphen, grapheme joiner, direction marks and isolates, word joiner.
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200e}' | '\u{200f}' => {}
            '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => {}
            // Keycap, variation selectors, byte-order mark, tags.
            '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}' => {}
            '♯' => kept.push('#'),
            _ => kept.push(if is_apostrophe(character) { '\'' } else { character }),
        }
    }
    kept
}

/// A joiner or non-joiner changes the letters' shapes in Persian and the scripts of India.
fn joiner_is_spelling(previous: char, is_last: bool) -> bool {
    match previous {
        '\u{600}'..='\u{8ff}' | '\u{fb50}'..='\u{fefc}' => !is_last,
        '\u{900}'..='\u{dff}' | '\u{1780}'..='\u{18af}' => true,
        _ => false,
    }
}

/// Without the Arabic tatweel, which only stretches a word, and the dot that `İ` leaves on an `i`.
#[cold]
pub(super) fn without_ornaments(word: &str) -> String {
    word.replace("i\u{307}", "i").replace('\u{640}', "")
}

/// Greek drops its accents in capitals, and Hebrew and Arabic mostly leave out their vowels.
#[cold]
fn without_optional_marks(word: &str) -> String {
    let is_greek = |letter| matches!(letter, '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}');
    let is_vowel_point = |mark| {
        matches!(mark, '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{5c7}')
            || matches!(mark, '\u{64b}'..='\u{652}' | '\u{670}')
    };
    let mut word = without_ornaments(word);
    word.retain(|mark| !is_vowel_point(mark));
    if !word.contains(is_greek) {
        return word;
    }
    let mut decomposed = nfkd(&word);
    decomposed.retain(|mark| !matches!(mark, '\u{300}'..='\u{36f}'));
    nfkc(&decomposed)
}

#[cfg(not(all(feature = "host-unicode", target_arch = "wasm32")))]
mod forms {
    use unicode_normalization::UnicodeNormalization;

    pub(super) fn nfkc(word: &str) -> String {
        word.nfkc().collect()
    }

    pub(super) fn nfkd(word: &str) -> String {
        word.nfkd().collect()
    }
}

/// Unicode guarantees that a character's normal form is the same in every version.
#[cfg(all(feature = "host-unicode", target_arch = "wasm32"))]
mod forms {
    use js_sys::JsString;

    pub(super) fn nfkc(word: &str) -> String {
        JsString::from(word).normalize("NFKC").into()
    }

    pub(super) fn nfkd(word: &str) -> String {
        JsString::from(word).normalize("NFKD").into()
    }
}

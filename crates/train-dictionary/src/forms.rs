//! Which words are forms of which headwords.

use polyseme_meanings::Ending;
use polyseme_meanings::PartOfSpeech::{self, Adjective, Noun, Verb};

use crate::words::Words;

const ENGLISH: [(PartOfSpeech, &str, &str); 17] = [
    (Noun, "s", ""),
    (Noun, "es", ""),
    (Noun, "ies", "y"),
    (Noun, "men", "man"),
    (Verb, "s", ""),
    (Verb, "es", ""),
    (Verb, "ies", "y"),
    (Verb, "ed", "e"),
    (Verb, "ed", ""),
    (Verb, "ied", "y"),
    (Verb, "ing", "e"),
    (Verb, "ing", ""),
    (Adjective, "er", "e"),
    (Adjective, "er", ""),
    (Adjective, "est", "e"),
    (Adjective, "est", ""),
    (Adjective, "ier", "y"),
];

/// A form may drop this many letters of its headword, and have this many more than they share.
const DROPPED: usize = 2;
const ADDED: usize = 4;
const LEAST_STEM: usize = 3;
/// The cosine from which a word of like spelling counts as a form.
const LEAST_KINSHIP: f32 = 0.45;

/// English has its regular endings listed, and a glossary by itself is taken to be in English.
pub(crate) fn endings(languages: &[String]) -> Vec<Ending> {
    let is_english = |tag: &String| matches!(tag.split('-').next(), Some("en" | "eng"));
    let endings = ENGLISH.into_iter().filter(|_| languages.iter().all(is_english));
    let ending = |(part_of_speech, form, headword): (_, &str, &str)| Ending {
        part_of_speech,
        form: form.into(),
        headword: headword.into(),
    };
    endings.map(ending).collect()
}

/// Finds forms where no one has listed them: words that differ from a headword in a short ending,
/// and whose vectors agree with its.
pub(crate) struct Kin<'a> {
    words: &'a Words<'a>,
    /// The vocabulary in alphabetical order.
    sorted: Vec<(&'a str, usize)>,
}

impl<'a> Kin<'a> {
    pub(crate) fn new(words: &'a Words) -> Self {
        let vocabulary = words.model.parts().vocabulary.iter().map(|(word, _)| word);
        let mut sorted: Vec<_> = vocabulary.zip(0..).collect();
        sorted.sort_unstable();
        Self { words, sorted }
    }

    pub(crate) fn of(&self, headword: &str) -> Vec<&'a str> {
        let Some(id) = self.words.id(headword) else { return Vec::new() };
        let letters = headword.chars().count().saturating_sub(DROPPED).max(LEAST_STEM);
        let stem: String = headword.chars().take(letters).collect();
        let first = self.sorted.partition_point(|&(word, _)| word < &*stem);
        let alike = self.sorted[first..].iter().take_while(|(word, _)| word.starts_with(&stem));
        let is_form = |&&(word, other): &&(&str, usize)| {
            let shared = word.chars().zip(headword.chars()).take_while(|(a, b)| a == b).count();
            other != id
                && word.chars().count() <= shared + ADDED
                && self.words.direction(id).dot(&self.words.direction(other)) >= LEAST_KINSHIP
        };
        alike.filter(is_form).map(|&(word, _)| word).collect()
    }
}

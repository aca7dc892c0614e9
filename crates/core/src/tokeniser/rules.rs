//! The rules that decide what a vocabulary holds, and so are fixed when a model is trained.

use crate::parts::Metadata;

const VERSION_KEY: &str = "tokeniser";
const LANGUAGE_KEY: &str = "language";

/// A tokeniser's version, and the rules of its language.
///
/// Version 2 keeps the signs of `C++` and `C#`, and drops the marks that a script's writers may
/// leave out, such as Greek accents and Arabic vowels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WordRules {
    version: u64,
    pub(super) language: Language,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    Other,
    /// These words lose their vowel and lean on the next: `l'eau`.
    Eliding(&'static [&'static str]),
    /// `I` is the capital of `ı`, and an apostrophe parts a name from its ending.
    Turkic,
    /// `SS` is the capital of `ß`.
    German,
    /// Unicode's boundaries do not find its words, so the user has put spaces between them.
    Unspaced,
}

const FRENCH: &[&str] =
    &["c", "d", "j", "l", "m", "n", "s", "t", "qu", "jusqu", "lorsqu", "puisqu", "quoiqu"];
const CATALAN: &[&str] = &["d", "l", "m", "n", "s", "t"];
const ITALIAN: &[&str] = &[
    "c", "d", "l", "m", "n", "s", "t", "v", "un", "gl", "all", "coll", "dall", "dell", "nell",
    "sull", "anch", "bell", "com", "cos", "dov", "nessun", "quell", "quest", "sant", "senz",
    "tutt",
];

impl WordRules {
    /// Those of a model that records none.
    pub const FIRST: Self = Self { version: 1, language: Language::Other };

    /// Those for a new model, in a language with a lower-case ISO 639-1 code such as `fr`.
    pub fn newest(language: Option<&str>) -> Self {
        let language = match language.unwrap_or_default() {
            "fr" => Language::Eliding(FRENCH),
            "ca" => Language::Eliding(CATALAN),
            "it" => Language::Eliding(ITALIAN),
            "tr" | "az" => Language::Turkic,
            "de" => Language::German,
            "zh" | "ja" | "th" | "lo" | "km" | "my" => Language::Unspaced,
            _ => Language::Other,
        };
        Self { version: 2, language }
    }

    /// Those that a model was trained with.
    pub fn of(metadata: &Metadata) -> Self {
        let recorded = |key| metadata.training.get(key);
        match recorded(VERSION_KEY).and_then(|version| version.as_u64()) {
            Some(2..) => Self::newest(recorded(LANGUAGE_KEY).and_then(|code| code.as_str())),
            _ => Self::FIRST,
        }
    }

    /// Makes [`newest`](Self::newest) a model's rules.
    pub fn record(language: Option<&str>, metadata: &mut Metadata) {
        metadata.training.insert(VERSION_KEY.into(), Self::newest(language).version.into());
        metadata.training.extend(language.map(|code| (LANGUAGE_KEY.into(), code.into())));
    }

    pub(super) fn is_first(self) -> bool {
        self == Self::FIRST
    }

    /// A word without the ending that its language sets apart: `istanbul` of `istanbul'da`.
    pub(super) fn stem(self, word: &str) -> Option<&str> {
        word.split_once('\'').filter(|_| self.language == Language::Turkic).map(|(stem, _)| stem)
    }
}

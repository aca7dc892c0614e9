//! The rules that decide what a vocabulary holds, and so are fixed when a model is trained.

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
    pub(super) const FIRST_VERSION: u64 = 1;
    pub(crate) const NEWEST_VERSION: u64 = 2;

    pub(super) fn new(version: u64, language: Option<&str>) -> Self {
        let language = match language.unwrap_or_default() {
            _ if version == Self::FIRST_VERSION => Language::Other,
            "fr" => Language::Eliding(FRENCH),
            "ca" => Language::Eliding(CATALAN),
            "it" => Language::Eliding(ITALIAN),
            "tr" | "az" => Language::Turkic,
            "de" => Language::German,
            "zh" | "ja" | "th" | "lo" | "km" | "my" => Language::Unspaced,
            _ => Language::Other,
        };
        Self { version, language }
    }

    pub(super) fn is_first(self) -> bool {
        self.version == Self::FIRST_VERSION
    }

    /// A word without the ending that its language sets apart: `istanbul` of `istanbul'da`.
    pub(super) fn stem(self, word: &str) -> Option<&str> {
        word.split_once('\'').filter(|_| self.language == Language::Turkic).map(|(stem, _)| stem)
    }
}

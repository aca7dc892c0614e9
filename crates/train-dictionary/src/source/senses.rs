//! The one shape that every source is read into.

use std::collections::HashMap;

use polyseme_meanings::PartOfSpeech;

/// Everything that some wordnets and glossaries say.
#[derive(Debug, Default)]
pub struct Sources {
    pub(crate) synsets: Vec<Synset>,
    pub(crate) senses: Vec<Sense>,
    pub(crate) forms: Vec<IrregularForm>,
    /// The wordnets' languages, as BCP 47 tags.
    pub(crate) languages: Vec<String>,
    pub(crate) credits: Vec<String>,
    /// How many glossary rows each word has had.
    pub(super) rows_of: HashMap<String, u8>,
}

/// A wordnet's synset, or a glossary's row.
#[derive(Debug, Clone)]
pub(crate) struct Synset {
    pub(crate) part_of_speech: PartOfSpeech,
    /// Its lexicographer's file, such as `noun.animal`.
    pub(crate) supersense: Option<String>,
    pub(crate) definition: String,
    pub(crate) examples: Vec<String>,
    pub(crate) links: Vec<(Link, usize)>,
    pub(crate) is_from_glossary: bool,
}

/// The relations between synsets that are told apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Link {
    Hypernym,
    /// A verb group, or an adjective and its satellites.
    Similar,
    /// A note on usage, such as "slang".
    Usage,
    Other,
}

/// A lemma with one synset.
#[derive(Debug, Clone)]
pub(crate) struct Sense {
    pub(crate) key: String,
    pub(crate) lemma: String,
    pub(crate) synset: usize,
    pub(crate) rank: u8,
    pub(crate) count: u64,
}

impl Sense {
    /// In proportion to how often it is meant.
    pub(crate) fn uses(&self) -> f32 {
        self.count as f32 + 1.0 / f32::from(self.rank)
    }
}

#[derive(Debug)]
pub(crate) struct IrregularForm {
    pub(crate) form: String,
    pub(crate) lemma: String,
    pub(crate) part_of_speech: PartOfSpeech,
}

impl Sources {
    pub(crate) fn has_wordnet(&self) -> bool {
        self.synsets.iter().any(|synset| !synset.is_from_glossary)
    }

    /// Each synset's senses.
    pub(crate) fn members(&self) -> Vec<Vec<&Sense>> {
        let mut members = vec![Vec::new(); self.synsets.len()];
        self.senses.iter().for_each(|sense| members[sense.synset].push(sense));
        members
    }
}

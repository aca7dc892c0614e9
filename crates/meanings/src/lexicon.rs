//! Headwords, their entries and the concepts of those, in columns that compress well.

use std::ops::Range;

use bytes::Bytes;
use polyseme_core::file::{Gaps, Reader, Strings, Writer, deflate, inflate};
use polyseme_core::parts::Vocabulary;
use polyseme_core::{LoadError, require};
use serde::{Deserialize, Serialize};

/// A key that begins with its headword is stored with this in the headword's place.
const SAME_AS_HEADWORD: char = '\t';

/// A word class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PartOfSpeech {
    /// A noun.
    Noun,
    /// A verb.
    Verb,
    /// An adjective.
    Adjective,
    /// An adverb.
    Adverb,
    /// Any other class, or none that is stated.
    Other,
}

impl PartOfSpeech {
    /// In the order of their codes in a file.
    pub const ALL: [Self; 5] = [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb, Self::Other];
}

impl std::fmt::Display for PartOfSpeech {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// A word to look up.
#[derive(Debug, Clone, PartialEq)]
pub struct Headword<'a> {
    /// As the model spells it, with a hyphen between any pieces.
    pub spelling: &'a str,
    /// At least one.
    pub entries: Vec<Entry<'a>>,
}

/// A headword with one concept.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry<'a> {
    /// The source's own id for it.
    pub key: String,
    /// The headword as the source writes it, with any capitals.
    pub lemma: &'a str,
    /// Its concept's row.
    pub concept: usize,
    /// Its uses in tagged text.
    pub count: u64,
    /// From 1, among the headword's entries of its part of speech.
    pub rank: u8,
    /// The entries of a headword that share this number are one meaning.
    pub meaning: u8,
}

/// What a definition describes.
#[derive(Debug, Clone, PartialEq)]
pub struct Concept<'a> {
    /// That of its lemmas.
    pub part_of_speech: PartOfSpeech,
    /// Its supersense, such as animal or motion, as a number below [`Concept::KINDS`].
    pub kind: u8,
    /// Related lemmas, separated by tabs: the likeliest to explain it first.
    pub related: &'a str,
    /// Whether the source marks it as a slur, obscene or disparaging.
    pub offensive: bool,
}

impl Concept<'_> {
    /// The most supersenses.
    pub const KINDS: usize = 64;
}

/// An irregular inflection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form<'a> {
    /// As the model spells it.
    pub spelling: &'a str,
    /// Its headword's place.
    pub headword: usize,
    /// Which of that headword's entries it is a form of.
    pub part_of_speech: PartOfSpeech,
}

/// All that a dictionary says in words.
#[derive(Debug, Clone)]
pub struct Lexicon {
    /// As a file has it. One that came in pieces has none.
    packed: Option<Bytes>,
    headwords: Vocabulary,
    /// Each headword's first entry, and then the number of entries.
    starts: Vec<u32>,
    keys: Strings,
    /// Empty where it is the headword.
    lemmas: Strings,
    /// These two count from 1, as counts in a file do.
    entry_concepts: Vec<u32>,
    counts: Vec<u32>,
    ranks: Bytes,
    meanings: Bytes,
    parts_of_speech: Bytes,
    kinds: Bytes,
    offensive: Bytes,
    related: Strings,
    /// In rising order.
    forms: Strings,
    form_headwords: Vec<u32>,
    form_parts: Bytes,
    headword_gaps: Gaps,
    concept_gaps: Gaps,
}

impl Lexicon {
    /// From distinct headwords, the concepts of their entries, and their forms in rising order.
    pub fn new(
        headwords: &[Headword],
        concepts: &[Concept],
        forms: &[Form],
    ) -> Result<Self, LoadError> {
        fn bytes<T>(items: impl IntoIterator<Item = T>, byte: fn(T) -> u8) -> Vec<u8> {
            items.into_iter().map(byte).collect()
        }
        fn from_one<T>(items: impl IntoIterator<Item = T>, number: fn(T) -> u64) -> Vec<u64> {
            items.into_iter().map(|item| number(item).saturating_add(1)).collect()
        }
        let entries = || headwords.iter().flat_map(|word| &word.entries);
        let spellings = headwords.iter().flat_map(|it| it.entries.iter().map(|_| it.spelling));
        let key = |(entry, spelling): (&Entry, &str)| match entry.key.strip_prefix(spelling) {
            Some(rest) => format!("{SAME_AS_HEADWORD}{rest}"),
            None => entry.key.clone(),
        };
        let lemmas = entries().zip(spellings.clone());
        let lemmas = lemmas.map(|(it, spelling)| if it.lemma == spelling { "" } else { it.lemma });

        let mut writer = Writer::default();
        Vocabulary::new(headwords.iter().map(|word| (word.spelling, word.entries.len() as u64)))?
            .write(&mut writer);
        writer.bytes("entries.keys", Strings::join(entries().zip(spellings).map(key)));
        writer.bytes("entries.lemmas", Strings::join(lemmas));
        writer.counts("entries.concepts", &from_one(entries(), |it| it.concept as u64));
        writer.counts("entries.counts", &from_one(entries(), |it| it.count));
        writer.bytes("entries.ranks", bytes(entries(), |it| it.rank));
        writer.bytes("entries.meanings", bytes(entries(), |it| it.meaning));
        writer.bytes("concepts.parts", bytes(concepts, |it| it.part_of_speech as u8));
        writer.bytes("concepts.kinds", bytes(concepts, |it| it.kind));
        writer.bytes("concepts.offensive", bytes(concepts, |it| it.offensive.into()));
        writer.bytes("concepts.related", Strings::join(concepts.iter().map(|it| it.related)));
        writer.bytes("forms.words", Strings::join(forms.iter().map(|it| it.spelling)));
        writer.counts("forms.headwords", &from_one(forms, |it| it.headword as u64));
        writer.bytes("forms.parts", bytes(forms, |it| it.part_of_speech as u8));
        Self::unpack(deflate(&writer.finish()?).into())
    }

    pub(crate) fn read(reader: &Reader) -> Result<Self, LoadError> {
        Self::unpack(reader.bytes("lexicon")?)
    }

    pub(crate) fn write(&self, writer: &mut Writer) -> Result<(), LoadError> {
        let in_pieces = || LoadError::Malformed("a dictionary in pieces cannot be written".into());
        self.packed.clone().map(|packed| writer.bytes("lexicon", packed)).ok_or_else(in_pieces)
    }

    fn unpack(packed: Bytes) -> Result<Self, LoadError> {
        Self::from_tensors(Reader::new(&inflate(&packed)?)?, Some(packed))
    }

    pub(crate) fn from_tensors(reader: Reader, packed: Option<Bytes>) -> Result<Self, LoadError> {
        // Each column is copied, so that the inflated archive can go.
        let bytes = |name| reader.bytes(name).map(|shared| Bytes::copy_from_slice(&shared));
        let strings = |name| Strings::new(reader.bytes(name)?);
        let narrow = |count: u64| u32::try_from(count).unwrap_or(u32::MAX);
        let counts = |name| Ok(reader.counts(name)?.into_iter().map(narrow).collect());
        let headwords = Vocabulary::read(&reader)?;
        let mut starts = vec![0u32];
        for (id, (_, entries)) in headwords.iter().enumerate() {
            starts.push(starts[id].saturating_add(narrow(entries)));
        }
        let lexicon = Self {
            packed,
            headwords,
            starts,
            keys: strings("entries.keys")?,
            lemmas: strings("entries.lemmas")?,
            entry_concepts: counts("entries.concepts")?,
            counts: counts("entries.counts")?,
            ranks: bytes("entries.ranks")?,
            meanings: bytes("entries.meanings")?,
            parts_of_speech: bytes("concepts.parts")?,
            kinds: bytes("concepts.kinds")?,
            offensive: bytes("concepts.offensive")?,
            related: strings("concepts.related")?,
            forms: strings("forms.words")?,
            form_headwords: counts("forms.headwords")?,
            form_parts: bytes("forms.parts")?,
            headword_gaps: reader.gaps("vocabulary.counts"),
            concept_gaps: reader.gaps("concepts.kinds"),
        };
        lexicon.validate().map(|()| lexicon)
    }

    fn validate(&self) -> Result<(), LoadError> {
        let entries = self.starts[self.headwords()] as usize;
        let (concepts, forms) = (self.concepts(), self.forms.len());
        let agree = [self.keys.len(), self.lemmas.len(), self.entry_concepts.len()] == [entries; 3]
            && [self.counts.len(), self.ranks.len(), self.meanings.len()] == [entries; 3]
            && [self.parts_of_speech.len(), self.offensive.len(), self.related.len()]
                == [concepts; 3]
            && [self.form_headwords.len(), self.form_parts.len()] == [forms; 2];
        require(agree, "the lexicon's lengths disagree")?;

        let up_to = |numbers: &[u32], last| numbers.iter().all(|&it| it as usize <= last);
        let below = |codes: &[u8], limit| codes.iter().all(|&it| usize::from(it) < limit);
        let exist = up_to(&self.entry_concepts, concepts)
            && up_to(&self.form_headwords, self.headwords())
            && below(&self.parts_of_speech, PartOfSpeech::ALL.len())
            && below(&self.form_parts, PartOfSpeech::ALL.len())
            && below(&self.kinds, Concept::KINDS)
            && !self.ranks.contains(&0);
        require(exist, "the lexicon refers to something that it does not have")?;
        let rise = (0..forms).map(|form| self.forms.get(form)).is_sorted();
        require(rise, "the lexicon's forms are out of order")
    }

    /// The number of headwords.
    pub fn headwords(&self) -> usize {
        self.headwords.len()
    }

    /// The number of concepts.
    pub fn concepts(&self) -> usize {
        self.kinds.len()
    }

    /// A headword's place.
    pub fn find(&self, spelling: &str) -> Option<usize> {
        self.headwords.id(spelling)
    }

    /// The headword at a place below [`headwords`](Self::headwords).
    pub fn spelling(&self, headword: usize) -> &str {
        self.headwords.word(headword)
    }

    /// That headword's entries.
    pub fn entries(&self, headword: usize) -> impl Iterator<Item = Entry<'_>> {
        let spelling = self.spelling(headword);
        let span: Range<usize> = self.starts[headword] as usize..self.starts[headword + 1] as usize;
        // A blank entry would lead on to a concept that the question does not need.
        let span = if self.headword_gaps.read(headword) { span } else { 0..0 };
        span.map(move |entry| Entry {
            key: match self.keys.get(entry).strip_prefix(SAME_AS_HEADWORD) {
                Some(rest) => [spelling, rest].concat(),
                None => self.keys.get(entry).into(),
            },
            lemma: Some(self.lemmas.get(entry)).filter(|it| !it.is_empty()).unwrap_or(spelling),
            concept: self.entry_concepts[entry] as usize - 1,
            count: u64::from(self.counts[entry]) - 1,
            rank: self.ranks[entry],
            meaning: self.meanings[entry],
        })
    }

    /// The concept in a row below [`concepts`](Self::concepts).
    pub fn concept(&self, row: usize) -> Concept<'_> {
        self.concept_gaps.read(row);
        Concept {
            part_of_speech: PartOfSpeech::ALL[usize::from(self.parts_of_speech[row])],
            kind: self.kinds[row],
            related: self.related.get(row),
            offensive: self.offensive[row] != 0,
        }
    }

    /// One key for each concept, by which its definition can be found in the source.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = vec![String::new(); self.concepts()];
        for entry in (0..self.headwords()).flat_map(|headword| self.entries(headword)) {
            keys[entry.concept] = entry.key;
        }
        keys
    }

    /// A headword's irregular forms.
    pub fn forms_of(&self, headword: usize) -> impl Iterator<Item = &str> {
        let is_its = move |&form: &usize| self.form_headwords[form] as usize == headword + 1;
        (0..self.forms.len()).filter(is_its).map(|form| self.forms.get(form))
    }

    /// What `spelling` is an irregular form of.
    pub(crate) fn irregular(&self, spelling: &str) -> impl Iterator<Item = (usize, PartOfSpeech)> {
        let (mut first, mut end) = (0, self.forms.len());
        while first < end {
            let middle = first.midpoint(end);
            if self.forms.get(middle) < spelling { first = middle + 1 } else { end = middle }
        }
        let equal = (first..self.forms.len()).take_while(move |&it| self.forms.get(it) == spelling);
        equal.map(|form| {
            let part_of_speech = PartOfSpeech::ALL[usize::from(self.form_parts[form])];
            (self.form_headwords[form] as usize - 1, part_of_speech)
        })
    }
}

//! The words that a model knows.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use xxhash_rust::xxh3::xxh3_64;

use crate::LoadError;
use crate::error::require;
use crate::file::{Reader, Strings, Writer};

/// Words with their counts in the corpus. A word's id is its place, commonest first.
#[derive(Debug, Clone)]
pub struct Vocabulary {
    words: Strings,
    counts: Vec<u64>,
    total: u64,
    ids: HashTable<u32>,
}

impl PartialEq for Vocabulary {
    fn eq(&self, other: &Self) -> bool {
        self.words.as_str() == other.words.as_str() && self.counts == other.counts
    }
}

impl Vocabulary {
    /// From distinct words and their counts, commonest first.
    pub fn new<'a>(words: impl IntoIterator<Item = (&'a str, u64)>) -> Result<Self, LoadError> {
        let (text, counts): (String, _) =
            words.into_iter().map(|(word, count)| (format!("{word}\n"), count)).unzip();
        Self::index(Strings::new(text.into())?, counts)
    }

    fn index(words: Strings, counts: Vec<u64>) -> Result<Self, LoadError> {
        require(words.len() > 0, "the vocabulary is empty")?;
        require(words.len() == counts.len(), "there is not one count for each word")?;

        let total = counts.iter().fold(0u64, |total, &count| total.saturating_add(count));
        let mut vocabulary = Self { words, counts, total, ids: HashTable::new() };
        let mut ids = HashTable::with_capacity(vocabulary.len());
        let spelling = |id: &u32| vocabulary.word(*id as usize);
        for id in 0..vocabulary.len() as u32 {
            let word = spelling(&id);
            let entry = ids.entry(hash(word), |id| spelling(id) == word, |id| hash(spelling(id)));
            let is_new = matches!(entry, Entry::Vacant(_));
            require(is_new && !word.is_empty(), "a word is empty or listed twice")?;
            entry.insert(id);
        }
        vocabulary.ids = ids;
        Ok(vocabulary)
    }

    /// The number of words, which is never zero.
    #[expect(clippy::len_without_is_empty, reason = "it cannot be empty")]
    pub fn len(&self) -> usize {
        self.counts.len()
    }

    /// The id of a word as the tokeniser spells it.
    pub fn id(&self, word: &str) -> Option<usize> {
        self.ids.find(hash(word), |&id| self.word(id as usize) == word).map(|&id| id as usize)
    }

    /// The word with an id below [`len`](Self::len).
    pub fn word(&self, id: usize) -> &str {
        self.words.get(id)
    }

    /// How often that word occurs in the corpus.
    pub fn count(&self, id: usize) -> u64 {
        self.counts[id]
    }

    /// p(word), among the words of the vocabulary.
    pub fn probability(&self, id: usize) -> f32 {
        (self.counts[id] as f64 / self.total as f64) as f32
    }

    /// Each word with its count, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (&str, u64)> {
        self.words.as_str().split_terminator('\n').zip(self.counts.iter().copied())
    }

    /// From its tensors in an archive.
    pub fn read(reader: &Reader) -> Result<Self, LoadError> {
        Self::index(
            Strings::new(reader.bytes("vocabulary.words")?)?,
            reader.counts("vocabulary.counts")?,
        )
    }

    /// Adds those to an archive.
    pub fn write(&self, writer: &mut Writer) {
        writer.bytes("vocabulary.words", self.words.as_str().to_owned());
        writer.counts("vocabulary.counts", &self.counts);
    }
}

fn hash(word: &str) -> u64 {
    xxh3_64(word.as_bytes())
}

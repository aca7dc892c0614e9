//! Which frequent words of some texts are used in several meanings, judged on a sample.

use std::ops::Range;

use polyseme_core::Options;
use polyseme_core::ranking::{Best, ranked};
use polyseme_core::vector::dot;
use polyseme_meanings::{Engine, PartOfSpeech};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::document::blocks;
use crate::{Concordance, Document, Group, Layout, Search, forms};

/// The sample is at most this many blocks of about this many bytes: half a million words.
const BLOCKS: usize = 2_000;
const BLOCK_BYTES: usize = 1_500;
/// How many words are judged, each on at most this many blocks and lines of a block.
const CANDIDATES: usize = 250;
const BLOCKS_OF_A_WORD: usize = 40;
const LINES_OF_A_BLOCK: usize = 2;
const LEAST_USES: u64 = 4;
const LEAST_LETTERS: usize = 3;
/// A meaning counts from two lines and this share of the sure ones.
const LEAST_SHARE: f32 = 0.12;
/// Less than this is shades of one meaning.
const LEAST_SPREAD: f32 = 0.04;
/// How much it counts that two meanings differ, if they are of two headwords or word classes, as
/// an increase and to increase, and if they are no nouns, whose shades a dictionary cuts finer.
const OTHER_WORD: f32 = 0.3;
const NO_NOUN: f32 = 0.5;

/// The counts of some texts' words, and a sample of the texts.
#[derive(Debug, Clone, Default)]
pub struct Survey {
    /// By the model's ids.
    counts: Vec<u64>,
    /// The blocks with the lowest hashes, in that order, so that the texts' order plays no part.
    sample: Vec<Block>,
}

#[derive(Debug, Clone)]
struct Block {
    hash: u64,
    layout: Layout,
    text: String,
    words: Vec<u32>,
}

/// A word that some texts use in several meanings.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Ambiguous {
    /// As the model spells it.
    pub word: String,
    /// Its uses in all the texts, in all its forms.
    pub count: u64,
    /// Its main meanings, commonest first.
    pub meanings: Vec<MeaningShare>,
    /// From 0 to 1: how evenly the uses are spread over how unlike meanings.
    pub spread: f32,
}

/// A meaning, and its share of the sampled lines that are not doubtful.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MeaningShare {
    /// Its group's.
    pub label: String,
    /// From 0 to 1.
    pub share: f32,
}

impl Survey {
    /// Takes in a document.
    pub fn add(&mut self, engine: &Engine, document: &Document) {
        self.add_part(engine, document, 0..usize::MAX);
    }

    /// Takes in the blocks that start in some bytes of a document, and returns where they end.
    pub(crate) fn add_part(
        &mut self,
        engine: &Engine,
        document: &Document,
        bytes: Range<usize>,
    ) -> usize {
        let parts = engine.parts();
        self.counts.resize(parts.vocabulary.len(), 0);
        let mut end = bytes.start;
        for text in blocks(&document.text[end..], BLOCK_BYTES) {
            let tokens = parts.tokenise(text);
            let ids = tokens.iter().filter_map(|(_, word)| parts.vocabulary.id(word));
            let words = ids.inspect(|&id| self.counts[id] += 1).map(|id| id as u32).collect();
            let (hash, layout) = (xxh3_64(text.as_bytes()), document.layout);
            self.offer(hash, || Block { hash, layout, text: text.into(), words });
            end += text.len();
            if end >= bytes.end {
                break;
            }
        }
        end
    }

    /// Takes in a survey of other documents by the same model.
    pub fn merge(&mut self, other: Self) {
        self.counts.resize(self.counts.len().max(other.counts.len()), 0);
        self.counts.iter_mut().zip(other.counts).for_each(|(count, more)| *count += more);
        other.sample.into_iter().for_each(|block| self.offer(block.hash, || block));
    }

    fn offer(&mut self, hash: u64, block: impl FnOnce() -> Block) {
        if let Err(place @ ..BLOCKS) = self.sample.binary_search_by_key(&hash, |block| block.hash) {
            self.sample.insert(place, block());
            self.sample.truncate(BLOCKS);
        }
    }

    /// The words that are worth [judging](Self::judge): frequent here, and not everywhere.
    #[cold]
    pub fn candidates(&self, engine: &Engine) -> Vec<String> {
        let parts = engine.parts();
        let mut frequent = Best::new(2 * CANDIDATES);
        for (id, &count) in self.counts.iter().enumerate().take(parts.vocabulary.len()) {
            let letters = parts.vocabulary.word(id).chars().take_while(|it| it.is_alphabetic());
            if count > 1 && !parts.is_stop_word(id) && letters.count() >= LEAST_LETTERS {
                frequent.offer(count as f32 * parts.rarity(Some(id)), parts.vocabulary.word(id));
            }
        }
        let mut words: Vec<String> = Vec::new();
        for (_, form) in frequent.into_ranked() {
            let headword = engine.dictionary_parts().ok().and_then(|dictionary| {
                Some(
                    dictionary
                        .lexicon
                        .spelling(*forms::headwords(engine, dictionary, form).first()?),
                )
            });
            let word = headword.unwrap_or(form);
            if words.len() < CANDIDATES && !words.iter().any(|other| other == word) {
                words.push(word.into());
            }
        }
        words
    }

    /// The word's meanings in the sample, if it has several.
    #[cold]
    pub fn judge(&self, engine: &Engine, word: &str) -> Option<Ambiguous> {
        let search = Search::new(engine, word, false, &Options::default()).ok()?;
        let ids = search.forms.iter().filter_map(|form| engine.parts().vocabulary.id(form));
        let ids: Vec<u32> = ids.map(|id| id as u32).collect();
        let count = ids.iter().filter_map(|&id| self.counts.get(id as usize)).sum();
        if count < LEAST_USES {
            return None;
        }

        let mut concordance = Concordance::new(search);
        let blocks = self.sample.iter().filter(|it| ids.iter().any(|id| it.words.contains(id)));
        let enough = BLOCKS_OF_A_WORD * LINES_OF_A_BLOCK / blocks.clone().count().max(1);
        for block in blocks.take(BLOCKS_OF_A_WORD) {
            let document = Document { layout: block.layout, ..Document::new("", &block.text) };
            let mut found = concordance.search().find(engine, &document);
            found.lines.truncate(enough.max(LINES_OF_A_BLOCK));
            concordance.add(found).ok()?;
        }
        concordance.read(engine, usize::MAX).ok()?;
        let mut groups = concordance.sort(engine, &[]).ok()?.groups;

        // The list is shown unasked, so it names no slur. A dictionary knows too few names.
        let is_name = |group: &Group| group.label.starts_with(char::is_uppercase);
        groups.retain(|group| !(group.doubtful || group.offensive || is_name(group)));
        let sure: usize = groups.iter().map(|group| group.uses.len()).sum();
        let share = |lines: usize| lines as f32 / sure as f32;
        groups.retain(|group| group.uses.len() > 1 && share(group.uses.len()) >= LEAST_SHARE);
        let spread = spread(engine, &concordance.search().forms, &groups, concordance.lines.len());
        let meanings = groups
            .into_iter()
            .map(|group| MeaningShare { share: share(group.uses.len()), label: group.label });
        let meanings: Vec<MeaningShare> = meanings.collect();
        (spread >= LEAST_SPREAD).then(|| Ambiguous { word: word.into(), count, meanings, spread })
    }
}

impl Ambiguous {
    /// The most ambiguous first.
    pub fn ranked(words: impl IntoIterator<Item = Self>) -> Vec<Self> {
        ranked(words, |word| word.spread)
    }
}

/// The mean of (1 − cosine) between the meanings of two `lines`, of which only those in `groups`
/// count. Groups without a dictionary's meaning are taken to be at right angles.
#[cold]
fn spread(engine: &Engine, forms: &[String], groups: &[Group], lines: usize) -> f32 {
    let sense = |group: &Group| {
        let (dictionary, key) = (engine.dictionary_parts().ok()?, group.keys.first()?);
        let mut candidates = forms.iter().flat_map(|it| dictionary.candidates(engine.parts(), it));
        let candidate = candidates.find(|it| it.entry.key == *key)?;
        Some((candidate.headword, dictionary.vectors.get(candidate.entry.concept)))
    };
    let senses: Vec<_> = groups.iter().map(sense).collect();
    let distance = |a: usize, b: usize| {
        let (Some(one), Some(other)) = (&senses[a], &senses[b]) else { return 1.0 };
        let interest = match (groups[a].part_of_speech, groups[b].part_of_speech) {
            (a, b) if a != b || one.0 != other.0 => OTHER_WORD,
            (Some(PartOfSpeech::Noun), _) => 1.0,
            _ => NO_NOUN,
        };
        interest * (1.0 - dot(&one.1, &other.1).max(0.0))
    };
    let share = |group: usize| groups[group].uses.len() as f32 / lines as f32;
    let pairs = (0..groups.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| 2.0 * share(a) * share(b) * distance(a, b)).sum()
}

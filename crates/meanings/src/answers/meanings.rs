//! A word's dictionary meanings: all of them, or how likely each is in a text.

use ndarray::Array1;
use polyseme_core::infer::{Text, equations};
use polyseme_core::ranking::{Best, ranked};
use polyseme_core::vector::{Vector, components, unit};
use polyseme_core::{Method, Options};
use serde::Serialize;

use super::TopicWeight;
use super::analysis::preview;
use crate::engine::Read;
use crate::{Candidate, DictionaryParts, Engine, Error, Members, PartOfSpeech, Usage, by_meaning};

const MOST_CUES: usize = 4;
/// A word is a cue if it raises a meaning's log odds by this much,
const LEAST_CUE: f32 = 0.2;
/// and by this share of what the strongest does.
const LEAST_CUE_SHARE: f32 = 0.2;
/// A meaning less likely than this has no cues.
const LEAST_PROBABILITY: f32 = 0.01;
/// A meaning is worded by its commonest entry, unless another is this many times as likely.
const HEAD_START: f32 = 1.5;
const NEIGHBOURS: usize = 8;
/// A meaning lives in the topics of this many of its nearest words,
const TOPIC_WITNESSES: usize = 20;
/// as far as they have this weight.
const LEAST_TOPIC_WEIGHT: f32 = 0.1;

/// What a word can mean.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Meanings {
    /// As the model spells it.
    pub word: String,
    /// Likeliest first; empty for a word that the dictionary lacks.
    pub meanings: Vec<Meaning>,
    /// The probability that the text says enough to tell. A bare word has none.
    pub clue: Option<f32>,
    /// Whether that is too little, so that the first meaning is only a guess.
    pub open: bool,
}

/// One meaning of a word.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Meaning {
    /// The dictionary's own ids of the senses that are merged here, likeliest first.
    pub keys: Vec<String>,
    /// The word as the dictionary lists it.
    pub lemma: String,
    /// Its word class.
    pub part_of_speech: PartOfSpeech,
    /// The lemma, and related ones: `crane: wading bird`.
    pub label: String,
    /// Of the commonest of those senses, or of one that is clearly likelier, if the definitions are loaded.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub definition: Option<String>,
    /// A use of the word in this meaning, if the definitions have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub example: Option<String>,
    /// In this text; for a bare word, its `share`.
    pub probability: f32,
    /// Of the word's uses, by the dictionary's counts.
    pub share: f32,
    /// The words that pointed here, strongest first.
    pub cues: Vec<Cue>,
    /// Whether the dictionary marks it as a slur, obscene or disparaging.
    pub offensive: bool,
    /// The first four components of its vector.
    pub preview: Vec<f32>,
    /// For a bare word, the nearest words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub neighbours: Option<Vec<String>>,
    /// For a bare word, the topics in which those live, heaviest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub topics: Option<Vec<TopicWeight>>,
}

/// A word that speaks for a meaning.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Cue {
    /// Its place in the text, in bytes.
    #[serde(skip)]
    pub span: std::ops::Range<usize>,
    /// Its start in UTF-16 code units, as JavaScript counts.
    pub start: usize,
    /// Its end in UTF-16 code units.
    pub end: usize,
    /// How far the meaning's log odds would fall without it.
    pub weight: f32,
}

impl Engine {
    /// The meanings of the word that a text marks as `[[word]]`, likeliest first, or those of a
    /// bare word, commonest first.
    pub fn meanings(&self, word_or_text: &str, options: &Options) -> Result<Meanings, Error> {
        let dictionary = self.dictionary_parts()?;
        let options = Options { method: Some(Method::Meanings), ..options.clone() };
        let Read { reading, usage } = self.read(word_or_text, &options)?;
        match usage {
            Some(usage) => Ok(self.meanings_in_text(&reading.text, &usage)),
            None => self.meanings_of_word(dictionary, &reading.text),
        }
    }

    /// The dictionary's words that a word could be a form of, by its spelling alone: `stared` gives
    /// `stare` and `star`. Its [`meanings`](Self::meanings) are of some of these.
    pub fn headwords(&self, word: &str) -> Result<Vec<&str>, Error> {
        let dictionary = self.dictionary_parts()?;
        let found = dictionary.possible_headwords(&self.spelling(word)?);
        Ok(found.into_iter().map(|headword| dictionary.lexicon.spelling(headword)).collect())
    }

    /// The key of a word's commonest sense, which is the baseline for naming its meaning.
    pub fn commonest_key(&self, word: &str) -> Result<Option<String>, Error> {
        let candidates = self.dictionary_parts()?.candidates(self.parts(), &self.spelling(word)?);
        Ok(candidates.into_iter().next().map(|candidate| candidate.entry.key))
    }

    fn spelling(&self, word: &str) -> Result<String, Error> {
        let text = Text::unmarked(self.model(), word)?;
        Ok(text.spelling(&text.only_word()?))
    }

    pub(super) fn meanings_in_text(&self, text: &Text, usage: &Usage) -> Meanings {
        let Usage { dictionary, target, case, opinion } = usage;
        let (candidates, probabilities) = (usage.candidates(), usage.probabilities());
        let without = opinion.without_each_word(case);
        let meanings = usage.meanings().into_iter().map(|members| {
            let (mut meaning, _) = self.describe(dictionary, candidates, &members, probabilities);
            if members.probability >= LEAST_PROBABILITY {
                let support = |(position, without): &(usize, Array1<f32>)| {
                    (members.log_odds(probabilities) - members.log_odds(without), *position)
                };
                meaning.cues = cues(text, without.iter().map(support));
            }
            meaning
        });
        let calibration = &dictionary.header.calibration;
        let signals = (!candidates.is_empty()).then(|| usage.clue_signals());
        Meanings {
            word: text.spelling(target),
            meanings: meanings.collect(),
            clue: signals.map(|signals| calibration.clue(&signals)),
            open: signals.is_some_and(|signals| calibration.leaves_open(&signals)),
        }
    }

    fn meanings_of_word(
        &self,
        dictionary: &DictionaryParts,
        text: &Text,
    ) -> Result<Meanings, Error> {
        let (model, word) = (self.model(), text.spelling(&text.only_word()?));
        let candidates = dictionary.candidates(self.parts(), &word);
        let shares = shares(&candidates);
        let itself: Vec<_> = text.words.iter().flat_map(|piece| model.forms(piece)).collect();
        let meanings = by_meaning(&candidates, &shares).into_iter().map(|members| {
            let (meaning, vector) = self.describe(dictionary, &candidates, &members, &shares);
            let nearest = model.nearest_words(&vector, &itself, TOPIC_WITNESSES);
            let neighbours = model.spell(&nearest[..nearest.len().min(NEIGHBOURS)]);
            Meaning {
                neighbours: Some(neighbours),
                topics: Some(self.topics_of(&nearest)),
                ..meaning
            }
        });
        Ok(Meanings { meanings: meanings.collect(), word, clue: None, open: false })
    }

    /// A meaning without its cues, and its unit vector.
    pub fn describe(
        &self,
        dictionary: &DictionaryParts,
        candidates: &[Candidate],
        members: &Members,
        probabilities: &Array1<f32>,
    ) -> (Meaning, Vector) {
        let entries = || members.candidates.iter().map(|&index| &candidates[index].entry);
        let lead = |&index: &usize| {
            probabilities[index] * if index == members.candidates[0] { HEAD_START } else { 1.0 }
        };
        let shown = members.candidates.iter().copied().max_by(|a, b| lead(a).total_cmp(&lead(b)));
        let shown = &candidates[shown.unwrap_or_default()];
        let head = &shown.entry;
        let concept = dictionary.lexicon.concept(head.concept);
        let vectors: Vec<Vector> = entries().map(|it| dictionary.vectors.get(it.concept)).collect();
        let weights = members.candidates.iter().map(|&index| probabilities[index]);
        let terms = weights.clone().zip(vectors.iter().map(components));
        let vector = unit(&equations::word_in_context(vectors[0].len(), terms));
        let keys = ranked(weights.zip(entries()), |&(probability, _)| probability);

        let definitions = self.definitions();
        let mut examples = [head]
            .into_iter()
            .chain(entries())
            .flat_map(|it| definitions.into_iter().flat_map(|all| all.examples(it.concept)));
        let stem = stem(dictionary.lexicon.spelling(shown.headword));
        let has_word = |example: &&str| example.to_lowercase().contains(stem);
        let meaning = Meaning {
            keys: keys.into_iter().map(|(_, entry)| entry.key.clone()).collect(),
            lemma: head.lemma.into(),
            part_of_speech: concept.part_of_speech,
            label: label(head.lemma, concept.related),
            definition: definitions.and_then(|all| all.definition(head.concept)).map(String::from),
            example: examples.find(has_word).map(String::from),
            probability: members.probability,
            share: members.sum(&shares(candidates)),
            cues: Vec::new(),
            offensive: concept.offensive,
            preview: preview(&vector),
            neighbours: None,
            topics: None,
        };
        (meaning, vector)
    }

    /// The mean of p(topic | word) over some words.
    fn topics_of(&self, words: &[usize]) -> Vec<TopicWeight> {
        let Some(table) = &self.parts().topics else { return Vec::new() };
        let mut weights = vec![0.0; table.count()];
        for cells in words.iter().map(|&word| table.counts().row(word)) {
            let total =
                cells.clone().map(|cell| cell.count as f32).sum::<f32>() * words.len() as f32;
            cells.for_each(|cell| weights[cell.id] += cell.count as f32 / total);
        }
        let topics =
            weights.into_iter().enumerate().map(|(topic, weight)| TopicWeight { topic, weight });
        ranked(topics.filter(|topic| topic.weight >= LEAST_TOPIC_WEIGHT), |topic| topic.weight)
    }
}

/// The lemma, and the first of the `related` ones that is not itself.
fn label(lemma: &str, related: &str) -> String {
    let is_other = |other: &&str| !other.is_empty() && !other.eq_ignore_ascii_case(lemma);
    related.split('\t').find(is_other).map_or(lemma.into(), |other| format!("{lemma}: {other}"))
}

fn shares(candidates: &[Candidate]) -> Array1<f32> {
    let uses = Array1::from_iter(candidates.iter().map(Candidate::uses));
    &uses / uses.sum()
}

/// What a headword shares with its regular forms: all but its last letter, unless it is short.
fn stem(headword: &str) -> &str {
    let last = headword.char_indices().skip(3).last();
    &headword[..last.map_or(headword.len(), |(start, _)| start)]
}

/// The strongest of the words at some positions, each with its support.
fn cues(text: &Text, support: impl Iterator<Item = (f32, usize)>) -> Vec<Cue> {
    let mut strongest = Best::new(MOST_CUES);
    support.for_each(|(weight, position)| strongest.offer(weight, position));
    let mut least = LEAST_CUE;
    let strong = strongest.into_ranked().filter(|&(weight, _)| {
        least = least.max(LEAST_CUE_SHARE * weight);
        weight >= least
    });
    let cue = |(weight, position): (f32, usize)| {
        let span = text.words[position].span.clone();
        let [start, end] =
            [span.start, span.end].map(|it| text.source[..it].encode_utf16().count());
        Cue { span, start, end, weight }
    };
    strong.map(cue).collect()
}

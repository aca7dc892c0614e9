//! What the scorer learns from: words in texts, each with its right entry among its candidates.

use std::collections::HashMap;
use std::ops::Range;

use ndarray::Array2;
use polyseme_core::Options;
use polyseme_core::infer::Reading;
use polyseme_meanings::scorer::{Evidence, SLOTS, Slot, feature};
use polyseme_meanings::{Candidate, DictionaryParts};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::source::Synset;
use crate::words::{Vector, Words};
use crate::{Excluded, TaggedText};

/// Tagged text is mostly a few senses of a few words, so only this many of each are kept.
const MOST_OF_A_SENSE: usize = 25;
/// A glossary's examples are all that there is of its meanings.
const GLOSSARY_REPEATS: usize = 3;

/// The number of [`Choice::quirks`].
pub(crate) const QUIRKS: usize = 3;

/// One word in one text.
#[derive(Clone)]
pub(crate) struct Use {
    pub(crate) window: [Slot; SLOTS],
    pub(crate) nearby: Vector,
    /// A row for each choice.
    pub(crate) features: Array2<f32>,
    pub(crate) choices: Vec<Choice>,
}

/// A candidate, reduced to what scoring it needs.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) concept: usize,
    pub(crate) kind: u8,
    pub(crate) inflection: usize,
    pub(crate) is_right: bool,
    /// Added to its score in training alone. For a tagged use it is ln of the share of its sense's
    /// tags that were kept, which leaves a scorer for text in which none is left out.
    pub(crate) offset: f32,
    /// What is true of a dictionary's examples and of no other text: they show only the senses
    /// that have examples, and rare ones as often as common ones. These get weights of their own,
    /// which are then thrown away.
    pub(crate) quirks: [f32; QUIRKS],
}

impl Choice {
    /// A wrong one, with nothing added.
    pub(crate) fn of(dictionary: &DictionaryParts, candidate: &Candidate) -> Self {
        let (concept, inflection) = (candidate.entry.concept, candidate.inflection);
        let kind = dictionary.lexicon.concept(concept).kind;
        Self { concept, kind, inflection, is_right: false, offset: 0.0, quirks: [0.0; QUIRKS] }
    }
}

/// A word's candidates, and what its text says of them.
type Heard<'a> = (Vec<Candidate<'a>>, Evidence);

pub(crate) struct Collector<'a> {
    pub(crate) words: &'a Words<'a>,
    pub(crate) dictionary: &'a DictionaryParts,
    /// Of each concept.
    pub(crate) synsets: &'a [&'a Synset],
    pub(crate) excluded: &'a Excluded,
}

impl Collector<'_> {
    /// A use for each example in which a form of one of its synset's lemmas stands.
    pub(crate) fn of_examples(&self) -> Vec<Use> {
        let of_concept = |(concept, synset): (usize, &&Synset)| {
            let examples = synset.examples.iter().filter(|example| !self.excluded.has(example));
            let repeats = if synset.is_from_glossary { GLOSSARY_REPEATS } else { 1 };
            let uses = examples.filter_map(|example| self.of_example(concept, example));
            uses.flat_map(|it| vec![it; repeats]).collect::<Vec<_>>()
        };
        self.synsets.par_iter().enumerate().flat_map_iter(of_concept).collect()
    }

    fn of_example(&self, concept: usize, example: &str) -> Option<Use> {
        let is_right = |candidate: &Candidate| candidate.entry.concept == concept;
        let candidates = |word: &str| self.dictionary.candidates(self.words.model.parts(), word);
        let mut words = self.words.cut(example).into_iter();
        let (span, _) = words.find(|(_, word)| candidates(word).iter().any(is_right))?;
        let evidence = self.evidence(example, &[span]).pop()??;
        self.reduce(evidence, is_right, |choice, features| {
            let has_examples = !self.synsets[choice.concept].examples.is_empty();
            choice.quirks =
                [has_examples.into(), features[feature::PRIOR], features[feature::RANK]];
        })
    }

    /// A use for each tag of one word, up to a limit for each sense.
    pub(crate) fn of_tagged(&self, texts: &[TaggedText], seed: u64) -> Vec<Use> {
        let mut tags_of: HashMap<&str, Vec<(usize, usize)>> = HashMap::new();
        for (index, it) in texts.iter().enumerate().filter(|(_, it)| !self.excluded.has(&it.text)) {
            let is_one_word = |span: &Range<usize>| !it.text[span.clone()].contains(' ');
            for (tag, (_, keys)) in it.tags.iter().enumerate().filter(|(_, it)| is_one_word(&it.0))
            {
                keys.first()
                    .into_iter()
                    .for_each(|key| tags_of.entry(key).or_default().push((index, tag)));
            }
        }
        let mut kept = vec![Vec::new(); texts.len()];
        for (key, tags) in &mut tags_of {
            let stream = xxhash_rust::xxh3::xxh3_64_with_seed(key.as_bytes(), seed);
            tags.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(stream));
            tags.iter().take(MOST_OF_A_SENSE).for_each(|&(text, tag)| kept[text].push(tag));
        }

        let of_text = |(text, mut tags): (&TaggedText, Vec<usize>)| {
            tags.sort_unstable();
            let spans: Vec<_> = tags.iter().map(|&tag| text.tags[tag].0.clone()).collect();
            let uses = self.evidence(&text.text, &spans).into_iter().zip(tags);
            let uses = uses.filter_map(|(evidence, tag)| {
                let is_right =
                    |candidate: &Candidate| text.tags[tag].1.contains(&candidate.entry.key);
                let (candidates, mut evidence) = evidence?;
                let mut thinnings = Vec::new();
                for (row, candidate) in candidates.iter().enumerate() {
                    let tags = tags_of.get(&*candidate.entry.key).map_or(0, Vec::len);
                    thinnings.push((MOST_OF_A_SENSE as f32 / tags as f32).min(1.0).ln());
                    if is_right(candidate) {
                        evidence.features[(row, feature::PRIOR)] += without_this_use(candidate);
                    }
                }
                let mut thinnings = thinnings.into_iter();
                self.reduce((candidates, evidence), is_right, |it, _| {
                    it.offset = thinnings.next().unwrap_or(0.0)
                })
            });
            uses.collect::<Vec<_>>()
        };
        texts
            .par_iter()
            .zip(kept)
            .filter(|(_, tags)| !tags.is_empty())
            .flat_map_iter(of_text)
            .collect()
    }

    /// A text that the model refuses, for its length or its brackets, teaches nothing.
    fn evidence(&self, text: &str, spans: &[Range<usize>]) -> Vec<Option<Heard<'_>>> {
        let options = Options::default();
        let Ok(reading) = Reading::new(self.words.model, text, &options) else { return Vec::new() };
        let hear = |span| {
            let target = reading.text.target_in(span)?;
            let case = self.dictionary.case(&reading, &target);
            let evidence = Evidence::new(&reading, &target, &case);
            Some((case.candidates, evidence))
        };
        spans.iter().map(hear).collect()
    }

    /// `None` unless there is both a right and a wrong candidate.
    fn reduce(
        &self,
        (candidates, evidence): Heard,
        is_right: impl Fn(&Candidate) -> bool,
        mut finish: impl FnMut(&mut Choice, ndarray::ArrayView1<f32>),
    ) -> Option<Use> {
        let Evidence { features, window, nearby, .. } = evidence;
        let choices = candidates.iter().zip(features.rows()).map(|(candidate, features)| {
            let mut choice =
                Choice { is_right: is_right(candidate), ..Choice::of(self.dictionary, candidate) };
            finish(&mut choice, features);
            choice
        });
        let choices: Vec<Choice> = choices.collect();
        let right = choices.iter().filter(|choice| choice.is_right).count();
        (1..choices.len()).contains(&right).then_some(Use {
            window: window.slots,
            nearby,
            features,
            choices,
        })
    }
}

/// A wordnet's counts come from the tagged text itself. What taking one off does to ln prior:
/// without that, a sense that was seen once would seem sure to be seen again.
fn without_this_use(candidate: &Candidate) -> f32 {
    let unseen = 1.0 / f32::from(candidate.entry.rank);
    let count = candidate.entry.count;
    ((count.saturating_sub(1) as f32 + unseen) / (count as f32 + unseen)).ln()
}

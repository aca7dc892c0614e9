//! Uses made from plain text: a word is hidden, and its entries must be told from other words'.
//!
//! No one has said which entry the word has, so all are right, each by its share. As the other
//! words are drawn like the hidden one, a score comes to be ln p(entry | text) / p(entry): just
//! what a word's prior must be multiplied by.

use ndarray::Array2;
use polyseme_core::Model;
use polyseme_meanings::DictionaryParts;
use polyseme_meanings::scorer::{NearbySum, SLOTS, Slot, Window, feature};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use xxhash_rust::xxh3::Xxh3;

use crate::network::Tables;
use crate::uses::{Choice, Use};
use crate::words::{Vector, Words};

/// A word stands for this many of its entries, the commonest.
const ENTRIES: usize = 3;
/// How many other words it is told from.
const RIVALS: usize = 12;
/// A word commoner than this is hidden less often, by the square root of the ratio.
const COMMON: f32 = 2e-5;

/// Text with no tags, from which a network learns what to expect between words.
#[derive(Debug, Clone)]
pub struct PlainText {
    /// The [`Slot::row`] of each word and pause, with an edge on both sides of each sentence.
    rows: Vec<u32>,
}

impl Default for PlainText {
    fn default() -> Self {
        Self { rows: vec![Slot::Edge.row() as u32] }
    }
}

impl PlainText {
    /// More words and pauses than these are of no use.
    pub const ENOUGH: usize = 60_000_000;

    /// Adds a document, as `model` reads it.
    pub fn add(&mut self, model: &Model, document: &str) {
        let parts = model.parts();
        let mut push = |slot: Slot| self.rows.push(slot.row() as u32);
        for line in document.lines() {
            let mut end = 0;
            for (span, word) in parts.tokenise(line) {
                Slot::between(&line[end..span.start]).into_iter().for_each(&mut push);
                push(parts.vocabulary.id(&word).map_or(Slot::Unknown, Slot::Word));
                end = span.end;
            }
            push(Slot::Edge);
        }
    }

    /// Whether it has [`ENOUGH`](Self::ENOUGH).
    pub fn is_full(&self) -> bool {
        self.rows.len() >= Self::ENOUGH
    }

    fn slot(&self, place: usize) -> Slot {
        Slot::in_row(self.rows[place] as usize)
    }
}

pub(crate) struct Cloze<'a> {
    words: &'a Words<'a>,
    text: &'a PlainText,
    /// The entries of each word of the vocabulary.
    choices: Vec<Vec<Choice>>,
    /// The place and the id of each word that may be hidden.
    targets: Vec<(u32, u32)>,
}

impl<'a> Cloze<'a> {
    /// `None` if the text has no word to hide.
    pub(crate) fn new(
        words: &'a Words,
        dictionary: &DictionaryParts,
        text: &'a PlainText,
        seed: u64,
    ) -> Option<Self> {
        let model = words.model.parts();
        let choices =
            model.vocabulary.iter().map(|(word, _)| {
                let candidates = dictionary.candidates(model, word);
                let commonest = || candidates.iter().take(ENTRIES);
                let total: f32 = commonest().map(|it| it.prior).sum();
                Vec::from_iter(commonest().map(|it| Choice {
                    offset: (it.prior / total).ln(),
                    ..Choice::of(dictionary, it)
                }))
            });
        let choices: Vec<Vec<Choice>> = choices.collect();

        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let target = |place: u32| match text.slot(place as usize) {
            Slot::Word(id)
                if choices.get(id).is_some_and(|it| !it.is_empty()) && !words.is_stop_word(id) =>
            {
                let chance = (COMMON / model.vocabulary.probability(id)).sqrt();
                (random.random::<f32>() < chance).then_some((place, id as u32))
            }
            _ => None,
        };
        let targets: Vec<_> = (0..=u32::MAX).take(text.rows.len()).filter_map(target).collect();
        (!targets.is_empty()).then_some(Self { words, text, choices, targets })
    }

    /// How many words may be hidden.
    pub(crate) fn len(&self) -> usize {
        self.targets.len()
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        let mut hash = Xxh3::new();
        self.text.rows.iter().for_each(|row| hash.update(&row.to_le_bytes()));
        hash.digest()
    }

    pub(crate) fn draw(&self, tables: Tables, random: &mut impl Rng) -> Use {
        let mut draw = || self.targets[random.random_range(0..self.len())];
        let (place, hidden) = draw();
        let right = self.choices[hidden as usize].iter().map(|&it| Choice { is_right: true, ..it });
        let wrong = (0..RIVALS).flat_map(|_| &self.choices[draw().1 as usize]).copied();
        let choices: Vec<Choice> = right.chain(wrong).collect();

        let (window, nearby) = self.surroundings(place as usize);
        let mut features = Array2::zeros((choices.len(), feature::COUNT));
        for (row, choice) in choices.iter().enumerate() {
            features[(row, feature::NEARBY)] = nearby.dot(&tables.concepts.row(choice.concept));
        }
        Use { window, nearby, features, choices }
    }

    /// The window and the weighted sum of the nearby words, as inference has them in a lone sentence.
    fn surroundings(&self, place: usize) -> ([Slot; SLOTS], Vector) {
        let outward = |side: isize| {
            let slots = (1..).map(move |far| self.text.slot(place.wrapping_add_signed(side * far)));
            slots.take_while(|&slot| slot != Slot::Edge)
        };
        let mut nearby = NearbySum::new(self.words.dim());
        for side in [-1, 1] {
            let words = outward(side).filter(|&slot| slot != Slot::Pause);
            for (slot, distance) in words.zip(1..=NearbySum::REACH) {
                if let Slot::Word(id) = slot
                    && slot != self.text.slot(place)
                {
                    let weight = NearbySum::weight(self.words.rarity(id), distance);
                    nearby.add(weight, &self.words.direction(id));
                }
            }
        }
        let [mut left, mut right] = [-1, 1].map(|side| outward(side).map(|slot| (slot, None)));
        let hidden = (Slot::Edge, None);
        (Window::new(hidden, [&mut left, &mut right]).slots, nearby.finish())
    }
}

//! A word and those next to it, in order. A bag of words cannot tell "a book" from "to book".

use polyseme_core::infer::{Target, Text};

/// How many slots there are on each side of the word.
const REACH: usize = 3;
/// The word's own slot.
pub const CENTRE: usize = REACH;
/// The length of a window.
pub const SLOTS: usize = 2 * REACH + 1;

const SENTENCE_ENDS: [char; 4] = ['.', '?', '!', ';'];
const PAUSES: [char; 6] = [',', ':', '(', ')', '—', '–'];

/// What stands at one place of a window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// Nothing: the sentence has ended.
    Edge,
    /// A comma or the like.
    Pause,
    /// A word that the model lacks.
    Unknown,
    /// A word, by its id.
    Word(usize),
}

impl Slot {
    /// What the punctuation between two words amounts to.
    pub fn between(gap: &str) -> Option<Self> {
        let pause = gap.contains(PAUSES).then_some(Self::Pause);
        gap.contains(SENTENCE_ENDS).then_some(Self::Edge).or(pause)
    }

    /// The slot that has this [`row`](Self::row).
    pub fn in_row(row: usize) -> Self {
        [Self::Edge, Self::Pause, Self::Unknown]
            .get(row)
            .copied()
            .unwrap_or_else(|| Self::Word(row - 3))
    }

    /// Its row among those that a scorer learns, which only the commonest words have.
    pub fn row(self) -> usize {
        match self {
            Self::Edge => 0,
            Self::Pause => 1,
            Self::Unknown => 2,
            Self::Word(id) => 3 + id,
        }
    }
}

/// A word amid those next to it.
#[derive(Debug, Clone, Copy)]
pub struct Window {
    /// From left to right.
    pub slots: [Slot; SLOTS],
    /// The position in the text of each slot's word.
    pub(super) positions: [Option<usize>; SLOTS],
}

/// What stands at a place, and its position if it is a word of a text.
type Place = (Slot, Option<usize>);

impl Window {
    /// From its centre, and what is met on going outward to the left and to the right.
    pub fn new(centre: Place, sides: [&mut dyn Iterator<Item = Place>; 2]) -> Self {
        let mut places = [(Slot::Edge, None); SLOTS];
        places[CENTRE] = centre;
        for (side, step) in sides.into_iter().zip([-1, 1]) {
            let in_sentence = side.take_while(|&(slot, _)| slot != Slot::Edge);
            for (distance, place) in (1..=REACH as isize).zip(in_sentence) {
                places[CENTRE.wrapping_add_signed(step * distance)] = place;
            }
        }
        Self { slots: places.map(|it| it.0), positions: places.map(|it| it.1) }
    }

    pub(super) fn around(text: &Text, target: &Target) -> Self {
        let word = |at: usize| (text.words[at].id.map_or(Slot::Unknown, Slot::Word), Some(at));
        let past_gap = |(before_gap, next): (usize, usize)| {
            let gap = Slot::between(text.gap_after(before_gap));
            gap.map(|slot| (slot, None)).into_iter().chain([word(next)])
        };
        let mut left = (0..target.first()).rev().map(|at| (at, at)).flat_map(past_gap);
        let mut right =
            (target.last()..text.words.len() - 1).map(|at| (at, at + 1)).flat_map(past_gap);
        Self::new(word(target.last()), [&mut left, &mut right])
    }

    pub(super) fn begins_sentence(&self) -> bool {
        self.slots[CENTRE - 1] == Slot::Edge
    }
}

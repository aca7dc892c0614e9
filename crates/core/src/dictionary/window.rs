//! A word and those next to it, in order. A bag of words cannot tell "a book" from "to book".

use std::ops::Range;

use crate::infer::Text;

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

pub(super) struct Window {
    pub(super) slots: [Slot; SLOTS],
    /// The place in the text of each slot's word.
    pub(super) positions: [Option<usize>; SLOTS],
}

impl Window {
    pub(super) fn around(text: &Text, pieces: &Range<usize>) -> Self {
        let mut window = Self { slots: [Slot::Edge; SLOTS], positions: [None; SLOTS] };
        window.put(text, CENTRE, pieces.end - 1);
        window.fill(text, (0..CENTRE).rev(), (0..pieces.start).rev().map(|word| (word, word)));
        window.fill(text, CENTRE + 1..SLOTS, (pieces.end..text.words.len()).map(|it| (it - 1, it)));
        window
    }

    /// Goes outward from the centre. Each word comes with the one whose following gap leads to it.
    fn fill(
        &mut self,
        text: &Text,
        mut slots: impl Iterator<Item = usize>,
        words: impl Iterator<Item = (usize, usize)>,
    ) -> Option<()> {
        for (before_gap, word) in words {
            match Slot::between(text.gap_after(before_gap)) {
                Some(Slot::Edge) => break,
                Some(pause) => self.slots[slots.next()?] = pause,
                None => {}
            }
            self.put(text, slots.next()?, word);
        }
        None
    }

    fn put(&mut self, text: &Text, slot: usize, position: usize) {
        self.slots[slot] = text.words[position].id.map_or(Slot::Unknown, Slot::Word);
        self.positions[slot] = Some(position);
    }

    pub(super) fn begins_sentence(&self) -> bool {
        self.slots[CENTRE - 1] == Slot::Edge
    }
}

//! What two uses of a word are compared by.

use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use crate::dictionary::{Slot, Usage};
use crate::infer::Reading;
use crate::vector::{Vector, unit};

/// A unit vector's components are stored in steps of one over this.
const STEPS: f32 = 300.0;

#[derive(Debug, Clone)]
pub(super) struct Profile {
    /// Two unit vectors, at a byte a component: the direction of the nearby words, and what the
    /// dictionary's network expects in this place or, without one, the word's own vector.
    views: [Box<[i8]>; 2],
    /// What stands just before the word, and just after it.
    pub(super) sides: [Side; 2],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Side {
    Punctuation(Slot),
    /// These two are known by a hash of their spelling.
    StopWord(u64),
    Word(u64),
}

impl Side {
    /// What is met on going from one word to the `next`, on either side of it.
    fn between(reading: &Reading, word: usize, next: Option<usize>) -> Self {
        let text = &reading.text;
        let Some(next) = next.filter(|&next| next < text.words.len()) else {
            return Self::Punctuation(Slot::Edge);
        };
        let hash = xxh3_64(text.words[next].spelling.as_bytes());
        match Slot::between(text.gap_after(word.min(next))) {
            Some(punctuation) => Self::Punctuation(punctuation),
            None if text.words[next].is_stop_word(reading.model.parts()) => Self::StopWord(hash),
            None => Self::Word(hash),
        }
    }
}

impl Profile {
    pub(super) fn of(reading: &Reading, usage: Option<&Usage>, pieces: &Range<usize>) -> Self {
        let nothing = || Vector::zeros(reading.model.parts().words.dim());
        let views = match usage {
            Some(usage) => [usage.nearby().clone(), usage.expectation()],
            None => match reading.marked(Reading::mixed) {
                Some(word) => [reading.near(pieces.start), word],
                None => [nothing(), nothing()],
            },
        };
        let packed =
            |view: &Vector| unit(view).iter().map(|it| (it * STEPS).round() as i8).collect();
        Self {
            views: [packed(&views[0]), packed(&views[1])],
            sides: [
                Side::between(reading, pieces.start, pieces.start.checked_sub(1)),
                Side::between(reading, pieces.end.saturating_sub(1), Some(pieces.end)),
            ],
        }
    }

    pub(super) fn view(&self, which: usize) -> Vector {
        unpacked(&self.views[which])
    }

    /// Both views, end to end, at unit length.
    pub(super) fn whole(&self) -> Vector {
        unit(&unpacked(&self.views.concat()))
    }
}

fn unpacked(steps: &[i8]) -> Vector {
    steps.iter().map(|&step| f32::from(step) * (1.0 / STEPS)).collect::<Vec<_>>().into()
}

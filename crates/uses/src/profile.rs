//! What two uses of a word are compared by.

use polyseme_core::infer::Reading;
use polyseme_core::vector::{Vector, unit};
use polyseme_meanings::scorer::{Opinion, Slot};
use xxhash_rust::xxh3::xxh3_64;

/// A unit vector's components are stored in steps of one over this.
const STEPS: f32 = 300.0;

#[derive(Debug, Clone)]
pub(crate) struct Profile {
    /// Two unit vectors, at a byte a component: the scorer's view of the surroundings or, without
    /// one, the direction of the nearby words and the word's own vector.
    views: [Box<[i8]>; 2],
    /// What stands just before the word, and just after it.
    pub(crate) sides: [Side; 2],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Side {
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
    pub(crate) fn of(reading: &Reading, opinion: Option<&dyn Opinion>) -> Self {
        let Some((target, word)) = reading.text.target.as_ref().zip(reading.marked(Reading::mixed))
        else {
            let nothing = || vec![0; reading.model.parts().words.dim()].into();
            return Self {
                views: [nothing(), nothing()],
                sides: [Side::Punctuation(Slot::Edge); 2],
            };
        };
        let (first, last) = (target.first(), target.last());
        let views = opinion.map_or_else(|| [reading.near(first), word], Opinion::surroundings);
        Self {
            views: views
                .map(|view| unit(&view).iter().map(|it| (it * STEPS).round() as i8).collect()),
            sides: [
                Side::between(reading, first, first.checked_sub(1)),
                Side::between(reading, last, Some(last + 1)),
            ],
        }
    }

    pub(crate) fn view(&self, which: usize) -> Vector {
        unpacked(&self.views[which])
    }

    /// Both views, end to end, at unit length.
    pub(crate) fn whole(&self) -> Vector {
        unit(&unpacked(&self.views.concat()))
    }
}

fn unpacked(steps: &[i8]) -> Vector {
    steps.iter().map(|&step| f32::from(step) * (1.0 / STEPS)).collect::<Vec<_>>().into()
}

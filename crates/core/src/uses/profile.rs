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
    /// Hashes of what stands just before the word and just after it.
    pub(super) sides: [u64; 2],
}

impl Profile {
    pub(super) fn of(reading: &Reading, usage: Option<&Usage>, pieces: &Range<usize>) -> Self {
        let text = &reading.text;
        let nothing = || Vector::zeros(reading.model.parts().words.dim());
        let views = match usage {
            Some(usage) => [usage.nearby().clone(), usage.expectation()],
            None => match reading.marked(Reading::mixed) {
                Some(word) => [reading.near(pieces.start), word],
                None => [nothing(), nothing()],
            },
        };
        let side = |gap: Option<usize>, word: usize| match gap
            .map_or(Some(Slot::Edge), |gap| Slot::between(text.gap_after(gap)))
        {
            Some(punctuation) => punctuation.row() as u64,
            None => xxh3_64(text.words[word].spelling.as_bytes()),
        };
        let inner = |word: Option<usize>| word.filter(|word| word + 1 < text.words.len());
        let [before, last] = [pieces.start, pieces.end].map(|end| inner(end.checked_sub(1)));
        let packed =
            |view: &Vector| unit(view).iter().map(|it| (it * STEPS).round() as i8).collect();
        Self {
            views: [packed(&views[0]), packed(&views[1])],
            sides: [side(before, before.unwrap_or(0)), side(last, pieces.end)],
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

//! The rows of a tensor that have not arrived, and a note of each attempt to read one.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

const HERE: u8 = 0;
const LACKING: u8 = 1;
const MISSED: u8 = 2;

/// The state of each row. A whole file's tensors have none, which is the default.
#[derive(Debug, Clone, Default)]
pub struct Gaps(Option<Arc<[AtomicU8]>>);

impl Gaps {
    /// From whether each row has arrived.
    pub fn new(is_here: &[bool]) -> Self {
        let state = |&is_here| AtomicU8::new(if is_here { HERE } else { LACKING });
        Self(is_here.contains(&false).then(|| is_here.iter().map(state).collect()))
    }

    /// Whatever reads a row calls this. It says whether the row is there, and not a blank.
    #[inline]
    pub fn read(&self, row: usize) -> bool {
        self.0.as_ref().is_none_or(|states| read(states, row))
    }

    /// The blanks that have been read since this was last called.
    pub fn take_missed(&self) -> impl Iterator<Item = usize> {
        let missed = self.states().iter().enumerate().filter(|it| it.1.load(Relaxed) == MISSED);
        missed.map(|(row, state)| {
            state.store(LACKING, Relaxed);
            row
        })
    }

    fn states(&self) -> &[AtomicU8] {
        self.0.as_deref().unwrap_or_default()
    }
}

#[cold]
fn read(states: &[AtomicU8], row: usize) -> bool {
    let blank = states.get(row).filter(|state| state.load(Relaxed) != HERE);
    blank.inspect(|state| state.store(MISSED, Relaxed)).is_none()
}

impl PartialEq for Gaps {
    fn eq(&self, other: &Self) -> bool {
        let is_here = |state: &AtomicU8| state.load(Relaxed) == HERE;
        self.states().iter().map(is_here).eq(other.states().iter().map(is_here))
    }
}

impl Eq for Gaps {}

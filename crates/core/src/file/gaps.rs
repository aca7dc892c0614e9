//! The rows of a tensor that have not arrived, and a note of each attempt to read one.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// For each piece, whether something that it holds was read.
pub(crate) type Missed = Arc<[AtomicBool]>;

/// Where a row is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Here,
    Piece(u16),
    /// In one of the pieces that hold such rows.
    Elsewhere,
}

/// A whole file's tensors have none, which is the default.
#[derive(Debug, Clone, Default)]
pub(crate) struct Gaps(Option<Arc<Rows>>);

#[derive(Debug)]
struct Rows {
    places: Vec<Place>,
    pieces: Range<usize>,
    missed: Missed,
}

impl Gaps {
    /// From each row's place, and the pieces that hold such rows.
    pub(crate) fn new(places: Vec<Place>, pieces: Range<usize>, missed: Missed) -> Self {
        let is_whole = places.iter().all(|&place| place == Place::Here);
        Self((!is_whole).then(|| Arc::new(Rows { places, pieces, missed })))
    }

    /// Whatever reads a row calls this. It says whether the row is there, and not a blank.
    #[inline]
    pub(crate) fn read(&self, row: usize) -> bool {
        self.0.as_ref().is_none_or(|rows| rows.read(row))
    }
}

impl Rows {
    #[cold]
    fn read(&self, row: usize) -> bool {
        match self.places.get(row) {
            Some(Place::Here) => return true,
            Some(&Place::Piece(piece)) => self.miss(piece.into()..usize::from(piece) + 1),
            _ => self.miss(self.pieces.clone()),
        }
        false
    }

    fn miss(&self, pieces: Range<usize>) {
        self.missed[pieces].iter().for_each(|piece| piece.store(true, Relaxed));
    }
}

impl PartialEq for Gaps {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(|rows| &rows.places) == other.0.as_ref().map(|rows| &rows.places)
    }
}

impl Eq for Gaps {}

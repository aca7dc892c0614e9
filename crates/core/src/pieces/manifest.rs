//! What the head says of the files, and of the other pieces.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::columns::Axis;
use crate::error::require;
use crate::file::{Place, Reader, Writer};
use crate::{LoadError, limits};

pub(super) const VERSION: u32 = 1;
const NAME: &str = "pieces";

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Manifest {
    pub(super) version: u32,
    /// The checksum and the length of each file that was cut.
    pub(super) model: (u64, usize),
    pub(super) dictionary: Option<(u64, usize)>,
    /// These two describe the model, and would otherwise take all its words to find.
    pub(super) senses: usize,
    pub(super) labels: Vec<String>,
    /// The number of rows along each [`Axis`].
    pub(super) rows: [usize; 3],
    /// How many pieces hold words. They follow the head, and those of headwords follow them.
    pub(super) word_pieces: usize,
    /// Of each piece after the head.
    pub(super) checksums: Vec<u64>,
}

impl Manifest {
    /// With the head.
    pub(super) fn pieces(&self) -> usize {
        1 + self.checksums.len()
    }

    pub(super) fn pieces_of(&self, axis: Axis) -> Range<usize> {
        match axis {
            Axis::Words => 1..1 + self.word_pieces,
            Axis::Headwords | Axis::Concepts => 1 + self.word_pieces..self.pieces(),
        }
    }

    /// Where a row is that the head lacks.
    ///
    /// Words are dealt out like cards. Common words have the most senses, so pieces of words that
    /// are about equally common would make the likeliest pieces the largest. Headwords stay in
    /// their order, which keeps those that one form could belong to together. A concept goes with
    /// every headword that has it.
    pub(super) fn place(&self, axis: Axis, row: usize) -> Place {
        let pieces = self.pieces_of(axis);
        let nth = match axis {
            _ if pieces.is_empty() => return Place::Here,
            Axis::Words => row % pieces.len(),
            Axis::Headwords => {
                (row as u64 * pieces.len() as u64 / self.rows[axis as usize] as u64) as usize
            }
            Axis::Concepts => return Place::Elsewhere,
        };
        Place::Piece((pieces.start + nth) as u16)
    }

    pub(super) fn read(head: &Reader) -> Result<Self, LoadError> {
        let manifest: Self = serde_json::from_slice(&head.bytes(NAME)?).map_err(malformed)?;
        if manifest.version > VERSION {
            return Err(LoadError::TooNew(manifest.version));
        }
        // Each row has a line of text in the head or in the definitions.
        let fits = manifest.rows.iter().all(|&rows| rows <= limits::INFLATED_BYTES)
            && manifest.word_pieces < manifest.pieces()
            && manifest.pieces() <= u16::MAX.into();
        require(fits, "the list of pieces has too many rows or pieces").map(|()| manifest)
    }

    pub(super) fn write(&self, head: &mut Writer) -> Result<(), LoadError> {
        serde_json::to_vec(self).map(|json| head.bytes(NAME, json)).map_err(malformed)
    }
}

fn malformed(error: serde_json::Error) -> LoadError {
    LoadError::Malformed(format!("the list of pieces: {error}"))
}

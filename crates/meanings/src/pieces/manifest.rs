//! What the head says of the files, and of the other pieces.

use polyseme_core::file::{Identity, Reader, Writer};
use polyseme_core::{LoadError, limits, require};
use serde::{Deserialize, Serialize};

const NAME: &str = "pieces";

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Manifest {
    /// Of each file that was cut.
    pub(super) model: Identity,
    pub(super) dictionary: Option<Identity>,
    /// These two describe the model, and would otherwise take all its words to find.
    pub(super) senses: usize,
    pub(super) labels: Vec<String>,
    /// The number of rows along each axis.
    pub(super) rows: [usize; 3],
    /// Of each piece after the head.
    pub(super) checksums: Vec<u64>,
}

impl Manifest {
    /// With the head.
    pub(super) fn pieces(&self) -> usize {
        1 + self.checksums.len()
    }

    pub(super) fn read(head: &Reader) -> Result<Self, LoadError> {
        let manifest: Self = serde_json::from_slice(&head.bytes(NAME)?).map_err(malformed)?;
        // Each row has a line of text in the head or in the definitions.
        let fits = manifest.rows.iter().all(|&rows| rows <= limits::INFLATED_BYTES);
        require(fits, "the list of pieces has too many rows").map(|()| manifest)
    }

    pub(super) fn write(&self, head: &mut Writer) -> Result<(), LoadError> {
        serde_json::to_vec(self).map(|json| head.bytes(NAME, json)).map_err(malformed)
    }
}

fn malformed(error: serde_json::Error) -> LoadError {
    LoadError::Malformed(format!("the list of pieces: {error}"))
}

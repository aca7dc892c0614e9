//! Holds a document to [`MAX_EXPANDED_BYTES`].

use crate::{Fault, MAX_EXPANDED_BYTES};

/// The bytes that a document may still expand to.
pub struct Budget(usize);

impl Budget {
    pub fn new() -> Self {
        Self(MAX_EXPANDED_BYTES)
    }

    /// As much as is worth reading: one byte more than can be spent.
    pub fn horizon(&self) -> u64 {
        self.0 as u64 + 1
    }

    pub fn spend(&mut self, bytes: usize) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(bytes).ok_or(Fault::ExpandsTooFar)?;
        Ok(())
    }
}

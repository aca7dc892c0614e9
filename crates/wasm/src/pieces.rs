//! A model that arrives in pieces.

use polyseme_meanings::pieces;
use wasm_bindgen::prelude::*;

use crate::{Failure, Model};

/// The rows that a question lacked.
#[wasm_bindgen]
pub struct Missed(pieces::Missed);

/// The pieces that have arrived.
#[wasm_bindgen]
pub struct Assembly(pieces::Assembly);

#[wasm_bindgen]
impl Assembly {
    /// From the head.
    #[wasm_bindgen(constructor)]
    pub fn new(head: &[u8]) -> Result<Assembly, Failure> {
        Ok(Self(pieces::Assembly::new(head)?))
    }

    /// The number of pieces, with the head.
    pub fn pieces(&self) -> usize {
        self.0.pieces()
    }

    /// Validates a piece, and keeps it.
    pub fn add(&mut self, number: usize, piece: &[u8]) -> Result<(), Failure> {
        Ok(self.0.add(number, piece)?)
    }

    /// A model of the pieces so far.
    pub fn model(&mut self) -> Result<Model, Failure> {
        Ok(self.0.engine()?.into())
    }

    /// The rows that the latest model has lacked since this was last called.
    #[wasm_bindgen(js_name = takeMissed)]
    pub fn take_missed(&self) -> Option<Missed> {
        self.0.take_missed().map(Missed)
    }

    /// Whether all of those have arrived by now.
    pub fn has(&self, missed: &Missed) -> bool {
        self.0.has(&missed.0)
    }

    /// Whether every row has.
    #[wasm_bindgen(js_name = isWhole)]
    pub fn is_whole(&self) -> bool {
        self.0.is_whole()
    }
}

//! A model that arrives in pieces, and the cutting of one, which the site's build calls.

use js_sys::{Array, Uint8Array};
use polyseme_core::pieces;
use wasm_bindgen::prelude::*;

use crate::{Failure, Model};

/// The pieces of a model's files, with the head first, and not yet compressed.
#[wasm_bindgen(js_name = cutIntoPieces)]
pub fn cut_into_pieces(
    model: &[u8],
    dictionary: Option<Vec<u8>>,
    definitions: Option<Vec<u8>>,
) -> Result<Array, Failure> {
    let pieces = pieces::cut(model, dictionary.as_deref(), definitions.as_deref(), None)?;
    Ok(pieces.iter().map(|piece| Uint8Array::from(&piece[..])).collect())
}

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
        Ok(self.0.model()?.into())
    }

    /// The pieces that the latest model has lacked since this was last called.
    #[wasm_bindgen(js_name = takeMissed)]
    pub fn take_missed(&self) -> Vec<usize> {
        self.0.take_missed()
    }
}

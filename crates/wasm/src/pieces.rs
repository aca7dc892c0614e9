//! A model that arrives in pieces, and the cutting of one, which the site's build calls.

use js_sys::{Array, Uint8Array};
use polyseme_core::pieces;
use wasm_bindgen::prelude::*;

use crate::{Failure, Model};

/// The pieces of a model's files, with the head first, and not yet compressed. `sample` is text
/// with the words that readers type.
#[wasm_bindgen(js_name = cutIntoPieces)]
pub fn cut_into_pieces(
    model: &[u8],
    dictionary: Option<Vec<u8>>,
    definitions: Option<Vec<u8>>,
    sample: &str,
) -> Result<Array, Failure> {
    let expected = pieces::Expected { opening: None, sample };
    let pieces = pieces::cut(model, dictionary.as_deref(), definitions.as_deref(), expected)?;
    Ok(pieces.iter().map(|piece| Uint8Array::from(&piece[..])).collect())
}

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
        Ok(self.0.model()?.into())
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

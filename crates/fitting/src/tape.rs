//! Backpropagation: each operation is noted as it is done, and the notes are then read backwards.

use std::cell::RefCell;
use std::rc::Rc;

use ndarray::{ArcArray2, Array2, ArrayRef2};

/// Numbers that are shared, and not copied, until they change.
pub type Matrix = ArcArray2<f32>;

/// Given which input is meant and the loss's slopes for the result, adds to those for that input.
type PassBack = Box<dyn Fn(usize, &Array2<f32>, &mut Array2<f32>)>;

struct Note {
    shape: (usize, usize),
    /// The note of each input that depends on a weight.
    inputs: Vec<Option<usize>>,
    pass_back: PassBack,
}

type Notes = Rc<RefCell<Vec<Note>>>;

/// A matrix that remembers how it depends on the weights of a [`Tape`].
///
/// One that is made with `from` is a constant, and nothing is noted of arithmetic on constants. As
/// in ndarray, an operation panics if the shapes do not fit.
#[derive(Clone)]
pub struct Tensor {
    /// Row by row, with no gaps.
    value: Matrix,
    note: Option<(Notes, usize)>,
}

impl From<Matrix> for Tensor {
    fn from(value: Matrix) -> Self {
        let is_in_order = value.is_standard_layout();
        let value = if is_in_order { value } else { value.as_standard_layout().to_shared() };
        Self { value, note: None }
    }
}

impl From<Array2<f32>> for Tensor {
    fn from(value: Array2<f32>) -> Self {
        value.into_shared().into()
    }
}

impl Tensor {
    /// Its numbers.
    pub fn value(&self) -> &Matrix {
        &self.value
    }

    /// The result of an operation on `inputs`, all of one tape or constant.
    pub(crate) fn derived(value: impl Into<Self>, inputs: &[&Self], pass_back: PassBack) -> Self {
        let mut result: Self = value.into();
        if let Some((notes, _)) = inputs.iter().find_map(|input| input.note.as_ref()) {
            let inputs = inputs.iter().map(|input| input.place()).collect();
            result.note_in(notes, inputs, pass_back);
        }
        result
    }

    fn note_in(&mut self, notes: &Notes, inputs: Vec<Option<usize>>, pass_back: PassBack) {
        self.note = Some((notes.clone(), notes.borrow().len()));
        notes.borrow_mut().push(Note { shape: self.value.dim(), inputs, pass_back });
    }

    fn place(&self) -> Option<usize> {
        self.note.as_ref().map(|&(_, place)| place)
    }
}

/// The record of one computation of a loss.
pub struct Tape {
    /// The first are those of the weights.
    notes: Notes,
    weights: usize,
}

impl Tape {
    /// A tape, and the `weights` as tensors from which to compute the loss.
    pub fn new(weights: &[Matrix]) -> (Self, Vec<Tensor>) {
        let tape = Self { notes: Notes::default(), weights: weights.len() };
        let mut tensors: Vec<Tensor> = weights.iter().cloned().map(Tensor::from).collect();
        for tensor in &mut tensors {
            tensor.note_in(&tape.notes, Vec::new(), Box::new(|_, _, _| ()));
        }
        (tape, tensors)
    }

    /// The slope of the sum of `loss`'s numbers, for each number of each of the weights.
    pub fn gradient(self, loss: Tensor) -> Vec<Array2<f32>> {
        let mut notes = self.notes.take();
        let mut slopes: Vec<Option<Array2<f32>>> = vec![None; notes.len()];
        if let Some(place) = loss.place() {
            slopes[place] = Some(Array2::ones(loss.value.dim()));
        }
        while notes.len() > self.weights {
            let (Some(note), Some(Some(above))) = (notes.pop(), slopes.pop()) else { continue };
            for (input, place) in note.inputs.into_iter().enumerate() {
                let Some(place) = place else { continue };
                let below = slopes[place].get_or_insert_with(|| Array2::zeros(notes[place].shape));
                (note.pass_back)(input, &above, below);
            }
        }
        let weights = slopes.into_iter().zip(notes);
        weights.map(|(slopes, note)| slopes.unwrap_or_else(|| Array2::zeros(note.shape))).collect()
    }
}

/// Of a tensor's value or of slopes, which are kept row by row.
pub(crate) fn numbers(matrix: &ArrayRef2<f32>) -> &[f32] {
    matrix.as_slice().unwrap_or_default()
}

pub(crate) fn numbers_mut(matrix: &mut ArrayRef2<f32>) -> &mut [f32] {
    matrix.as_slice_mut().unwrap_or_default()
}

//! Operations that cut tensors, join them and sum them, each with its slope.

use std::iter::zip;
use std::ops::Range;

use ndarray::{Array2, Axis};

use crate::tape::{Tensor, numbers, numbers_mut};

impl Tensor {
    /// These rows.
    pub fn rows(&self, range: Range<usize>) -> Self {
        self.part(Axis(0), range)
    }

    /// These columns.
    pub fn columns(&self, range: Range<usize>) -> Self {
        self.part(Axis(1), range)
    }

    fn part(&self, axis: Axis, range: Range<usize>) -> Self {
        if range == (0..self.value().len_of(axis)) {
            return self.clone();
        }
        let part = self.value().slice_axis(axis, range.clone().into()).to_owned();
        let pass_back = move |_, above: &Array2<f32>, below: &mut Array2<f32>| {
            below.slice_axis_mut(axis, range.clone().into()).scaled_add(1.0, above);
        };
        Self::derived(part, &[self], Box::new(pass_back))
    }

    /// The row of each of these numbers, or zeros for a number past the last.
    pub fn look_up(&self, rows: Vec<usize>) -> Self {
        let (known, columns) = self.value().dim();
        let mut found = Array2::zeros((rows.len(), columns));
        let moves: Vec<_> = rows.into_iter().enumerate().filter(|&(_, row)| row < known).collect();
        moves.iter().for_each(|&(to, from)| found.row_mut(to).assign(&self.value().row(from)));
        let pass_back = move |_, above: &Array2<f32>, below: &mut Array2<f32>| {
            moves
                .iter()
                .for_each(|&(to, from)| below.row_mut(from).scaled_add(1.0, &above.row(to)));
        };
        Self::derived(found, &[self], Box::new(pass_back))
    }

    /// At least one part: each under the last for axis 0, and side by side for axis 1.
    pub fn joined(axis: Axis, parts: &[&Self]) -> Self {
        let ranges = consecutive(parts.iter().map(|part| part.value().len_of(axis)));
        let mut shape = parts[0].value().raw_dim();
        shape[axis.index()] = ranges.iter().map(Range::len).sum();
        let mut whole = Array2::zeros(shape);
        for (part, range) in zip(parts, &ranges) {
            whole.slice_axis_mut(axis, range.clone().into()).assign(part.value());
        }
        let pass_back = move |part: usize, above: &Array2<f32>, below: &mut Array2<f32>| {
            below.scaled_add(1.0, &above.slice_axis(axis, ranges[part].clone().into()));
        };
        Self::derived(whole, parts, Box::new(pass_back))
    }

    /// The same numbers in the same order, as rows of another length.
    pub fn reshaped(&self, shape: (usize, usize)) -> Self {
        let value = self.value().clone().into_shape_with_order(shape).expect("as many numbers");
        let pass_back = |_, above: &Array2<f32>, below: &mut Array2<f32>| {
            zip(numbers_mut(below), numbers(above)).for_each(|(below, above)| *below += above);
        };
        Self::derived(value, &[self], Box::new(pass_back))
    }

    /// A row, a column or a number, as often as fills `shape`.
    pub(crate) fn repeated(&self, shape: (usize, usize)) -> Self {
        if shape == self.value().dim() {
            return self.clone();
        }
        let mut filled = Array2::zeros(shape);
        filled.assign(self.value());
        let pass_back = |_, above: &Array2<f32>, below: &mut Array2<f32>| match below.dim() {
            (1, 1) => *below += above.sum(),
            (1, _) => below.row_mut(0).scaled_add(1.0, &above.sum_axis(Axis(0))),
            _ => below.column_mut(0).scaled_add(1.0, &above.sum_axis(Axis(1))),
        };
        Self::derived(filled, &[self], Box::new(pass_back))
    }

    /// A column with the sum of each row.
    pub fn row_sums(&self) -> Self {
        let sums = self.value().sum_axis(Axis(1)).insert_axis(Axis(1));
        Self::derived(sums, &[self], Box::new(|_, above, below| below.scaled_add(1.0, above)))
    }

    /// Of all its numbers.
    pub fn sum(&self) -> Self {
        self.reshaped((1, self.value().len())).row_sums()
    }

    /// Of all its numbers.
    pub fn mean(&self) -> Self {
        self.sum().scaled(1.0 / self.value().len() as f32, 0.0)
    }

    /// A column with ln Σ e^x for each run of its numbers. The runs have these lengths.
    pub fn log_sum_exp(&self, lengths: &[usize]) -> Self {
        let (runs, mut shares) = (consecutive(lengths.iter().copied()), self.value().to_owned());
        let sums = Array2::from_shape_fn((runs.len(), 1), |(run, _)| {
            softmax(&mut numbers_mut(&mut shares)[runs[run].clone()])
        });
        let pass_back = move |_, above: &Array2<f32>, below: &mut Array2<f32>| {
            let (below, shares) = (numbers_mut(below), numbers(&shares));
            for (run, above) in zip(&runs, above) {
                run.clone().for_each(|at| below[at] += above * shares[at]);
            }
        };
        Self::derived(sums, &[self], Box::new(pass_back))
    }
}

/// Turns each x into e^x / Σ e^x, and gives ln Σ e^x.
fn softmax(values: &mut [f32]) -> f32 {
    let highest = values.iter().copied().fold(f32::MIN, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - highest).exp());
    let sum: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= sum);
    highest + sum.ln()
}

/// Ranges of these lengths, end to end from 0.
fn consecutive(lengths: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let next = |end: &mut usize, length| {
        *end += length;
        Some(*end - length..*end)
    };
    lengths.scan(0, next).collect()
}

//! p(group | line), for every line.

use ndarray::aview1;
use polyseme_core::vector::{heaviest, reciprocal};

/// A row for each line, with a number for each of at least one group.
#[derive(Debug, Clone)]
pub(crate) struct Beliefs {
    values: Vec<f32>,
    groups: usize,
}

impl Beliefs {
    pub(crate) fn zeros(lines: usize, groups: usize) -> Self {
        Self { values: vec![0.0; lines * groups], groups }
    }

    pub(crate) fn row(&self, line: usize) -> &[f32] {
        &self.values[line * self.groups..][..self.groups]
    }

    pub(crate) fn row_mut(&mut self, line: usize) -> &mut [f32] {
        &mut self.values[line * self.groups..][..self.groups]
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.values.chunks_exact_mut(self.groups)
    }

    /// Of some rows.
    pub(crate) fn sum(&self, lines: impl Iterator<Item = usize>) -> Vec<f32> {
        let mut sums = vec![0.0; self.groups];
        for line in lines {
            sums.iter_mut().zip(self.row(line)).for_each(|(sum, belief)| *sum += belief);
        }
        sums
    }

    /// With each group's share given to its heir, among as many groups as there are `heirs`.
    pub(crate) fn inherited(&self, heirs: &[usize]) -> Self {
        let mut merged = Self::zeros(self.values.len() / self.groups, heirs.len());
        for (line, row) in merged.rows_mut().enumerate() {
            self.row(line).iter().zip(heirs).for_each(|(belief, &heir)| row[heir] += belief);
        }
        merged
    }

    /// A line's likeliest group.
    pub(crate) fn likeliest(&self, line: usize) -> usize {
        heaviest(&aview1(self.row(line)))
    }
}

/// Scales a row to sum to 1, unless it is all zero.
pub(crate) fn normalise(row: &mut [f32]) {
    let scale = reciprocal(row.iter().sum());
    row.iter_mut().for_each(|belief| *belief *= scale);
}

//! Adam (Kingma and Ba 2015), with the weights' decay kept apart (Loshchilov and Hutter 2019).

use std::iter::zip;

use ndarray::Array2;

use crate::tape::{Matrix, Tensor, numbers, numbers_mut};

const MOMENTUM: f32 = 0.9;

/// How a matrix of weights moves in one step.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    /// About the most that a weight moves.
    pub rate: f32,
    /// A weight also loses rate · decay of itself.
    pub decay: f32,
}

/// Weights, and the running means of their slopes and of the squares of those.
pub struct Adam {
    weights: Vec<Matrix>,
    means: Vec<Matrix>,
    squares: Vec<Matrix>,
    memory: f32,
}

impl Adam {
    /// `memory` is the share of the mean squares that each step keeps: β₂ in the paper.
    pub fn new(weights: Vec<Matrix>, memory: f32) -> Self {
        let zeros = || weights.iter().map(|it| Matrix::zeros(it.dim())).collect();
        let in_order = weights.iter().map(|it| Tensor::from(it.clone()).value().clone());
        Self { weights: in_order.collect(), means: zeros(), squares: zeros(), memory }
    }

    /// As they are now.
    pub fn weights(&self) -> &[Matrix] {
        &self.weights
    }

    /// All that a checkpoint must save and restore.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let matrices = [&mut self.weights, &mut self.means, &mut self.squares];
        matrices.into_iter().flatten().flat_map(|matrix| numbers_mut(matrix))
    }

    /// Takes step number `step`, counted from 1. `pace` is given the index of each matrix.
    pub fn step(&mut self, gradient: &[Array2<f32>], step: usize, pace: impl Fn(usize) -> Pace) {
        for (matrix, slopes) in gradient.iter().enumerate() {
            self.follow(matrix, numbers(&slopes.as_standard_layout()), step, pace(matrix));
        }
    }

    fn follow(&mut self, matrix: usize, slopes: &[f32], step: usize, Pace { rate, decay }: Pace) {
        let memory = self.memory;
        let [mean_gain, square_gain] =
            [MOMENTUM, memory].map(|it| 1.0 / (1.0 - it.powf(step as f32)));
        let [weights, means, squares] = [&mut self.weights, &mut self.means, &mut self.squares]
            .map(|matrices| numbers_mut(&mut matrices[matrix]));
        for ((weight, slope), (mean, square)) in zip(zip(weights, slopes), zip(means, squares)) {
            *mean = flushed(MOMENTUM * *mean + (1.0 - MOMENTUM) * slope);
            *square = flushed(memory * *square + (1.0 - memory) * slope * slope);
            let stride = *mean * mean_gain / ((*square * square_gain).sqrt() + 1e-8);
            *weight -= rate * (stride + decay * *weight);
        }
    }
}

/// The means of an idle unit would fade into subnormal numbers, which are slow.
fn flushed(mean: f32) -> f32 {
    if mean.abs() < 1e-30 { 0.0 } else { mean }
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn the_first_step_is_the_rate_whatever_the_slope_and_the_weights_decay_apart_from_it() {
        let mut adam = Adam::new(vec![array![[1.0, 1.0, 1.0]].into(); 2], 0.999);
        let pace = |matrix| Pace { rate: 0.25, decay: matrix as f32 };
        adam.step(&vec![array![[100.0, -0.01, 0.0]]; 2], 1, pace);
        let found = adam.weights().iter().flatten();
        for (found, expected) in zip(found, [0.75, 1.25, 1.0, 0.5, 1.0, 0.75]) {
            assert!((found - expected).abs() < 1e-4, "{found}, not {expected}");
        }
    }
}

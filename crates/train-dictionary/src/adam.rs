//! AdamW (Loshchilov and Hutter 2019).

use crate::network::Weights;

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// The few linear weights must go much further than the network's, and do not decay.
const LINEAR_HASTE: f32 = 5.0;

#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub(crate) rate: f32,
    pub(crate) decay: f32,
}

/// The weights, and the running means of their slopes and of the squares of those.
pub(crate) struct Adam([Weights; 3]);

impl Adam {
    pub(crate) fn new(weights: Weights) -> Self {
        let zeros = weights.zeroed();
        Self([weights, zeros.clone(), zeros])
    }

    pub(crate) fn weights(&self) -> &Weights {
        &self.0[0]
    }

    /// All that a checkpoint holds.
    pub(crate) fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.0.iter_mut().flat_map(Weights::arrays).flatten()
    }

    /// `step` counts from 1.
    pub(crate) fn step(&mut self, mut gradient: Weights, step: usize, pace: Pace) {
        let [weights, means, squares] = self.0.each_mut().map(Weights::arrays);
        let [mean_gain, square_gain] =
            [MOMENTUM, MEMORY].map(|it| 1.0 / (1.0 - it.powf(step as f32)));
        let arrays = weights.into_iter().zip(means).zip(squares).zip(gradient.arrays());
        for (index, (((weights, means), squares), slopes)) in arrays.enumerate() {
            let linear = Pace { rate: pace.rate * LINEAR_HASTE, decay: 0.0 };
            let Pace { rate, decay } = if index < Weights::LINEAR { linear } else { pace };
            for (((weight, mean), square), slope) in
                weights.iter_mut().zip(means).zip(squares).zip(slopes)
            {
                *mean = flushed(MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope);
                *square = flushed(MEMORY * *square + (1.0 - MEMORY) * *slope * *slope);
                let stride = *mean * mean_gain / ((*square * square_gain).sqrt() + 1e-8);
                *weight -= rate * (stride + decay * *weight);
            }
        }
    }
}

/// The means of an idle unit would fade into subnormal numbers, which are slow.
fn flushed(mean: f32) -> f32 {
    if mean.abs() < 1e-30 { 0.0 } else { mean }
}

//! Adam (Kingma and Ba 2015). candle's own keeps its moments private, so it cannot resume.

use candle_core::backprop::GradStore;
use candle_core::{Result, Tensor, Var};

const MEAN_DECAY: f64 = 0.9;
const SQUARE_DECAY: f64 = 0.99;

/// Running means of each weight's gradient, and of its square.
pub(crate) struct Adam {
    pub(crate) means: Vec<Tensor>,
    pub(crate) squares: Vec<Tensor>,
}

impl Adam {
    pub(crate) fn new(weights: &[Var]) -> Result<Self> {
        let zeros: Vec<Tensor> = weights.iter().map(|it| it.zeros_like()).collect::<Result<_>>()?;
        Ok(Self { means: zeros.clone(), squares: zeros })
    }

    /// Takes step number `step`, counted from 1.
    pub(crate) fn update(
        &mut self,
        weights: &[Var],
        gradients: &GradStore,
        rate: f64,
        step: usize,
    ) -> Result<()> {
        let filled = |decay: f64| 1.0 - decay.powf(step as f64);
        let rate = rate * filled(SQUARE_DECAY).sqrt() / filled(MEAN_DECAY);
        for ((weight, mean), square) in weights.iter().zip(&mut self.means).zip(&mut self.squares) {
            let Some(gradient) = gradients.get(weight).map(Tensor::detach) else { continue };
            *mean = ((&*mean * MEAN_DECAY)? + (&gradient * (1.0 - MEAN_DECAY))?)?;
            *square = ((&*square * SQUARE_DECAY)? + (gradient.sqr()? * (1.0 - SQUARE_DECAY))?)?;
            let change = ((&*mean * rate)? / (square.sqrt()? + 1e-8)?)?;
            weight.set(&(weight.detach() - change)?)?;
        }
        Ok(())
    }
}

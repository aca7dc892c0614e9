//! tanh and the logistic function, each as one node of the graph.
//!
//! candle's core has no sigmoid, and its tanh takes several times as long as an exponential.

use candle_core::{CpuStorage, CustomOp1, Layout, Result, Shape, Tensor, bail};

#[derive(Clone, Copy)]
pub(crate) enum Activation {
    Sigmoid,
    Tanh,
}

impl Activation {
    pub(crate) fn of(self, tensor: &Tensor) -> Result<Tensor> {
        tensor.contiguous()?.apply_op1(self)
    }
}

impl CustomOp1 for Activation {
    fn name(&self) -> &'static str {
        "activation"
    }

    fn cpu_fwd(&self, storage: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let Some((start, end)) = layout.contiguous_offsets() else {
            bail!("an activation needs a contiguous tensor")
        };
        let values = storage.as_slice::<f32>()?[start..end].iter();
        let values = match self {
            Self::Sigmoid => values.map(|x| 1.0 / (1.0 + (-x).exp())).collect(),
            Self::Tanh => values.map(|x| 2.0 / (1.0 + (-2.0 * x).exp()) - 1.0).collect(),
        };
        Ok((CpuStorage::F32(values), layout.shape().clone()))
    }

    fn bwd(&self, _: &Tensor, result: &Tensor, gradient: &Tensor) -> Result<Option<Tensor>> {
        let y = result.detach();
        let slope = match self {
            Self::Sigmoid => (&y - y.sqr()?)?,
            Self::Tanh => (1.0 - y.sqr()?)?,
        };
        (gradient * slope).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use candle_core::{Device, Var};

    use super::*;

    #[test]
    fn each_slope_matches_a_finite_difference() -> Result<()> {
        let x = Var::new(&[-3.0f32, -0.5, 0.0, 0.7, 2.0], &Device::Cpu)?;
        for activation in [Activation::Sigmoid, Activation::Tanh] {
            let gradients = activation.of(&x)?.sum_all()?.backward()?;
            let at = |shift| activation.of(&x.affine(1.0, shift)?);
            let measured = ((at(0.01)? - at(-0.01)?)? / 0.02)?;
            let error = (gradients.get(&x).unwrap() - measured)?.abs()?.max_all()?;
            assert!(error.to_scalar::<f32>()? < 1e-3);
        }
        Ok(())
    }
}

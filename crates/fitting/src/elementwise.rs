//! Operations on each number of a tensor, each with its slope.

use std::borrow::Borrow;
use std::iter::zip;
use std::ops::{Add, Div, Mul, Sub};

use ndarray::Array2;

use crate::tape::{Matrix, Tensor, numbers, numbers_mut};

impl Tensor {
    /// scale · x + shift
    pub fn scaled(&self, scale: f32, shift: f32) -> Self {
        self.map(move |x| scale * x + shift, move |_, _| scale)
    }

    /// 1 / (1 + e^−x)
    pub fn sigmoid(&self) -> Self {
        self.map(|x| 1.0 / (1.0 + (-x).exp()), |_, y| y - y * y)
    }

    /// By one exponential, which takes a fraction of the time of [`f32::tanh`].
    pub fn tanh(&self) -> Self {
        self.map(|x| 2.0 / (1.0 + (-2.0 * x).exp()) - 1.0, |_, y| 1.0 - y * y)
    }

    /// max(x, 0)
    pub fn relu(&self) -> Self {
        self.map(|x| x.max(0.0), |x, _| f32::from(x > 0.0))
    }

    /// |x|
    pub fn abs(&self) -> Self {
        self.map(f32::abs, |x, _| x.signum())
    }

    /// √x
    pub fn sqrt(&self) -> Self {
        self.map(f32::sqrt, |_, y| 0.5 / y)
    }

    /// The greater of each two numbers.
    pub fn max(&self, other: &Self) -> Self {
        self.combine(other, f32::max, |a, b| f32::from(a >= b), |a, b| f32::from(a < b))
    }

    /// `slope` is given x, and y = f(x).
    fn map(&self, f: impl Fn(f32) -> f32, slope: impl Fn(f32, f32) -> f32 + 'static) -> Self {
        let x = self.value().clone();
        let y = x.mapv(f).into_shared();
        let result = y.clone();
        let pass_back = move |_, above: &_, below: &mut _| chain(above, below, [&x, &y], &slope);
        Self::derived(result, &[self], Box::new(pass_back))
    }

    /// A row, a column or a number on the right is repeated to fit.
    fn combine(
        &self,
        other: &Self,
        f: impl Fn(f32, f32) -> f32,
        left_slope: impl Fn(f32, f32) -> f32 + 'static,
        right_slope: impl Fn(f32, f32) -> f32 + 'static,
    ) -> Self {
        let other = other.repeated(self.value().dim());
        let (a, b) = (self.value().clone(), other.value().clone());
        let mut result = a.to_owned();
        zip(numbers_mut(&mut result), numbers(&b)).for_each(|(a, &b)| *a = f(*a, b));
        let pass_back = move |input, above: &_, below: &mut _| match input {
            0 => chain(above, below, [&a, &b], &left_slope),
            _ => chain(above, below, [&a, &b], &right_slope),
        };
        Self::derived(result, &[self, &other], Box::new(pass_back))
    }
}

/// The chain rule: below += above · slope(a, b)
fn chain(
    above: &Array2<f32>,
    below: &mut Array2<f32>,
    [a, b]: [&Matrix; 2],
    slope: impl Fn(f32, f32) -> f32,
) {
    let slopes = zip(numbers_mut(below), numbers(above));
    for ((below, above), (&a, &b)) in zip(slopes, zip(numbers(a), numbers(b))) {
        *below += above * slope(a, b);
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $left_slope:expr, $right_slope:expr) => {
        impl<Right: Borrow<Tensor>> $trait<Right> for &Tensor {
            type Output = Tensor;

            fn $method(self, right: Right) -> Tensor {
                self.combine(right.borrow(), <f32 as $trait>::$method, $left_slope, $right_slope)
            }
        }

        impl<Right: Borrow<Tensor>> $trait<Right> for Tensor {
            type Output = Tensor;

            fn $method(self, right: Right) -> Tensor {
                (&self).$method(right)
            }
        }
    };
}

operator!(Add, add, |_, _| 1.0, |_, _| 1.0);
operator!(Sub, sub, |_, _| 1.0, |_, _| -1.0);
operator!(Mul, mul, |_, b| b, |a, _| a);
operator!(Div, div, |_, b| 1.0 / b, |a, b| -a / b / b);

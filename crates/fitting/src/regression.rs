//! Logistic regression, for any number of classes.
//!
//! ```text
//! p(class | x) = softmax(x · weights + biases)        loss = −Σ ln p(label | x)
//! ```

use ndarray::{Array1, Array2, Axis};

/// A regression, or the gradient of one.
#[derive(Debug, Clone)]
pub struct Regression {
    /// A row for each input, and a column for each class.
    pub weights: Array2<f32>,
    /// One for each class.
    pub biases: Array1<f32>,
}

impl Regression {
    /// One to which all classes are equally likely.
    pub fn zeros(inputs: usize, classes: usize) -> Self {
        Self { weights: Array2::zeros((inputs, classes)), biases: Array1::zeros(classes) }
    }

    /// For each row of `cases`, the probability of each class.
    pub fn probabilities(&self, cases: &Array2<f32>) -> Array2<f32> {
        let mut logits = cases.dot(&self.weights) + &self.biases;
        for mut row in logits.outer_iter_mut() {
            let highest = row.fold(f32::MIN, |highest, &logit| highest.max(logit));
            row.mapv_inplace(|logit| (logit - highest).exp());
            row /= row.sum();
        }
        logits
    }

    /// The slopes of the loss. A label of 2.3 is 70% class 2 and 30% class 3 (Tai, Socher and
    /// Manning 2015), so that a rating can be learnt too.
    pub fn gradient(&self, cases: &Array2<f32>, labels: &[f32]) -> Self {
        let mut errors = self.probabilities(cases);
        for (mut error, label) in errors.outer_iter_mut().zip(labels) {
            error[label.floor() as usize] -= 1.0 - label.fract();
            error[label.ceil() as usize] -= label.fract();
        }
        Self { weights: cases.t().dot(&errors), biases: errors.sum_axis(Axis(0)) }
    }
}

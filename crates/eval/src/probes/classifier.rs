//! Logistic regression on standardised features, by AdaGrad with early stopping.

use ndarray::{Array1, Array2, Axis, Zip};
use polyseme_fitting::Regression;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::features::Features;

const BATCH: usize = 64;
/// The weights' rate is this over the root of their number, so that logits move alike at any width.
const RATE: f32 = 0.5;
const MOST_EPOCHS: usize = 30;
/// Learning stops after this many epochs with a worse development score.
const PATIENCE: usize = 5;
/// Cases from which the features' means and spreads are taken.
const SAMPLE: usize = 10_000;

#[derive(Clone)]
pub(super) struct Classifier {
    means: Array1<f32>,
    /// 1 / each feature's standard deviation.
    scales: Array1<f32>,
    regression: Regression,
}

impl Classifier {
    /// The classifier after the epoch with the highest `merit`.
    pub fn fit(
        training: &Features,
        classes: usize,
        seed: u32,
        merit: impl Fn(&Self) -> Option<f64>,
    ) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
        let mut order: Vec<usize> = (0..training.labels.len()).collect();
        order.shuffle(&mut random);
        let sample = training.rows(&order[..order.len().min(SAMPLE)]);
        let mut learner = Self {
            means: sample.sum_axis(Axis(0)) / sample.nrows() as f32,
            scales: sample.std_axis(Axis(0), 0.0).mapv(|spread| 1.0 / spread.max(1e-4)),
            regression: Regression::zeros(training.width(), classes),
        };
        let rate = RATE / (training.width() as f32).sqrt();
        let mut squares = learner.regression.clone();
        let (mut best, mut best_merit, mut best_epoch) = (learner.clone(), None, 0);
        for epoch in 0..MOST_EPOCHS {
            order.shuffle(&mut random);
            for batch in order.chunks(BATCH) {
                let inputs = learner.standardised(training, batch);
                let labels: Vec<f32> = batch.iter().map(|&case| training.labels[case]).collect();
                let slopes = learner.regression.gradient(&inputs, &labels);
                Zip::from(&mut learner.regression.weights)
                    .and(&mut squares.weights)
                    .and(&slopes.weights)
                    .for_each(|weight, square, &slope| descend(weight, square, slope, rate));
                Zip::from(&mut learner.regression.biases)
                    .and(&mut squares.biases)
                    .and(&slopes.biases)
                    .for_each(|bias, square, &slope| descend(bias, square, slope, RATE));
            }
            let merit = merit(&learner);
            if merit >= best_merit {
                (best, best_merit, best_epoch) = (learner.clone(), merit, epoch);
            } else if epoch == best_epoch + PATIENCE {
                break;
            }
        }
        best
    }

    /// Each case's likeliest class, or for a rating its expected one.
    pub fn answers(&self, features: &Features, is_rating: bool) -> Vec<f32> {
        let cases: Vec<usize> = (0..features.labels.len()).collect();
        let batch = |cases| {
            let cases = self.standardised(features, cases);
            self.regression.probabilities(&cases).map_axis(Axis(1), |chances| {
                let classes = chances.iter().enumerate().map(|(class, &it)| (class as f32, it));
                match is_rating {
                    true => classes.map(|(class, chance)| class * chance).sum(),
                    false => classes.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |best| best.0),
                }
            })
        };
        cases.chunks(BATCH).flat_map(batch).collect()
    }

    fn standardised(&self, features: &Features, cases: &[usize]) -> Array2<f32> {
        (features.rows(cases) - &self.means) * &self.scales
    }
}

fn descend(weight: &mut f32, squares: &mut f32, slope: f32, rate: f32) {
    *squares += slope * slope;
    *weight -= rate * slope / (squares.sqrt() + 1e-6);
}

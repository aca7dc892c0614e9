//! Similarities and ratings to a score, and how far chance could move it.

use polyseme_core::statistics::spearman;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

/// A model's similarity beside a person's rating.
#[derive(Debug, Clone, Copy)]
pub struct Point {
    pub similarity: f64,
    pub rating: f64,
}

/// Points that are not independent of each other, such as all the ratings of one pair.
pub type Item = Vec<Point>;

#[derive(Debug, Clone, Copy)]
pub enum Measure {
    Spearman,
    Accuracy { threshold: f64 },
}

impl Measure {
    /// From -100 to 100. `None` for a correlation with something that never varies.
    pub fn of<'a>(self, items: impl IntoIterator<Item = &'a Item>) -> Option<f64> {
        let points = items.into_iter().flatten();
        let (similarities, ratings): (Vec<_>, Vec<_>) =
            points.map(|point| (point.similarity, point.rating)).unzip();
        let fraction = match self {
            Self::Spearman => spearman(&similarities, &ratings)?,
            Self::Accuracy { threshold } => {
                let answers = similarities.iter().zip(&ratings);
                let right = answers.filter(|&(&cos, &label)| (cos > threshold) == (label > 0.5));
                right.count() as f64 / ratings.len() as f64
            }
        };
        Some(100.0 * fraction)
    }

    /// The score of each of `count` samples drawn from `items` with replacement.
    ///
    /// The draws depend on `stream` alone, so two models are resampled alike.
    pub fn resampled(self, items: &[Item], count: u32, stream: u32) -> Vec<Option<f64>> {
        let resample = |index| {
            let seed = u64::from(stream) << 32 | u64::from(index);
            let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
            self.of(items.iter().map(|_| &items[generator.random_range(0..items.len())]))
        };
        (0..count).into_par_iter().map(resample).collect()
    }
}

/// The middle 95% of resampled scores: the percentile bootstrap.
pub fn interval(scores: impl IntoIterator<Item = Option<f64>>) -> Option<[f64; 2]> {
    let mut scores: Vec<_> = scores.into_iter().flatten().collect();
    scores.sort_by(f64::total_cmp);
    let last = scores.len().checked_sub(1)?;
    Some([0.025, 0.975].map(|share| scores[(share * last as f64).round() as usize]))
}

/// The similarity above which calling a pair "the same" is right most often.
pub fn best_threshold(items: &[Item]) -> f64 {
    let mut points: Vec<_> = items.iter().flatten().collect();
    points.sort_by(|a, b| a.similarity.total_cmp(&b.similarity));
    // Start below every cosine, and raise the threshold past one similarity at a time.
    let (mut best, mut best_gain, mut gain) = (-2.0, 0, 0);
    for (index, point) in points.iter().enumerate() {
        gain += if point.rating > 0.5 { -1 } else { 1 };
        let next = points.get(index + 1).map_or(2.0, |next| next.similarity);
        if next > point.similarity && gain > best_gain {
            (best, best_gain) = (point.similarity.midpoint(next), gain);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(points: impl IntoIterator<Item = (f64, f64)>) -> Vec<Item> {
        points.into_iter().map(|(similarity, rating)| vec![Point { similarity, rating }]).collect()
    }

    #[test]
    fn tied_values_share_their_mean_rank() {
        // Ranks 1, 2.5, 2.5, 4 and 1, 2, 3.5, 3.5: covariance 3.75, each variance 4.5.
        let tied = items([(0.1, 1.0), (0.5, 2.0), (0.5, 3.0), (0.9, 3.0)]);
        assert!((Measure::Spearman.of(&tied).unwrap() - 100.0 * 3.75 / 4.5).abs() < 1e-9);
    }

    #[test]
    fn the_threshold_never_falls_between_equal_similarities() {
        let points = items([(0.0, 0.0), (0.5, 0.0), (0.5, 1.0), (0.5, 1.0), (0.75, 1.0)]);
        let threshold = best_threshold(&points);
        assert_eq!(threshold, 0.25);
        assert_eq!(Measure::Accuracy { threshold }.of(&points), Some(80.0));
    }

    #[test]
    fn the_interval_of_an_accuracy_is_the_binomial_one_and_repeats() {
        // 70% of 400: 1.96 standard errors are 4.5 points.
        let points = items((0..400).map(|index| (1.0, f64::from(index < 280))));
        let bounds = || interval(Measure::Accuracy { threshold: 0.0 }.resampled(&points, 1000, 0));
        let [low, high] = bounds().unwrap();
        assert!((low - 65.5).abs() < 0.6 && (high - 74.5).abs() < 0.6, "{low} to {high}");
        assert_eq!(bounds(), Some([low, high]));
    }
}

//! Answers and people's judgements to a score, and how far chance could move it.

use polyseme_core::statistics::spearman;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

/// A model's similarity or class beside a person's rating or label.
#[derive(Debug, Clone, Copy)]
pub struct Point {
    pub answer: f64,
    pub gold: f64,
}

/// Points that are not independent of each other, such as all the ratings of one pair.
pub type Item = Vec<Point>;

#[derive(Debug, Clone, Copy)]
pub enum Measure {
    Spearman,
    Pearson,
    /// Pearson's correlation about zero, and not about the means.
    UncentredPearson,
    /// The area under the ROC curve: the chance that a point of class 1 has a higher answer than
    /// one of class 0. A tie counts half.
    Auc,
    /// Of calling a pair the same where its similarity is above the threshold.
    Accuracy {
        threshold: f64,
    },
    /// The share of answers that are the right class.
    Matches,
    /// Of finding, and classing rightly, the points that are not of class 0.
    F1,
    /// The mean F1 of the relations, of which the r-th has the classes 2r − 1 and 2r.
    MacroF1,
}

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Spearman => "spearman",
            Self::Pearson | Self::UncentredPearson => "pearson",
            Self::Auc => "auc",
            Self::Accuracy { .. } | Self::Matches => "accuracy",
            Self::F1 => "f1",
            Self::MacroF1 => "macro-f1",
        }
    }

    /// From -100 to 100. `None` for a correlation with something that never varies.
    pub fn of<'a>(self, items: impl IntoIterator<Item = &'a Item>) -> Option<f64> {
        let points = items.into_iter().flatten();
        let (answers, golds): (Vec<_>, Vec<_>) = points.map(|it| (it.answer, it.gold)).unzip();
        let count = |holds: &dyn Fn(f64, f64) -> bool| {
            answers.iter().zip(&golds).filter(|&(&answer, &gold)| holds(answer, gold)).count()
                as f64
        };
        let f1 = |sought: &dyn Fn(f64) -> bool| {
            let both = count(&|answer, _| sought(answer)) + count(&|_, gold| sought(gold));
            (both > 0.0).then(|| 2.0 * count(&|answer, gold| answer == gold && sought(gold)) / both)
        };
        let fraction = match self {
            Self::Spearman => spearman(&answers, &golds)?,
            Self::Pearson => cosine(&centred(&answers)?, &centred(&golds)?)?,
            Self::UncentredPearson => cosine(&answers, &golds)?,
            Self::Auc => area_under_curve(&answers, &golds)?,
            Self::Accuracy { threshold } => {
                count(&|cosine, label| (cosine > threshold) == (label > 0.5)) / golds.len() as f64
            }
            Self::Matches => count(&|answer, gold| answer == gold) / golds.len() as f64,
            Self::F1 => f1(&|class| class > 0.0)?,
            Self::MacroF1 => {
                let relation = |class: f64| (class as u32).div_ceil(2);
                let last = golds.iter().chain(&answers).map(|&class| relation(class)).max()?;
                let each = (1..=last).filter_map(|it| f1(&|class| relation(class) == it));
                let each: Vec<f64> = each.collect();
                each.iter().copied().reduce(|a, b| a + b)? / each.len() as f64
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

/// `None` if there are no scores, or one is missing.
pub fn mean(scores: impl ExactSizeIterator<Item = Option<f64>>) -> Option<f64> {
    let count = Some(scores.len() as f64).filter(|&count| count > 0.0)?;
    Some(scores.sum::<Option<f64>>()? / count)
}

/// `None` if the values never vary, when all that would be left is rounding.
fn centred(values: &[f64]) -> Option<Vec<f64>> {
    let mean = mean(values.iter().copied().map(Some))?;
    let varies = values.iter().any(|&value| value != values[0]);
    varies.then(|| values.iter().map(|value| value - mean).collect())
}

fn cosine(a: &[f64], b: &[f64]) -> Option<f64> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let lengths = (dot(a, a) * dot(b, b)).sqrt();
    (lengths > 0.0).then(|| dot(a, b) / lengths)
}

fn area_under_curve(answers: &[f64], golds: &[f64]) -> Option<f64> {
    let [mut negatives, positives] = [0.0, 1.0].map(|class| {
        let of_class = answers.iter().zip(golds).filter(|&(_, &gold)| gold == class);
        of_class.map(|(&answer, _)| answer).collect::<Vec<_>>()
    });
    negatives.sort_by(f64::total_cmp);
    let share_beaten = |answer: f64| {
        let below = negatives.partition_point(|&other| other < answer);
        let not_above = negatives.partition_point(|&other| other <= answer);
        (!negatives.is_empty()).then(|| (below + not_above) as f64 / (2 * negatives.len()) as f64)
    };
    mean(positives.into_iter().map(share_beaten))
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
    points.sort_by(|a, b| a.answer.total_cmp(&b.answer));
    // Start below every cosine, and raise the threshold past one similarity at a time.
    let (mut best, mut best_gain, mut gain) = (-2.0, 0, 0);
    for (index, point) in points.iter().enumerate() {
        gain += if point.gold > 0.5 { -1 } else { 1 };
        let next = points.get(index + 1).map_or(2.0, |next| next.answer);
        if next > point.answer && gain > best_gain {
            (best, best_gain) = (point.answer.midpoint(next), gain);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(points: impl IntoIterator<Item = (f64, f64)>) -> Vec<Item> {
        points.into_iter().map(|(answer, gold)| vec![Point { answer, gold }]).collect()
    }

    #[test]
    fn tied_values_share_their_mean_rank() {
        // Ranks 1, 2.5, 2.5, 4 and 1, 2, 3.5, 3.5: covariance 3.75, each variance 4.5.
        let tied = items([(0.1, 1.0), (0.5, 2.0), (0.5, 3.0), (0.9, 3.0)]);
        assert!((Measure::Spearman.of(&tied).unwrap() - 100.0 * 3.75 / 4.5).abs() < 1e-9);
    }

    #[test]
    fn the_area_under_the_curve_counts_a_tie_as_half_and_needs_both_classes() {
        // Of the four pairings, three are in order and one is tied.
        let points = items([(0.1, 0.0), (0.5, 0.0), (0.5, 1.0), (0.9, 1.0)]);
        assert_eq!(Measure::Auc.of(&points), Some(87.5));
        assert_eq!([Measure::Auc.of(&points[..2]), Measure::Auc.of(&points[2..])], [None, None]);
    }

    #[test]
    fn f1_leaves_out_class_zero_and_a_relation_in_the_wrong_direction_is_wrong() {
        let points = items([(0.0, 0.0), (1.0, 1.0), (2.0, 1.0), (3.0, 3.0), (0.0, 4.0)]);
        assert_eq!(Measure::Matches.of(&points), Some(60.0));
        // 2 right of 3 answered and 4 sought. By relation, 1 of 2 and 2, and 1 of 1 and 2.
        assert!((Measure::F1.of(&points).unwrap() - 400.0 / 7.0).abs() < 1e-9);
        assert!((Measure::MacroF1.of(&points).unwrap() - 50.0 * (0.5 + 2.0 / 3.0)).abs() < 1e-9);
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

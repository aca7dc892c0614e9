//! How well similarities agree with people's ratings and labels.

use serde::Serialize;

use crate::Error;

/// Spearman's rank correlation; tied values share their mean rank.
///
/// `None` if the lists differ in length, hold a NaN, or either has fewer than two distinct values.
pub fn spearman(x: &[f64], y: &[f64]) -> Option<f64> {
    if x.len() != y.len() || x.iter().chain(y).any(|value| value.is_nan()) {
        return None;
    }
    let (x, y) = (centred_ranks(x), centred_ranks(y));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let spread = (dot(&x, &x) * dot(&y, &y)).sqrt();
    (spread > 0.0).then(|| dot(&x, &y) / spread)
}

fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_unstable_by(|&a, &b| values[a].total_cmp(&values[b]));
    let mut ranks = vec![0.0; values.len()];
    let mut below = 0;
    for tied in order.chunk_by(|&a, &b| values[a] == values[b]) {
        let above = values.len() - below - tied.len();
        for &index in tied {
            ranks[index] = (below as f64 - above as f64) / 2.0;
        }
        below += tied.len();
    }
    ranks
}

/// How far similarities agree with labels. A figure is `None` without the pairs that it needs.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Agreement {
    /// The mean similarity of pairs with the same label.
    pub within: Option<f64>,
    /// The mean similarity of pairs with different labels.
    pub across: Option<f64>,
    /// The share of texts whose most similar other text has their label. Ties share the credit.
    pub accuracy: Option<f64>,
    /// That share, if the other text were picked at random.
    pub chance: Option<f64>,
}

/// Compares a square matrix of similarities with a label for each row.
pub fn agreement(matrix: &[Vec<Option<f64>>], labels: &[String]) -> Result<Agreement, Error> {
    if matrix.len() != labels.len() || matrix.iter().any(|row| row.len() != labels.len()) {
        return Err(Error::Invalid(
            "the matrix must have a row and a column for each label".into(),
        ));
    }
    let [mut within, mut across, mut accuracy, mut chance] = [Mean::default(); 4];
    for (text, row) in matrix.iter().enumerate() {
        let others = row.iter().enumerate().filter(|&(other, _)| other != text);
        let others =
            others.filter_map(|(other, &cell)| Some((cell?, labels[other] == labels[text])));
        let highest = others.clone().map(|(similarity, _)| similarity).fold(f64::MIN, f64::max);
        let [mut nearest, mut any] = [Mean::default(); 2];
        for (similarity, same) in others {
            if same { &mut within } else { &mut across }.add(Some(similarity));
            any.add(Some(f64::from(same)));
            nearest.add((similarity == highest).then_some(f64::from(same)));
        }
        accuracy.add(nearest.value());
        chance.add(any.value());
    }
    Ok(Agreement {
        within: within.value(),
        across: across.value(),
        accuracy: accuracy.value(),
        chance: chance.value(),
    })
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: Option<f64>) {
        self.sum += value.unwrap_or(0.0);
        self.count += u32::from(value.is_some());
    }

    fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / f64::from(self.count))
    }
}

/// The share of a distribution below `value`, given its evenly spaced `quantiles`.
pub fn percentile(quantiles: &[f64], value: f64) -> f64 {
    let below = quantiles.partition_point(|&quantile| quantile <= value);
    match (below.checked_sub(1).map(|index| quantiles[index]), quantiles.get(below)) {
        (None, _) => 0.0,
        (_, None) => 1.0,
        (Some(low), Some(high)) => {
            ((below - 1) as f64 + (value - low) / (high - low)) / (quantiles.len() - 1) as f64
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tied_values_share_their_mean_rank() {
        // Ranks 1, 2.5, 2.5, 4 against 1, 3, 2, 4: covariance 4.5, variances 4.5 and 5.
        let rho = spearman(&[1.0, 7.0, 7.0, 9.0], &[0.1, 0.3, 0.2, 0.4]).unwrap();
        assert!((rho - 4.5 / (4.5f64 * 5.0).sqrt()).abs() < 1e-12);
    }

    #[test]
    fn a_constant_list_has_no_correlation() {
        assert_eq!(spearman(&[1.0, 1.0], &[1.0, 2.0]), None);
        assert_eq!(spearman(&[], &[]), None);
    }

    #[test]
    fn equal_similarities_agree_with_labels_only_by_chance() {
        let labels = ["a", "a", "b", "b"].map(String::from);
        let result = agreement(&vec![vec![Some(1.0); 4]; 4], &labels).unwrap();
        assert_eq!(result.accuracy, Some(1.0 / 3.0));
        assert_eq!(result.chance, result.accuracy);
    }

    #[test]
    fn a_percentile_interpolates_between_quantiles() {
        let quantiles = [0.0, 0.5, 0.75];
        let found = [-1.0, 0.25, 0.625, 0.9].map(|value| percentile(&quantiles, value));
        assert_eq!(found, [0.0, 0.25, 0.75, 1.0]);
    }
}

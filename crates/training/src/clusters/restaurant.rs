//! A Chinese restaurant process (Li and Jurafsky, 2015): a word gets the senses that it needs.
//!
//! ```text
//! weight(sense i) = count(i) · exp(κ · (cos(context, centroid i) − ¼))      weight(new sense) = γ
//! ```
//!
//! With κ half the dimension, the exponential is about the likelihood of the context under a
//! von Mises–Fisher distribution around the centroid, relative to a uniform one.

use ndarray::{Array1, Array2, ArrayRef1};
use rand::RngExt;

use super::contexts::directions;
use crate::random::Random;

/// γ
const NEW_SENSE: f64 = 0.1;
const SWEEPS: usize = 4;

/// The contexts at one table, which share a sense.
#[derive(Clone)]
struct Diners {
    count: usize,
    sum: Array1<f32>,
    length: f32,
}

impl Diners {
    fn change(&mut self, context: &ArrayRef1<f32>, by: isize) {
        self.count = self.count.saturating_add_signed(by);
        self.sum.scaled_add(by as f32, context);
        self.length = self.sum.dot(&self.sum).sqrt().max(f32::MIN_POSITIVE);
    }

    fn weight(&self, context: &ArrayRef1<f32>) -> f64 {
        if self.count == 0 {
            return 0.0;
        }
        let cosine = (self.sum.dot(context) / self.length).min(1.0);
        self.count as f64 * f64::from(context.len() as f32 / 2.0 * (cosine - 0.25)).exp()
    }
}

/// The unit centroids of at most `most` senses that each have `least` of the unit `contexts`.
pub(super) fn centroids(
    contexts: &Array2<f32>,
    most: usize,
    least: usize,
    random: &mut Random,
) -> Array2<f32> {
    let empty = Diners { count: 0, sum: Array1::zeros(contexts.ncols()), length: 0.0 };
    let (mut tables, mut seats) = (vec![empty; most], vec![0; contexts.nrows()]);
    let mut weights = vec![0.0; most];
    for sweep in 0..SWEEPS {
        for (context, seat) in contexts.outer_iter().zip(&mut seats) {
            if sweep > 0 {
                tables[*seat].change(&context, -1);
            }
            weights.iter_mut().zip(&tables).for_each(|(it, table)| *it = table.weight(&context));
            if let Some(free) = tables.iter().position(|table| table.count == 0) {
                weights[free] = NEW_SENSE;
            }
            *seat = draw(&weights, random);
            tables[*seat].change(&context, 1);
        }
    }
    let kept: Vec<usize> = (0..most).filter(|&table| tables[table].count >= least).collect();
    let place = |seat| kept.binary_search(seat).unwrap_or(usize::MAX);
    directions(contexts, seats.iter().map(place), kept.len())
}

fn draw(weights: &[f64], random: &mut Random) -> usize {
    let mut left = random.random::<f64>() * weights.iter().sum::<f64>();
    let passes = |weight: &f64| {
        left -= weight;
        left < 0.0
    };
    weights.iter().position(passes).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::super::contexts::scattered;
    use super::*;

    #[test]
    fn a_word_gets_as_many_senses_as_its_contexts_have_groups() {
        for groups in [1, 2, 5] {
            let contexts = scattered(groups, 500, 3);
            let found = centroids(&contexts, 20, 20, &mut Random::seed_from_u64(1));
            assert_eq!(found.nrows(), groups);
        }
    }
}

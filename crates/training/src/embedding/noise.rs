//! Words drawn at random, for the true ones to be told from.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::random::{Purpose, Random, stream};

/// The table's mean number of entries for a row.
const RESOLUTION: usize = 64;

/// Rows in random order, each in proportion to its weight.
pub(super) struct Noise(Vec<u32>);

impl Noise {
    pub fn new(weights: impl ExactSizeIterator<Item = f64> + Clone, seed: u64) -> Self {
        let entries_a_weight = (RESOLUTION * weights.len()) as f64 / weights.clone().sum::<f64>();
        let (mut table, mut through) = (Vec::new(), 0.0);
        for (weight, row) in weights.zip(0..) {
            through += weight;
            table.resize((through * entries_a_weight).round() as usize, row);
        }
        table.shuffle(&mut stream(seed, Purpose::Noise, 0, 0));
        Self(table)
    }

    /// Endless rows. They are read in order, which costs one cache miss for a whole pool.
    pub fn draw(&self, random: &mut Random) -> impl Iterator<Item = u32> + use<'_> {
        let start = random.random_range(0..self.0.len().max(1));
        self.0[start..].iter().chain(self.0.iter().cycle()).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_follows_the_weights() {
        let weights = [27.0, 8.0, 0.0, 8.0, 27.0, 8.0, 1.0, 1.0];
        let Noise(table) = Noise::new(weights.into_iter(), 0);
        for (weight, row) in weights.into_iter().zip(0..) {
            let entries = table.iter().filter(|&&entry| entry == row).count() as f64;
            assert!((entries - weight / 80.0 * table.len() as f64).abs() < 1.0, "row {row}");
        }
    }
}

//! What the vectors learn from: passages with their frequent words thinned out, and noise words.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::tile::Token;
use crate::corpus::Corpus;
use crate::random::{Purpose, Random, stream};
use crate::senses::SenseTable;
use crate::settings::{Pairs, VectorPlan};

/// The noise table's mean number of entries for a row.
const NOISE_RESOLUTION: usize = 64;

pub(super) struct Examples<'a> {
    corpus: &'a Corpus,
    senses: &'a SenseTable<'a>,
    pairs: Pairs,
    /// For each word: the chance that an occurrence is kept, and whether it has a topic.
    words: Vec<(f32, bool)>,
    /// Output rows in random order, each in proportion to its count to the power 3/4.
    noise: Vec<u32>,
    /// How often each output row is a true target.
    pub output_counts: Vec<u64>,
}

impl<'a> Examples<'a> {
    pub fn new(corpus: &'a Corpus, senses: &'a SenseTable, plan: &VectorPlan, seed: u64) -> Self {
        let vocabulary = corpus.vocabulary();
        let threshold = plan.sample * corpus.tokens.ids.len() as f64;
        let keep = |count: u64| match threshold / count as f64 {
            0.0 => 1.0,
            ratio => (ratio.sqrt() + ratio) as f32,
        };
        let words = vocabulary.iter().map(|word| (keep(word.count), !word.stop)).collect();

        let mut output_counts: Vec<u64> = vocabulary.iter().map(|word| word.count).collect();
        if plan.pairs == Pairs::Independent {
            for sense in &senses.senses {
                output_counts[sense.word as usize] -= u64::from(sense.count);
                output_counts.push(sense.count.into());
            }
        }
        let mut noise = noise_table(&output_counts);
        noise.shuffle(&mut stream(seed, Purpose::Noise, 0, 0));
        Self { corpus, senses, pairs: plan.pairs, words, noise, output_counts }
    }

    /// Replaces `tokens` with those of a passage that survive thinning.
    pub fn read(&self, passage: usize, random: &mut Random, tokens: &mut Vec<Token>) {
        tokens.clear();
        let mut position = self.corpus.topical.span(passage).start;
        for &word in self.corpus.tokens.get(passage) {
            let (keep, topical) = self.words[word as usize];
            if random.random::<f32>() < keep {
                let sense = if topical { self.senses.find(word, position) } else { None };
                tokens.push(self.token(word, sense));
            }
            position += usize::from(topical);
        }
    }

    /// Endless noise words. They are read in order, which costs one cache miss for a whole pool.
    pub fn noise(&self, random: &mut Random) -> impl Iterator<Item = u32> {
        let start = random.random_range(0..self.noise.len());
        self.noise[start..].iter().chain(self.noise.iter().cycle()).copied()
    }

    /// The senses' rows follow the words'.
    fn token(&self, word: u32, sense: Option<u32>) -> Token {
        let sense = sense.map(|sense| self.words.len() as u32 + sense);
        match (self.pairs, sense) {
            (Pairs::Independent, Some(row)) => Token { input: row, offset: None, output: row },
            _ => Token { input: word, offset: sense, output: word },
        }
    }
}

fn noise_table(counts: &[u64]) -> Vec<u32> {
    let weights = counts.iter().map(|&count| (count as f64).powf(0.75));
    let entries_a_weight = (NOISE_RESOLUTION * counts.len()) as f64 / weights.clone().sum::<f64>();
    let (mut table, mut through) = (Vec::new(), 0.0);
    for (weight, row) in weights.zip(0..) {
        through += weight;
        table.resize((through * entries_a_weight).round() as usize, row);
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_follows_the_counts_to_the_power_three_quarters() {
        let table = noise_table(&[81, 16, 0, 16, 81, 16, 1, 1]);
        let entries = |row| table.iter().filter(|&&entry| entry == row).count() as f64;
        for (row, weight) in [(0, 27.0), (1, 8.0), (2, 0.0), (7, 1.0)] {
            assert!((entries(row) - weight / 80.0 * table.len() as f64).abs() < 1.0, "row {row}");
        }
    }
}

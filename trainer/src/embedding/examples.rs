//! What the vectors learn from: passages with their frequent words thinned out, and noise words.

use rand::RngExt;
use rand::distr::Distribution;
use rand_distr::weighted::WeightedAliasIndex;

use super::tile::Token;
use crate::corpus::Corpus;
use crate::error::{Error, Result};
use crate::random::Random;
use crate::senses::SenseTable;
use crate::settings::{Pairs, VectorPlan};

pub(super) struct Examples<'a> {
    corpus: &'a Corpus,
    senses: &'a SenseTable<'a>,
    pairs: Pairs,
    /// For each word: the chance that an occurrence is kept, and whether it has a topic.
    words: Vec<(f32, bool)>,
    noise: WeightedAliasIndex<f64>,
    /// How often each output row is a true target.
    pub output_counts: Vec<u64>,
}

impl<'a> Examples<'a> {
    pub fn new(corpus: &'a Corpus, senses: &'a SenseTable, plan: &VectorPlan) -> Result<Self> {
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
        let weights = output_counts.iter().map(|&count| (count as f64).powf(0.75)).collect();
        let noise = WeightedAliasIndex::new(weights).map_err(|_| Error::EmptyCorpus)?;
        Ok(Self { corpus, senses, pairs: plan.pairs, words, noise, output_counts })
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

    /// An output row, drawn in proportion to its count to the power 3/4.
    pub fn noise(&self, random: &mut Random) -> u32 {
        self.noise.sample(random) as u32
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

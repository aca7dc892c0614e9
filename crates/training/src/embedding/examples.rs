//! What the vectors learn from: the corpus's words, as the rows that stand for them.

use rand::RngExt;

use crate::corpus::Corpus;
use crate::random::Random;
use crate::senses::SenseTable;
use crate::settings::{Pairs, VectorPlan};

/// The rows that stand for one occurrence of a word.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Token {
    /// As a predictor it is this input row, plus `offset` if it has one.
    pub input: u32,
    pub offset: Option<u32>,
    /// As a target it is this output row.
    pub output: u32,
}

impl Token {
    /// Its sense's row, or else its word's.
    pub fn label(self) -> u32 {
        self.offset.unwrap_or(self.input)
    }
}

pub(super) struct Examples<'a> {
    pub corpus: &'a Corpus,
    senses: &'a SenseTable<'a>,
    pairs: Pairs,
    /// For each word: the chance that an occurrence is kept, and whether it can have a sense.
    words: Vec<(f32, bool)>,
    /// How often each input row is a token's label. The senses' rows follow the words'.
    pub label_counts: Vec<u64>,
}

impl<'a> Examples<'a> {
    pub fn new(corpus: &'a Corpus, senses: &'a SenseTable, plan: &VectorPlan) -> Self {
        let vocabulary = corpus.vocabulary();
        let threshold = plan.sample * corpus.tokens.ids.len() as f64;
        let keep = |count: u64| match threshold / count as f64 {
            0.0 => 1.0,
            ratio => (ratio.sqrt() + ratio).min(1.0) as f32,
        };
        let words = vocabulary.iter().map(|word| (keep(word.count), !word.stop)).collect();

        let mut label_counts: Vec<u64> = vocabulary.iter().map(|word| word.count).collect();
        for sense in &senses.senses {
            label_counts[sense.word as usize] -= u64::from(sense.count);
            label_counts.push(sense.count.into());
        }
        Self { corpus, senses, pairs: plan.pairs, words, label_counts }
    }

    pub fn passages(&self) -> usize {
        self.corpus.tokens.len()
    }

    pub fn input_rows(&self) -> usize {
        self.label_counts.len()
    }

    /// The rows that are a whole vector, and so not an offset that starts at zero.
    pub fn output_rows(&self) -> usize {
        match self.pairs {
            Pairs::Shared => self.words.len(),
            Pairs::Independent => self.input_rows(),
        }
    }

    /// How often each output row is a true target.
    pub fn output_counts(&self) -> Vec<u64> {
        match self.pairs {
            Pairs::Shared => self.corpus.vocabulary().iter().map(|word| word.count).collect(),
            Pairs::Independent => self.label_counts.clone(),
        }
    }

    /// Each word of a passage that `wanted` accepts, with its token. One that is held out has none.
    pub fn read(
        &self,
        passage: usize,
        mut wanted: impl FnMut(u32) -> bool,
    ) -> impl Iterator<Item = (u32, Token)> {
        let mut next_position = self.corpus.content_tokens.span(passage).start;
        let is_held_out = self.corpus.contents.held_out.binary_search(&passage).is_ok();
        let words = if is_held_out { &[] } else { self.corpus.tokens.get(passage) };
        words.iter().filter_map(move |&word| {
            let (position, has_senses) = (next_position, self.words[word as usize].1);
            next_position += usize::from(has_senses);
            wanted(word).then(|| {
                let sense = if has_senses { self.senses.find(word, position) } else { None };
                (word, self.token(word, sense.map(|sense| self.words.len() as u32 + sense)))
            })
        })
    }

    /// The share of a word's occurrences that survive the thinning of frequent words.
    pub fn kept_share(&self, word: u32) -> f32 {
        self.words[word as usize].0
    }

    pub fn survives(&self, word: u32, random: &mut Random) -> bool {
        random.random::<f32>() < self.kept_share(word)
    }

    /// The word and the token that have this label.
    pub fn labelled(&self, label: u32) -> (u32, Token) {
        match (label as usize).checked_sub(self.words.len()) {
            Some(sense) => {
                let word = self.senses.senses[sense].word;
                (word, self.token(word, Some(label)))
            }
            None => (label, self.token(label, None)),
        }
    }

    fn token(&self, word: u32, sense_row: Option<u32>) -> Token {
        match (self.pairs, sense_row) {
            (Pairs::Independent, Some(row)) => Token { input: row, offset: None, output: row },
            _ => Token { input: word, offset: sense_row, output: word },
        }
    }
}

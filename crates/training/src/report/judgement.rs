//! Whether the vectors are any good, by passages that they did not learn from.
//!
//! Each content word of those passages is a test: it should lie nearer to the words around it than
//! a word does that is drawn from elsewhere in the corpus. Chance passes half of the tests.
//!
//! That shows whether the model learnt at all. It hardly rises with the corpus, as a few documents
//! are easy to tell apart, so how many of the words it saw often enough decides the rest.

use ndarray::Array1;
use polyseme_core::Model;
use rand::seq::IndexedRandom;
use serde::Serialize;

use crate::corpus::{Corpus, USEFUL_WORDS};
use crate::random::{Purpose, stream};

/// Content words on each side that are a word's context.
const REACH: usize = 5;
/// Words from elsewhere that each true one is tried against.
const RIVALS: usize = 8;
/// A model that passes fewer tests has learnt next to nothing.
const LEAST_SCORE: f64 = 0.6;

/// A word is familiar once it has occurred this often.
const FAMILIAR: f64 = 20.0;
/// The familiar shares of a rough and of a good model, and what ten times the text adds to a
/// share's log-odds. `docs/training.md` has the counts that they are read from.
const ROUGH: f64 = 0.6;
const GOOD: f64 = 0.9;
const GAIN_FROM_TENFOLD: f64 = 1.1;

/// What a model's vectors are worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// Mostly noise.
    Poor,
    /// Common words have fitting neighbours.
    Rough,
    /// Most words have.
    Good,
}

/// How the vectors do on held-out text.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Judgement {
    /// In one word.
    pub grade: Grade,
    /// How often a word lies nearer to its neighbours than a random word does: 0.5 is chance.
    /// `None` if the corpus has too few different passages to hold any out.
    pub score: Option<f64>,
    /// The words that were tested.
    pub tested_words: usize,
    /// The share of the corpus whose words occur 20 times or more.
    pub familiar: f64,
    /// About how many words of such text, without repeats, a good model takes. `None` if this one
    /// is good, or learnt so little from so much that more would not help.
    pub words_needed: Option<u64>,
}

impl Judgement {
    pub(super) fn new(model: &Model, corpus: &Corpus) -> Self {
        let (passed, tested_words) = test(model, corpus);
        let score = (tested_words > 0).then(|| passed / tested_words as f64);
        let has_learnt = score.is_some_and(|score| score >= LEAST_SCORE);

        // A passage's copies teach nothing new.
        let distinct = 1.0 - corpus.contents.repeated_passages as f64 / corpus.tokens.len() as f64;
        let (words, familiar) =
            (corpus.contents.words as f64 * distinct, familiar_share(corpus, distinct));
        let is_large = words >= USEFUL_WORDS as f64;
        let grade = match familiar {
            GOOD.. if has_learnt && is_large => Grade::Good,
            ROUGH.. if has_learnt && is_large => Grade::Rough,
            _ => Grade::Poor,
        };
        let lacks_text = !is_large || familiar < if has_learnt { GOOD } else { ROUGH };
        let words_needed = lacks_text.then(|| words_needed(words, familiar));
        Self { grade, score, tested_words, familiar, words_needed }
    }
}

fn familiar_share(corpus: &Corpus, distinct: f64) -> f64 {
    let counts = corpus.vocabulary().iter().map(|word| word.count);
    let familiar: u64 = counts.filter(|&count| count as f64 * distinct >= FAMILIAR).sum();
    familiar as f64 / corpus.contents.words as f64
}

/// Rounded up to one significant digit, which is all that the estimate has.
fn words_needed(words: f64, familiar: f64) -> u64 {
    let log_odds = |share: f64| (share / (1.0 - share)).ln();
    let tenfolds = (log_odds(GOOD) - log_odds(familiar.clamp(0.3, GOOD))) / GAIN_FROM_TENFOLD;
    let needed = (words * 10_f64.powf(tenfolds)).max(USEFUL_WORDS as f64);
    let unit = 10_f64.powf(needed.log10().floor());
    ((needed / unit).ceil() * unit) as u64
}

/// The tests passed, and how many there were.
fn test(model: &Model, corpus: &Corpus) -> (f64, usize) {
    let words = &model.parts().words;
    // A small file may have dropped a word, which then ties with everything.
    let direction = |word: u32| {
        let vector = ((word as usize) < words.rows()).then(|| words.row(word as usize))?;
        Some(&vector / vector.dot(&vector).sqrt().max(f32::MIN_POSITIVE))
    };
    let (mut passed, mut tests, mut random) = (0.0, 0, stream(0, Purpose::Rivals, 0, 0));
    for &passage in &corpus.contents.held_out {
        let passage = corpus.content_tokens.get(passage);
        let directions: Vec<_> = passage.iter().map(|&word| direction(word)).collect();
        for (at, &word) in passage.iter().enumerate() {
            // A word's own repeats would give it away.
            let around = at.saturating_sub(REACH)..passage.len().min(at + REACH + 1);
            let others: Vec<_> = around.clone().filter(|&other| passage[other] != word).collect();
            if others.is_empty() {
                continue;
            }
            let vectors = others.iter().filter_map(|&other| directions[other].as_ref());
            let context = vectors.fold(Array1::zeros(words.dim()), |sum, vector| sum + vector);
            let drawn = corpus.content_tokens.ids.choose_iter(&mut random).into_iter().flatten();
            let rivals =
                drawn.take(RIVALS).filter(|rival| !passage[around.clone()].contains(rival));
            let outcome = |&rival: &u32| {
                let pair = directions[at].as_ref().zip(direction(rival));
                let lead = pair.map_or(0.0, |(own, rival)| (own - rival).dot(&context));
                if lead == 0.0 { 0.5 } else { f64::from(lead > 0.0) }
            };
            let outcomes: Vec<f64> = rivals.map(outcome).collect();
            if !outcomes.is_empty() {
                passed += outcomes.iter().sum::<f64>() / outcomes.len() as f64;
                tests += 1;
            }
        }
    }
    (passed, tests)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corpora_of_one_kind_are_told_to_reach_about_one_size() {
        let english = [(3e4, 0.51), (1e5, 0.65), (3e5, 0.76), (1e6, 0.85)];
        let needed = english.map(|(words, familiar)| words_needed(words, familiar));
        assert_eq!(needed, [3_000_000; 4]);
    }
}

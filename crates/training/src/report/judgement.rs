//! Whether the vectors are any good, by passages that they did not learn from.
//!
//! Each content word of those passages is a test: it should lie nearer to the words around it than
//! a word does that is drawn from elsewhere in the corpus. Chance passes half of the tests.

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
/// The least scores of a rough and of a good model, and what ten times the text adds to a score.
/// `docs/training.md` has the runs that they are read from.
const ROUGH: f64 = 0.70;
const GOOD: f64 = 0.80;
const GAIN_FROM_TENFOLD: f64 = 0.08;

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
    /// About how many words of such text, without repeats, a good model takes. `None` if this one
    /// is good, or learnt so little from so much that more would not help.
    pub words_needed: Option<u64>,
}

impl Judgement {
    pub(super) fn new(model: &Model, corpus: &Corpus) -> Self {
        let (passed, tested_words) = test(model, corpus);
        // A word outside the vocabulary is a test that only chance can pass.
        let known = corpus.content_tokens.ids.len() as f64;
        let unknown = (corpus.contents.words - corpus.tokens.ids.len() as u64) as f64;
        let score = (tested_words > 0)
            .then(|| 0.5 + (passed / tested_words as f64 - 0.5) * known / (known + unknown));
        let distinct = 1.0 - corpus.contents.repeated_passages as f64 / corpus.tokens.len() as f64;
        Self::of(score, tested_words, corpus.contents.words as f64 * distinct)
    }

    fn of(score: Option<f64>, tested_words: usize, words: f64) -> Self {
        let (least, value) = (USEFUL_WORDS as f64, score.unwrap_or(0.5));
        // A few documents are easy to tell apart, which flatters a tiny corpus.
        let grade = match value {
            GOOD.. if words >= 10.0 * least => Grade::Good,
            ROUGH.. if words >= least => Grade::Rough,
            _ => Grade::Poor,
        };
        let is_hopeless = value < 0.55 && words >= least;
        let needed = (words * 10_f64.powf((GOOD - value) / GAIN_FROM_TENFOLD)).max(10.0 * least);
        // The estimate has one significant digit at most.
        let unit = 10_f64.powf(needed.log10().floor());
        let words_needed =
            (grade != Grade::Good && !is_hopeless).then(|| ((needed / unit).ceil() * unit) as u64);
        Self { grade, score, tested_words, words_needed }
    }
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

//! The words whose senses lie furthest apart.

use polyseme_core::parts::{Cell, Parts};
use rayon::prelude::*;
use serde::Serialize;

/// A sense counts if it has this share of its word's occurrences.
const MIN_SHARE: f64 = 0.15;
/// A word like "furthermore" takes on the colour of every topic, and no two of them have this much.
const MIN_PAIR_SHARE: f64 = 0.5;
/// Shorter words are mostly initials and symbols.
pub(crate) const MIN_LETTERS: usize = 4;
/// Rarer words are mostly names.
const COMMONEST_WORDS: usize = 5_000;
const CANDIDATES: usize = 100;

/// A word with two common senses that differ.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Polyseme {
    /// The word.
    pub word: String,
    /// The ids of its two senses: two topics, or two of the word's clusters.
    pub senses: [usize; 2],
    /// The cosine of their vectors at full precision.
    pub similarity: f32,
}

/// The most distinct come first.
pub(crate) fn most_distinct(parts: &Parts) -> Vec<Polyseme> {
    let words = (0..parts.vocabulary.len().min(COMMONEST_WORDS)).into_par_iter();
    let mut found: Vec<_> = words.filter_map(|word| furthest_senses(parts, word)).collect();
    found.sort_by(|a, b| a.similarity.total_cmp(&b.similarity));
    found.truncate(CANDIDATES);
    found
}

fn furthest_senses(parts: &Parts, word: usize) -> Option<Polyseme> {
    let spelling = parts.vocabulary.word(word);
    spelling.chars().nth(MIN_LETTERS - 1)?;
    let share = |cell: &Cell| cell.count as f64 / parts.vocabulary.count(word) as f64;
    let direction = |cell: Cell| {
        let vector = parts.sense_vector(&parts.words.row(word), cell);
        &vector / vector.dot(&vector).sqrt().max(f32::MIN_POSITIVE)
    };
    let common = parts.senses.row(word).filter(|cell| share(cell) >= MIN_SHARE);
    let pairs = common.clone().flat_map(|a| common.clone().map(move |b| (a, b)));
    pairs
        .filter(|(a, b)| a.id < b.id && share(a) + share(b) >= MIN_PAIR_SHARE)
        .map(|(a, b)| ([a.id, b.id], direction(a).dot(&direction(b))))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(senses, similarity)| Polyseme { word: spelling.into(), senses, similarity })
}

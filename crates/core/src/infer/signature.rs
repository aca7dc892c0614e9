//! A word's spelling as a direction, which words share as far as they are spelt alike.

use std::iter::once;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::vector::Vector;

/// The lengths of the beginnings that count: they are what a word shares with its inflections.
const BEGINNINGS: [usize; 4] = [3, 4, 5, 7];
/// The part of a signature's squared length that comes from beginnings; the rest is trigrams.
const BEGINNING_SHARE: f32 = 0.8;

/// Adds the signature of `word` to `sum`, at about the given length.
pub(super) fn add(word: &str, length: f32, sum: &mut Vector) {
    // 1984 and 1989 are no forms of one word.
    let is_number = word.starts_with(char::is_numeric);
    let beginnings = BEGINNINGS.map(|letters| {
        let end = word.char_indices().nth(letters).filter(|_| !is_number);
        xxh3_64_with_seed(
            &word.as_bytes()[..end.map_or(word.len(), |(end, _)| end)],
            letters as u64,
        )
    });
    let each = |share: f32, features: usize| length * (share / features as f32).sqrt();
    scatter(beginnings.into_iter(), each(BEGINNING_SHARE, BEGINNINGS.len()), sum);
    scatter(trigrams(word), each(1.0 - BEGINNING_SHARE, word.chars().count()), sum);
}

/// Each feature moves four components, so that one chance collision matters little.
fn scatter(hashes: impl Iterator<Item = u64>, length: f32, sum: &mut Vector) {
    let (step, dim) = (length / 2.0, sum.len() as u64);
    for hash in hashes {
        for bits in [0, 16, 32, 48].map(|shift| hash >> shift & 0xffff) {
            let component = ((bits >> 1) * dim) >> 15;
            sum[component as usize] += if bits & 1 == 0 { step } else { -step };
        }
    }
}

/// A hash of each run of three letters in `<word>`.
pub(super) fn trigrams(word: &str) -> impl Iterator<Item = u64> {
    const LETTER_BITS: u32 = 21;
    let letters = once('<').chain(word.chars()).chain(once('>'));
    let windows = letters.scan(0u64, |window, letter| {
        *window = (*window << LETTER_BITS | u64::from(letter)) & ((1 << (3 * LETTER_BITS)) - 1);
        Some(*window)
    });
    windows.skip(2).map(|window| xxh3_64(&window.to_le_bytes()))
}

//! A word's spelling as a direction, which words share as far as they are spelt alike.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::infer::Word;
use crate::parts::Inference;
use crate::spelling::trigrams;
use crate::vector::Vector;

/// The lengths of the beginnings that count: they are what a word shares with its inflections.
const BEGINNINGS: [usize; 3] = [3, 4, 5];
/// All numbers' vectors are much alike, so their spelling counts for more.
const NUMBER_EMPHASIS: f32 = 2.5;

/// How much spelling counts beside meaning in a sum.
pub(crate) struct Signature {
    pub(crate) share: f32,
}

impl Signature {
    /// Shared spellings are evidence that texts agree, but a lone word is judged by its meaning:
    /// over n words the share is spellingShare · (1 − 1/n).
    pub(crate) fn among(words: usize, inference: &Inference) -> Self {
        Self { share: inference.spelling_share * (1.0 - 1.0 / words.max(1) as f32) }
    }

    pub(crate) fn add_to(&self, sum: &mut Vector, word: &Word) {
        let emphasis = if is_number(&word.spelling) { NUMBER_EMPHASIS } else { 1.0 };
        add(&word.spelling, word.rarity * self.share * emphasis, sum);
    }
}

/// Adds the signature of `word` to `sum`, at about the given length.
pub(crate) fn add(word: &str, length: f32, sum: &mut Vector) {
    // Four equal parts at right angles: each beginning, and all the trigrams together.
    let part = length / 2.0;
    for letters in BEGINNINGS {
        // 1984 and 1989 are no forms of one word.
        let end = word.char_indices().nth(letters).filter(|_| !is_number(word));
        let beginning = &word[..end.map_or(word.len(), |(end, _)| end)];
        scatter(xxh3_64_with_seed(beginning.as_bytes(), letters as u64), part, sum);
    }
    let each = part / (word.chars().count() as f32).sqrt();
    trigrams(word).for_each(|hash| scatter(hash, each, sum));
}

fn is_number(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}

/// Each feature moves four components, so that one chance collision matters little.
fn scatter(hash: u64, length: f32, sum: &mut Vector) {
    let (step, dim) = (length / 2.0, sum.len() as u64);
    for bits in [0, 16, 32, 48].map(|shift| hash >> shift & 0xffff) {
        let component = ((bits >> 1) * dim) >> 15;
        sum[component as usize] += if bits & 1 == 0 { step } else { -step };
    }
}

//! The counts of every n-th word of the vocabulary, which one thread at a time may change.

use crate::error::Result;
use crate::memory::{Buffer, LANES, Lanes};

/// An occurrence of one of a shard's words.
#[derive(Clone, Copy, Default)]
pub(super) struct Token {
    /// Of the word in its shard.
    pub row: u32,
    /// In its passage.
    pub position: u32,
}

pub(super) struct Shard {
    /// count(word, topic), a row of whole SIMD vectors for each word.
    pub counts: Buffer<Lanes<i32>>,
    topics: usize,
    words: Residue,
}

/// The words whose id is `remainder` more than a multiple of `modulus`.
#[derive(Clone, Copy)]
struct Residue {
    remainder: u32,
    modulus: u32,
    /// ⌈2³² / modulus⌉, which divides exactly while id × modulus < 2³².
    reciprocal: u64,
}

impl Residue {
    fn new(remainder: u32, modulus: u32) -> Self {
        Self { remainder, modulus, reciprocal: (1u64 << 32).div_ceil(modulus.into()) }
    }

    /// A word's row in its own shard, and whether that is this one.
    #[inline(always)]
    fn locate(self, word: u32) -> (u32, bool) {
        let row = ((u64::from(word) * self.reciprocal) >> 32) as u32;
        (row, word - row * self.modulus == self.remainder)
    }
}

impl Shard {
    /// Shard `index` of `shards`, with the counts of `tokens` under their `assignments`.
    pub fn count(
        index: usize,
        shards: usize,
        words: usize,
        topics: usize,
        tokens: &[u32],
        assignments: &[u8],
    ) -> Result<Self> {
        let width = topics.div_ceil(LANES);
        let mut counts = Buffer::<Lanes<i32>>::zeroed(words.div_ceil(shards) * width)?;
        let (words, cells) = (Residue::new(index as u32, shards as u32), counts.as_flattened_mut());
        for (&word, &topic) in tokens.iter().zip(assignments) {
            let (row, is_own) = words.locate(word);
            cells[row as usize * width * LANES + usize::from(topic)] += i32::from(is_own);
        }
        Ok(Self { counts, topics, words })
    }

    pub fn rows(&self) -> impl Iterator<Item = &[i32]> {
        (0..self.counts.len() / self.topics.div_ceil(LANES)).map(|row| self.row(row))
    }

    pub fn row(&self, row: usize) -> &[i32] {
        &self.counts.as_flattened()[row * self.topics.next_multiple_of(LANES)..][..self.topics]
    }

    /// Writes this shard's tokens of `passage` to the start of `found`, which has room for all of
    /// the passage, and says how many there are. No branch depends on a word.
    pub fn pick(&self, passage: &[u32], found: &mut [Token]) -> usize {
        let mut count = 0;
        for (position, &word) in passage.iter().enumerate() {
            let (row, is_own) = self.words.locate(word);
            found[count] = Token { row, position: position as u32 };
            count += usize::from(is_own);
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn multiplying_by_the_reciprocal_divides_every_word_id_exactly() {
        for modulus in 1..=32 {
            let residue = Residue::new(modulus / 2, modulus);
            for word in (0..100).chain(999_900..1_000_000) {
                assert_eq!(residue.locate(word), (word / modulus, word % modulus == modulus / 2));
            }
        }
    }
}

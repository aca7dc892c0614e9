//! The known words that are spelt most like an unknown one.

use std::iter::once;

use xxhash_rust::xxh3::xxh3_64;

use crate::parts::Vocabulary;
use crate::ranking::Best;

/// Trigrams are hashed into this many lists.
const BUCKETS: usize = 1 << 16;
/// How many known words an estimate is made from, and the least overlap that they must have.
const SOURCES: usize = 3;
const LEAST_OVERLAP: f32 = 0.35;
/// How much of the overlap is the common beginning: `hooked` is more `hook` than `cooked`.
const BEGINNING_SHARE: f32 = 0.4;

/// For each trigram, the known words that have it.
#[derive(Debug)]
pub(crate) struct SpellingIndex {
    starts: Vec<u32>,
    words: Vec<u32>,
    /// Each word's number of trigrams.
    lengths: Vec<u8>,
}

impl SpellingIndex {
    pub(crate) fn new(vocabulary: &Vocabulary) -> Self {
        let entries = || {
            let words = vocabulary.iter().zip(0u32..);
            words.flat_map(|((word, _), id)| buckets(word).map(move |bucket| (bucket, id)))
        };
        // A counting sort: find where each list ends, then fill it backwards.
        let mut starts = vec![0u32; BUCKETS + 1];
        let mut lengths = vec![0; vocabulary.len()];
        for (bucket, id) in entries() {
            starts[bucket] += 1;
            lengths[id as usize] += 1;
        }
        (1..=BUCKETS).for_each(|bucket| starts[bucket] += starts[bucket - 1]);
        let mut words = vec![0; starts[BUCKETS] as usize];
        for (bucket, id) in entries() {
            starts[bucket] -= 1;
            words[starts[bucket] as usize] = id;
        }
        Self { starts, words, lengths }
    }

    /// The known words that overlap most with `word`, by Dice's coefficient.
    pub(crate) fn most_alike(
        &self,
        vocabulary: &Vocabulary,
        word: &str,
    ) -> impl Iterator<Item = (f32, usize)> {
        let (trigrams, mut buckets, mut length) = (buckets(word), Vec::new(), 0.0);
        // Distinct and rising. The standard sort would add kilobytes to the wasm.
        for bucket in trigrams.inspect(|_| length += 1.0) {
            if let Err(place) = buckets.binary_search(&bucket) {
                buckets.insert(place, bucket);
            }
        }
        let list = |&bucket: &usize| {
            &self.words[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
        };
        let mut shared = vec![0u8; self.lengths.len()];
        for &id in
            buckets.iter().flat_map(|bucket| list(bucket).chunk_by(u32::eq).map(|run| &run[0]))
        {
            shared[id as usize] += 1;
        }
        let mut best = Best::new(SOURCES);
        for &id in buckets.iter().flat_map(list) {
            let id = id as usize;
            let shared = f32::from(std::mem::take(&mut shared[id]));
            let dice = |shared: f32| 2.0 * shared / (length + f32::from(self.lengths[id]));
            if dice(shared) < LEAST_OVERLAP {
                continue;
            }
            let letters = word.chars().zip(vocabulary.word(id).chars()).take(buckets.len());
            let beginning = letters.take_while(|(a, b)| a == b).count() as f32;
            let overlap = dice(shared + BEGINNING_SHARE * (beginning - shared));
            if overlap >= LEAST_OVERLAP {
                // Of equal overlaps, prefer the commoner word, which has the lower id.
                best.offer(overlap - id as f32 * 0.02 / self.lengths.len() as f32, id);
            }
        }
        best.into_ranked()
    }
}

fn buckets(word: &str) -> impl Iterator<Item = usize> {
    trigrams(word).take(u8::MAX.into()).map(|hash| (hash % BUCKETS as u64) as usize)
}

/// A hash of each run of three letters in `<word>`.
pub(crate) fn trigrams(word: &str) -> impl Iterator<Item = u64> {
    const LETTER_BITS: u32 = 21;
    let letters = once('<').chain(word.chars()).chain(once('>'));
    let windows = letters.scan(0u64, |window, letter| {
        *window = (*window << LETTER_BITS | u64::from(letter)) & ((1 << (3 * LETTER_BITS)) - 1);
        Some(*window)
    });
    windows.skip(2).map(|window| xxh3_64(&window.to_le_bytes()))
}

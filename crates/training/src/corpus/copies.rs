//! Passages with the same words: they say nothing new about stop words, and are held out together.

use foldhash::{HashMap, HashSet};

/// The share of the passages that the vectors do not learn from, so that they can be judged,
const HELD_OUT_SHARE: f64 = 0.05;
/// unless fewer hold this many words.
const HELD_OUT_WORDS: f64 = 15_000.0;
/// A corpus with fewer different passages cannot spare one.
const LEAST_PASSAGES: usize = 5;

/// Each passage's hash, in the corpus's order.
pub(super) struct Copies(pub Vec<u64>);

impl Copies {
    /// For each passage, whether an earlier one has the same words.
    pub fn repeats(&self) -> Vec<bool> {
        let mut seen = HashSet::default();
        self.0.iter().map(|hash| !seen.insert(hash)).collect()
    }

    /// The passages with the least hashes, and every copy of them, in a corpus of so many words.
    pub fn held_out(&self, words: u64) -> Vec<usize> {
        let mut counts = HashMap::<u64, usize>::default();
        self.0.iter().for_each(|&hash| *counts.entry(hash).or_default() += 1);
        if counts.len() < LEAST_PASSAGES {
            return Vec::new();
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_unstable();
        let share = HELD_OUT_SHARE.min(HELD_OUT_WORDS / words as f64);
        let (mut room, mut chosen) =
            ((share * self.0.len() as f64).ceil() as usize, HashSet::default());
        for (hash, copies) in counts {
            if copies <= room {
                room -= copies;
                chosen.insert(hash);
            }
        }
        (0..self.0.len()).filter(|&passage| chosen.contains(&self.0[passage])).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passage_is_held_out_with_all_its_copies_or_not_at_all() {
        let hashes = [vec![0; 40], vec![1, 9, 1], (2..59).collect()].concat();
        assert_eq!(Copies(hashes).held_out(2_000), [40, 42, 43, 44, 45]);
    }
}

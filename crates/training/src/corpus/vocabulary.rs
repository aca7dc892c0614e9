//! Which words the model knows, and which of them are stop words.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::spelling::Spelling;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Word {
    pub text: String,
    pub count: u64,
    /// How many passages it occurs in.
    pub passages: u64,
    /// A stop word has a vector but no senses.
    pub stop: bool,
}

impl Word {
    pub fn is_number(&self) -> bool {
        !self.text.chars().any(char::is_alphabetic)
    }
}

/// Counts words in bounded memory, by forgetting the rarest whenever there are too many.
pub(super) struct Tally {
    counts: HashMap<Spelling, u64>,
    capacity: usize,
}

impl Default for Tally {
    fn default() -> Self {
        Self { counts: HashMap::default(), capacity: 3_000_000 }
    }
}

impl Tally {
    pub fn add<'a>(&mut self, words: impl Iterator<Item = (&'a str, u32)>) {
        for (word, count) in words {
            *self.counts.entry(Spelling::new(word)).or_default() += u64::from(count);
        }
        if self.counts.len() > self.capacity {
            let mut counts: Vec<u64> = self.counts.values().copied().collect();
            let (_, &mut floor, _) = counts.select_nth_unstable(self.counts.len() / 2);
            self.counts.retain(|_, count| *count > floor);
        }
    }

    /// The commonest words. Their counts start at zero, since forgetting can leave these too low.
    pub fn commonest(&self, limit: usize, min_count: u64) -> Vec<Word> {
        let frequent = self.counts.iter().filter(|(_, count)| **count >= min_count);
        let mut ranked: Vec<_> =
            frequent.map(|(word, &count)| (Reverse(count), word.to_text())).collect();
        ranked.sort_unstable();
        let word = |text| Word { text, count: 0, passages: 0, stop: false };
        ranked.into_iter().take(limit).map(|(_, text)| word(text)).collect()
    }
}

/// Marks the listed words, or without a list those that the corpus suggests. Numbers are always
/// stop words: left in, they gather into topics of their own.
pub(super) fn mark_stop_words(words: &mut [Word], list: Option<&BTreeSet<String>>, passages: u64) {
    // In a corpus of few passages every word looks widespread, so guesses are rationed.
    let mut tokens_left = words.iter().map(|word| word.count).sum::<u64>() / 2;
    let candidates = words.len() / 10;
    let mut commonest_first: Vec<_> = words.iter_mut().collect();
    commonest_first.sort_by_key(|word| Reverse(word.count));
    for (rank, word) in commonest_first.into_iter().enumerate() {
        let listed = match list {
            // Lists have the French l' as l.
            Some(list) => {
                list.contains(&word.text) || list.contains(word.text.trim_end_matches('\''))
            }
            None => rank < candidates && word.count <= tokens_left && is_everywhere(word, passages),
        };
        if listed {
            tokens_left = tokens_left.saturating_sub(word.count);
        }
        word.stop = listed || word.is_number();
    }
}

/// A word says little about a topic if it is in very many passages, or in fairly many and spread
/// as evenly as chance would spread it. Content words come in bursts (Church and Gale, 1995).
fn is_everywhere(word: &Word, passages: u64) -> bool {
    let share = word.passages as f64 / passages as f64;
    let share_by_chance = 1.0 - (-(word.count as f64) / passages as f64).exp();
    let evenness = share / share_by_chance;
    share >= 0.5 || (share >= 0.16 && evenness >= 0.7) || (share >= 0.07 && evenness >= 0.9)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stop_words(frequent: &[(&str, u64, u64)], list: Option<&[&str]>) -> Vec<String> {
        let all = frequent.iter().copied().chain([("rare", 20, 20); 1000]);
        let mut words: Vec<_> = all
            .map(|(text, count, passages)| Word { text: text.into(), count, passages, stop: false })
            .collect();
        let list = list.map(|list| list.iter().map(|word| word.to_string()).collect());
        mark_stop_words(&mut words, list.as_ref(), 1000);
        words.into_iter().filter(|word| word.stop).map(|word| word.text).collect()
    }

    const FREQUENT: [(&str, u64, u64); 5] = [
        ("the", 9000, 990),
        ("court", 800, 300),
        ("war", 150, 90),
        ("although", 85, 80),
        ("1,200", 30, 5),
    ];

    #[test]
    fn evenly_spread_words_are_stop_words_and_bursty_ones_are_not() {
        assert_eq!(stop_words(&FREQUENT, None), ["the", "although", "1,200"]);
    }

    #[test]
    fn a_list_replaces_the_guess() {
        assert_eq!(stop_words(&FREQUENT, Some(&["war"])), ["war", "1,200"]);
    }

    #[test]
    fn counts_go_past_32_bits() {
        let mut tally = Tally::default();
        tally.add([("the", u32::MAX), ("the", u32::MAX), ("of", u32::MAX)].into_iter());
        let words = tally.commonest(10, 1 << 32);
        assert_eq!(words.iter().map(|word| &word.text).collect::<Vec<_>>(), ["the"]);
    }

    #[test]
    fn the_tally_stays_bounded_and_keeps_the_frequent_words() {
        let mut tally = Tally { capacity: 100, ..Tally::default() };
        for number in 0..10_000 {
            tally.add([("often", 1), (&*format!("once{number}"), 1)].into_iter());
            assert!(tally.counts.len() <= 100);
        }
        assert_eq!(tally.commonest(1, 10_000)[0].text, "often");
    }
}

//! A corpus with planted topics.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub const THEMES: [[&str; 8]; 4] = [
    ["bank", "river", "water", "mud", "fish", "boat", "reeds", "stream"],
    ["bank", "loan", "money", "rate", "credit", "debt", "cash", "vault"],
    ["guitar", "song", "band", "drum", "album", "tune", "choir", "piano"],
    ["soup", "bread", "salt", "oven", "onion", "flour", "spoon", "butter"],
];
pub const STOP_WORDS: [&str; 2] = ["the", "and"];

/// Documents of 60 words in six sentences, each on one theme. Only `bank` is in two themes.
pub fn planted(documents: usize) -> Vec<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut sentence = |theme: &[&str]| {
        let words = (0..10).map(|_| {
            let words = if random.random_bool(0.2) { &STOP_WORDS[..] } else { theme };
            *words.choose(&mut random).unwrap()
        });
        let text = words.collect::<Vec<_>>().join(" ");
        format!("{}{}. ", text[..1].to_uppercase(), &text[1..])
    };
    THEMES.iter().cycle().take(documents).map(|it| (0..6).map(|_| sentence(it)).collect()).collect()
}

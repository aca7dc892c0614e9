//! Training, through the library and through the command, on corpora with planted topics.

mod clustering;
mod command;
mod learning;
mod resuming;

use std::collections::BTreeSet;
use std::path::Path;

use polyseme::{Error, Progress, Source, Trained, Training};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const THEMES: [[&str; 8]; 4] = [
    ["bank", "river", "water", "mud", "fish", "boat", "reeds", "stream"],
    ["bank", "loan", "money", "rate", "credit", "debt", "cash", "vault"],
    ["guitar", "song", "band", "drum", "album", "tune", "choir", "piano"],
    ["soup", "bread", "salt", "oven", "onion", "flour", "spoon", "butter"],
];
const STOP_WORDS: [&str; 2] = ["the", "and"];

/// Documents of 60 words in six sentences, each on one theme. Only `bank` is in two themes.
fn planted(documents: usize) -> Vec<String> {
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

fn quick(work_dir: &Path) -> Training {
    let mut training = Training::new(work_dir);
    let settings = &mut training.settings;
    settings.stop_words = Some(BTreeSet::from(STOP_WORDS.map(String::from)));
    (settings.topics, settings.sweeps) = (Some(4), Some(40));
    (settings.dim, settings.epochs, settings.sample) = (Some(12), Some(4), Some(0.0));
    settings.threads = Some(1);
    training
}

fn train(
    training: &Training,
    documents: &[String],
    progress: &dyn Progress,
) -> Result<Trained, Error> {
    training
        .run(Source { documents: documents.iter().cloned().map(Ok), fingerprint: None }, progress)
}

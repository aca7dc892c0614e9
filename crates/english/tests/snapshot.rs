//! A hundred model-written sentences, each with the meaning that the shipped files name.
//!
//! This records what they say, right or wrong. After a retraining, run it with
//! `REWRITE_SNAPSHOT=1` and read the difference.

use polyseme_core::Options;
use polyseme_meanings::{Dictionary, Engine};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshot.tsv");

#[test]
fn the_shipped_files_name_the_recorded_meanings() {
    let mut engine = Engine::from_bytes(polyseme_english::MODEL).unwrap();
    engine.add_dictionary(Dictionary::from_bytes(polyseme_english::DICTIONARY).unwrap()).unwrap();
    let named = |line: &str| {
        let (sentence, _) = line.split_once('\t').unwrap();
        let meanings = engine.meanings(sentence, &Options::default()).unwrap().meanings;
        format!("{sentence}\t{}", meanings.first().map_or("-", |meaning| &meaning.label))
    };

    let file = std::fs::read_to_string(PATH).unwrap();
    let recorded: Vec<&str> = file.lines().skip(1).collect();
    let found: Vec<String> = recorded.iter().map(|line| named(line)).collect();
    if std::env::var_os("REWRITE_SNAPSHOT").is_some() {
        std::fs::write(PATH, format!("sentence\tmeaning\n{}\n", found.join("\n"))).unwrap();
    }
    let changed: Vec<_> = recorded.iter().zip(&found).filter(|(old, new)| old != new).collect();
    assert!(recorded.len() == 100 && changed.is_empty(), "{changed:#?}");
}

//! Word-in-Context (Pilehvar and Camacho-Collados, 2019).

use std::path::{Path, PathBuf};

use polyseme_input::{Error, Problem};

use super::{Source, marked};
use crate::{Pair, Part};

const TRAINING: &str = "train.data.txt";

/// The files that are not scored by themselves.
pub const COMPANIONS: [&str; 4] = [TRAINING, "train.gold.txt", "dev.gold.txt", "test.gold.txt"];

/// The labels that go with `dev.data.txt` and its like.
pub fn gold(source: Source) -> PathBuf {
    source.path.with_file_name(source.name().replacen(".data.", ".gold.", 1))
}

/// The training pairs: beside `path`, or in a sister folder as in the published archive.
pub fn read_training(source: Source) -> Result<Part, Error> {
    let places = [Path::new(TRAINING).into(), Path::new("../train").join(TRAINING)];
    let found = places.iter().map(|place| source.path.with_file_name(place)).find(|at| at.exists());
    let problem = || Problem::Invalid(format!("its threshold needs {TRAINING} beside it"));
    read(Source { path: &found.ok_or_else(|| problem().in_file(source.path))?, ..source })
}

/// Each line: lemma, tag, the word's two positions as `i-j`, sentence, sentence.
pub fn read(source: Source) -> Result<Part, Error> {
    let gold = gold(source);
    let mut pairs = Vec::new();
    for (line, label) in source.aligned_with(&gold)? {
        if line.is_blank() && label.is_blank() {
            continue;
        }
        let [_, _, positions, a, b] = source.fields(&line)?;
        let texts = positions
            .split_once('-')
            .and_then(|(i, j)| Some([mark_token(a, i)?, mark_token(b, j)?]))
            .ok_or_else(|| source.invalid(line.number, "expected two token positions, as 3-5"))?;
        let rating = match label.text.trim() {
            "T" => 1.0,
            "F" => 0.0,
            _ => return Err(Problem::Invalid("expected T or F".into()).at(&gold, line.number)),
        };
        pairs.push(Pair { line: line.number, texts, ratings: vec![rating] });
    }
    source.part(source.name().trim_end_matches(".data.txt"), pairs)
}

fn mark_token(sentence: &str, position: &str) -> Option<String> {
    let position = position.parse().ok()?;
    let token = sentence.split(' ').nth(position)?;
    let start = sentence.split(' ').take(position).map(|token| token.len() + 1).sum();
    Some(marked(sentence, start..start + token.len()))
}

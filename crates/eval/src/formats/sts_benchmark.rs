//! The STS Benchmark (Cer and others, 2017), in its original files: tabs, and no header.

use polyseme_input::Error;

use super::{Source, number, unmarked};
use crate::{Pair, Part, Role};

/// The name of its one part.
pub const PART: &str = "benchmark";

pub fn is_first_line(line: &str) -> bool {
    let is_genre = |field: &str| field.trim_start().starts_with("main-");
    match line.splitn(7, '\t').collect::<Vec<_>>()[..] {
        [genre, _, _, _, rating, _, _] => is_genre(genre) && number(rating).is_some(),
        _ => false,
    }
}

pub fn name_and_role(file_name: &str) -> (&str, Role) {
    match file_name.split('.').next() {
        Some("sts-train") => ("stsb-train", Role::Tuning),
        Some("sts-dev") => ("stsb-dev", Role::Tuning),
        Some("sts-test") => ("stsb-test", Role::Report),
        _ => (file_name, Role::Own),
    }
}

/// Each line: genre, file, year, id, rating, sentence, sentence, and at times their sources.
pub fn read(source: Source) -> Result<Part, Error> {
    let mut pairs = Vec::new();
    for line in source.all_lines()?.iter().filter(|line| !line.is_blank()) {
        let [_, _, _, _, rating, a, b] = source.fields(line)?;
        let ratings = vec![source.rating(line.number, rating)?];
        pairs.push(Pair { line: line.number, texts: [a, b].map(unmarked), ratings });
    }
    source.part(PART, pairs)
}

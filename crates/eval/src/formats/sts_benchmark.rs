//! The STS Benchmark (Cer and others, 2017), in its original files: tabs, and no header.

use polyseme_input::Error;

use super::{Source, unmarked};
use crate::{Pair, Part, Role};

/// The name of its one part.
pub const PART: &str = "benchmark";

/// Every genre is named like `main-news`.
pub fn is_first_line(line: &str) -> bool {
    line.trim_start().starts_with("main-") && line.split('\t').nth(6).is_some()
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
        if a.trim().is_empty() || b.trim().is_empty() {
            return Err(source.invalid(line.number, "a sentence is empty"));
        }
        let ratings = vec![source.rating(line.number, rating)?];
        pairs.push(Pair { line: line.number, texts: [a, b].map(unmarked), ratings });
    }
    source.part(PART, pairs)
}

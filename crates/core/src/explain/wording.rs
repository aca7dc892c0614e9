//! The English of the `label` and `reason` fields. Each stands beside the facts that it words,
//! from which a page or a command can word its own.

use super::Lack;

pub(super) fn reason(lack: Lack) -> &'static str {
    match lack {
        Lack::WordsInBoth => "neither text has a word or number in it",
        Lack::WordsInA => "the first text has no word or number in it",
        Lack::WordsInB => "the second text has no word or number in it",
        Lack::Direction => "a vector is zero, so it has no direction to compare",
    }
}

pub(super) fn topic_label(topic: usize, words: &[&str]) -> String {
    if words.is_empty() { format!("topic {topic}") } else { words.join(", ") }
}

pub(super) fn cluster_label(sense: usize) -> String {
    format!("sense {}", sense + 1)
}

pub(super) fn with_contexts(label: String, words: &[String]) -> String {
    if words.is_empty() { label } else { format!("{label}: {}", words.join(", ")) }
}

/// The lemma, and the first of the `related` ones that is not itself.
pub(super) fn meaning_label(lemma: &str, related: &str) -> String {
    match related.split('\t').find(|other| !other.is_empty() && !other.eq_ignore_ascii_case(lemma))
    {
        Some(other) => format!("{lemma}: {other}"),
        None => lemma.into(),
    }
}

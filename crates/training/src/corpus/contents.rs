//! What the folder of a prepared corpus holds.

use serde::{Deserialize, Serialize};

use super::vocabulary::Word;

pub(super) const CONTENTS: &str = "corpus.json";
pub(super) const DIGEST: &str = "digest";
/// Every known word, which the vectors learn from.
pub(super) const TOKENS: &str = "tokens";
/// Those that are no stop words, and so get a sense.
pub(super) const CONTENT_TOKENS: &str = "content-tokens";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Contents {
    pub documents: u64,
    /// Known or not.
    pub words: u64,
    pub min_count: u64,
    /// Commonest first. A word's id is its place here.
    pub vocabulary: Vec<Word>,
    /// Passages with the same words as an earlier one.
    pub repeated_passages: u64,
    /// The passages that the vectors do not learn from, in order.
    pub held_out: Vec<usize>,
    /// A sample of passages as they were written.
    pub excerpts: Vec<String>,
}

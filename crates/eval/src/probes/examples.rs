//! What a probe learns from, and is tested on.

use std::ops::Range;
use std::path::PathBuf;

#[derive(Debug, Clone)]
pub struct Examples {
    pub path: PathBuf,
    pub list: Vec<Example>,
}

#[derive(Debug, Clone)]
pub struct Example {
    pub line: u64,
    pub input: Input,
    /// A class for each tagged token, or else one. A rating may lie between two classes.
    pub labels: Vec<f32>,
}

#[derive(Debug, Clone)]
pub enum Input {
    Tokens(String, Vec<Range<usize>>),
    Sentence(String),
    Entities(String, [Range<usize>; 2]),
    Pair([String; 2]),
}

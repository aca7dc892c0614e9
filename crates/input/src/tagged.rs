//! Text whose words are tagged with their senses, such as SemCor or Senseval.

use std::ops::Range;
use std::path::Path;

use serde::Deserialize;

use crate::{Encoding, Error, Line, Lines, Problem, excerpt};

/// A text in which some words have their senses named.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct TaggedText {
    /// Where it is in the file.
    pub line: u64,
    /// Usually one sentence.
    pub text: String,
    /// A span in bytes, and the keys of which any is right.
    pub tags: Vec<(Range<usize>, Vec<String>)>,
}

impl TaggedText {
    /// From JSON Lines of `{"text", "tags": [{"start", "end", "senses"}]}`, which count code points.
    pub fn read(path: &Path, encoding: Option<Encoding>) -> Result<Vec<Self>, Error> {
        let mut texts = Vec::new();
        for line in Lines::open(path, encoding)? {
            let line = line?;
            if !line.is_blank() {
                let invalid = |problem| Problem::Invalid(problem).at(path, line.number);
                texts.push(Self::parse(&line).map_err(invalid)?);
            }
        }
        Ok(texts)
    }

    fn parse(line: &Line) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Record {
            text: String,
            tags: Vec<Tag>,
        }
        #[derive(Deserialize)]
        struct Tag {
            start: usize,
            end: usize,
            senses: Vec<String>,
        }
        let Record { text, tags } = serde_json::from_str(&line.text).map_err(|error| {
            format!(r#"expected {{"text", "tags": [{{"start", "end", "senses"}}]}}: {error}"#)
        })?;
        let bytes: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
        let in_bytes = |Tag { start, end, senses }| match bytes.get(start..=end) {
            Some(&[first, .., last]) => Ok((first..last, senses)),
            _ => Err(format!("the tag from {start} to {end} is not within {}", excerpt(&text))),
        };
        let tags = tags.into_iter().map(in_bytes).collect::<Result<_, _>>()?;
        Ok(Self { line: line.number, text, tags })
    }
}

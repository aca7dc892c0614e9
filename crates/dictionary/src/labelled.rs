//! Texts that come with the right answer, and those that are to be kept out of training.

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use polyseme_input::{Encoding, Error, Lines, Problem, Row, Table, excerpt};
use serde::Deserialize;

/// A text in which some words have their senses named.
#[derive(Debug, Clone)]
pub struct TaggedText {
    pub(crate) text: String,
    /// A span in bytes, and the keys of which any is right.
    pub(crate) tags: Vec<(Range<usize>, Vec<String>)>,
}

impl TaggedText {
    /// From JSON Lines of `{"text", "tags": [{"start", "end", "senses"}]}`, which count code points.
    pub fn read(path: &Path, encoding: Option<Encoding>) -> Result<Vec<Self>, Error> {
        let mut texts = Vec::new();
        for line in Lines::open(path, encoding)? {
            let line = line?;
            if !line.is_blank() {
                let invalid = |problem| Problem::Invalid(problem).at(path, line.number);
                texts.push(Self::parse(&line.text).map_err(invalid)?);
            }
        }
        Ok(texts)
    }

    fn parse(line: &str) -> Result<Self, String> {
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
        let Record { text, tags } = serde_json::from_str(line).map_err(|error| {
            format!(r#"expected {{"text", "tags": [{{"start", "end", "senses"}}]}}: {error}"#)
        })?;
        let bytes: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
        let in_bytes = |Tag { start, end, senses }| match bytes.get(start..=end) {
            Some(&[first, .., last]) => Ok((first..last, senses)),
            _ => Err(format!("the tag from {start} to {end} is not within {}", excerpt(&text))),
        };
        Ok(Self { tags: tags.into_iter().map(in_bytes).collect::<Result<_, _>>()?, text })
    }
}

/// Sentences not to train on. Case, spaces and punctuation play no part.
#[derive(Debug, Clone, Default)]
pub struct Excluded(HashSet<String>);

impl Excluded {
    /// Adds each line of a file or, where it has tabs, each cell.
    pub fn read(&mut self, path: &Path, encoding: Option<Encoding>) -> Result<(), Error> {
        for line in Lines::open(path, encoding)? {
            self.0.extend(line?.text.split('\t').map(letters));
        }
        Ok(())
    }

    pub(crate) fn has(&self, sentence: &str) -> bool {
        self.0.contains(&letters(sentence))
    }
}

fn letters(sentence: &str) -> String {
    sentence.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Two texts with a word marked, and what the verdict on them should be.
#[derive(Debug, Clone)]
pub struct LabelledPair {
    pub(crate) line: u64,
    pub(crate) texts: [String; 2],
    pub(crate) label: Label,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Label {
    Same,
    Related,
    Different,
    /// Which of the two texts leave their meaning open.
    NoClue([bool; 2]),
}

impl LabelledPair {
    /// From a table with the columns `a`, `b` and `label`.
    pub fn read(path: &Path, encoding: Option<Encoding>) -> Result<Vec<Self>, Error> {
        let mut table = Table::new(Lines::open(path, encoding)?)?;
        let named = |row: &Row| Some([row.column("a")?, row.column("b")?, row.column("label")?]);
        let [a, b, label] = table.header(named)?.unwrap_or([0, 1, 2]);
        let pair = |row: Row| {
            let label = match &*row.cell(label).to_lowercase() {
                "same" => Label::Same,
                "related" => Label::Related,
                "different" => Label::Different,
                "no-clue-a" => Label::NoClue([true, false]),
                "no-clue-b" => Label::NoClue([false, true]),
                "no-clue-both" => Label::NoClue([true, true]),
                other => {
                    let known = "same, related, different, no-clue-a, no-clue-b or no-clue-both";
                    let problem = format!("{} is no label: write {known}", excerpt(other));
                    return Err(Problem::Invalid(problem).at(path, row.line));
                }
            };
            Ok(Self { line: row.line, texts: [a, b].map(|at| row.cell(at).into()), label })
        };
        table.map(|row| row.and_then(pair)).collect()
    }
}

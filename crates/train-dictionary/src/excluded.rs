//! Sentences that are to be kept out of training, such as those of an evaluation set.

use std::collections::HashSet;
use std::path::Path;

use polyseme_input::{Encoding, Error, Lines};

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

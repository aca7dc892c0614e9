//! Wordnets and glossaries, read into one shape.

mod glossary;
mod lmf;
mod senses;

use std::path::Path;

use polyseme_input::{Encoding, Error, Lines, Problem};

pub use senses::Sources;
pub(crate) use senses::{Link, Sense, Synset};

impl Sources {
    /// Adds a wordnet in WN-LMF, or a glossary in CSV or TSV. Either may be compressed.
    pub fn read(&mut self, path: &Path, encoding: Option<Encoding>) -> Result<(), Error> {
        let (mut lines, before) = (Lines::open(path, encoding)?, self.senses.len());
        if lines.peek_filled()?.is_some_and(|line| line.text.trim_start().starts_with('<')) {
            lmf::read(lines, self)?;
        } else {
            glossary::read(lines, self)?;
        }
        if self.senses.len() == before {
            let problem = "it defines no word: expected a wordnet in WN-LMF, or a glossary";
            return Err(Problem::Invalid(problem.into()).in_file(path));
        }
        Ok(())
    }
}

//! What a word could be a form of, by its spelling alone.

use super::DictionaryParts;
use crate::infer::Text;
use crate::{Error, Model};

impl DictionaryParts {
    /// Every headword that [`candidates`](Self::candidates) considers.
    pub(crate) fn possible_headwords(&self, word: &str) -> Vec<usize> {
        let mut found = Vec::from_iter(self.lexicon.find(word));
        let irregular = self.lexicon.irregular(word).map(|(headword, _)| headword);
        let regular = self.header.endings.iter().filter_map(|ending| ending.undo(word));
        for headword in irregular.chain(regular.filter_map(|stem| self.lexicon.find(&stem))) {
            if !found.contains(&headword) {
                found.push(headword);
            }
        }
        found
    }
}

impl Model {
    /// The dictionary's words that a word could be a form of, by its spelling alone: `stared` gives
    /// `stare` and `star`. Its [`meanings`](Self::meanings) are of some of these.
    pub fn headwords(&self, word: &str) -> Result<Vec<&str>, Error> {
        let dictionary = self.dictionary_parts()?;
        let found = dictionary.possible_headwords(&Text::unmarked(self, word)?.only_word()?);
        Ok(found.into_iter().map(|headword| dictionary.lexicon.spelling(headword)).collect())
    }
}

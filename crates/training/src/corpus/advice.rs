//! What about a corpus will make a poor model, said before training starts.

use super::Corpus;

const USEFUL_WORDS: u64 = 100_000;
const USEFUL_PASSAGE_WORDS: u64 = 15;

impl Corpus {
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let words = self.contents.words;
        let small = (words < USEFUL_WORDS).then(|| {
            format!(
                "the corpus has only {words} words; below {USEFUL_WORDS}, topics and similarities \
                 are mostly noise"
            )
        });

        let passage_words = words / self.tokens.len() as u64;
        let fragmented = (passage_words < USEFUL_PASSAGE_WORDS).then(|| {
            format!(
                "the documents average {passage_words} words, too few for good topics; if the \
                 lines of a file are one text, add --format text"
            )
        });

        let unspaced = self.vocabulary().iter().filter(|word| word.text.starts_with(is_unspaced));
        let unspaced = (unspaced.map(|word| word.count).sum::<u64>() > words / 3).then(|| {
            "Chinese, Japanese and Thai are cut into single characters, not words, so the model \
             will learn characters"
                .to_owned()
        });
        [small, fragmented, unspaced].into_iter().flatten()
    }
}

/// Thai, Lao, hiragana and the common Han ideographs.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{309f}' | '\u{4e00}'..='\u{9fff}')
}

//! What about a corpus will make a poor model, said before training starts.

use polyseme_core::Tokeniser;

use super::{Corpus, Word};
use crate::settings::Settings;

pub(crate) const USEFUL_WORDS: u64 = 100_000;
const USEFUL_PASSAGE_WORDS: u64 = 15;

impl Corpus {
    pub fn warnings(&self, settings: &Settings) -> impl Iterator<Item = String> {
        let (words, passages) = (self.contents.words, self.tokens.len() as u64);
        let small = (words < USEFUL_WORDS).then(|| {
            format!(
                "the corpus has only {words} words; below {USEFUL_WORDS}, topics and similarities \
                 are mostly noise"
            )
        });

        let passage_words = words / passages;
        let fragmented = (passage_words < USEFUL_PASSAGE_WORDS).then(|| {
            format!(
                "the documents average {passage_words} words, too few for good topics; if the \
                 lines of a file are one text, add --format text"
            )
        });

        let repeated = 100 * self.contents.repeated_passages / passages;
        let duplicated = (repeated >= 20).then(|| {
            format!(
                "{repeated}% of the passages are duplicates of an earlier one; each counts again \
                 in the topics and vectors, so remove them if they are not meant to"
            )
        });

        let numeric = (self.share_of(Word::is_number) > 0.5).then(|| {
            "over half of the corpus is numbers, which get no senses; if they are a tokeniser's \
             ids, decode them to text"
                .to_owned()
        });
        let language = self.language_advice(settings).map(String::from);
        [small, fragmented, duplicated, numeric, language].into_iter().flatten()
    }

    fn language_advice(&self, settings: &Settings) -> Option<&'static str> {
        let share = |is_sign: fn(&str) -> bool| self.share_of(|word| is_sign(&word.text));
        let rules = settings.tokeniser().rules();
        if rules == Tokeniser::newest(Some("zh")).rules() {
            // Without spaces each clause is one word, which hardly ever recurs.
            (share(|_| true) < 0.5).then_some(
                "most words occur too seldom to be learnt: the text needs spaces between its \
                 words, which a word segmenter can put in",
            )
        } else if share(|word| word.starts_with(is_unspaced)) > 1.0 / 3.0 {
            Some(
                "Chinese, Japanese, Thai, Lao, Khmer and Burmese are cut into single characters: \
                 the text needs spaces between its words, and --language zh, ja, th, lo, km or my",
            )
        } else if rules != Tokeniser::newest(None).rules() {
            None
        } else if share(|word| word.starts_with("l'") || word.starts_with("d'")) > 0.005 {
            Some("l'eau and eau are counted as different words: add --language fr, it or ca")
        } else if share(|word| word.contains('ı')) > 0.05 {
            Some("the capital I is read as i, not as ı: add --language tr or az")
        } else {
            None
        }
    }

    /// The share of the corpus that some words of the vocabulary make up.
    fn share_of(&self, is_counted: impl Fn(&Word) -> bool) -> f64 {
        let counted = self.vocabulary().iter().filter(|word| is_counted(word));
        counted.map(|word| word.count).sum::<u64>() as f64 / self.contents.words as f64
    }
}

fn is_unspaced(character: char) -> bool {
    let thai_and_lao = '\u{e00}'..='\u{eff}';
    let (burmese, khmer) = ('\u{1000}'..='\u{109f}', '\u{1780}'..='\u{17ff}');
    let (kana, han) = ('\u{3040}'..='\u{30ff}', '\u{3400}'..='\u{9fff}');
    [thai_and_lao, burmese, khmer, kana, han].iter().any(|script| script.contains(&character))
}

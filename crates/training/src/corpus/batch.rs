//! A few megabytes of documents, tokenised against a dictionary of their own.
//!
//! The vocabulary is unknown until the corpus ends, and standard input can be read only once, so
//! each batch numbers its own words and is renumbered later.

use std::borrow::Cow;
use std::ops::Range;

use foldhash::HashMap;
use polyseme_core::Tokeniser;
use xxhash_rust::xxh3::xxh3_64;

use super::spelling::Spelling;

/// A passage ends at the first line end after this many words, which makes it about 200 long.
const PASSAGE_WORDS: usize = 150;
/// A passage ends here even in mid-line.
const MAX_PASSAGE_WORDS: usize = 400;
/// Longer strings are data rather than words, and would make the count's memory unbounded.
const MAX_WORD_BYTES: usize = 100;
/// 2^64 over the golden ratio, which mixes bits well.
const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Default)]
pub(super) struct Batch<'a> {
    ids: HashMap<Spelling, u32>,
    /// The dictionary in the order of its ids, a word on each line.
    pub words: String,
    /// For each word of the dictionary: its occurrences, and the passages that it occurs in.
    pub counts: Vec<[u32; 2]>,
    /// For each word of the dictionary, one more than the last passage that it was seen in.
    last_seen: Vec<u32>,
    /// For each word of the dictionary.
    word_hashes: Vec<u64>,
    /// For each passage, a hash of its words that is the same in every batch.
    pub hashes: Vec<u64>,
    pub tokens: Vec<u32>,
    /// Where each passage ends in `tokens`.
    pub ends: Vec<u32>,
    /// Each passage as it was written.
    pub texts: Vec<&'a str>,
}

impl<'a> Batch<'a> {
    pub fn tokenise(tokeniser: &Tokeniser, documents: &'a [String]) -> Self {
        let mut batch = Self::default();
        documents.iter().for_each(|document| batch.add_document(tokeniser, document));
        batch
    }

    fn add_document(&mut self, tokeniser: &Tokeniser, document: &'a str) {
        let mut unread = 0..0;
        for line in lines(document) {
            let line_start = unread.end;
            // The vocabulary is not chosen yet, so a broken word is known if the batch has met it.
            let rejoined = line.trim_end().contains('\n').then(|| {
                let is_known = |word: &str| self.ids.contains_key(&Spelling::new(word));
                tokeniser.rejoined(line, &is_known)
            });
            let add = |(span, word): (Range<usize>, Cow<str>)| {
                if self.open_words() == MAX_PASSAGE_WORDS {
                    unread.end = line_start + span.start;
                    self.end_passage(document, &mut unread);
                }
                if word.len() <= MAX_WORD_BYTES {
                    self.add_word(&word);
                }
            };
            match rejoined {
                Some(words) => words.into_iter().for_each(add),
                None => tokeniser.cut(line).for_each(add),
            }
            unread.end = line_start + line.len();
            if self.open_words() >= PASSAGE_WORDS {
                self.end_passage(document, &mut unread);
            }
        }
        if self.open_words() > 0 {
            self.end_passage(document, &mut unread);
        }
    }

    fn add_word(&mut self, word: &str) {
        let id = *self.ids.entry(Spelling::new(word)).or_insert_with(|| {
            self.words.extend([word, "\n"]);
            self.counts.push([0, 0]);
            self.last_seen.push(0);
            self.word_hashes.push(xxh3_64(word.as_bytes()));
            self.counts.len() as u32 - 1
        });
        let passage = self.ends.len() as u32 + 1;
        let last_seen = std::mem::replace(&mut self.last_seen[id as usize], passage);
        let [occurrences, passages] = &mut self.counts[id as usize];
        *occurrences += 1;
        *passages += u32::from(last_seen != passage);
        self.tokens.push(id);
    }

    fn open_words(&self) -> usize {
        self.tokens.len() - self.ends.last().map_or(0, |&end| end as usize)
    }

    fn end_passage(&mut self, document: &'a str, text: &mut Range<usize>) {
        let words = &self.tokens[self.tokens.len() - self.open_words()..];
        let mix = |hash: u64, &id: &u32| {
            (hash.rotate_left(29) ^ self.word_hashes[id as usize]).wrapping_mul(ODD)
        };
        self.hashes.push(words.iter().fold(0, mix));
        self.ends.push(self.tokens.len() as u32);
        self.texts.push(&document[text.clone()]);
        text.start = text.end;
    }
}

/// Lines with their ends. One that ends in a hyphen runs on into the next.
fn lines(mut document: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut length = 0;
        for line in document.split_inclusive('\n') {
            length += line.len();
            if !line.trim_end().ends_with(['-', '‐', '‑', '\u{ad}']) {
                break;
            }
        }
        let line;
        (line, document) = document.split_at(length);
        (length > 0).then_some(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(documents: &[String]) -> Vec<usize> {
        let batch = Batch::tokenise(&Tokeniser::default(), documents);
        assert_eq!(batch.texts.concat(), documents.concat());
        let lengths: Vec<_> = batch.texts.iter().map(|it| it.split_whitespace().count()).collect();
        assert_eq!(batch.counts, [[lengths.iter().sum::<usize>() as u32, batch.ends.len() as u32]]);
        lengths
    }

    #[test]
    fn passages_end_with_a_paragraph_and_never_span_documents() {
        let paragraph = "café ".repeat(100) + "\n";
        assert_eq!(cut(&[paragraph.repeat(5), paragraph]), [200, 200, 100, 100]);
    }

    #[test]
    fn a_word_broken_at_a_lines_end_is_joined_once_it_has_been_met() {
        let documents = ["government\nthe govern-\nment is well-\nknown".to_owned()];
        let batch = Batch::tokenise(&Tokeniser::default(), &documents);
        assert_eq!(
            (&*batch.words, batch.counts[0]),
            ("government\nthe\nis\nwell\nknown\n", [2, 1])
        );
    }

    #[test]
    fn no_word_of_an_endless_line_is_lost() {
        assert_eq!(cut(&["café ".repeat(20_000)]), [400; 50]);
    }
}

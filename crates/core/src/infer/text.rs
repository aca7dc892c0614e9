//! A text's words, looked up in the model, and the one that it marks as `[[word]]`.

use std::borrow::Cow;
use std::mem;
use std::ops::{Deref, Range};
use std::rc::Rc;

use hashbrown::HashTable;
use xxhash_rust::xxh3::xxh3_64;

use super::spelling::Estimate;
use super::word_type::WordType;
use crate::{Error, Model, limits};

pub(crate) struct Word<'a> {
    /// Bytes of the original text.
    pub(crate) span: Range<usize>,
    pub(crate) spelling: Cow<'a, str>,
    /// The place of the last word before it that is spelt the same.
    pub(crate) previous: Option<usize>,
    kind: Rc<WordType>,
}

impl Deref for Word<'_> {
    type Target = WordType;

    fn deref(&self) -> &WordType {
        &self.kind
    }
}

impl<'a> Word<'a> {
    /// The one word that `text` must consist of. One such as `e-mail` is the sum of its pieces.
    pub(crate) fn only(model: &Model, text: &'a str) -> Result<Self, Error> {
        let text = Text::unmarked(model, text)?;
        let spelling = text.only_word()?.into();
        let (first, rest) = text.words.split_first().ok_or(Error::NotOneWord(0))?;
        let Some(last) = rest.last() else {
            return Ok(Self {
                span: first.span.clone(),
                spelling,
                previous: None,
                kind: first.kind.clone(),
            });
        };
        let estimate = Estimate {
            vector: rest.iter().fold(first.vector.clone(), |sum, piece| sum + &piece.vector),
            sources: text.words.iter().filter_map(|piece| piece.id).collect(),
        };
        let kind = Rc::new(WordType::new(None, estimate, first.rarity));
        Ok(Self { span: first.span.start..last.span.end, spelling, previous: None, kind })
    }
}

pub(crate) struct Text<'a> {
    pub(crate) source: &'a str,
    pub(crate) words: Vec<Word<'a>>,
    /// Indices into `words`: one, or the pieces of a word such as `e-mail`.
    pub(crate) marked: Option<Range<usize>>,
}

impl<'a> Text<'a> {
    pub(crate) fn new(model: &Model, source: &'a str) -> Result<Self, Error> {
        let mut text = Self::unmarked(model, source)?;
        let mut marked = None;
        for mark in marks(source) {
            let pieces = text.words_in(&mark);
            let is_phrase = text.is_phrase(pieces.clone());
            if !pieces.is_empty() && (is_phrase || marked.replace(pieces).is_some()) {
                return Err(Error::SeveralMarks);
            }
        }
        text.marked = marked;
        Ok(text)
    }

    /// The words that start within some bytes of the source.
    pub(crate) fn words_in(&self, span: &Range<usize>) -> Range<usize> {
        let before = |byte| self.words.partition_point(|word| word.span.start < byte);
        before(span.start)..before(span.end)
    }

    /// What stands between a word and the next.
    pub(crate) fn gap_after(&self, position: usize) -> &'a str {
        &self.source[self.words[position].span.end..self.words[position + 1].span.start]
    }

    /// A word as a dictionary lists it, with a hyphen between any pieces.
    pub(crate) fn spelling(&self, pieces: Range<usize>) -> String {
        self.words[pieces].iter().map(|piece| &*piece.spelling).collect::<Vec<_>>().join("-")
    }

    /// The [`spelling`](Self::spelling) of the one word that the text must consist of.
    pub(crate) fn only_word(&self) -> Result<String, Error> {
        let count = self.words.len();
        if count == 0 || self.is_phrase(0..count) {
            Err(Error::NotOneWord(count))
        } else {
            Ok(self.spelling(0..count))
        }
    }

    /// Whether a space parts the pieces. A line may end at a word's hyphen.
    fn is_phrase(&self, pieces: Range<usize>) -> bool {
        let is_line_end = |gap: &str| gap.trim_end() == "-" && gap.contains('\n');
        let mut gaps = pieces.skip(1).map(|next| self.gap_after(next - 1));
        gaps.any(|gap| gap.contains(char::is_whitespace) && !is_line_end(gap))
    }

    pub(crate) fn is_marked(&self, position: usize) -> bool {
        self.marked.as_ref().is_some_and(|marked| marked.contains(&position))
    }

    /// A text in which all brackets are punctuation.
    pub(crate) fn unmarked(model: &Model, source: &'a str) -> Result<Self, Error> {
        limits::check(source.len(), limits::TEXT_BYTES, "bytes of text")?;
        let tokens = model.parts().tokenise(source);
        let mut words: Vec<Word> = Vec::with_capacity(tokens.len());
        // The place of each spelling's latest use.
        let mut latest = HashTable::<usize>::with_capacity(tokens.len());
        let hash = |spelling: &str| xxh3_64(spelling.as_bytes());
        for (here, (span, spelling)) in tokens.into_iter().enumerate() {
            let is_same = |&place: &usize| words[place].spelling == spelling;
            let entry = latest.entry(hash(&spelling), is_same, |&it| hash(&words[it].spelling));
            let previous =
                Some(mem::replace(entry.or_insert(here).get_mut(), here)).filter(|&it| it < here);
            let kind = match previous {
                Some(place) => words[place].kind.clone(),
                None => Rc::new(WordType::look_up(model, &spelling)),
            };
            words.push(Word { span, spelling, previous, kind });
        }
        Ok(Self { source, words, marked: None })
    }
}

/// The inside of each `[[` and `]]` that has no other bracket between them.
fn marks(source: &str) -> impl Iterator<Item = Range<usize>> {
    source.match_indices("]]").filter_map(|(end, _)| {
        let start = source[..end].rfind(['[', ']'])? + 1;
        source[..start].ends_with("[[").then_some(start..end)
    })
}

//! A text's words, looked up in the model.

use std::borrow::Cow;
use std::mem;
use std::ops::{Deref, Range};
use std::rc::Rc;

use hashbrown::HashTable;
use xxhash_rust::xxh3::xxh3_64;

use super::Target;
use super::unknown::Estimate;
use super::word_type::WordType;
use crate::{Error, Model, check_limit, limits};

/// One word of a text.
pub struct Word<'a> {
    /// Bytes of the original text.
    pub span: Range<usize>,
    /// As the model spells it.
    pub spelling: Cow<'a, str>,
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
    pub fn only(model: &Model, text: &'a str) -> Result<Self, Error> {
        let text = Text::unmarked(model, text)?;
        let spelling = text.spelling(&text.only_word()?).into();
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

/// A text, cut into words.
pub struct Text<'a> {
    /// As it was written.
    pub source: &'a str,
    /// Its words and numbers, in order.
    pub words: Vec<Word<'a>>,
    /// What a question is about, if that is not the whole text.
    pub target: Option<Target>,
}

impl<'a> Text<'a> {
    /// What stands between a word and the next.
    pub fn gap_after(&self, position: usize) -> &'a str {
        &self.source[self.words[position].span.end..self.words[position + 1].span.start]
    }

    /// A text in which all brackets are punctuation.
    pub fn unmarked(model: &Model, source: &'a str) -> Result<Self, Error> {
        check_limit(source.len(), limits::TEXT_BYTES, "bytes of text")?;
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
        Ok(Self { source, words, target: None })
    }
}

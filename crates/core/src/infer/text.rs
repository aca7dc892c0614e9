//! A text's words, looked up in the model, and the one that it marks as `[[word]]`.

use std::borrow::Cow;
use std::ops::Range;

use super::spelling::{self, Estimate};
use crate::parts::{Cell, Parts, TopicTable};
use crate::vector::Vector;
use crate::{Error, Model, limits};

pub(crate) struct Word<'a> {
    /// Bytes of the original text.
    pub(crate) span: Range<usize>,
    pub(crate) spelling: Cow<'a, str>,
    /// `None` for an unknown word.
    pub(crate) id: Option<usize>,
    /// The static vector; for an unknown word, an estimate.
    pub(crate) vector: Vector,
    /// The known words behind that estimate.
    pub(crate) estimated_from: Vec<usize>,
    /// See [`Parts::rarity`].
    pub(crate) rarity: f32,
}

impl<'a> Word<'a> {
    fn look_up(model: &Model, span: Range<usize>, spelling: Cow<'a, str>) -> Self {
        let parts = model.parts();
        let id = parts.vocabulary.id(&spelling);
        let Estimate { vector, sources } = match id {
            Some(id) => Estimate { vector: parts.words.row(id), sources: Vec::new() },
            None => spelling::estimate(model, &spelling),
        };
        let rarity = parts.rarity(id);
        Self { span, spelling, id, vector, estimated_from: sources, rarity }
    }

    /// Its senses that have a vector of their own.
    pub(crate) fn senses<'p>(&self, parts: &'p Parts) -> impl Iterator<Item = Cell> + use<'p> {
        self.id.into_iter().flat_map(|id| parts.senses.row(id))
    }

    /// vector(word, sense)
    pub(crate) fn in_sense(&self, parts: &Parts, sense: usize) -> Vector {
        match self.senses(parts).find(|cell| cell.id == sense) {
            Some(cell) => parts.sense_vector(&self.vector, cell),
            None => self.vector.clone(),
        }
    }

    /// Its id, unless it is unknown or a stop word.
    pub(crate) fn in_lda(&self, table: &TopicTable) -> Option<usize> {
        self.id.filter(|&id| table.covers(id))
    }

    pub(crate) fn is_stop_word(&self, parts: &Parts) -> bool {
        self.id.is_some_and(|id| parts.is_stop_word(id))
    }

    /// The one word that `text` must consist of. One such as `e-mail` is the sum of its pieces.
    pub(crate) fn only(model: &Model, text: &'a str) -> Result<Self, Error> {
        let text = Text::unmarked(model, text)?;
        let spelling = text.only_word()?.into();
        let sources: Vec<usize> = text.words.iter().filter_map(|piece| piece.id).collect();
        let whole = text.words.into_iter().reduce(|first, next| Self {
            span: first.span.start..next.span.end,
            id: None,
            vector: first.vector + next.vector,
            estimated_from: sources.clone(),
            ..first
        });
        whole.map(|word| Self { spelling, ..word }).ok_or(Error::NotOneWord(0))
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
        let words = model.parts().tokenise(source).into_iter();
        let words = words.map(|(span, spelling)| Word::look_up(model, span, spelling)).collect();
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

//! The words of a text that a question is about, and every way to find them.

use std::ops::Range;

use super::Text;
use crate::{Error, Model};

/// A set of a text's words: one, or the pieces of a word such as `e-mail`. It is never empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Target(Vec<usize>);

impl Target {
    /// The words at some positions, unless there are none.
    pub fn new(positions: impl IntoIterator<Item = usize>) -> Option<Self> {
        let mut rising = Vec::new();
        for position in positions {
            if let Err(place) = rising.binary_search(&position) {
                rising.insert(place, position);
            }
        }
        (!rising.is_empty()).then_some(Self(rising))
    }

    /// Indices into [`Text::words`], rising.
    pub fn positions(&self) -> &[usize] {
        &self.0
    }

    /// The first of those.
    pub fn first(&self) -> usize {
        self.0[0]
    }

    /// The last.
    pub fn last(&self) -> usize {
        self.0[self.0.len() - 1]
    }

    /// How a target with these words is spelt, wherever it stands.
    pub fn spelling<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
        words.into_iter().collect::<Vec<_>>().join("-")
    }

    /// The inverse of [`spelling`](Self::spelling).
    pub fn words(spelling: &str) -> impl Iterator<Item = &str> {
        spelling.split('-')
    }

    /// Whether what stands between two words makes them pieces of one. A line may end there.
    pub fn joins(gap: &str) -> bool {
        gap.strip_prefix(['-', '‐', '‑']).is_some_and(|rest| rest.trim().is_empty())
    }
}

impl<'a> Text<'a> {
    /// A text with the word that it marks as `[[word]]`, if any, for its target.
    pub fn new(model: &Model, source: &'a str) -> Result<Self, Error> {
        let mut text = Self::unmarked(model, source)?;
        for mark in marks(source) {
            let Some(target) = text.target_in(&mark) else { continue };
            if text.is_phrase(&target) || text.target.replace(target).is_some() {
                return Err(Error::SeveralMarks);
            }
        }
        Ok(text)
    }

    /// The words that start within some bytes of the source.
    pub fn target_in(&self, span: &Range<usize>) -> Option<Target> {
        let before = |byte| self.words.partition_point(|word| word.span.start < byte);
        Target::new(before(span.start)..before(span.end))
    }

    /// The one word that the text must consist of.
    pub fn only_word(&self) -> Result<Target, Error> {
        let count = self.words.len();
        Target::new(0..count).filter(|all| !self.is_phrase(all)).ok_or(Error::NotOneWord(count))
    }

    /// Each use of the word that has a [`spelling`](Self::spelling), in order.
    pub fn uses_of(&self, spelling: &str) -> impl Iterator<Item = Target> {
        let length = Target::words(spelling).count();
        let starts = 0..(self.words.len() + 1).saturating_sub(length);
        starts.filter_map(move |start| {
            let positions = start..start + length;
            let mut words = positions.clone().zip(Target::words(spelling));
            let is_next = |(at, word): (usize, &str)| {
                self.words[at].spelling == word
                    && (at == start || Target::joins(self.gap_after(at - 1)))
            };
            words.all(is_next).then(|| Target::new(positions)).flatten()
        })
    }

    /// A target as the model spells it, with a hyphen between any pieces.
    pub fn spelling(&self, target: &Target) -> String {
        Target::spelling(target.positions().iter().map(|&at| &*self.words[at].spelling))
    }

    /// Its bytes in the source, from its first word to its last.
    pub fn span(&self, target: &Target) -> Range<usize> {
        self.words[target.first()].span.start..self.words[target.last()].span.end
    }

    /// Whether a word is part of the target.
    pub fn is_target(&self, position: usize) -> bool {
        self.target.as_ref().is_some_and(|target| target.positions().contains(&position))
    }

    /// Whether a space parts its words.
    fn is_phrase(&self, target: &Target) -> bool {
        let mut gaps = (target.first()..target.last()).map(|at| self.gap_after(at));
        gaps.any(|gap| gap.contains(char::is_whitespace) && !Target::joins(gap))
    }
}

impl Model {
    /// The word that a text marks, as this model [spells](Text::spelling) it.
    pub fn marked_word(&self, source: &str) -> Result<Option<String>, Error> {
        let text = Text::new(self, source)?;
        Ok(text.target.as_ref().map(|target| text.spelling(target)))
    }
}

/// The inside of each `[[` and `]]` that has no other bracket between them.
fn marks(source: &str) -> impl Iterator<Item = Range<usize>> {
    source.match_indices("]]").filter_map(|(end, _)| {
        let start = source[..end].rfind(['[', ']'])? + 1;
        source[..start].ends_with("[[").then_some(start..end)
    })
}

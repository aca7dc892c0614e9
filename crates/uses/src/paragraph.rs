//! The text around a use: its paragraph, its sentence, and what a line shows of them.

use std::ops::Range;

use serde::Serialize;

use crate::{Document, Layout};

/// A paragraph is cut this many bytes from its keyword.
const REACH: usize = 3_000;
/// No one wraps lines at more bytes than this.
const WIDEST_WRAP: usize = 200;
/// A sentence for comparing has at most this many bytes on each side,
const SENTENCE_REACH: usize = 250;
/// and a full stop nearer than this is taken for an abbreviation's.
const LEAST_SENTENCE: usize = 4;

/// A use in its paragraph.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Passage {
    /// The paragraph up to the word.
    pub before: String,
    /// The word as it is written.
    pub form: String,
    /// The rest of the paragraph.
    pub after: String,
    /// Its sentence, with the word marked as `[[word]]`.
    pub marked: String,
}

/// A keyword, and what stands on each side of it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Around<'a> {
    pub(crate) before: &'a str,
    pub(crate) form: &'a str,
    pub(crate) after: &'a str,
}

impl<'a> Around<'a> {
    pub(crate) fn split(text: &'a str, keyword: Range<usize>) -> Self {
        Self { before: &text[..keyword.start], after: &text[keyword.end..], form: &text[keyword] }
    }

    /// The keyword's paragraph.
    pub(crate) fn paragraph(document: &'a Document, keyword: Range<usize>) -> Self {
        let near = Self::split(&document.text, keyword).within(REACH);
        let block = near.between_blank_lines();
        let may_wrap = matches!(document.layout, Layout::Text | Layout::Row);
        if may_wrap && block.is_wrapped() {
            return block;
        }
        Self {
            before: block.before.rsplit('\n').next().unwrap_or_default(),
            after: block.after.split('\n').next().unwrap_or_default(),
            ..block
        }
    }

    /// The whole words within some bytes of the keyword.
    pub(crate) fn within(self, reach: usize) -> Self {
        let Self { mut before, form, mut after } = self;
        if before.len() > reach {
            let start = (before.len() - reach..).find(|&at| before.is_char_boundary(at));
            before = &before[start.unwrap_or_default()..];
            before = before.split_once(char::is_whitespace).map_or(before, |(_, whole)| whole);
        }
        if after.len() > reach {
            after = &after[..(0..=reach).rfind(|&at| after.is_char_boundary(at)).unwrap_or(0)];
            after = after.rsplit_once(char::is_whitespace).map_or(after, |(whole, _)| whole);
        }
        Self { before, form, after }
    }

    fn between_blank_lines(self) -> Self {
        // The keyword's own line comes first, and is not blank.
        fn length<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
            let filled = lines.enumerate().take_while(|(at, it)| *at == 0 || !it.trim().is_empty());
            filled.map(|(_, line)| line.len() + 1).sum::<usize>() - 1
        }
        Self {
            before: &self.before[self.before.len() - length(self.before.rsplit('\n'))..],
            after: &self.after[..length(self.after.split('\n'))],
            ..self
        }
    }

    /// Whether the lines are prose that was wrapped, and not a sentence or an item each.
    fn is_wrapped(self) -> bool {
        let block = [self.before, self.form, self.after].concat();
        let (mut breaks, mut open) = (0, 0);
        for line in block.split('\n').rev().skip(1) {
            breaks += 1;
            open += usize::from(!ends_sentence(line));
        }
        2 * open > breaks
            && block.split('\n').all(|line| line.len() <= WIDEST_WRAP)
            && block.split_whitespace().any(ends_sentence)
    }

    fn sentence(self) -> Self {
        let Self { before, form, after } = self.within(SENTENCE_REACH);
        let is_last = |word: &str| ends_sentence(word) && word.trim().len() > LEAST_SENTENCE;
        let earlier = before.split_inclusive(char::is_whitespace).rev();
        let start: usize = earlier.take_while(|word| !is_last(word)).map(str::len).sum();
        let mut end = 0;
        for word in after.split_inclusive(char::is_whitespace) {
            let is_over = if end == 0 { ends_sentence(word) } else { is_last(word) };
            end += word.len();
            if is_over {
                break;
            }
        }
        Self { before: &before[before.len() - start..], form, after: &after[..end] }
    }

    /// The three parts, each on one line, with no space at the outer ends.
    pub(crate) fn shown(self) -> [String; 3] {
        [self.before.trim_start(), self.form, self.after.trim_end()].map(on_one_line)
    }

    #[cold]
    pub(crate) fn passage(self) -> Passage {
        let [before, form, after] = self.shown();
        // Brackets of the text's own would make a second mark.
        let [left, _, right] =
            self.sentence().shown().map(|part| part.replace('[', "(").replace(']', ")"));
        Passage { marked: format!("{left}[[{form}]]{right}"), before, form, after }
    }
}

fn ends_sentence(text: &str) -> bool {
    let closing = |mark: char| mark.is_whitespace() || "\"'”’»)]_*".contains(mark);
    text.trim_end_matches(closing).ends_with(['.', '!', '?', '…', '。', '؟', '।'])
}

/// One space for each run of blanks and control characters, but none where a line ended in a hyphen.
fn on_one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    let mut is_in_gap = false;
    for character in text.chars().filter(|&it| it != '\u{feff}') {
        let is_blank = character.is_whitespace() || character.is_control();
        let follows_hyphen = matches!(character, '\n' | '\r') && line.ends_with('-');
        if !is_blank {
            line.push(character);
        } else if !is_in_gap && !follows_hyphen {
            line.push(' ');
        }
        is_in_gap = is_blank;
    }
    line
}

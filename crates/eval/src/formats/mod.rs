//! One reader for each published format, and what they share.

pub mod cosimlex;
pub mod men;
pub mod own;
pub mod phrases;
pub mod scws;
pub mod sts;
pub mod sts_benchmark;
pub mod tagged;
pub mod wic;

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use polyseme_input::{Encoding, Error, Line, Lines, Problem, excerpt};

use crate::{Pair, Part};

/// A file to read.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    pub encoding: Option<Encoding>,
}

impl<'a> Source<'a> {
    pub fn name(self) -> Cow<'a, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }

    pub fn lines(self) -> Result<Lines, Error> {
        Lines::open(self.path, self.encoding)
    }

    /// Every line, less the blank ones at the end.
    pub fn all_lines(self) -> Result<Vec<Line>, Error> {
        let mut lines: Vec<_> = self.lines()?.collect::<Result<_, _>>()?;
        while lines.pop_if(|line| line.is_blank()).is_some() {}
        Ok(lines)
    }

    /// Each line with the same line of the file `gold` beside this one.
    fn aligned_with(self, gold: &Path) -> Result<Vec<(Line, Line)>, Error> {
        let texts = self.all_lines()?;
        let mut labels: Vec<_> =
            Source { path: gold, ..self }.lines()?.collect::<Result<_, _>>()?;
        while labels.len() > texts.len() && labels.pop_if(|line| line.is_blank()).is_some() {}
        if labels.len() != texts.len() {
            let (found, expected, name) = (labels.len(), texts.len(), self.name());
            let problem = format!("it has {found} lines, but {name} has {expected}");
            return Err(Problem::Invalid(problem).in_file(gold));
        }
        Ok(texts.into_iter().zip(labels).collect())
    }

    fn part(self, name: &str, pairs: Vec<Pair>) -> Result<Part, Error> {
        if pairs.len() < 2 {
            let problem = format!("a score needs 2 rated pairs or more; found {}", pairs.len());
            return Err(Problem::Invalid(problem).in_file(self.path));
        }
        Ok(Part { name: name.into(), path: self.path.into(), pairs })
    }

    pub fn invalid(self, line: u64, problem: impl Into<String>) -> Error {
        Problem::Invalid(problem.into()).at(self.path, line)
    }

    /// The first `N` of a line's tab-separated fields. The published sets use no quoting.
    pub fn fields<const N: usize>(self, line: &Line) -> Result<[&str; N], Error> {
        let fields: Vec<_> = line.text.split('\t').take(N).collect();
        let problem = format!("expected {N} fields between tabs, but found {}", fields.len());
        fields.try_into().map_err(|_| self.invalid(line.number, problem))
    }

    fn rating(self, line: u64, text: &str) -> Result<f64, Error> {
        number(text)
            .ok_or_else(|| self.invalid(line, format!("the rating {} is no number", excerpt(text))))
    }
}

/// A finite number, with a decimal point or comma.
pub fn number(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".").replace('−', "-");
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A published text, whose brackets must not be taken for a mark.
pub fn unmarked(text: &str) -> String {
    text.replace('[', "(").replace(']', ")")
}

/// A published text with the word at `target` marked.
fn marked(text: &str, target: Range<usize>) -> String {
    let [before, word, after] =
        [&text[..target.start], &text[target.clone()], &text[target.end..]].map(unmarked);
    format!("{before}[[{word}]]{after}")
}

/// Removes each `<tag>` and `</tag>`, and tells where the words between them are now.
pub fn untagged(text: &str, tag: &str) -> (String, Vec<Range<usize>>) {
    let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
    let (mut plain, mut targets, mut rest) = (String::new(), Vec::new(), text);
    while let Some((before, opened)) = rest.split_once(&open)
        && let Some((word, after)) = opened.split_once(&close)
    {
        plain.push_str(before);
        let start = plain.len();
        plain.push_str(word.trim());
        targets.push(start..plain.len());
        rest = after;
    }
    (plain + rest, targets)
}

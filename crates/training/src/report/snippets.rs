//! Tries the model on sentences of its own corpus, to find its scales and its best examples.

use std::ops::{Range, RangeInclusive};

use polyseme_core::infer::{Reading, Weights};
use polyseme_core::parts::{Example, Scales};
use polyseme_core::vector::heaviest;
use polyseme_core::{Model, Options};
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::Polyseme;
use crate::error::Result;
use crate::random::{Purpose, Random, stream};

/// A longer sentence is cut into pieces.
pub(crate) const SNIPPET_WORDS: RangeInclusive<usize> = 5..=30;
const MAX_SNIPPET_BYTES: usize = 600;
/// Occurrences kept for each word.
const OCCURRENCES: usize = 100;
/// One pair for each excerpt, within these bounds.
const SCALE_PAIRS: (usize, usize) = (100, 1_000);
const QUANTILES: usize = 21;
pub(crate) const EXAMPLES: usize = 6;

pub(crate) struct Snippets<'a> {
    model: &'a Model,
    /// The snippets of each excerpt, in order.
    passages: Vec<Vec<&'a str>>,
    /// For each word of the vocabulary, a few snippets that hold it.
    occurrences: Vec<Vec<Occurrence<'a>>>,
}

#[derive(Clone)]
struct Occurrence<'a> {
    snippet: &'a str,
    span: Range<usize>,
}

impl Occurrence<'_> {
    fn marked(&self) -> String {
        let Self { snippet, span } = self;
        let word = &snippet[span.clone()];
        format!("{}[[{word}]]{}", &snippet[..span.start], &snippet[span.end..])
    }

    fn is_whole_sentence(&self) -> bool {
        !self.snippet.starts_with(char::is_lowercase) && self.snippet.ends_with(['.', '!', '?'])
    }
}

impl<'a> Snippets<'a> {
    pub fn new(model: &'a Model, excerpts: &'a [String]) -> Self {
        let parts = model.parts();
        let passages: Vec<_> = excerpts.par_iter().map(|excerpt| snippets_of(excerpt)).collect();
        let sense_words = |&snippet: &&'a str| {
            parts.tokenise(snippet).into_iter().filter_map(move |(span, word)| {
                let word = parts.vocabulary.id(&word)?;
                let has_senses = parts.senses.cells() == 0 || parts.senses.row(word).len() > 1;
                has_senses.then_some((word, Occurrence { snippet, span }))
            })
        };
        let mut occurrences = vec![Vec::<Occurrence>::new(); parts.vocabulary.len()];
        for passages in passages.chunks(1_000) {
            let found: Vec<_> = passages.par_iter().flatten().flat_map_iter(sense_words).collect();
            for (word, occurrence) in found {
                let kept = &mut occurrences[word];
                let repeated = kept.last().is_some_and(|last| last.snippet == occurrence.snippet);
                if kept.len() < OCCURRENCES && !repeated {
                    kept.push(occurrence);
                }
            }
        }
        Self { model, passages, occurrences }
    }

    /// Scales that take as much of a file as any can.
    pub fn longest_scales() -> Scales {
        Scales { words: vec![-0.1234; QUANTILES], texts: vec![-0.1234; QUANTILES] }
    }

    /// For words: one word in two random snippets. For texts: half adjacent snippets, half random.
    pub fn scales(&self, seed: u64) -> Result<Option<Scales>> {
        let repeated: Vec<_> = self.occurrences.iter().filter(|found| found.len() > 1).collect();
        let words = self.quantiles(seed, |_, random| {
            let [a, b] = repeated.choose(random)?.sample_array(random)?;
            Some([a.marked(), b.marked()])
        })?;

        let all = self.passages.concat();
        let adjacent: Vec<_> = self.passages.iter().flat_map(|it| it.windows(2)).collect();
        let texts = self.quantiles(seed, |pair, random| {
            let texts = match adjacent.choose(random) {
                Some(&&[a, b]) if pair % 2 == 0 => [a, b],
                _ => all.sample_array(random)?,
            };
            Some(texts.map(String::from))
        })?;
        Ok(words.zip(texts).map(|(words, texts)| Scales { words, texts }))
    }

    fn quantiles(
        &self,
        seed: u64,
        draw: impl Fn(usize, &mut Random) -> Option<[String; 2]> + Sync,
    ) -> Result<Option<Vec<f64>>> {
        let similarity = |pair| {
            let [a, b] = draw(pair, &mut stream(seed, Purpose::Scales, 0, pair))?;
            self.model.similarity(&a, &b, &Options::default()).transpose()
        };
        let pairs = self.passages.len().clamp(SCALE_PAIRS.0, SCALE_PAIRS.1);
        let mut scores: Vec<f64> =
            (0..pairs).into_par_iter().filter_map(similarity).collect::<Result<_, _>>()?;
        scores.sort_by(f64::total_cmp);
        let quantile = |step: usize| {
            let score = scores[step * (scores.len() - 1) / (QUANTILES - 1)];
            (score * 1e4).round() / 1e4
        };
        Ok((!scores.is_empty()).then(|| (0..QUANTILES).map(quantile).collect()))
    }

    /// For the first few polysemes that allow it, a snippet in each of the two senses.
    pub fn examples(&self, polysemes: &[Polyseme]) -> Result<Vec<Example>> {
        let found = polysemes.iter().filter_map(|polyseme| self.example(polyseme).transpose());
        found.take(EXAMPLES).collect()
    }

    fn example(&self, polyseme: &Polyseme) -> Result<Option<Example>> {
        let Some(word) = self.model.parts().vocabulary.id(&polyseme.word) else { return Ok(None) };
        let (mut best, options) = ([(0.0, None), (0.0, None)], Options::default());
        for occurrence in &self.occurrences[word] {
            let text = occurrence.marked();
            let reading = Reading::new(self.model, &text, &options)?;
            let marked = reading.text.target.as_ref().map(|target| reading.mixed(target.first()));
            let Some(Weights { used, .. }) = marked.and_then(|word| word.weights) else { continue };
            let sense = heaviest(&used);
            let Some(side) = polyseme.senses.iter().position(|&it| it == sense) else { continue };
            // A whole sentence comes first, and then a clear and short one.
            let whole = f64::from(occurrence.is_whole_sentence());
            let merit =
                1.0 + whole + f64::from(used[sense]) - 0.01 * reading.text.words.len() as f64;
            if merit > best[side].0 {
                best[side] = (merit, Some(text.clone()));
            }
        }
        let [(_, a), (_, b)] = best;
        Ok(a.zip(b).map(|(a, b)| Example { a, b }))
    }
}

/// Square brackets could be taken for marks, so snippets that have them are left out.
fn snippets_of(excerpt: &str) -> Vec<&str> {
    let mut snippets = Vec::new();
    for sentence in excerpt.unicode_sentences() {
        let mut rest = sentence.trim();
        while !rest.is_empty() {
            let words = rest.split_inclusive(' ').take(*SNIPPET_WORDS.end());
            let (count, bytes) =
                words.fold((0, 0), |(count, bytes), it| (count + 1, bytes + it.len()));
            let (snippet, after) = rest.split_at(bytes);
            let fits = SNIPPET_WORDS.contains(&count) && bytes <= MAX_SNIPPET_BYTES;
            if fits && !snippet.contains(['[', ']']) {
                snippets.push(snippet.trim());
            }
            rest = after;
        }
    }
    snippets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn snippets_are_sentences_that_are_neither_tiny_nor_bracketed() {
        let text = "A heading\nThe bank was steep and muddy. It fell [1] into the river. Oh no!";
        assert_eq!(snippets_of(text), ["The bank was steep and muddy."]);
    }

    #[test]
    fn text_without_sentences_is_cut_into_pieces() {
        let text = "word ".repeat(70);
        let lengths: Vec<_> = snippets_of(&text).iter().map(|it| it.split(' ').count()).collect();
        assert_eq!(lengths, [30, 30, 10]);
    }
}

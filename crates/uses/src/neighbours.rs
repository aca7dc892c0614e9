//! The words that are typical of a group's lines.
//!
//! ```text
//! score(word) = its lines in the group · ln(its rate there / its rate elsewhere)
//! ```

use polyseme_core::infer::{Target, Text};
use polyseme_core::parts::Parts;
use polyseme_core::ranking::Best;

/// How many words on each side are neighbours.
const REACH: usize = 8;
const SHOWN: usize = 8;
/// A group with this many lines needs a word in two of them.
const ENOUGH_LINES: usize = 6;
/// "Elsewhere" is the other groups, and this many lines of the model's own corpus.
const CORPUS_LINES: f32 = 30.0;

/// The distinct words near a text's target, but for numbers and stop words.
pub(crate) fn of_target(parts: &Parts, text: &Text) -> Box<[u32]> {
    let Some(target) = &text.target else { return Box::default() };
    let mut ids = Vec::new();
    let reached = text.words.iter().take(target.last() + 1 + REACH);
    for word in reached.skip(target.first().saturating_sub(REACH)) {
        let is_telling = !word.is_stop_word(parts) && !word.spelling.starts_with(char::is_numeric);
        ids.extend(word.id.map(|id| id as u32).filter(|id| is_telling && !ids.contains(id)));
    }
    ids.into()
}

/// How many of a concordance's lines have each word.
pub(crate) struct Company<'a> {
    parts: &'a Parts,
    lines: usize,
    counts: Vec<u32>,
    /// The same for one group, and all zero between groups.
    in_group: Vec<u32>,
}

impl<'a> Company<'a> {
    /// The `forms` of the keyword are no one's neighbours.
    pub(crate) fn new(parts: &'a Parts, lines: &[&[u32]], forms: &[String]) -> Self {
        let mut counts = vec![0; parts.vocabulary.len()];
        lines.iter().copied().flatten().for_each(|&id| counts[id as usize] += 1);
        let pieces = forms.iter().flat_map(|form| Target::words(form));
        pieces.filter_map(|piece| parts.vocabulary.id(piece)).for_each(|id| counts[id] = 0);
        Self { parts, lines: lines.len(), in_group: vec![0; counts.len()], counts }
    }

    pub(crate) fn typical_of(&mut self, group: &[&[u32]]) -> Vec<String> {
        let ids = || group.iter().copied().flatten().map(|&id| id as usize);
        ids().for_each(|id| self.in_group[id] += 1);
        let least = if group.len() < ENOUGH_LINES { 1 } else { 2 };
        let mut best = Best::new(SHOWN);
        for id in ids() {
            let count = std::mem::take(&mut self.in_group[id]);
            if count >= least && self.counts[id] > 0 {
                let in_corpus = self.parts.vocabulary.probability(id) * (2 * REACH) as f32;
                let elsewhere = ((self.counts[id] - count) as f32 + CORPUS_LINES * in_corpus)
                    / ((self.lines - group.len()) as f32 + CORPUS_LINES);
                let rate = count as f32 / group.len() as f32;
                best.offer(count as f32 * libm::logf(rate / elsewhere), id);
            }
        }
        let typical = best.into_ranked().filter(|&(score, _)| score > 0.0);
        typical.map(|(_, id)| self.parts.vocabulary.word(id).into()).collect()
    }
}

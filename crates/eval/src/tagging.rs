//! How often a dictionary names the sense that people tagged.

use std::path::Path;

use polyseme_core::Options;
use polyseme_input::Error;
use polyseme_meanings::Engine;

use crate::Figure;
use crate::answers::{Answers, ask_each};
use crate::formats::tagged::Tag;
use crate::measure::{Measure, Point};

/// Only the first key of the first meaning counts, so merging senses cannot raise the score.
pub fn answer(
    model: &Engine,
    options: &Options,
    path: &Path,
    tags: &[Tag],
) -> Result<Answers, Error> {
    let keys = |tag: &Tag| {
        // A sign such as % may be tagged too. It is no word, and has no answer.
        let Ok(commonest) = model.commonest_key(&tag.word) else { return Ok((None, None)) };
        let likeliest = model.meanings(&tag.text, options)?.meanings.into_iter().next();
        let key = likeliest.and_then(|meaning| meaning.keys.into_iter().next());
        Ok((key, commonest))
    };
    let (named, commonest): (Vec<_>, Vec<_>) =
        ask_each(path, tags, |tag| tag.line, keys)?.into_iter().unzip();

    let is_right =
        |tag: &Tag, key: &Option<String>| tag.keys.iter().any(|it| Some(it) == key.as_ref());
    let point = |&(tag, key): &_| Point { answer: f64::from(is_right(tag, key)), gold: 1.0 };
    let answered: Vec<_> = tags.iter().zip(&named).collect();
    let sentences = answered.chunk_by(|(a, _), (b, _)| a.line == b.line);
    let baseline = tags.iter().zip(&commonest).map(|(tag, key)| is_right(tag, key));
    Ok(Answers {
        measure: Measure::Matches,
        items: sentences.map(|sentence| sentence.iter().map(point).collect()).collect(),
        covered: named.iter().flatten().count(),
        figures: vec![Figure::share("commonest", "always the commonest sense", baseline)],
        reliability: Vec::new(),
    })
}

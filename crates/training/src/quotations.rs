//! Tells a model's quotations of its corpus from examples that were written for it.

use polyseme_core::Model;

use crate::report::{EXAMPLES, MIN_LETTERS, SNIPPET_WORDS};

/// Whether a model's examples could be sentences of its corpus.
///
/// A file does not say where they came from, but those that training quotes have one shape.
pub fn may_quote(model: &Model) -> bool {
    let examples = &model.parts().metadata.examples;
    let polyseme_of = |text: &str| {
        let word = model.marked_word(text).ok()??;
        let fits = SNIPPET_WORDS.contains(&text.split(' ').count());
        (fits && word.chars().count() >= MIN_LETTERS).then_some(word)
    };
    (1..=EXAMPLES).contains(&examples.len())
        && examples
            .iter()
            .all(|it| polyseme_of(&it.a).is_some_and(|a| polyseme_of(&it.b) == Some(a)))
}

//! Which of a model's examples a site opens on.

use polyseme_core::Options;
use polyseme_core::parts::Example;
use polyseme_meanings::{Analysis, Comparison, Engine, Relation};

/// A longer text takes more than two lines of a phone's screen.
const SHORT_WORDS: usize = 15;

/// The model's examples, clearest first. Those that are equally clear keep their order, so a good
/// first example that a teacher chose stays first.
pub fn clearest_first(model: &Engine) -> Vec<Example> {
    let mut examples = model.info().examples;
    examples.sort_by_cached_key(|example| {
        let comparison = model.compare(&example.a, &example.b, &Options::default());
        comparison.map_or((true, usize::MAX), |comparison| {
            let flaws = flaws(&example.a, &comparison.a) + flaws(&example.b, &comparison.b);
            (!tells_apart(&comparison), flaws)
        })
    });
    examples
}

/// Whether the page will show the point of the example: one word, in two senses.
fn tells_apart(comparison: &Comparison) -> bool {
    let sense = |text: &Analysis| text.tokens.iter().find(|token| token.marked)?.topic;
    match &comparison.verdict {
        Some(judged) => judged.verdict == Relation::Different,
        None => sense(&comparison.a) != sense(&comparison.b),
    }
}

/// What makes a text hard to take in at a glance.
fn flaws(text: &str, analysis: &Analysis) -> usize {
    let is_fragment = text.trim_start_matches("[[").starts_with(char::is_lowercase);
    let has_figures = text.contains(|it: char| it.is_numeric() || "(){}=|/\\".contains(it));
    let is_long = analysis.tokens.len() > SHORT_WORDS;
    let has_unknown_words = !analysis.unknown.is_empty();
    [is_fragment, has_figures, is_long, has_unknown_words].into_iter().map(usize::from).sum()
}

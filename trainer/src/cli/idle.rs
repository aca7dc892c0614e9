//! What a question holds that makes no difference to its answer.

use polyseme_core::{Method, Options, SenseKind, emoji};
use polyseme_meanings::Engine;

use super::Output;

/// Warns of each option that this model and method have no use for.
pub fn warn_of_options(engine: &Engine, options: &Options, output: &Output) {
    let Ok(settings) = engine.settings(options) else { return };
    let (method, has_topics) = (settings.method, engine.model().sense_kind() == SenseKind::Topics);
    let samples = has_topics && method != Method::Static;
    let reads_context = samples || matches!(method, Method::Contextual | Method::Meanings);
    let composes = !matches!(method, Method::AvgSim | Method::AvgSimC);
    let flags = [
        ("alpha", options.alpha.is_some() && !samples),
        ("seed", options.seed.is_some() && !samples),
        ("topic", options.topic.is_some() && !samples),
        ("context", options.context.is_some() && !reads_context),
        ("compose", options.compose.is_some() && !composes),
    ];
    let model = if has_topics { "" } else { " and a model without topics" };
    for (flag, _) in flags.into_iter().filter(|&(_, is_idle)| is_idle) {
        output
            .note(format_args!("warning: --{flag} has no effect with the method {method}{model}"));
    }
}

/// Says once, for a whole file, that emoji are not counted.
#[derive(Default)]
pub struct EmojiNote {
    is_given: bool,
}

impl EmojiNote {
    pub fn see(&mut self, line: u64, text: &str, output: &Output) {
        if let Some(first) = emoji(text).next().filter(|_| !self.is_given) {
            output.note(format_args!("Emoji are not counted, such as {first} on line {line}."));
            self.is_given = true;
        }
    }
}

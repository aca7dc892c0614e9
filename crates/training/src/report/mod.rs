//! What a trained model is like: its summary, its scales and its examples.

mod coherence;
mod judgement;
mod polysemes;
mod snippets;

use polyseme_core::Model;
use serde::Serialize;

use crate::corpus::Corpus;
pub use judgement::{Grade, Judgement};
pub use polysemes::Polyseme;
pub(crate) use polysemes::{MIN_LETTERS, most_distinct};
pub(crate) use snippets::{EXAMPLES, SNIPPET_WORDS, Snippets};

const POLYSEMES: usize = 10;

/// How training came out. [`Model::info`] has the model's own sizes and settings.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    /// Documents read.
    pub documents: u64,
    /// The passages that they were cut into.
    pub passages: usize,
    /// The share of the corpus's words that the model knows.
    pub coverage: f64,
    /// The known words that get no senses, commonest first, but for numbers.
    pub stop_words: Vec<String>,
    /// How far each topic's ten commonest words occur in the same passages: their mean normalised
    /// pointwise mutual information, from -1 to 1. Words picked at random score 0 or less.
    pub coherence: Option<f64>,
    /// The words whose senses differ most.
    pub polysemes: Vec<Polyseme>,
    /// How the vectors do on held-out text.
    pub judgement: Judgement,
}

impl Summary {
    pub(crate) fn new(model: &Model, corpus: &Corpus, mut polysemes: Vec<Polyseme>) -> Self {
        let known = &model.parts().vocabulary;
        polysemes.retain(|polyseme| known.id(&polyseme.word).is_some());
        polysemes.truncate(POLYSEMES);
        let covered: u64 = known.iter().map(|(_, count)| count).sum();
        let stop_words = corpus.vocabulary().iter().filter(|word| word.stop && !word.is_number());
        Self {
            documents: corpus.contents.documents,
            passages: corpus.tokens.len(),
            coverage: covered as f64 / corpus.contents.words as f64,
            stop_words: stop_words.map(|word| word.text.clone()).collect(),
            coherence: coherence::of_topics(model, &corpus.content_tokens),
            polysemes,
            judgement: Judgement::new(model, corpus),
        }
    }
}

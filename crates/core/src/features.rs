//! A text's words as vectors, for those who train something on top of a model.

use std::ops::Range;

use ndarray::Array2;

use crate::infer::Reading;
use crate::vector::{Vector, stacked};
use crate::{Composer, Error, Model, Options};

/// One word of a text, as it is meant there.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct WordVector {
    /// Its place in the text, in bytes.
    pub span: Range<usize>,
    /// Its senses, mixed by the method.
    pub vector: Vec<f32>,
    /// Near 1 for a rare word, and near 0 for "the".
    pub rarity: f32,
}

/// What a trained composer is run on. The text's vector is the weighted sum of the runs.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ComposerInput {
    /// This run's share of the result.
    pub weight: f32,
    /// A row for each word.
    pub vectors: Array2<f32>,
    /// Each word's [`rarity`](WordVector::rarity).
    pub rarities: Vec<f32>,
}

impl Reading<'_> {
    /// The vector of each word of the text.
    pub fn word_vectors(&self) -> Vec<WordVector> {
        let words = self.text.words.iter().zip(self.words());
        let words = words.map(|(word, in_context)| WordVector {
            span: word.span.clone(),
            vector: in_context.vector.to_vec(),
            rarity: word.rarity,
        });
        words.collect()
    }
}

impl Model {
    /// The runs of a trained composer on a text: one for each topic that the `paper` method keeps,
    /// one for the other methods, and none for a text without words. `compose` is ignored.
    pub fn composer_inputs(
        &self,
        text: &str,
        options: &Options,
    ) -> Result<Vec<ComposerInput>, Error> {
        let options = Options { compose: Some(Composer::Add), ..options.clone() };
        let reading = Reading::new(self, text, &options)?;
        let words = &reading.text.words;
        let run = |weight, vectors: Vec<Vector>| ComposerInput {
            weight,
            vectors: stacked(&vectors),
            rarities: words.iter().map(|word| word.rarity).collect(),
        };
        let under = |topic| words.iter().map(|word| word.in_sense(self.parts(), topic)).collect();
        Ok(match reading.topics_to_compose(true) {
            _ if words.is_empty() => Vec::new(),
            Some(topics) => topics.into_iter().map(|(topic, p)| run(p, under(topic))).collect(),
            None => vec![run(1.0, reading.words().map(|word| word.vector).collect())],
        })
    }
}

//! The three equations of An, Han and Sun, *Model-Free Context-Aware Word Composition* (2018).

use super::Word;
use super::compose::Compose;
use crate::vector::{Vector, add_scaled, weighted_sum};

/// Equation 1: a text under one topic is the composition of its words under that topic.
///
/// ```text
/// vector(text, t) = f(vector(word 1, t), …, vector(word n, t))
/// ```
pub(crate) fn text_under_topic(
    f: &dyn Compose,
    words: &[Word],
    topic: usize,
    word_under_topic: impl Fn(&Word, usize) -> Vector,
) -> Vector {
    f.compose(words, &mut words.iter().map(|word| word_under_topic(word, topic)))
}

/// Equation 2: a text is the mean of itself under each topic, by how likely the topic is.
///
/// ```text
/// vector(text) = Σ p(t | text) · vector(text, t)
/// ```
pub(crate) fn text_in_context(
    dim: usize,
    topics: impl IntoIterator<Item = (usize, f32)>,
    text_under_topic: impl Fn(usize) -> Vector,
) -> Vector {
    let mut text = Vector::zeros(dim);
    for (topic, probability) in topics {
        add_scaled(&mut text, probability, &text_under_topic(topic));
    }
    text
}

/// Equation 3: a word is the mean of its senses, by how likely each is in this text. In the
/// paper a sense is a topic, but the equation holds for any latent variable.
///
/// ```text
/// vector(word) = Σ p(s | text) · vector(word, s)
/// ```
pub fn word_in_context<'a>(
    dim: usize,
    senses: impl IntoIterator<Item = (f32, &'a [f32])>,
) -> Vector {
    weighted_sum(dim, senses)
}

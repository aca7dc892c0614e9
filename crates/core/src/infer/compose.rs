//! Composers: the f of equation 1, which makes one vector of many and knows nothing of topics.

use ndarray::Array1;

use super::{Word, signature};
use crate::parts::Inference;
use crate::vector::{Vector, norm, reciprocal, unit};
use crate::{Composer, Error};

pub(crate) trait Compose {
    /// One vector from at least one word, and a vector for each.
    fn compose(&self, words: &[Word], vectors: &[Vector]) -> Vector;

    /// The factor on a word's vector, if the result is a sum of one term for each word.
    fn weight(&self, word: &Word) -> Option<f32>;
}

/// The composer for a text of some number of words.
pub(super) fn composer(
    choice: Composer,
    inference: &Inference,
    words: usize,
) -> Result<Box<dyn Compose>, Error> {
    // Shared spellings are evidence that texts agree, but a lone word is judged by its meaning.
    let spelling_share = inference.spelling_share * (1.0 - 1.0 / words.max(1) as f32);
    match choice {
        Composer::Add => Ok(Box::new(Add)),
        Composer::Sif => Ok(Box::new(SmoothInverseFrequency { spelling_share })),
        Composer::Multiply => Ok(Box::new(Multiply)),
        trained => Err(Error::NoComposer(trained)),
    }
}

/// Σ v
struct Add;

impl Compose for Add {
    fn compose(&self, _: &[Word], vectors: &[Vector]) -> Vector {
        vectors[1..].iter().fold(vectors[0].clone(), |sum, vector| sum + vector)
    }

    fn weight(&self, _: &Word) -> Option<f32> {
        Some(1.0)
    }
}

/// Π v, component by component, kept at unit length so that long texts do not underflow.
struct Multiply;

impl Compose for Multiply {
    fn compose(&self, _: &[Word], vectors: &[Vector]) -> Vector {
        vectors[1..].iter().fold(unit(&vectors[0]), |product, vector| unit(&(product * vector)))
    }

    fn weight(&self, _: &Word) -> Option<f32> {
        None
    }
}

/// Σ weight · (v / √|word| + share · spelling)
///
/// The weight is the word's rarity. Numbers count double: their vectors are all much alike, yet
/// they are what tells otherwise equal statements apart.
struct SmoothInverseFrequency {
    spelling_share: f32,
}

impl SmoothInverseFrequency {
    fn factor(word: &Word) -> f32 {
        if word.spelling.starts_with(char::is_numeric) { 2.0 * word.rarity } else { word.rarity }
    }
}

impl Compose for SmoothInverseFrequency {
    fn compose(&self, words: &[Word], vectors: &[Vector]) -> Vector {
        let mut sum = Array1::zeros(vectors[0].len());
        for (word, vector) in words.iter().zip(vectors) {
            let weight = Self::factor(word);
            sum.scaled_add(weight * reciprocal(norm(&word.vector).sqrt()), vector);
            signature::add(&word.spelling, weight * self.spelling_share, &mut sum);
        }
        sum
    }

    fn weight(&self, word: &Word) -> Option<f32> {
        Some(Self::factor(word))
    }
}

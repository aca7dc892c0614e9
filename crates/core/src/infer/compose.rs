//! Composers: the f of equation 1, which makes one vector of many and knows nothing of topics.

use ndarray::Array1;

use super::{Word, spelling};
use crate::parts::Parts;
use crate::vector::{Vector, norm, reciprocal, unit};
use crate::{Composer, Error};

pub(crate) trait Compose {
    /// One vector from at least one word, and a vector for each.
    fn compose(&self, words: &[Word], vectors: &[Vector]) -> Vector;

    /// The factor on a word's vector, if the result is a sum of one term for each word.
    fn weight(&self, word: &Word) -> Option<f32>;
}

pub(super) fn composer(choice: Composer, parts: &Parts) -> Result<Box<dyn Compose + '_>, Error> {
    match choice {
        Composer::Add => Ok(Box::new(Add)),
        Composer::Sif => Ok(Box::new(SmoothInverseFrequency(parts))),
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

/// Σ rarity · ((v / |word| − centre) ∘ scales + share · spelling)
struct SmoothInverseFrequency<'a>(&'a Parts);

impl Compose for SmoothInverseFrequency<'_> {
    fn compose(&self, words: &[Word], vectors: &[Vector]) -> Vector {
        let Self(Parts { sentence_space: space, metadata, .. }) = self;
        let mut sum = Array1::zeros(space.centre.len());
        for (word, vector) in words.iter().zip(vectors) {
            sum.scaled_add(word.rarity * reciprocal(norm(&word.vector)), vector);
            sum.scaled_add(-word.rarity, &space.centre);
        }
        sum *= &space.scales;
        for word in words {
            let length = word.rarity * metadata.inference.spelling_share;
            spelling::add_signature(&word.spelling, length, &mut sum);
        }
        sum
    }

    fn weight(&self, word: &Word) -> Option<f32> {
        Some(word.rarity)
    }
}

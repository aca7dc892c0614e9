//! Composers: the f of equation 1, which makes one vector of many and knows nothing of senses.

use ndarray::Array1;

use super::Word;
use super::refine::signature::Signature;
use crate::vector::{Vector, add_scaled, damping, stacked, unit};
use crate::{Composer, Error, Model, Network};

/// One for each word, made as it is needed.
type Vectors<'a> = &'a mut dyn Iterator<Item = Vector>;

/// A way to make one vector of many.
pub trait Compose {
    /// One vector from at least one word, and a vector for each.
    fn compose(&self, words: &[Word], vectors: Vectors) -> Vector;

    /// How much a word counts, if the result is a sum of one term for each word.
    fn weight(&self, word: &Word) -> Option<f32>;

    /// What its vector is multiplied by in that sum.
    fn factor(&self, _word: &Word) -> f32 {
        1.0
    }
}

/// The composer for a text of some number of words.
pub(super) fn composer(
    model: &Model,
    choice: Composer,
    words: usize,
) -> Result<Box<dyn Compose + '_>, Error> {
    let inference = &model.parts().metadata.inference;
    match choice {
        Composer::Add => Ok(Box::new(Add)),
        Composer::Sif => Ok(Box::new(SmoothInverseFrequency(Signature::among(words, inference)))),
        Composer::Multiply => Ok(Box::new(Multiply)),
        trained => Ok(Box::new(model.network(trained).ok_or(Error::NoComposer(trained))?)),
    }
}

/// Σ v
struct Add;

impl Compose for Add {
    fn compose(&self, _: &[Word], vectors: Vectors) -> Vector {
        vectors.reduce(|sum, vector| sum + vector).unwrap_or_default()
    }

    fn weight(&self, _: &Word) -> Option<f32> {
        Some(1.0)
    }
}

/// Π v, component by component, kept at unit length so that long texts do not underflow.
struct Multiply;

impl Compose for Multiply {
    fn compose(&self, _: &[Word], vectors: Vectors) -> Vector {
        let first = unit(&vectors.next().unwrap_or_default());
        vectors.fold(first, |product, vector| unit(&(product * vector)))
    }

    fn weight(&self, _: &Word) -> Option<f32> {
        None
    }
}

/// Σ rarity · (v / √|word| + share · signature)
struct SmoothInverseFrequency(Signature);

impl Compose for SmoothInverseFrequency {
    fn compose(&self, words: &[Word], vectors: Vectors) -> Vector {
        let mut sum = Array1::zeros(words[0].vector.len());
        for (word, vector) in words.iter().zip(vectors) {
            add_scaled(&mut sum, self.factor(word), &vector);
            self.0.add_to(&mut sum, word);
        }
        sum
    }

    fn weight(&self, word: &Word) -> Option<f32> {
        Some(word.rarity)
    }

    fn factor(&self, word: &Word) -> f32 {
        word.rarity * damping(word.length)
    }
}

impl Compose for &Network {
    fn compose(&self, words: &[Word], vectors: Vectors) -> Vector {
        let rows = stacked(&vectors.collect::<Vec<_>>());
        self.run(rows.view(), &words.iter().map(|word| word.rarity).collect::<Vec<_>>())
    }

    fn weight(&self, _: &Word) -> Option<f32> {
        None
    }
}

//! Composers: the f of equation 1, which makes one vector of many and knows nothing of topics.

use ndarray::{Array1, Array2};

use super::{Word, signature};
use crate::vector::{Vector, norm, reciprocal, unit};
use crate::{Composer, Error, Model, Network};

pub(crate) trait Compose {
    /// One vector from at least one word, and a vector for each.
    fn compose(&self, words: &[Word], vectors: &[Vector]) -> Vector;

    /// The factor on a word's vector, if the result is a sum of one term for each word.
    fn weight(&self, word: &Word) -> Option<f32>;
}

/// The composer for a text of some number of words.
pub(super) fn composer(
    model: &Model,
    choice: Composer,
    words: usize,
) -> Result<Box<dyn Compose + '_>, Error> {
    let inference = &model.parts().metadata.inference;
    // Shared spellings are evidence that texts agree, but a lone word is judged by its meaning.
    let spelling_share = inference.spelling_share * (1.0 - 1.0 / words.max(1) as f32);
    match choice {
        Composer::Add => Ok(Box::new(Add)),
        Composer::Sif => Ok(Box::new(SmoothInverseFrequency { spelling_share })),
        Composer::Multiply => Ok(Box::new(Multiply)),
        trained => Ok(Box::new(model.network(trained).ok_or(Error::NoComposer(trained))?)),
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

/// All numbers' vectors are much alike, so their spelling counts for more.
const NUMBER_EMPHASIS: f32 = 2.5;

/// Σ rarity · (v / √|word| + share · spelling)
struct SmoothInverseFrequency {
    spelling_share: f32,
}

impl Compose for SmoothInverseFrequency {
    fn compose(&self, words: &[Word], vectors: &[Vector]) -> Vector {
        let mut sum = Array1::zeros(vectors[0].len());
        for (word, vector) in words.iter().zip(vectors) {
            sum.scaled_add(word.rarity * reciprocal(norm(&word.vector).sqrt()), vector);
            let emphasis = if signature::is_number(&word.spelling) { NUMBER_EMPHASIS } else { 1.0 };
            let spelling = word.rarity * self.spelling_share * emphasis;
            signature::add(&word.spelling, spelling, &mut sum);
        }
        sum
    }

    fn weight(&self, word: &Word) -> Option<f32> {
        Some(word.rarity)
    }
}

impl Compose for &Network {
    fn compose(&self, words: &[Word], vectors: &[Vector]) -> Vector {
        let shape = (vectors.len(), self.input_dim());
        let rows = Array2::from_shape_fn(shape, |(word, component)| vectors[word][component]);
        self.run(rows.view(), &words.iter().map(|word| word.rarity).collect::<Vec<_>>())
    }

    fn weight(&self, _: &Word) -> Option<f32> {
        None
    }
}

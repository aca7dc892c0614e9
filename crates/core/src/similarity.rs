//! The plain questions: a text's vector, and how alike two texts are.

use crate::infer::{Composition, Reading};
use crate::vector::{Vector, cosine, precise_dot};
use crate::{Error, Model, Options};

impl Model {
    /// The cosine of two texts, or of the two words that they mark as `[[word]]`.
    ///
    /// `None` if a text has no word or number in it.
    pub fn similarity(&self, a: &str, b: &str, options: &Options) -> Result<Option<f64>, Error> {
        let point = |text| Point::of(&Reading::new(self, text, options)?);
        point(a)?.similarity(&point(b)?)
    }

    /// The vector of a text, or of the word that it marks. `None` if it has no word or number.
    pub fn embed(&self, text: &str, options: &Options) -> Result<Option<Vec<f32>>, Error> {
        Ok(Reading::new(self, text, options)?.vector()?.map(|vector| vector.to_vec()))
    }
}

/// A text, reduced to what comparing it needs.
#[derive(Debug)]
#[non_exhaustive]
pub struct Point {
    /// `None` for a text without words.
    pub vector: Option<Vector>,
    /// Whether it is that of a marked word.
    pub is_word: bool,
    /// Whether it is a mean of unit vectors, to be compared by the plain dot product.
    pub averages_cosines: bool,
}

impl Point {
    /// Reduces a text once, to compare it with many.
    pub fn of(reading: &Reading) -> Result<Self, Error> {
        let averages_cosines =
            matches!(reading.strategy.composition(), Composition::SensePairs { .. });
        let vector = reading.compared_vector()?;
        Ok(Self { vector, is_word: reading.text.target.is_some(), averages_cosines })
    }

    /// The [`Model::similarity`] of two texts that one model has read with the same options.
    pub fn similarity(&self, other: &Self) -> Result<Option<f64>, Error> {
        let (Some(a), Some(b)) = (&self.vector, &other.vector) else { return Ok(None) };
        if self.is_word != other.is_word {
            return Err(Error::OneSidedMark);
        }
        Ok(if self.averages_cosines {
            Some(precise_dot(a, b).clamp(-1.0, 1.0))
        } else {
            cosine(a, b)
        })
    }
}

//! How alike two uses of a word are.

use ndarray::{Array1, ArrayRef1};

use crate::dictionary::Usage;
use crate::infer::Reading;
use crate::vector::{Vector, norm, reciprocal, unit};

/// A unit vector's components are stored in steps of one over this.
const STEPS: f32 = 300.0;

/// Some unit vectors that describe a use, end to end, at a byte a component.
#[derive(Debug, Clone)]
pub(super) struct Profile(Box<[i8]>);

impl Profile {
    /// The word's own vector and the direction of the words around it. With a dictionary, also
    /// what its network expects in that place.
    pub(super) fn of(reading: &Reading, usage: Option<&Usage>) -> Self {
        let nothing = || Vector::zeros(reading.model.parts().words.dim());
        let views = match usage {
            Some(usage) => vec![usage.vector(), usage.nearby().clone(), usage.expectation()],
            None => vec![
                reading.marked(Reading::mixed).unwrap_or_else(nothing),
                reading.text.marked.as_ref().map_or_else(nothing, |it| reading.near(it.start)),
            ],
        };
        let components = views.iter().flat_map(|view| unit(view));
        Self(components.map(|component| (component * STEPS).round() as i8).collect())
    }

    pub(super) fn vector(&self) -> Vector {
        self.0.iter().map(|&step| f32::from(step) / STEPS).collect()
    }
}

/// Profiles with their mean taken off, which leaves what tells one use from another.
pub(super) struct Space<'a> {
    profiles: Vec<&'a Profile>,
    mean: Vector,
}

impl<'a> Space<'a> {
    /// Of at least one profile.
    pub(super) fn new(profiles: Vec<&'a Profile>) -> Self {
        let sum = profiles[1..].iter().fold(profiles[0].vector(), |sum, it| sum + it.vector());
        Self { mean: sum / profiles.len() as f32, profiles }
    }

    /// A use's unit vector.
    pub(super) fn point(&self, line: usize) -> Vector {
        let centred = self.profiles[line].vector() - &self.mean;
        let scale = reciprocal(norm(&centred));
        centred * scale
    }

    /// The cosine of a use with each of some unit vectors.
    pub(super) fn likeness(&self, line: usize, others: &[Vector]) -> Array1<f32> {
        let point: &ArrayRef1<f32> = &self.point(line);
        others.iter().map(|other| other.dot(point)).collect()
    }
}

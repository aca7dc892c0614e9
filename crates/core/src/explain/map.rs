//! A word's senses and their neighbours, flattened onto a plane.

use ndarray::{Array1, Axis};
use serde::Serialize;

use crate::infer::{Reading, Word};
use crate::search::Among;
use crate::vector::{Vector, stacked, unit};
use crate::{Error, Model};

const MOST_GROUPS: usize = 5;
/// Shared evenly among the groups.
const NEIGHBOURS: usize = 20;
const POWER_ITERATIONS: usize = 60;

/// A place on a [`SenseMap`].
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Position {
    /// Along the first principal axis.
    pub x: f32,
    /// Along the second.
    pub y: f32,
}

/// What a [`MapPoint`] stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// The word's one static vector.
    Static,
    /// One of its [`SenseGroup`](super::SenseGroup)s.
    Group,
    /// Another word.
    Neighbour,
}

/// A labelled point.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MapPoint {
    /// The word.
    pub word: String,
    /// Its sense: a topic, or a cluster.
    pub topic: Option<usize>,
    /// The group that it is, or is a neighbour of; `None` for the static vector and its neighbours.
    pub group: Option<usize>,
    /// What it stands for.
    pub role: Role,
    /// Where it lies.
    #[serde(flatten)]
    pub position: Position,
}

/// A word's commonest senses and their neighbours, on their two principal axes.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SenseMap {
    /// As the model spells it.
    pub word: String,
    /// The word, its senses and their neighbours.
    pub points: Vec<MapPoint>,
    #[serde(skip)]
    plane: Plane,
}

impl Model {
    /// The map of one word.
    pub fn map(&self, word: &str) -> Result<SenseMap, Error> {
        let parts = self.parts();
        let word = Word::only(self, word)?;
        let groups = self.groups(&word);
        let groups = groups.iter().take(MOST_GROUPS).enumerate();
        let mut anchors = vec![(None, None, &word.vector)];
        anchors.extend(
            groups.map(|(index, group)| (Some(index), Some(group.main_sense()), &group.sum)),
        );

        let (mut labels, mut directions) = (Vec::new(), Vec::new());
        let mut shown = self.forms(&word);
        for &(group, sense, vector) in &anchors {
            let role = if group.is_some() { Role::Group } else { Role::Static };
            labels.push((word.spelling.as_ref(), sense, group, role));
            directions.push(unit(vector));
            // The static vector's neighbours would only repeat those of the commonest sense.
            if group.is_some() || anchors.len() == 1 {
                let limit = (NEIGHBOURS / (anchors.len() - 1).max(2)).max(1);
                for (_, entry) in self.nearest(vector, Among::Senses, &shown, limit) {
                    shown.push(entry.word);
                    let sense = entry.sense.map(|sense| sense.id);
                    labels.push((parts.vocabulary.word(entry.word), sense, group, Role::Neighbour));
                    directions.push(unit(&entry.vector(parts)));
                }
            }
        }

        let plane = Plane::through(&directions);
        let points =
            labels.into_iter().zip(&directions).map(|((word, sense, group, role), direction)| {
                MapPoint {
                    word: word.into(),
                    topic: sense,
                    group,
                    role,
                    position: plane.project(direction),
                }
            });
        Ok(SenseMap { word: word.spelling.to_string(), points: points.collect(), plane })
    }
}

impl SenseMap {
    /// Where the target of a text lies on it; `None` if there is none.
    pub fn locate(&self, reading: &Reading) -> Result<Option<Position>, Error> {
        if self.plane.centre.len() != reading.model.parts().words.dim() {
            return Err(Error::Invalid("the map is of another model".into()));
        }
        let vector = if reading.text.target.is_some() { reading.vector()? } else { None };
        Ok(vector.map(|vector| self.plane.project(&unit(&vector))))
    }
}

#[derive(Debug, Clone, PartialEq)]
struct Plane {
    centre: Vector,
    axes: [Vector; 2],
}

impl Plane {
    /// Principal component analysis of at least one point, by power iteration.
    fn through(points: &[Vector]) -> Self {
        let mut spread = stacked(points);
        let centre = spread.sum_axis(Axis(0)) / points.len() as f32;
        spread -= &centre;
        let axes = [(); 2].map(|()| {
            let mut axis = Array1::from_shape_fn(centre.len(), |j| 1.0 / (j + 1) as f32);
            for _ in 0..POWER_ITERATIONS {
                let mut next = Array1::zeros(centre.len());
                spread.rows().into_iter().for_each(|row| next.scaled_add(row.dot(&axis), &row));
                axis = unit(&next);
            }
            for mut row in spread.rows_mut() {
                let along = row.dot(&axis);
                row.scaled_add(-along, &axis);
            }
            axis
        });
        Self { centre, axes }
    }

    fn project(&self, point: &Vector) -> Position {
        let offset = point - &self.centre;
        Position { x: offset.dot(&self.axes[0]), y: offset.dot(&self.axes[1]) }
    }
}

//! Lines follow those that the reader has placed. Each of those pulls a line toward its group:
//!
//! ```text
//! p(group | line) ∝ belief + (belief + opening) · Σ exp(weights · likeness(line, placed line))
//! ```
//!
//! The weights were fitted on SemCor, and on words that two textbooks use differently.

use polyseme_core::vector::{Vector, dot, unit};

use crate::beliefs::{Beliefs, normalise};
use crate::line::{Heard, Line};
use crate::profile::Side;

/// Of more placed lines than this, an even sample pulls.
const MOST_EXAMPLES: usize = 200;
/// Two lines within this many words of each other are in one passage.
const PASSAGE_WORDS: u64 = 1_500;

struct Pull {
    /// For the cosines of the two views, for the same word before and after, for that being no
    /// stop word, for the same passage, and for 1.
    weights: [f32; 7],
    opening: f32,
}

/// The model knows the group, so a line moves if it had some reason to be there, or is a near twin.
const TO_KNOWN: Pull = Pull { weights: [4.4, 2.2, 0.6, 1.0, 1.0, 2.0, -3.3], opening: 0.02 };
/// Likeness alone must do.
const TO_NEW: Pull = Pull { weights: [7.1, 2.7, 0.0, 0.5, 1.0, 0.3, -3.3], opening: 1.0 };

/// A line that the reader has placed.
pub(crate) struct Example {
    pub(crate) line: usize,
    pub(crate) group: usize,
    /// Whether the model has next to no belief in that group, as in one of the reader's own.
    pub(crate) is_new: bool,
}

/// p(group | line), given the model's own `beliefs` and at least one example.
pub(crate) fn beliefs(
    lines: &[Line],
    heard: &[&Heard],
    beliefs: &Beliefs,
    examples: &[Example],
) -> Beliefs {
    // With their mean taken off, the views keep what tells one use from another.
    let means = [0, 1].map(|view| {
        let views = heard.iter().map(|it| it.profile.view(view));
        views.reduce(|sum, it| sum + it).unwrap_or_default() / heard.len() as f32
    });
    let views = |line: usize| -> [Vector; 2] {
        [0, 1].map(|view| unit(&(heard[line].profile.view(view) - &means[view])))
    };
    let sample = examples.iter().step_by(examples.len().div_ceil(MOST_EXAMPLES));
    let sample: Vec<_> = sample.map(|example| (example, views(example.line))).collect();

    let mut followed = beliefs.clone();
    for (index, row) in followed.rows_mut().enumerate() {
        let (line, sides, own) = (&lines[index], heard[index].profile.sides, views(index));
        for (example, views) in &sample {
            let (other, others_sides) = (&lines[example.line], heard[example.line].profile.sides);
            let is_near = line.words_before.abs_diff(other.words_before) < PASSAGE_WORDS;
            let is_shared = |side: usize| {
                sides[side] == others_sides[side] && matches!(sides[side], Side::Word(_))
            };
            let is_collocation = is_shared(0) || is_shared(1);
            let likeness = [
                dot(&own[0], &views[0]),
                dot(&own[1], &views[1]),
                (sides[0] == others_sides[0]).into(),
                (sides[1] == others_sides[1]).into(),
                is_collocation.into(),
                (is_near && line.document == other.document).into(),
                1.0,
            ];
            let Pull { weights, opening } = if example.is_new { TO_NEW } else { TO_KNOWN };
            // A collocation keeps to one meaning, whatever the model believed.
            let opening = if is_collocation { TO_NEW.opening } else { opening };
            let pull = libm::expf(weights.iter().zip(likeness).map(|(a, b)| a * b).sum());
            row[example.group] += (beliefs.row(index)[example.group] + opening) * pull;
        }
        normalise(row);
    }
    followed
}

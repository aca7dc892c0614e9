//! The direction in which the words around a word point.
//!
//! ```text
//! nearby(i) ∝ taper ∘ Σ rarity(j)² · exp(attention · cos(word i, word j)) / √|i − j| · unit(word j)
//! ```

use std::array;

use crate::infer::Word;
use crate::kernels::{self, AT_ONCE};
use crate::parts::{Inference, Parts};
use crate::vector::{Vector, add_scaled, components, components_mut, norm, reciprocal, unit};

/// A sum shorter than this is weak evidence, and is not stretched to unit length.
const LEAST_EVIDENCE: f32 = 0.5;
/// A stop word says little of any subject: "I am going to the" must not make two words alike.
pub const STOP_WORD_WEIGHT: f32 = 0.15;
/// How much less the last component counts than the first. The strongest components carry what
/// a passage is about; the weakest, which word was chosen for it.
const TAPER: f32 = 6.0;

/// Which words count as nearby.
pub(crate) struct Reach {
    /// How many on each side.
    pub(crate) window: usize,
    /// How strongly those that are related to the word are preferred.
    pub(crate) attention: f32,
}

pub(crate) struct Nearby {
    reach: Reach,
    /// Each word's weight, and 1 / its length.
    words: Vec<(f32, f32)>,
    /// 1 / √distance, and 0 for the word itself.
    closeness: Vec<f32>,
    /// A factor for each component.
    taper: Vec<f32>,
    /// The direction of a surrounding passage as a whole.
    passage: Option<Vector>,
}

impl Nearby {
    pub(crate) fn new(parts: &Parts, words: &[Word], passage: &[Word]) -> Self {
        let Inference { window, attention, .. } = parts.metadata.inference;
        let dim = parts.words.dim();
        let taper = |j: u16| 1.0 / (1.0 + TAPER * f32::from(j) / dim as f32).sqrt();
        let taper: Vec<f32> = (0..dim as u16).map(taper).collect();
        let weigh = |word: &Word| {
            let kind = if word.is_stop_word(parts) { STOP_WORD_WEIGHT } else { 1.0 };
            (kind * word.rarity * word.rarity, reciprocal(word.length))
        };
        let passage = (!passage.is_empty()).then(|| {
            let mut sum = Vector::zeros(dim);
            for (word, (weight, to_unit)) in passage.iter().map(|word| (word, weigh(word))) {
                add_scaled(&mut sum, weight * to_unit, &word.vector);
            }
            direction(sum, &taper)
        });
        let words = words.iter().map(weigh).collect();
        let closeness = (0..=window).map(|distance| reciprocal((distance as f32).sqrt())).collect();
        Self { reach: Reach { window, attention }, words, closeness, passage, taper }
    }

    /// What a word's senses are fitted to. The passage counts as much as the text.
    pub(crate) fn with_passage(&self, words: &[Word], position: usize) -> Vector {
        let in_text = self.in_text(words, position);
        let Some(passage) = &self.passage else { return in_text };
        let evidence = norm(&in_text).max(norm(passage));
        unit(&(in_text + passage)) * evidence
    }

    pub(crate) fn in_text(&self, words: &[Word], position: usize) -> Vector {
        let vector = |place: usize| components(&words[place].vector);
        let attention = self.reach.attention * self.words[position].1;
        let mut sum = Vector::zeros(self.taper.len());
        for few in self.around(words, position).chunks(AT_ONCE) {
            let few: [_; AT_ONCE] =
                array::from_fn(|at| few.get(at).copied().unwrap_or((position, 0.0)));
            let others = array::from_fn(|at| vector(few[at].0));
            let dots = kernels::dots(vector(position), others);
            let scales = array::from_fn(|at| {
                let (place, closeness) = few[at];
                let (weight, to_unit) = self.words[place];
                weight * libm::expf(attention * dots[at] * to_unit) * closeness * to_unit
            });
            kernels::add_all(components_mut(&mut sum), scales, others);
        }
        direction(sum, &self.taper)
    }

    /// A place for each distinct word around a position, with Σ 1 / √distance over its uses there.
    fn around(&self, words: &[Word], position: usize) -> Vec<(usize, f32)> {
        let start = position.saturating_sub(self.reach.window);
        let places = start..words.len().min(position + self.reach.window + 1);
        let mut around: Vec<_> =
            places.clone().map(|place| (place, self.closeness[place.abs_diff(position)])).collect();
        for place in places.rev() {
            if let Some(previous) = words[place].previous.filter(|&previous| previous >= start) {
                around[previous - start].1 += std::mem::take(&mut around[place - start].1);
            }
        }
        around.retain(|&(_, closeness)| closeness > 0.0);
        around
    }
}

fn direction(mut sum: Vector, taper: &[f32]) -> Vector {
    let evidence = (norm(&sum) / LEAST_EVIDENCE).min(1.0);
    components_mut(&mut sum).iter_mut().zip(taper).for_each(|(sum, taper)| *sum *= taper);
    let scale = evidence * reciprocal(norm(&sum));
    components_mut(&mut sum).iter_mut().for_each(|sum| *sum *= scale);
    sum
}

//! What a text says for each entry that one of its words could be.

use ndarray::Array2;
use polyseme_core::infer::{Reading, Target, Word};
use polyseme_core::vector::{Vector, dot, unit};

use super::{Case, NearbySum, Support, Window};

/// A surrounding passage counts as if it began this far off, and less the more the text says.
const PASSAGE_DISTANCE: usize = 4;
/// A word's weight in the sum of the related words is its own, times this and their cosine.
const RELATED_GAIN: f32 = 4.0;
/// A concept's cosines with the nearby words are counted in soft bins around these.
const BINS: [f32; 6] = [0.0, 0.1, 0.2, 0.3, 0.45, 0.6];
const BIN_WIDTH: f32 = 0.08;

/// The columns of [`Evidence::features`].
pub mod feature {
    /// ln of the entry's prior.
    pub const PRIOR: usize = 0;
    /// 1 / its rank.
    pub const RANK: usize = 1;
    /// Whether its lemma has a capital.
    pub const NAME: usize = 2;
    /// That, and the word has one in mid-sentence.
    pub const CAPITALISED_NAME: usize = 3;
    /// Its concept's cosine with the word's static vector,
    pub const STATIC: usize = 4;
    /// with the word's vector as its topics mix it,
    pub const MIXED: usize = 5;
    /// with the weighted sum of the nearby words,
    pub const NEARBY: usize = 6;
    /// with that sum, weighted too by each word's likeness to this one,
    pub const RELATED: usize = 7;
    /// and with the likest nearby word that is no stop word.
    pub const BEST: usize = 8;
    /// The first of the soft bins: ln(1 + 3 Σ weight) of the nearby words at about one cosine.
    pub const BINS: usize = 9;
    /// The number of columns.
    pub const COUNT: usize = BINS + super::BINS.len();
}

/// One use of a word, as a [`QueryScorer`](super::QueryScorer) sees it.
#[derive(Debug, Clone)]
pub struct Evidence {
    /// A row of [`feature`]s for each candidate.
    pub features: Array2<f32>,
    /// The word amid those next to it.
    pub window: Window,
    /// The weighted sum of the nearby words, at unit length unless they say little.
    pub nearby: Vector,
    pub(super) witnesses: Vec<Witness>,
}

/// A nearby word.
#[derive(Debug, Clone)]
pub(super) struct Witness {
    /// Its place in the text; `None` in a surrounding passage.
    pub(super) position: Option<usize>,
    /// rarity / √distance
    weight: f32,
    /// What it adds to each candidate's features from [`feature::NEARBY`] on.
    testimony: Vec<[f32; TESTIMONY]>,
}

const TESTIMONY: usize = feature::COUNT - feature::NEARBY;
const BEST: usize = feature::BEST - feature::NEARBY;

impl Evidence {
    /// What a text says of its target's candidates.
    pub fn new(reading: &Reading, target: &Target, case: &Case) -> Self {
        let (text, Case { candidates, vectors, own, mixed, .. }) = (&reading.text, case);
        let window = Window::around(text, target);
        let is_capitalised = !window.begins_sentence()
            && text.source[text.span(target)].starts_with(char::is_uppercase);
        let mut features = Array2::zeros((candidates.len(), feature::COUNT));
        for (row, (candidate, vector)) in candidates.iter().zip(vectors).enumerate() {
            let is_name = candidate.entry.lemma.starts_with(char::is_uppercase);
            features[(row, feature::PRIOR)] = libm::logf(candidate.prior);
            features[(row, feature::RANK)] = 1.0 / f32::from(candidate.entry.rank);
            features[(row, feature::NAME)] = is_name.into();
            features[(row, feature::CAPITALISED_NAME)] = (is_name && is_capitalised).into();
            features[(row, feature::STATIC)] = dot(vector, own);
            features[(row, feature::MIXED)] = dot(vector, mixed);
        }

        let (witnesses, nearby) = witnesses(reading, target, own, vectors);
        pool(&witnesses, None, &mut features);
        Self { features, window, nearby, witnesses }
    }

    /// The features, had one of the witnesses not been there.
    pub(super) fn features_without(&self, absent: usize) -> Array2<f32> {
        let mut features = self.features.clone();
        pool(&self.witnesses, Some(absent), &mut features);
        features
    }

    pub(super) fn support(&self) -> Support<'_> {
        Support {
            said: self.witnesses.iter().map(|witness| witness.weight).sum(),
            best: self.features.column(feature::BEST),
            related: self.features.column(feature::RELATED),
        }
    }
}

/// The words around a target, but for other uses of the word itself, and their weighted sum.
fn witnesses(
    reading: &Reading,
    target: &Target,
    own: &Vector,
    vectors: &[Vector],
) -> (Vec<Witness>, Vector) {
    let words = &reading.text.words;
    let before = (0..target.first()).rev().zip(1..=NearbySum::REACH);
    let after = (target.last() + 1..words.len()).zip(1..=NearbySum::REACH);
    let in_text = before.chain(after).map(|(at, distance)| (Some(at), &words[at], distance));
    let in_passage = reading.passage.iter().zip(PASSAGE_DISTANCE..=NearbySum::REACH);
    let around = in_text.chain(in_passage.map(|(word, distance)| (None, word, distance)));
    let is_other = |word: &Word| word.spelling != words[target.first()].spelling;

    let (mut nearby, mut related) = (NearbySum::new(own.len()), NearbySum::new(own.len()));
    let (mut witnesses, mut said) = (Vec::new(), 0.0);
    for (position, word, distance) in around.filter(|(_, word, _)| is_other(word)) {
        let voice = if position.is_some() { 1.0 } else { 1.0 / (1.0 + said * said) };
        let strength = NearbySum::strength(reading.model.parts(), word.id, voice);
        let weight = NearbySum::weight(strength, distance);
        said += position.map_or(0.0, |_| weight);
        let direction = unit(&word.vector);
        let related_weight = weight * dot(&direction, own).max(0.0) * RELATED_GAIN;
        nearby.add(weight, &direction);
        related.add(related_weight, &direction);
        let testify = |vector: &Vector| {
            let cosine = dot(vector, &direction);
            let bin = |centre: f32| libm::expf(-0.5 * ((cosine - centre) / BIN_WIDTH).powi(2));
            std::array::from_fn(|column| match column + feature::NEARBY {
                feature::NEARBY => weight * cosine,
                feature::RELATED => related_weight * cosine,
                feature::BEST => strength * cosine,
                column => weight * bin(BINS[column - feature::BINS]),
            })
        };
        witnesses.push(Witness {
            position,
            weight,
            testimony: vectors.iter().map(testify).collect(),
        });
    }

    let [to_unit, to_related] = [&nearby, &related].map(NearbySum::scale);
    for testimony in witnesses.iter_mut().flat_map(|witness| &mut witness.testimony) {
        testimony[0] *= to_unit;
        testimony[feature::RELATED - feature::NEARBY] *= to_related;
    }
    (witnesses, nearby.finish())
}

/// Fills in the features that come from the nearby words.
fn pool(witnesses: &[Witness], absent: Option<usize>, features: &mut Array2<f32>) {
    for row in 0..features.nrows() {
        let (mut sums, mut best) = ([0.0; TESTIMONY], 0f32);
        for (_, witness) in witnesses.iter().enumerate().filter(|&(at, _)| Some(at) != absent) {
            let testimony = &witness.testimony[row];
            sums = std::array::from_fn(|column| sums[column] + testimony[column]);
            best = best.max(testimony[BEST]);
        }
        for (column, sum) in (feature::NEARBY..).zip(sums) {
            features[(row, column)] = match column {
                feature::BEST => best,
                feature::BINS.. => libm::logf(1.0 + 3.0 * sum),
                _ => sum,
            };
        }
    }
}

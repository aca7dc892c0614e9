//! What a text says for each entry that one of its words could be.

use std::ops::Range;

use ndarray::Array2;

use super::window::Window;
use super::{Candidate, DictionaryParts, SLOTS, Slot};
use crate::infer::refine::nearby::STOP_WORD_WEIGHT;
use crate::infer::{Reading, Word};
use crate::vector::{Vector, add_scaled, dot, norm, reciprocal, unit};
use crate::{Error, Model};

/// How many words on each side count.
const REACH: usize = 30;
/// A surrounding passage counts as if it began this far off, and less the more the text says.
const PASSAGE_DISTANCE: usize = 4;
/// A word's weight in the sum of the related words is its own, times this and their cosine.
const RELATED_GAIN: f32 = 4.0;
/// A concept's cosines with the nearby words are counted in soft bins around these.
const BINS: [f32; 6] = [0.0, 0.1, 0.2, 0.3, 0.45, 0.6];
const BIN_WIDTH: f32 = 0.08;
/// Keeps the sum of a few weak words from being stretched into a strong direction.
pub const LEAST_NEARBY: f32 = 0.5;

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

/// One use of a word, as a [`Scorer`](super::Scorer) sees it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Evidence<'a> {
    /// What the word could be, commonest first.
    pub candidates: Vec<Candidate<'a>>,
    /// A row of [`feature`]s for each.
    pub features: Array2<f32>,
    /// The word amid those next to it.
    pub window: [Slot; SLOTS],
    /// The weighted sum of the nearby words, at unit length unless they say little.
    pub nearby: Vector,
}

/// A nearby word.
pub(super) struct Witness {
    /// Its place in the text; `None` in a surrounding passage.
    pub(super) position: Option<usize>,
    /// rarity / √distance
    pub(super) weight: f32,
    /// What it adds to each candidate's features from [`feature::NEARBY`] on.
    testimony: Vec<[f32; TESTIMONY]>,
}

const TESTIMONY: usize = feature::COUNT - feature::NEARBY;
const BEST: usize = feature::BEST - feature::NEARBY;

/// [`Evidence`], with the words that it came from.
pub(super) struct Hearing<'a> {
    pub(super) evidence: Evidence<'a>,
    pub(super) window: Window,
    pub(super) witnesses: Vec<Witness>,
    /// Each candidate's unit vector.
    pub(super) vectors: Vec<Vector>,
    /// The word's unit vector as its topics mix it.
    pub(super) mixed: Vector,
}

impl<'a> Hearing<'a> {
    pub(super) fn new(
        dictionary: &'a DictionaryParts,
        reading: &Reading,
        pieces: Range<usize>,
    ) -> Self {
        let (text, parts) = (&reading.text, reading.model.parts());
        let spelling = text.spelling(pieces.clone());
        let candidates = dictionary.candidates(parts, &spelling);
        let vectors: Vec<Vector> =
            candidates.iter().map(|it| dictionary.vectors.get(it.entry.concept)).collect();
        let direction = |vector: &dyn Fn(usize) -> Vector| {
            unit(&pieces.clone().fold(Vector::zeros(parts.words.dim()), |sum, it| sum + vector(it)))
        };
        let own = direction(&|piece| text.words[piece].vector.clone());
        let mixed = match dictionary.header.ignores_topics {
            true => own.clone(),
            false => direction(&|piece| reading.mixed(piece).vector),
        };

        let window = Window::around(text, &pieces);
        let is_capitalised = !window.begins_sentence()
            && text.source[text.words[pieces.start].span.clone()].starts_with(char::is_uppercase);
        let mut features = Array2::zeros((candidates.len(), feature::COUNT));
        for (row, (candidate, vector)) in candidates.iter().zip(&vectors).enumerate() {
            let is_name = candidate.entry.lemma.starts_with(char::is_uppercase);
            features[(row, feature::PRIOR)] = libm::logf(candidate.prior);
            features[(row, feature::RANK)] = 1.0 / f32::from(candidate.entry.rank);
            features[(row, feature::NAME)] = is_name.into();
            features[(row, feature::CAPITALISED_NAME)] = (is_name && is_capitalised).into();
            features[(row, feature::STATIC)] = dot(vector, &own);
            features[(row, feature::MIXED)] = dot(vector, &mixed);
        }

        let (witnesses, nearby) = witnesses(reading, &pieces, &own, &vectors);
        pool(&witnesses, None, &mut features);
        let evidence = Evidence { candidates, features, window: window.slots, nearby };
        Self { evidence, window, witnesses, vectors, mixed }
    }

    /// The features, had one of the witnesses not been there.
    pub(super) fn features_without(&self, absent: usize) -> Array2<f32> {
        let mut features = self.evidence.features.clone();
        pool(&self.witnesses, Some(absent), &mut features);
        features
    }
}

/// The words around `pieces`, but for other uses of the word itself, and their weighted sum.
fn witnesses(
    reading: &Reading,
    pieces: &Range<usize>,
    own: &Vector,
    vectors: &[Vector],
) -> (Vec<Witness>, Vector) {
    let words = &reading.text.words;
    let before = (0..pieces.start).rev().zip(1..=REACH);
    let after = (pieces.end..words.len()).zip(1..=REACH);
    let in_text = before.chain(after).map(|(at, distance)| (Some(at), &words[at], distance));
    let in_passage = reading.passage.iter().zip(PASSAGE_DISTANCE..=REACH);
    let around = in_text.chain(in_passage.map(|(word, distance)| (None, word, distance)));
    let is_other = |word: &Word| word.spelling != words[pieces.start].spelling;

    let (mut nearby, mut related) = (Vector::zeros(own.len()), Vector::zeros(own.len()));
    let (mut witnesses, mut said) = (Vec::new(), 0.0);
    for (position, word, distance) in around.filter(|(_, word, _)| is_other(word)) {
        let is_stop_word = word.is_stop_word(reading.model.parts());
        let voice = if position.is_some() { 1.0 } else { 1.0 / (1.0 + said * said) };
        let strength = voice * word.rarity * if is_stop_word { STOP_WORD_WEIGHT } else { 1.0 };
        let weight = strength / (distance as f32).sqrt();
        said += position.map_or(0.0, |_| weight);
        let direction = unit(&word.vector);
        let related_weight = weight * dot(&direction, own).max(0.0) * RELATED_GAIN;
        add_scaled(&mut nearby, weight, &direction);
        add_scaled(&mut related, related_weight, &direction);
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

    let [to_unit, to_related] =
        [&nearby, &related].map(|sum| reciprocal(norm(sum).max(LEAST_NEARBY)));
    for testimony in witnesses.iter_mut().flat_map(|witness| &mut witness.testimony) {
        testimony[0] *= to_unit;
        testimony[feature::RELATED - feature::NEARBY] *= to_related;
    }
    (witnesses, nearby * to_unit)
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

impl DictionaryParts {
    /// The evidence for the word in each span of `text`, in bytes. There are no candidates for a
    /// word that the dictionary lacks, and there is no evidence for a span without a word.
    pub fn evidence(
        &self,
        model: &Model,
        text: &str,
        spans: &[Range<usize>],
    ) -> Result<Vec<Option<Evidence<'_>>>, Error> {
        if self.vectors.dim() != model.parts().words.dim() {
            return Err(Error::ForeignDictionary);
        }
        let options = model.method_of_senses().into();
        let reading = Reading::new(model, text, &options)?;
        let hear = |span: &Range<usize>| {
            let pieces = Some(reading.text.words_in(span)).filter(|pieces| !pieces.is_empty())?;
            Some(Hearing::new(self, &reading, pieces).evidence)
        };
        Ok(spans.iter().map(hear).collect())
    }
}

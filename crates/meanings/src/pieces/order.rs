//! The order in which rows are sent: those first that a reader is likeliest to need, for their size.
//!
//! It is one order for all readers, so that the requests say nothing of anyone's text.

use super::columns::Axis;
use crate::{DictionaryParts, Engine};

// The first three were chosen by the bytes that the pairs of everyday-calibration.tsv need.
/// How much a sample of what readers type counts, beside the model's corpus.
const SAMPLE_SHARE: f32 = 0.95;
/// How much a word's chance of being needed counts, beside a headword's.
const WORD_WEIGHT: f32 = 3.5;
/// A word is asked about in proportion to this power of its frequency, times its further meanings.
const ASKED_POWER: f32 = 0.6;
/// What stands for the further meanings of a word that has one.
const UNAMBIGUOUS: f32 = 0.1;

/// The bytes of each row along each [`Axis`].
pub(super) type Sizes = [Vec<usize>; 3];

/// Every word and headword, the most useful first.
pub(super) fn by_usefulness(
    model: &Engine,
    sample: &str,
    sizes: &Sizes,
) -> impl Iterator<Item = (Axis, usize)> {
    let [word_bytes, headword_bytes, concept_bytes] = sizes;
    let typed = typed(model, sample);
    let words = typed.iter().zip(word_bytes);
    let mut worth: Vec<f32> =
        words.map(|(typed, &bytes)| WORD_WEIGHT * typed / bytes as f32).collect();
    if let Some(dictionary) = model.dictionary().map(|it| it.parts()) {
        for (headword, asked) in asked_about(model, dictionary, &typed).into_iter().enumerate() {
            let concepts = dictionary.lexicon.entries(headword).map(|it| concept_bytes[it.concept]);
            worth.push(asked / (headword_bytes[headword] + concepts.sum::<usize>()) as f32);
        }
    }
    let mut places: Vec<usize> = (0..worth.len()).collect();
    places.sort_by(|&a, &b| worth[b].total_cmp(&worth[a]));
    places.into_iter().map(move |place| match place.checked_sub(typed.len()) {
        None => (Axis::Words, place),
        Some(headword) => (Axis::Headwords, headword),
    })
}

/// p(word) in what readers type.
fn typed(model: &Engine, sample: &str) -> Vec<f32> {
    let vocabulary = &model.parts().vocabulary;
    let mut in_sample = vec![0.0; vocabulary.len()];
    for (_, word) in sample.lines().flat_map(|line| model.parts().tokenise(line)) {
        if let Some(word) = vocabulary.id(&word) {
            in_sample[word] += 1.0;
        }
    }
    let mix = |(word, in_sample): (usize, f32)| {
        SAMPLE_SHARE * in_sample + (1.0 - SAMPLE_SHARE) * vocabulary.probability(word)
    };
    shares(shares(in_sample).into_iter().enumerate().map(mix).collect())
}

/// p(headword) among the words that readers mark.
fn asked_about(model: &Engine, dictionary: &DictionaryParts, typed: &[f32]) -> Vec<f32> {
    let mut frequencies = vec![0.0; dictionary.lexicon.headwords()];
    for ((form, _), typed) in model.parts().vocabulary.iter().zip(typed) {
        for headword in dictionary.possible_headwords(form) {
            frequencies[headword] += typed;
        }
    }
    let asked = frequencies.into_iter().enumerate().map(|(headword, frequency)| {
        let mut has = [false; 1 << u8::BITS];
        dictionary.lexicon.entries(headword).for_each(|it| has[usize::from(it.meaning)] = true);
        let further = has.iter().filter(|&&has| has).skip(1).count() as f32;
        libm::powf(frequency, ASKED_POWER) * further.max(UNAMBIGUOUS)
    });
    shares(asked.collect())
}

fn shares(mut weights: Vec<f32>) -> Vec<f32> {
    let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.iter_mut().for_each(|weight| *weight /= total);
    weights
}

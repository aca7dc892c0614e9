//! Topic coherence as normalised pointwise mutual information (Bouma, 2009; Lau et al., 2014):
//!
//! ```text
//! NPMI(a, b) = ln(p(a, b) / (p(a) p(b))) / −ln p(a, b)
//! ```
//!
//! where p is the share of passages that hold the word, or both words.

use polyseme_core::Model;

use crate::corpus::Passages;

const TOP_WORDS: usize = 10;
/// An even sample of about this many passages is enough for two decimals.
const SAMPLE: usize = 100_000;

/// The mean over topics and over pairs of their commonest words. `None` without topics.
pub(super) fn of_topics(model: &Model, passages: &Passages) -> Option<f64> {
    let vocabulary = &model.parts().vocabulary;
    let topics = model.topics(1.0, TOP_WORDS).ok()?;
    let ids = topics.iter().map(|topic| {
        topic.words.iter().filter_map(|word| vocabulary.id(&word.word)).collect::<Vec<_>>()
    });
    let sample = (0..passages.len()).step_by(passages.len().div_ceil(SAMPLE));
    mean_npmi(&ids.collect::<Vec<_>>(), sample.map(|passage| passages.get(passage)))
}

fn mean_npmi<'a>(
    topics: &[Vec<usize>],
    passages: impl ExactSizeIterator<Item = &'a [u32]>,
) -> Option<f64> {
    let total = passages.len();
    // A bit for each passage, for each word that matters.
    let mut occurs = vec![Vec::<u64>::new(); topics.iter().flatten().max()? + 1];
    topics.iter().flatten().for_each(|&word| occurs[word] = vec![0; total.div_ceil(64)]);
    for (passage, words) in passages.enumerate() {
        for &word in words {
            if let Some(bits) =
                occurs.get_mut(word as usize).and_then(|it| it.get_mut(passage / 64))
            {
                *bits |= 1 << (passage % 64);
            }
        }
    }

    let share = |a: usize, b: usize| {
        let both: u32 = occurs[a].iter().zip(&occurs[b]).map(|(a, b)| (a & b).count_ones()).sum();
        f64::from(both) / total as f64
    };
    let npmi = |a, b| match share(a, b) {
        0.0 => -1.0,
        1.0 => 1.0,
        both => (both / (share(a, a) * share(b, b))).ln() / -both.ln(),
    };
    let mut scores = Vec::new();
    for words in topics {
        for (rank, &a) in words.iter().enumerate() {
            scores.extend(words[..rank].iter().map(|&b| npmi(a, b)));
        }
    }
    (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_score_one_together_zero_by_chance_and_minus_one_apart() {
        let passages: [&[u32]; 4] = [&[0, 1, 2], &[0, 1, 1], &[2, 3], &[3, 9]];
        let score = |words: [usize; 2]| mean_npmi(&[words.into()], passages.into_iter());
        assert_eq!([[0, 1], [0, 2], [0, 3]].map(score), [Some(1.0), Some(0.0), Some(-1.0)]);
    }
}

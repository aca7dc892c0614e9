//! Forms of one word, such as `walk` and `walked`, lend each other evidence.
//!
//! Two words are kin if they differ only in a short ending and their vectors agree already. That
//! needs no dictionary, and keeps `new` and `news` apart.

use ndarray::{Array1, Array2};
use polyseme_core::parts::Vocabulary;

const LEAST_COSINE: f32 = 0.35;
/// Letters that kin must share, and the most that the shorter and the longer may add to them.
const STEM: usize = 3;
const ENDINGS: [usize; 2] = [2, 4];
/// How far along the alphabet a word's kin are sought, which keeps the search linear.
const REACH: usize = 60;

/// Turns each word toward its kin, most toward commoner ones, and keeps its length.
pub(crate) fn draw_together(words: &mut Array2<f32>, vocabulary: &Vocabulary) {
    let lengths: Vec<f32> = words.rows().into_iter().map(|row| row.dot(&row).sqrt()).collect();
    let mut pulls = Array2::<f32>::zeros(words.dim());
    let mut totals = Array1::<f32>::zeros(words.nrows());
    for (a, b) in spelt_alike(vocabulary) {
        let cosine = words.row(a).dot(&words.row(b)) / (lengths[a] * lengths[b]);
        if cosine > LEAST_COSINE {
            for (word, kin) in [(a, b), (b, a)] {
                let commonness = vocabulary.count(kin) as f32 / vocabulary.count(word) as f32;
                let weight = cosine * commonness.powf(0.25);
                pulls.row_mut(word).scaled_add(weight / lengths[kin], &words.row(kin));
                totals[word] += weight;
            }
        }
    }
    for (word, mut vector) in words.rows_mut().into_iter().enumerate() {
        if totals[word] > 0.0 {
            vector.scaled_add(lengths[word] / totals[word].max(1.0).sqrt(), &pulls.row(word));
            vector *= lengths[word] / vector.dot(&vector).sqrt();
        }
    }
}

fn spelt_alike(vocabulary: &Vocabulary) -> Vec<(usize, usize)> {
    let words = vocabulary.iter().map(|(word, _)| word).zip(0..);
    let mut words: Vec<_> =
        words.filter(|(word, _)| word.chars().all(char::is_alphabetic)).collect();
    words.sort_unstable();
    let pairs = words.iter().enumerate().flat_map(|(place, &(word, id))| {
        let following = words[place + 1..].iter().take(REACH);
        following
            .filter(move |(other, _)| differ_in_ending(word, other))
            .map(move |&(_, kin)| (id, kin))
    });
    pairs.collect()
}

fn differ_in_ending(a: &str, b: &str) -> bool {
    let stem = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let [a, b] = [a, b].map(|word| word.chars().count() - stem);
    let is_whole_word = a.min(b) == 0;
    (stem > STEM || stem == STEM && is_whole_word)
        && a.min(b) <= ENDINGS[0]
        && a.max(b) <= ENDINGS[1]
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn only_words_alike_in_both_spelling_and_meaning_move() {
        let words = [("walk", 9), ("walked", 9), ("walker", 9), ("stroll", 9)];
        let before = array![[1.0, 0.0], [0.6, 0.8], [0.0, -2.0], [0.8, 0.6]];
        let mut after = before.clone();
        draw_together(&mut after, &Vocabulary::new(words).unwrap());
        // (1, 0) + 0.6 · (0.6, 0.8), at unit length.
        assert!((after[(0, 1)] - 0.48 / 2.08f32.sqrt()).abs() < 1e-6);
        assert_eq!([after.row(2), after.row(3)], [before.row(2), before.row(3)]);
    }
}

//! Which words, senses and LDA counts a file of some size has room for.

use ndarray::{Array2, s};
use polyseme_core::LoadError;
use polyseme_core::parts::{Cell, Matrix, Parts, TopicTable, Vocabulary, WordCounts};

use crate::encode::encode;

/// Bytes of file for each word, sense, LDA cell and dimension that it may hold.
const BYTES_PER_WORD: usize = 90;
const BYTES_PER_SENSE: usize = 90;
const BYTES_PER_CELL: usize = 24;
const BYTES_PER_DIM: usize = 1_000;

pub(crate) struct Kept {
    /// Complete, but that the two matrices have no codes yet.
    pub(crate) parts: Parts,
    pub(crate) words: Array2<f32>,
    pub(crate) offsets: Array2<f32>,
}

pub(crate) fn to_fit(parts: &Parts, size: usize) -> Result<Kept, LoadError> {
    let words = parts.vocabulary.len().min(size / BYTES_PER_WORD).max(1);
    let dim = parts.words.dim().min(size / BYTES_PER_DIM).max(1);

    let senses = heaviest(&parts.senses, words, size / BYTES_PER_SENSE, false);
    let offsets = gather(&parts.offsets, senses.iter().flatten().map(|cell| cell.index), dim);
    let vectors = gather(&parts.words, 0..words, dim);
    let topics = parts.topics.as_ref().map(|topics| {
        // A word that lost all its cells would become a stop word.
        let cells = heaviest(topics.counts(), words, size / BYTES_PER_CELL, true);
        TopicTable::new(table(&cells)?, topics.totals().to_vec(), topics.beta())
    });

    let without_codes = |rows| encode(Array2::zeros((rows, dim)), &[]).map(Matrix::Quantised);
    let parts = Parts {
        metadata: parts.metadata.clone(),
        vocabulary: Vocabulary::new(parts.vocabulary.iter().take(words))?,
        words: without_codes(words)?,
        senses: table(&senses)?,
        offsets: without_codes(offsets.nrows())?,
        topics: topics.transpose()?,
    };
    Ok(Kept { parts, words: vectors, offsets })
}

/// About `limit` cells of the first `words` rows. A cell matters by its count, and by its share
/// of its word: count² / √(the word's count) keeps a rare word's main topic before a common
/// word's stray one.
fn heaviest(counts: &WordCounts, words: usize, limit: usize, one_each: bool) -> Vec<Vec<Cell>> {
    let weighted = |word| {
        let row = counts.row(word);
        let total = row.clone().map(|cell| cell.count).sum::<u64>() as f64;
        let main = row.clone().max_by_key(|cell| cell.count).filter(|_| one_each);
        row.map(move |cell| {
            let weight = cell.count as f64 / total.sqrt();
            (if main == Some(cell) { f64::INFINITY } else { weight }, cell)
        })
    };
    let mut weights: Vec<f64> = (0..words).flat_map(weighted).map(|(weight, _)| weight).collect();
    let cut = if limit < weights.len() {
        weights.select_nth_unstable_by(limit, |a, b| b.total_cmp(a)).1.min(f64::MAX)
    } else {
        f64::NEG_INFINITY
    };
    let kept = |word| weighted(word).filter(|&(weight, _)| weight > cut).map(|(_, cell)| cell);
    (0..words).map(|word| kept(word).collect()).collect()
}

fn table(rows: &[Vec<Cell>]) -> Result<WordCounts, LoadError> {
    WordCounts::new(rows.iter().map(|row| row.iter().map(|cell| (cell.id as u8, cell.count))))
}

/// The first `dim` components of some rows.
fn gather(matrix: &Matrix, rows: impl Iterator<Item = usize> + Clone, dim: usize) -> Array2<f32> {
    let mut gathered = Array2::zeros((rows.clone().count(), dim));
    for (mut target, row) in gathered.rows_mut().into_iter().zip(rows) {
        target.assign(&matrix.row(row).slice(s![..dim]));
    }
    gathered
}

//! Which words, senses and LDA counts a file of some size has room for.

use ndarray::{Array1, Array2};
use polyseme_core::LoadError;
use polyseme_core::parts::{Cell, Clusters, Matrix, Parts, TopicTable, Vocabulary, WordCounts};

use crate::encode::encode;
use crate::merge;

/// Words come first, as a missing word costs far more than a coarse one. These are the bytes of
/// file that each needs at least, and those that earn a sense a place however small the file is.
const BYTES_WITH_TOPICS: (usize, usize) = (50, 180);
/// Clusters need no topic table, and are of use only if a word has several.
const BYTES_WITH_CLUSTERS: (usize, usize) = (80, 110);
/// The bytes left over after the words that earn a sense a place.
const SPARE_BYTES_PER_SENSE: usize = 63;
/// LDA cells for each sense, beyond one for each word.
const CELLS_PER_SENSE: f32 = 2.5;

pub(crate) struct Kept {
    /// Complete, but that the matrices have no codes yet.
    pub(crate) parts: Parts,
    pub(crate) words: Array2<f32>,
    pub(crate) offsets: Array2<f32>,
    /// Without columns, unless the senses are clusters.
    pub(crate) centroids: Array2<f32>,
}

pub(crate) fn to_fit(parts: &Parts, size: usize) -> Result<Kept, LoadError> {
    let (per_word, per_sense) =
        if parts.clusters.is_some() { BYTES_WITH_CLUSTERS } else { BYTES_WITH_TOPICS };
    let words = parts.vocabulary.len().min(size / per_word).max(1);
    let spare = size.saturating_sub(words * per_word);
    let most_senses = (spare / SPARE_BYTES_PER_SENSE).max(size / per_sense);

    let (senses, offsets, centroids) = match &parts.clusters {
        Some(clusters) => joined_clusters(parts, clusters, words, most_senses)?,
        None => distinct_topics(parts, words, most_senses)?,
    };
    let vectors = stacked(parts.words.dim(), (0..words).map(|word| parts.words.row(word)));
    let topics = parts.topics.as_ref().map(|topics| {
        // A rare word's main topic comes before a common word's stray one, and every word keeps
        // a cell, or it would become a stop word.
        let limit = words + (CELLS_PER_SENSE * most_senses as f32) as usize;
        let cells = heaviest(topics.counts(), words, limit, f64::INFINITY, |word, cell| {
            cell.count as f64 / (parts.vocabulary.count(word) as f64).sqrt()
        });
        TopicTable::new(table(&cells)?, topics.totals().to_vec(), topics.beta())
    });

    let without_codes =
        |like: &Array2<f32>| encode(Array2::zeros(like.dim()), &[]).map(Matrix::Quantised);
    let clusters = parts
        .clusters
        .as_ref()
        .map(|clusters| Ok::<_, LoadError>(clusters.truncated(words, without_codes(&centroids)?)));
    let parts = Parts {
        metadata: parts.metadata.clone(),
        vocabulary: Vocabulary::new(parts.vocabulary.iter().take(words))?,
        words: without_codes(&vectors)?,
        senses,
        offsets: without_codes(&offsets)?,
        topics: topics.transpose()?,
        clusters: clusters.transpose()?,
    };
    Ok(Kept { parts, words: vectors, offsets, centroids })
}

/// A table of senses, with their offsets and centroids.
type Senses = (WordCounts, Array2<f32>, Array2<f32>);

/// A topic earns its place by lying far from its word, and by being well attested.
fn distinct_topics(parts: &Parts, words: usize, limit: usize) -> Result<Senses, LoadError> {
    let square = |matrix: &Matrix, row| f64::from(matrix.row(row).pow2().sum());
    let senses = heaviest(&parts.senses, words, limit, 0.0, |word, cell| {
        let distance = square(&parts.offsets, cell.index) / square(&parts.words, word).max(1e-12);
        distance * (cell.count as f64).sqrt()
    });
    let offsets = senses.iter().flatten().map(|cell| parts.offsets.row(cell.index));
    Ok((table(&senses)?, stacked(parts.offsets.dim(), offsets), Array2::default((0, 0))))
}

fn joined_clusters(
    parts: &Parts,
    clusters: &Clusters,
    words: usize,
    limit: usize,
) -> Result<Senses, LoadError> {
    let rows = merge::to_fit(parts, clusters, words, limit);
    let counts = rows.iter().map(|row| (0..=u8::MAX).zip(row.iter().map(|sense| sense.count)));
    let senses = rows.iter().flatten();
    Ok((
        WordCounts::new(counts)?,
        stacked(parts.offsets.dim(), senses.clone().map(|sense| sense.offset.clone())),
        stacked(clusters.centroids.dim(), senses.map(|sense| sense.centroid.clone())),
    ))
}

/// The `limit` heaviest cells of the first `words` rows. A row's commonest cell weighs at least
/// `main_weight`, and as much as any other in its row, so it is the last of them to go.
fn heaviest(
    counts: &WordCounts,
    words: usize,
    limit: usize,
    main_weight: f64,
    weight: impl Fn(usize, Cell) -> f64,
) -> Vec<Vec<Cell>> {
    let weighted = |word| {
        let mut row: Vec<_> = counts.row(word).map(|cell| (weight(word, cell), cell)).collect();
        let most = row.iter().map(|&(weight, _)| weight).fold(main_weight, f64::max);
        if let Some((weight, _)) = row.iter_mut().max_by_key(|(_, cell)| cell.count) {
            *weight = most;
        }
        row
    };
    let rows: Vec<_> = (0..words).map(weighted).collect();
    let mut weights: Vec<f64> = rows.iter().flatten().map(|&(weight, _)| weight).collect();
    let cut = if limit < weights.len() {
        weights.select_nth_unstable_by(limit, |a, b| b.total_cmp(a)).1.min(f64::MAX)
    } else {
        f64::NEG_INFINITY
    };
    let kept = |row: Vec<(f64, Cell)>| row.into_iter().filter(|&(weight, _)| weight > cut);
    rows.into_iter().map(|row| kept(row).map(|(_, cell)| cell).collect()).collect()
}

fn table(rows: &[Vec<Cell>]) -> Result<WordCounts, LoadError> {
    WordCounts::new(rows.iter().map(|row| row.iter().map(|cell| (cell.id as u8, cell.count))))
}

fn stacked(dim: usize, rows: impl Iterator<Item = Array1<f32>>) -> Array2<f32> {
    let mut matrix = Array2::zeros((0, dim));
    rows.for_each(|row| matrix.push_row(row.view()).expect("every row has `dim` components"));
    matrix
}

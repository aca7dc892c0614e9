//! Which senses a text's words have, by Gibbs inference or by the nearest clusters.

use ndarray::{Array1, s};

use super::Word;
use super::gibbs::Sampler;
use super::weighting::{one_hot, softmax};
use crate::parts::{Clusters, Parts, TopicTable};
use crate::vector::{Vector, unit};
use crate::{Method, Settings};

/// Keeps a context that lies on a centroid from weighing infinitely much.
const LEAST_DISTANCE: f32 = 1e-3;

#[derive(Default)]
pub(super) struct Posterior {
    /// p(topic | text). `None` unless some word has topics.
    pub(super) of_text: Option<Array1<f32>>,
    /// p(sense | text) for each word that has senses. Empty if none was asked for.
    of_words: Vec<Option<Array1<f32>>>,
}

impl Posterior {
    pub(super) fn new(
        parts: &Parts,
        words: &[Word],
        passage: &[Word],
        settings: &Settings,
    ) -> Self {
        match (settings.method, &parts.topics, &parts.clusters) {
            (Method::Static, ..) | (_, None, None) => Self::default(),
            (_, Some(table), _) => Self::sampled(parts, table, words, passage, settings),
            (method, _, Some(clusters)) => {
                let of_word = |position| by_distance(parts, clusters, words, position, method);
                Self { of_text: None, of_words: (0..words.len()).map(of_word).collect() }
            }
        }
    }

    pub(super) fn of_word(&self, position: usize) -> Option<&Array1<f32>> {
        self.of_words.get(position)?.as_ref()
    }

    fn sampled(
        parts: &Parts,
        table: &TopicTable,
        words: &[Word],
        passage: &[Word],
        settings: &Settings,
    ) -> Self {
        let ids = topical_words(table, words, passage);
        if ids.is_empty() {
            return Self::default();
        }
        let estimate = Sampler::new(table, &ids, parts.metadata.inference, settings).run();
        let mut rows = estimate.word_topics.rows().into_iter();
        let of_words = words.iter().map(|word| word.in_lda(table).and_then(|_| rows.next()));
        let pinned = settings.topic.map(|topic| one_hot(table.count(), topic));
        Self {
            of_words: of_words.map(|row| row.map(|row| row.to_owned())).collect(),
            of_text: pinned.or(Some(estimate.text_topics)),
        }
    }
}

/// What the sampler runs over: the ids of the words that have topics, the text's first.
pub(crate) fn topical_words(table: &TopicTable, words: &[Word], passage: &[Word]) -> Vec<usize> {
    words.iter().chain(passage).filter_map(|word| word.in_lda(table)).collect()
}

/// p(c, w, i) ∝ (1 − cos(context, centroid i))^−power
///
/// The contextual method also counts how common each sense is, so that a word without a context
/// keeps its static vector.
fn by_distance(
    parts: &Parts,
    clusters: &Clusters,
    words: &[Word],
    position: usize,
    method: Method,
) -> Option<Array1<f32>> {
    let senses = Some(parts.senses.row(words[position].id?)).filter(|senses| senses.len() > 0)?;
    let context = context(clusters, words, position);
    let logits: Array1<f32> = senses
        .map(|sense| {
            let distance = 1.0 - unit(&clusters.centroids.row(sense.index)).dot(&context);
            let prior = if method == Method::Contextual { sense.count as f32 } else { 1.0 };
            let power = parts.metadata.inference.cluster_power;
            libm::logf(prior) - power * libm::logf(distance.max(LEAST_DISTANCE))
        })
        .collect();
    Some(softmax(&logits))
}

/// The direction of the idf-weighted mean of the known words around `position`.
fn context(clusters: &Clusters, words: &[Word], position: usize) -> Vector {
    let dim = clusters.centroids.dim();
    let window = words.iter().enumerate().take(position + Clusters::REACH + 1);
    let mut sum = Array1::zeros(dim);
    for (place, word) in window.skip(position.saturating_sub(Clusters::REACH)) {
        if let Some(id) = word.id.filter(|_| place != position) {
            sum.scaled_add(clusters.idf(id), &word.vector.slice(s![..dim]));
        }
    }
    unit(&sum)
}

//! Where a word's senses come from, and how likely each is.

use ndarray::Array1;

use super::clusters::{self, Prior};
use super::weights::one_hot;
use super::{Word, abreast};
use crate::parts::{Clusters, Parts, TopicTable};
use crate::{Error, SenseKind, Settings};

/// What tells a model's senses apart.
#[derive(Clone, Copy)]
pub(crate) enum SenseSource<'a> {
    /// A sense is an LDA topic, and all words share them.
    Topics(&'a TopicTable),
    /// A sense is a cluster of one word's contexts.
    Clusters(&'a Clusters),
    /// A word has one vector.
    None,
}

/// What a [`SenseSource`] concludes about one text.
#[derive(Default)]
pub(super) struct InferredSenses {
    /// p(topic | text). `None` unless some word has topics.
    pub(super) text_topics: Option<Array1<f32>>,
    /// p(sense | text) for each word that has senses.
    pub(super) of_words: Vec<Option<Array1<f32>>>,
}

impl<'a> SenseSource<'a> {
    pub(crate) fn of(parts: &'a Parts) -> Self {
        match (&parts.topics, &parts.clusters) {
            (Some(table), _) => Self::Topics(table),
            (_, Some(clusters)) => Self::Clusters(clusters),
            _ => Self::None,
        }
    }

    pub(crate) fn kind(self) -> SenseKind {
        match self {
            Self::Topics(_) => SenseKind::Topics,
            Self::Clusters(_) => SenseKind::Clusters,
            Self::None => SenseKind::None,
        }
    }

    /// The topics, or why there are none.
    pub(crate) fn topics(self) -> Result<&'a TopicTable, Error> {
        match self {
            Self::Topics(table) => Ok(table),
            Self::Clusters(_) => Err(Error::ClustersOnly),
            Self::None => Err(Error::NoTopics),
        }
    }

    pub(super) fn infer(
        self,
        parts: &Parts,
        words: &[Word],
        passage: &[Word],
        settings: &Settings,
        prior: Prior,
    ) -> InferredSenses {
        match self {
            Self::Topics(table) => sampled(parts, table, words, passage, settings),
            Self::Clusters(clusters) => {
                let of_word = |at| clusters::by_distance(parts, clusters, words, at, prior);
                let of_words = (0..words.len()).map(of_word).collect();
                InferredSenses { text_topics: None, of_words }
            }
            Self::None => InferredSenses::default(),
        }
    }
}

fn sampled(
    parts: &Parts,
    table: &TopicTable,
    words: &[Word],
    passage: &[Word],
    settings: &Settings,
) -> InferredSenses {
    let ids = topical_words(table, words, passage);
    if ids.is_empty() {
        return InferredSenses::default();
    }
    let estimate = abreast::estimate(table, &ids, parts.metadata.inference, settings);
    let mut rows = estimate.word_topics.rows().into_iter();
    let of_words = words.iter().map(|word| word.in_lda(table).and_then(|_| rows.next()));
    let pinned = settings.topic.map(|topic| one_hot(table.count(), topic));
    InferredSenses {
        of_words: of_words.map(|row| row.map(|row| row.to_owned())).collect(),
        text_topics: pinned.or(Some(estimate.text_topics)),
    }
}

/// What the sampler runs over: the ids of the words that have topics, the text's first.
pub(crate) fn topical_words(table: &TopicTable, words: &[Word], passage: &[Word]) -> Vec<usize> {
    words.iter().chain(passage).filter_map(|word| word.in_lda(table)).collect()
}

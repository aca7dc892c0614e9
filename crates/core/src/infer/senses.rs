//! Where a word's senses come from, and how likely each is.

use ndarray::Array1;

use super::clusters::{self, Prior};
use super::weights::one_hot;
use super::{Word, abreast};
use crate::parts::{Clusters, Parts, TopicTable};
use crate::{Error, Model, Settings};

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

impl Model {
    pub(crate) fn sense_source(&self) -> SenseSource<'_> {
        let parts = self.parts();
        match (&parts.topics, &parts.clusters) {
            (Some(table), _) => SenseSource::Topics(table),
            (_, Some(clusters)) => SenseSource::Clusters(clusters),
            _ => SenseSource::None,
        }
    }
}

impl<'a> SenseSource<'a> {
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

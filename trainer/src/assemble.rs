//! Puts what the stages learnt together as a model at full precision.

use polyseme_core::parts::{Metadata, Parts, TopicTable, Vocabulary, WordCounts};
use polyseme_quantise::{Shaped, shape};

use crate::corpus::Corpus;
use crate::embedding::Vectors;
use crate::error::Result;
use crate::lda::Topics;
use crate::senses::Sense;

pub(crate) fn assemble(
    metadata: Metadata,
    corpus: &Corpus,
    topics: Option<&Topics>,
    senses: &[Sense],
    vectors: &Vectors,
) -> Result<Parts> {
    let vocabulary = Vocabulary::new(corpus.vocabulary().iter().map(|it| (&*it.text, it.count)))?;
    let mut rows = vec![Vec::new(); vocabulary.len()];
    for sense in senses {
        rows[sense.word as usize].push((sense.topic, sense.count.into()));
    }
    let senses = WordCounts::new(rows)?;
    let topics = topics.map(topic_table).transpose()?;
    let Shaped { words, offsets } = shape(vectors.learnt()?, &vocabulary, &senses);
    Ok(Parts { metadata, vocabulary, words, senses, offsets, topics })
}

fn topic_table(topics: &Topics) -> Result<TopicTable> {
    let rows = topics.counts()?.chunks(topics.len);
    let total = |topic| rows.clone().map(|row: &[u32]| u64::from(row[topic])).sum();
    let cells = rows.clone().map(|row| {
        (0..=u8::MAX).zip(row).map(|(topic, &count)| (topic, count.into())).filter(|it| it.1 > 0)
    });
    Ok(TopicTable::new(WordCounts::new(cells)?, (0..topics.len).map(total).collect(), topics.beta)?)
}

//! Puts what the stages learnt together as a model at full precision.

use polyseme_core::parts::{Metadata, Parts, TopicTable, Vocabulary, WordCounts};
use polyseme_quantise::{Shaped, shape};

use crate::corpus::Corpus;
use crate::embedding::Vectors;
use crate::error::Result;
use crate::senses::{Labels, Sense};

/// The words and their senses, without a way yet to tell which sense is meant.
pub(crate) fn assemble(corpus: &Corpus, senses: &[Sense], vectors: &Vectors) -> Result<Parts> {
    let vocabulary = Vocabulary::new(corpus.vocabulary().iter().map(|it| (&*it.text, it.count)))?;
    let mut rows = vec![Vec::new(); vocabulary.len()];
    for sense in senses {
        rows[sense.word as usize].push((sense.id, sense.count.into()));
    }
    let senses = WordCounts::new(rows)?;
    let Shaped { words, offsets } = shape(vectors.learnt()?, &vocabulary, &senses);
    let metadata = Metadata::default();
    Ok(Parts { metadata, vocabulary, words, senses, offsets, topics: None, clusters: None })
}

pub(crate) fn topic_table(topics: &Labels, beta: f32) -> Result<TopicTable> {
    let rows = topics.counts()?;
    let total = |topic| rows.clone().map(|row: &[u32]| u64::from(row[topic])).sum();
    let cells = rows.clone().map(|row| {
        (0..=u8::MAX).zip(row).map(|(topic, &count)| (topic, count.into())).filter(|it| it.1 > 0)
    });
    Ok(TopicTable::new(WordCounts::new(cells)?, (0..topics.width).map(total).collect(), beta)?)
}

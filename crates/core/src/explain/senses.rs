//! A word's topics, gathered into the senses that they amount to.

use serde::Serialize;

use super::topics::telling_words;
use crate::infer::{SenseSource, Word};
use crate::parts::Cell;
use crate::ranking::{Best, ranked};
use crate::search::{Among, Entry, Neighbour};
use crate::vector::{Vector, unit};
use crate::{Error, Model, SenseKind, check_limit, limits};

/// A topic joins a group if its mean cosine with the group's occurrences is at least this.
const SAME_SENSE: f32 = 0.68;
/// Fewer occurrences than this are thin evidence.
const THIN: u64 = 100;
/// A topic's neighbours are picked from this many of its group's, which saves a search for each.
const SHORTLIST: usize = 200;
/// A cluster is named by words among this many of the commonest.
const COMMON: usize = 8_000;

/// What a word can mean.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WordSenses {
    /// As the model spells it.
    pub word: String,
    /// Whether it is in the vocabulary.
    pub known: bool,
    /// For an unknown word, the known words that its vector is estimated from.
    pub estimated_from: Vec<String>,
    /// Its occurrences in the corpus.
    pub count: u64,
    /// Commonest first; empty for a word with a single vector.
    pub senses: Vec<Sense>,
    /// Commonest first.
    pub groups: Vec<SenseGroup>,
    /// Of its one static vector.
    pub neighbours: Vec<Neighbour>,
}

/// A word under one topic, or in one cluster.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Sense {
    /// The topic, or the cluster's place among the word's.
    pub topic: usize,
    /// The topic's label. A cluster's names words typical of its contexts: `sense 2: film, starred`.
    pub label: String,
    /// For a cluster, those words.
    pub context_words: Vec<String>,
    /// Occurrences in the corpus.
    pub count: u64,
    /// Of all the word's occurrences.
    pub share: f64,
    /// An index into [`WordSenses::groups`].
    pub group: usize,
    /// Whether it was seen too seldom to trust.
    pub thin: bool,
    /// Nearest first.
    pub neighbours: Vec<Neighbour>,
}

/// Topics under which a word's vectors nearly coincide.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SenseGroup {
    /// Commonest first.
    pub topics: Vec<usize>,
    /// Occurrences in the corpus.
    pub count: u64,
    /// Of all the word's occurrences.
    pub share: f64,
    /// Whether it was seen too seldom to trust.
    pub thin: bool,
    /// Nearest first.
    pub neighbours: Vec<Neighbour>,
}

/// Senses with their unit vectors, and the sum of those weighted by their counts.
pub(super) struct Group {
    members: Vec<(Cell, Vector)>,
    pub(super) sum: Vector,
}

impl Group {
    fn count(&self) -> u64 {
        self.members.iter().map(|(cell, _)| cell.count).sum()
    }

    pub(super) fn main_sense(&self) -> usize {
        self.members[0].0.id
    }
}

impl Model {
    /// A word's topics, each with its share and its `limit` nearest neighbours.
    pub fn senses(&self, word: &str, limit: usize) -> Result<WordSenses, Error> {
        check_limit(limit, limits::LIST, "neighbours")?;
        let parts = self.parts();
        let word = Word::only(self, word)?;
        let itself = self.forms(&word);
        let total = word.id.map_or(0, |id| parts.vocabulary.count(id));
        let share = |count: u64| count as f64 / total as f64;
        let describe = |(similarity, entry): (f32, Entry)| entry.describe(parts, similarity);

        let (mut senses, mut groups) = (Vec::new(), Vec::new());
        for group in self.groups(&word) {
            let found = self.nearest(&group.sum, Among::Senses, &itself, limit.max(SHORTLIST));
            let found: Vec<(f32, Entry)> = found.collect();
            let shortlist: Vec<Vector> =
                found.iter().map(|(_, entry)| unit(&entry.vector(parts))).collect();
            for (cell, direction) in &group.members {
                let mut nearest = Best::new(limit);
                for (candidate, &(_, entry)) in shortlist.iter().zip(&found) {
                    nearest.offer(direction.dot(candidate), entry);
                }
                let context_words = self.context_words(cell, &itself);
                senses.push(Sense {
                    topic: cell.id,
                    label: with_contexts(self.sense_label(cell.id), &context_words),
                    context_words,
                    count: cell.count,
                    share: share(cell.count),
                    group: groups.len(),
                    thin: cell.count < THIN,
                    neighbours: nearest.into_ranked().map(describe).collect(),
                });
            }
            groups.push(SenseGroup {
                topics: group.members.iter().map(|(cell, _)| cell.id).collect(),
                count: group.count(),
                share: share(group.count()),
                thin: group.count() < THIN,
                neighbours: found.into_iter().take(limit).map(describe).collect(),
            });
        }
        Ok(WordSenses {
            word: word.spelling.to_string(),
            known: word.id.is_some(),
            estimated_from: self.spell(&word.estimated_from),
            count: total,
            senses: ranked(senses, |sense| sense.count as f32),
            groups,
            neighbours: self
                .nearest(&word.vector, Among::Words, &itself, limit)
                .map(describe)
                .collect(),
        })
    }

    /// A topic's label. A cluster has none, and is called by its place among its word's.
    pub fn sense_label(&self, sense: usize) -> String {
        self.labels().get(sense).cloned().unwrap_or_else(|| format!("sense {}", sense + 1))
    }

    /// The common words that lie nearest to a cluster's centroid. A topic has none.
    fn context_words(&self, sense: &Cell, except: &[usize]) -> Vec<String> {
        let parts = self.parts();
        let SenseSource::Clusters(clusters) = self.sense_source() else { return Vec::new() };
        let mut query = Vector::zeros(parts.words.dim());
        query.iter_mut().zip(clusters.centroids.row(sense.index)).for_each(|(to, from)| *to = from);
        let near = self.nearest_words(&query, except, SHORTLIST).into_iter();
        let common = near.filter(|&word| word < COMMON).map(|word| parts.vocabulary.word(word));
        telling_words(common).into_iter().map(String::from).collect()
    }

    /// From the commonest down, each topic joins the nearest group if that is near enough.
    /// A cluster is a word's own sense already, and stays by itself.
    pub(super) fn groups(&self, word: &Word) -> Vec<Group> {
        let parts = self.parts();
        let may_join = self.sense_kind() == SenseKind::Topics;
        let mut groups: Vec<Group> = Vec::new();
        for cell in ranked(word.senses(parts), |cell| cell.count as f32) {
            let direction = unit(&parts.sense_vector(&word.vector, cell));
            let nearness = groups
                .iter_mut()
                .map(|group| (group.sum.dot(&direction) / group.count() as f32, group));
            match nearness.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((cosine, group)) if cosine >= SAME_SENSE && may_join => {
                    group.sum.scaled_add(cell.count as f32, &direction);
                    group.members.push((cell, direction));
                }
                _ => {
                    let sum = &direction * cell.count as f32;
                    groups.push(Group { members: vec![(cell, direction)], sum });
                }
            }
        }
        ranked(groups, |group| group.count() as f32)
    }
}

fn with_contexts(label: String, words: &[String]) -> String {
    if words.is_empty() { label } else { format!("{label}: {}", words.join(", ")) }
}

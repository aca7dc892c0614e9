//! Saved work of version 1. It has a list of corrections for each word, in which a line is known
//! by a hash of its whole document and its offset there, and a new group by its place in the list.

use std::collections::BTreeMap;

use hashbrown::HashTable;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::anchor::Finder;
use super::concordance::WordCounts;
use super::corrections::OWN;
use super::document::blocks;
use super::groups::NEAR;
use super::search::{BLOCK_BYTES, spelling};
use super::{Change, Concordance, Correction, Document, Search};
use crate::{Error, Model, Options};

pub(super) type Corrections = BTreeMap<String, Vec<Change>>;

/// As one list. Where two words corrected the same line, the one that was `open` prevails.
#[cold]
pub(super) fn migrate(
    corrections: Corrections,
    model: &Model,
    open: &str,
    documents: &[Document],
) -> Result<Vec<Correction>, Error> {
    let (seeds, mut all) = (seeds(documents), Vec::new());
    let others = corrections.iter().filter(|(word, _)| *word != open);
    for (word, changes) in others.chain(corrections.get_key_value(open)) {
        let lines = Lines::new(model, word, changes, documents, &seeds)?;
        let finder = Finder::new(&lines.concordance);
        for (place, mut change) in changes.iter().cloned().enumerate() {
            if let Change::New { group, .. } = &mut change {
                *group = format!("{OWN}{place}");
            }
            all.push(lines.correction(&finder, word, change));
        }
    }
    Ok(all)
}

/// For each document the seed of its lines' ids, and how many copies of it came before.
fn seeds(documents: &[Document]) -> Vec<(u64, u64)> {
    let mut copies = WordCounts::default();
    let seed = |document: &Document| {
        let place = xxh3_64(document.name.as_bytes()).wrapping_add(document.line.unwrap_or(1));
        let seed = xxh3_64_with_seed(document.text.as_bytes(), place);
        let row = copies.add(&seed.to_string(), 1);
        (seed, copies.rows[row].1 - 1)
    };
    documents.iter().map(seed).collect()
}

fn old_id((seed, copy): (u64, u64), offset: usize) -> u64 {
    xxh3_64_with_seed(&(offset as u64).to_le_bytes(), seed).wrapping_add(copy)
}

fn number(id: &str) -> Option<u64> {
    u64::from_str_radix(id, 16).ok()
}

/// A word's lines, with the ids that they had.
struct Lines {
    concordance: Concordance,
    old_ids: Vec<u64>,
}

impl Lines {
    /// The forms are taken from the corrected lines too, as this model may not know them all.
    #[cold]
    fn new(
        model: &Model,
        word: &str,
        changes: &[Change],
        documents: &[Document],
        seeds: &[(u64, u64)],
    ) -> Result<Self, Error> {
        let mut wanted = HashTable::new();
        for mut change in changes.iter().cloned() {
            let (lines, groups) = change.ids();
            let centres = groups.iter().filter_map(|id| id.strip_prefix(NEAR));
            for id in lines.iter().map(String::as_str).chain(centres).filter_map(number) {
                wanted.insert_unique(id, id, |&id| id);
            }
        }
        let mut search = Search::new(model, word, false, &Options::default())?;
        let pieces = model.parts().tokenise(word).len();
        for (document, &seed) in documents.iter().zip(seeds) {
            let mut start = 0;
            for block in blocks(&document.text, BLOCK_BYTES) {
                for words in model.parts().tokenise(block).windows(pieces) {
                    let id = old_id(seed, start + words[0].0.start);
                    let form = wanted.find(id, |&it| it == id).map(|_| spelling(words));
                    let form = form.filter(|form| !search.forms.contains(form));
                    search.forms.extend(form);
                }
                start += block.len();
            }
        }
        let mut concordance = Concordance::new(search);
        for document in documents {
            concordance.add(concordance.search().find(model, document))?;
        }
        let lines = concordance.lines.iter();
        let old_ids = lines.map(|line| old_id(seeds[line.document], line.span.start)).collect();
        Ok(Self { concordance, old_ids })
    }

    /// A line of a text that was removed before the work was saved has no words to be anchored by.
    #[cold]
    fn correction(&self, finder: &Finder, word: &str, mut change: Change) -> Correction {
        let mut anchors = Vec::new();
        let mut renamed = |id: &str| {
            let old = number(id);
            let Some(line) = self.old_ids.iter().position(|&it| Some(it) == old) else {
                return id.to_owned();
            };
            anchors.push(finder.anchor(line));
            self.concordance.name(line)
        };
        let (lines, groups) = change.ids();
        lines.iter_mut().for_each(|id| *id = renamed(id));
        for id in groups {
            if let Some(centre) = id.strip_prefix(NEAR) {
                *id = [NEAR, &renamed(centre)].concat();
            } else if let Some(place) = id.strip_prefix(OWN) {
                *id = format!("{OWN}{word}:{place}");
            }
        }
        Correction { change, word: word.into(), anchors }
    }
}

//! Saved work of version 1. It has a list of corrections for each word, in which a line is known
//! by a hash of its whole document and its offset there, and a new group by its place in the list.
//!
//! All of this is `#[inline]`, so that the wasm's own crate compiles it, for size.

use polyseme_core::Options;
use polyseme_meanings::{Engine, Error};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::anchor::Finder;
use crate::concordance::WordCounts;
use crate::corrections::OWN;
use crate::document::blocks;
use crate::groups::NEAR;
use crate::search::{BLOCK_BYTES, spelling};
use crate::{Change, Concordance, Correction, Document, Search};

/// Gives each correction today's ids, and its anchors.
#[inline]
pub(crate) fn migrate(
    engine: &Engine,
    corrections: &mut [Correction],
    documents: &[Document],
    open_word: &str,
) -> Result<(), Error> {
    // Where two words corrected the same line, the one that was open prevails.
    let open = corrections.iter().rposition(|it| it.word == open_word);
    corrections.rotate_left(open.map_or(0, |last| last + 1));

    let texts = Texts::new(documents);
    for list in corrections.chunk_by_mut(|a, b| a.word == b.word) {
        let concordance = texts.concordance(engine, list)?;
        let lines = concordance.lines.iter();
        let old_ids: Vec<u64> = lines.map(|it| texts.old_id(it.document, it.span.start)).collect();
        let finder = Finder::new(&concordance);
        for (place, Correction { change, word, anchors }) in list.iter_mut().enumerate() {
            if let Change::New { group, .. } = change {
                *group = format!("{OWN}{place}");
            }
            for id in change.ids() {
                if let Some(place) = id.strip_prefix(OWN) {
                    *id = format!("{OWN}{word}:{place}");
                }
                // A line whose text was removed before the saving has no words to anchor it by.
                let old = line_in(id);
                if let Some(line) = old_ids.iter().position(|&it| Some(it) == old) {
                    let kind = if id.starts_with(NEAR) { NEAR } else { "" };
                    *id = [kind, &concordance.name(line)].concat();
                    anchors.push(finder.anchor(line));
                }
            }
        }
    }
    Ok(())
}

/// The line that an id names, as itself or as a cluster's centre.
#[inline]
fn line_in(id: &str) -> Option<u64> {
    u64::from_str_radix(id.strip_prefix(NEAR).unwrap_or(id), 16).ok()
}

struct Texts<'a> {
    documents: &'a [Document],
    /// For each document the seed of its lines' ids, and how many copies of it came before.
    seeds: Vec<(u64, u64)>,
}

impl<'a> Texts<'a> {
    #[inline]
    fn new(documents: &'a [Document]) -> Self {
        let mut copies = WordCounts::default();
        let seed = |Document { name, text, line, .. }: &Document| {
            let place = xxh3_64_with_seed(name.as_bytes(), 0).wrapping_add(line.unwrap_or(1));
            let seed = xxh3_64_with_seed(text.as_bytes(), place);
            let row = copies.add(&format!("{seed}"), 1);
            (seed, copies.rows[row].1 - 1)
        };
        Self { documents, seeds: documents.iter().map(seed).collect() }
    }

    #[inline]
    fn old_id(&self, document: usize, offset: usize) -> u64 {
        let (seed, copy) = self.seeds[document];
        xxh3_64_with_seed(&(offset as u64).to_le_bytes(), seed).wrapping_add(copy)
    }

    /// Of one word. Forms are also taken from its corrected lines, as this model may know fewer.
    #[inline]
    fn concordance(&self, engine: &Engine, list: &mut [Correction]) -> Result<Concordance, Error> {
        let mut wanted = Vec::new();
        for correction in &mut *list {
            for id in correction.change.ids().into_iter().filter_map(|id| line_in(id)) {
                wanted.insert(wanted.partition_point(|&it| it < id), id);
            }
        }
        let mut search = Search::new(engine, &list[0].word, false, &Options::default())?;
        let pieces = engine.parts().tokenise(&list[0].word).len().max(1);
        for (index, document) in self.documents.iter().enumerate() {
            let mut start = 0;
            for block in blocks(&document.text, BLOCK_BYTES) {
                for words in engine.parts().tokenise(block).windows(pieces) {
                    let id = self.old_id(index, start + words[0].0.start);
                    let form = wanted.binary_search(&id).ok().map(|_| spelling(words));
                    search.forms.extend(form.filter(|form| !search.forms.contains(form)));
                }
                start += block.len();
            }
        }
        let mut concordance = Concordance::new(search);
        for document in self.documents {
            concordance.add(concordance.search().find(engine, document))?;
        }
        Ok(concordance)
    }
}

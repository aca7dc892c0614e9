//! The one pass over the documents: tokenised batches go to disk while their words are counted.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use bytemuck::Pod;
use polyseme_core::Tokeniser;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::batch::Batch;
use super::vocabulary::Tally;
use crate::error::{At, Result};
use crate::run::Run;

const BATCH_BYTES: usize = 2 << 20;
/// Passages kept as written, for the model's scales and examples.
const EXCERPTS: usize = 20_000;
const MAX_EXCERPT_BYTES: usize = 5_000;

pub(super) struct Spool {
    file: File,
    /// By position in the corpus, whichever thread finished first.
    batches: BTreeMap<usize, Stored>,
    pub tally: Tally,
    pub words: u64,
    pub passages: u64,
    pub documents: u64,
    /// Whether the corpus starts with digits and hardly a letter.
    pub is_numeric: bool,
    /// The passages with the least hashes: a uniform sample that no order of arrival changes.
    pub excerpts: BTreeMap<u64, String>,
}

/// Where a batch's arrays are in the file.
pub(super) struct Stored {
    words: Extent,
    counts: Extent,
    tokens: Extent,
    ends: Extent,
    /// Of each passage's words.
    pub hashes: Vec<u64>,
}

struct Extent {
    start: u64,
    length: usize,
}

impl Spool {
    pub fn fill(
        run: &Run,
        tokeniser: &Tokeniser,
        documents: impl Iterator<Item = Result<String>> + Send,
    ) -> Result<Self> {
        let folder = run.work.scratch();
        let spool = Mutex::new(Self {
            file: tempfile::tempfile_in(folder).at(folder)?,
            batches: BTreeMap::new(),
            tally: Tally::default(),
            words: 0,
            passages: 0,
            documents: 0,
            is_numeric: false,
            excerpts: BTreeMap::new(),
        });
        // Threads take turns to read, so one decompresses while the others tokenise.
        in_batches(documents).enumerate().par_bridge().try_for_each(|(index, documents)| {
            let documents = documents?;
            let batch = Batch::tokenise(tokeniser, &documents);
            run.progress.advance(batch.tokens.len() as u64);
            let mut spool = spool.lock().unwrap_or_else(PoisonError::into_inner);
            spool.documents += documents.len() as u64;
            spool.is_numeric |= index == 0 && is_numeric(&documents);
            spool.add(index, &batch).at(folder)
        })?;
        Ok(spool.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn add(&mut self, index: usize, batch: &Batch) -> io::Result<()> {
        self.words += batch.tokens.len() as u64;
        self.passages += batch.ends.len() as u64;
        self.tally.add(batch.words.lines().zip(batch.counts.iter().map(|count| count[0])));
        batch.texts.iter().for_each(|text| self.offer_excerpt(text));
        let stored = Stored {
            words: self.append(batch.words.as_bytes())?,
            counts: self.append(&batch.counts)?,
            tokens: self.append(&batch.tokens)?,
            ends: self.append(&batch.ends)?,
            hashes: batch.hashes.clone(),
        };
        self.batches.insert(index, stored);
        Ok(())
    }

    fn offer_excerpt(&mut self, text: &str) {
        let hash = xxh3_64(text.as_bytes());
        let wanted = self.excerpts.len() < EXCERPTS
            || self.excerpts.last_key_value().is_some_and(|(&greatest, _)| hash < greatest);
        if wanted && text.len() <= MAX_EXCERPT_BYTES {
            self.excerpts.insert(hash, text.to_owned());
            if self.excerpts.len() > EXCERPTS {
                self.excerpts.pop_last();
            }
        }
    }

    fn append<T: Pod>(&mut self, values: &[T]) -> io::Result<Extent> {
        let start = self.file.stream_position()?;
        self.file.write_all(bytemuck::cast_slice(values))?;
        Ok(Extent { start, length: values.len() })
    }

    pub fn batches(&self) -> impl Iterator<Item = &Stored> {
        self.batches.values()
    }

    /// A batch's words, one a line, and the occurrences and passages of each.
    pub fn dictionary(&self, batch: &Stored) -> io::Result<(String, Vec<[u32; 2]>)> {
        let words = String::from_utf8(self.read(&batch.words)?).map_err(io::Error::other)?;
        Ok((words, self.read(&batch.counts)?))
    }

    /// A batch's tokens, and where each passage ends among them.
    pub fn passages(&self, batch: &Stored) -> io::Result<(Vec<u32>, Vec<u32>)> {
        Ok((self.read(&batch.tokens)?, self.read(&batch.ends)?))
    }

    fn read<T: Pod>(&self, extent: &Extent) -> io::Result<Vec<T>> {
        let mut values = vec![T::zeroed(); extent.length];
        let mut file = &self.file;
        file.seek(SeekFrom::Start(extent.start))?;
        file.read_exact(bytemuck::cast_slice_mut(&mut values))?;
        Ok(values)
    }
}

fn is_numeric(documents: &[String]) -> bool {
    let start = || documents.iter().flat_map(|document| document.chars()).take(100_000);
    start().filter(char::is_ascii_digit).count()
        > 10 * start().filter(|it| it.is_alphabetic()).count()
}

fn in_batches(
    documents: impl Iterator<Item = Result<String>>,
) -> impl Iterator<Item = Result<Vec<String>>> {
    let mut documents = documents.fuse();
    std::iter::from_fn(move || {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES {
            match documents.next() {
                Some(Ok(document)) => {
                    bytes += document.len() + 1;
                    batch.push(document);
                }
                Some(Err(error)) => return Some(Err(error)),
                None => break,
            }
        }
        (!batch.is_empty()).then_some(Ok(batch))
    })
}

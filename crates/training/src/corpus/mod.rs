//! The first stage: documents become passages of word ids, in mapped files.

mod advice;
mod batch;
mod contents;
mod copies;
mod ingest;
mod spelling;
mod spool;
mod vocabulary;

use std::fs;
use std::ops::Range;
use std::path::Path;

use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::checkpoint::key;
use crate::error::{At, Error, Result};
use crate::memory::Mapped;
use crate::progress::Stage;
use crate::run::Run;
use crate::settings::Settings;
pub(crate) use advice::USEFUL_WORDS;
use contents::{CONTENT_TOKENS, CONTENTS, Contents, DIGEST, TOKENS};
pub(crate) use vocabulary::Word;

/// The documents to train on.
pub struct Source<D> {
    /// An iterator of documents, whose paragraphs are separated by `\n`. It is read at most once.
    pub documents: D,
    /// A hash of the documents, with which a later run can skip reading them.
    pub fingerprint: Option<u64>,
}

pub(crate) type Documents<'a> = &'a mut (dyn Iterator<Item = Result<String>> + Send);

pub(crate) struct Corpus {
    pub contents: Contents,
    pub tokens: Passages,
    pub content_tokens: Passages,
    /// A hash of all the above, which keys the later stages.
    pub digest: u64,
}

/// Word ids, cut into passages.
pub(crate) struct Passages {
    pub ids: Mapped<u32>,
    /// Where each passage starts, and then where the last one ends.
    starts: Mapped<u64>,
}

impl Passages {
    fn open(folder: &Path, name: &str) -> Result<Self> {
        let path = folder.join(name);
        Ok(Self {
            ids: Mapped::open(&path.with_extension("u32"))?,
            starts: Mapped::open(&path.with_extension("starts.u64"))?,
        })
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn span(&self, passage: usize) -> Range<usize> {
        self.starts[passage] as usize..self.starts[passage + 1] as usize
    }

    pub fn get(&self, passage: usize) -> &[u32] {
        &self.ids[self.span(passage)]
    }
}

impl Corpus {
    /// Reads the documents, unless a checkpoint of the same fingerprint already holds them.
    pub fn prepare(run: &Run, settings: &Settings, source: Source<Documents>) -> Result<Self> {
        let Source { documents, fingerprint } = source;
        let Settings { max_words, vocabulary, min_count, stop_words, .. } = settings;
        let shaped_by =
            (max_words, vocabulary, min_count, stop_words, settings.tokeniser().rules());
        let named = |source: u64| run.work.path("corpus", key((source, shaped_by)), "");
        if let Some(folder) = fingerprint.map(named).filter(|folder| folder.exists()) {
            return Self::open(&folder);
        }

        run.progress.begin(Stage::Reading, 0, None);
        let draft = run.work.scratch().join("corpus");
        fs::create_dir(&draft).at(&draft)?;
        crate::privacy::private(&draft);
        ingest::write(run, settings, documents, &draft)?;
        let digest = Self::open_unchecked(&draft)?.digest;
        ingest::write_durably(&draft.join(DIGEST), &digest.to_le_bytes()).at(&draft)?;
        let folder = named(fingerprint.unwrap_or(digest));
        if !folder.exists() {
            fs::rename(&draft, &folder).at(&folder)?;
        }
        let corpus = Self::open(&folder)?;
        run.progress.end();
        Ok(corpus)
    }

    fn open(folder: &Path) -> Result<Self> {
        let saved = fs::read(folder.join(DIGEST)).unwrap_or_default();
        Self::open_unchecked(folder)
            .ok()
            .filter(|corpus| saved == corpus.digest.to_le_bytes())
            .ok_or_else(|| Error::DamagedCheckpoint(folder.to_owned()))
    }

    fn open_unchecked(folder: &Path) -> Result<Self> {
        let json = fs::read(folder.join(CONTENTS)).at(folder)?;
        let (tokens, content_tokens) =
            (Passages::open(folder, TOKENS)?, Passages::open(folder, CONTENT_TOKENS)?);
        let mut digest = Xxh3::with_seed(xxh3_64(&json));
        for passages in [&tokens, &content_tokens] {
            digest.update(bytemuck::cast_slice(&passages.ids));
            digest.update(bytemuck::cast_slice(&passages.starts));
        }
        let contents = serde_json::from_slice(&json).at(folder)?;
        Ok(Self { contents, tokens, content_tokens, digest: digest.digest() })
    }

    pub fn vocabulary(&self) -> &[Word] {
        &self.contents.vocabulary
    }
}

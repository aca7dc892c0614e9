//! Chooses the vocabulary from the spool, and rewrites the spool in the vocabulary's ids.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::contents::{CONTENT_TOKENS, CONTENTS, Contents, TOKENS};
use super::copies::Copies;
use super::spelling::Spelling;
use super::spool::Spool;
use super::vocabulary::{Word, mark_stop_words};
use crate::error::{At, Error, Result};
use crate::run::Run;
use crate::settings::Settings;

const MIN_CORPUS_WORDS: u64 = 1_000;
const MIN_CONTENT_WORDS: usize = 5;

pub(super) fn write(
    run: &Run,
    settings: &Settings,
    documents: impl Iterator<Item = Result<String>> + Send,
    folder: &Path,
) -> Result<()> {
    let documents = first_words(documents, settings.max_words);
    let spool = Spool::fill(run, &settings.tokeniser(), documents)?;
    match spool.words {
        ..MIN_CORPUS_WORDS if spool.is_numeric => return Err(Error::OnlyNumbers),
        0 => return Err(Error::EmptyCorpus),
        words @ ..MIN_CORPUS_WORDS => {
            return Err(Error::SmallCorpus { words, needed: MIN_CORPUS_WORDS });
        }
        _ => {}
    }

    let min_count = settings.min_count(spool.words);
    let mut vocabulary = spool.tally.commonest(settings.vocabulary_size(), min_count);
    count_exactly(&spool, &mut vocabulary).at(folder)?;
    let copies = Copies(spool.batches().flat_map(|batch| &batch.hashes).copied().collect());
    let repeats = copies.repeats();
    let repeated_passages = repeats.iter().filter(|&&is_repeat| is_repeat).count() as u64;
    let mut distinct = without_repeats(&spool, &vocabulary, &repeats).at(folder)?;
    mark_stop_words(
        &mut distinct,
        settings.stop_words.as_ref(),
        spool.passages - repeated_passages,
    );
    vocabulary.iter_mut().zip(distinct).for_each(|(word, marked)| word.stop = marked.stop);
    let content = || vocabulary.iter().filter(|word| !word.stop);
    if content().count() < MIN_CONTENT_WORDS {
        let too_few = Error::SmallVocabulary { words: content().count(), min_count };
        return Err(if spool.is_numeric { Error::OnlyNumbers } else { too_few });
    }
    if let Some(word) = content().find(|word| i32::try_from(word.count).is_err()) {
        return Err(Error::FrequentWord(word.text.clone()));
    }
    renumber(&spool, &vocabulary, folder).at(folder)?;

    let contents = Contents {
        documents: spool.documents,
        words: spool.words,
        min_count,
        vocabulary,
        repeated_passages,
        held_out: copies.held_out(spool.words),
        excerpts: spool.excerpts.into_values().collect(),
    };
    write_durably(&folder.join(CONTENTS), &serde_json::to_vec(&contents).at(folder)?).at(folder)
}

pub(super) fn write_durably(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Ends the documents after `limit` words, counted between spaces, without reading further.
fn first_words(
    mut documents: impl Iterator<Item = Result<String>>,
    mut limit: Option<u64>,
) -> impl Iterator<Item = Result<String>> {
    std::iter::from_fn(move || match &mut limit {
        None => documents.next(),
        Some(0) => None,
        Some(left) => Some(documents.next()?.map(|mut document| {
            let mut length = 0;
            for piece in document.split_inclusive(char::is_whitespace) {
                length += piece.len();
                *left -= u64::from(!piece.starts_with(char::is_whitespace));
                if *left == 0 {
                    break;
                }
            }
            document.truncate(length);
            document
        })),
    })
}

fn ids_of(vocabulary: &[Word]) -> HashMap<Spelling, u32> {
    vocabulary.iter().map(|word| Spelling::new(&word.text)).zip(0..).collect()
}

/// Fills in the counts, and puts the commonest words first.
fn count_exactly(spool: &Spool, vocabulary: &mut [Word]) -> io::Result<()> {
    let ids = ids_of(vocabulary);
    for batch in spool.batches() {
        let (words, counts) = spool.dictionary(batch)?;
        for (word, [occurrences, passages]) in words.lines().zip(counts) {
            if let Some(&id) = ids.get(&Spelling::new(word)) {
                vocabulary[id as usize].count += u64::from(occurrences);
                vocabulary[id as usize].passages += u64::from(passages);
            }
        }
    }
    vocabulary.sort_unstable_by(|a, b| b.count.cmp(&a.count).then_with(|| a.text.cmp(&b.text)));
    Ok(())
}

/// The vocabulary, with the counts that it would have if no passage were repeated.
fn without_repeats(
    spool: &Spool,
    vocabulary: &[Word],
    mut repeats: &[bool],
) -> io::Result<Vec<Word>> {
    let (ids, mut distinct) = (ids_of(vocabulary), vocabulary.to_vec());
    for batch in spool.batches() {
        let repeats = repeats.split_off(..batch.hashes.len()).unwrap_or_default();
        if !repeats.contains(&true) {
            continue;
        }
        let ((words, _), (mut tokens, ends)) = (spool.dictionary(batch)?, spool.passages(batch)?);
        let words: Vec<&str> = words.lines().collect();
        for passage in (0..ends.len()).filter(|&passage| repeats[passage]) {
            let start = passage.checked_sub(1).map_or(0, |before| ends[before]);
            let tokens = &mut tokens[start as usize..ends[passage] as usize];
            tokens.sort_unstable();
            for uses in tokens.chunk_by(u32::eq) {
                if let Some(&id) = ids.get(&Spelling::new(words[uses[0] as usize])) {
                    distinct[id as usize].count -= uses.len() as u64;
                    distinct[id as usize].passages -= 1;
                }
            }
        }
    }
    Ok(distinct)
}

fn renumber(spool: &Spool, vocabulary: &[Word], folder: &Path) -> io::Result<()> {
    let ids = ids_of(vocabulary);
    let mut all = PassageWriter::create(folder.join(TOKENS))?;
    let mut content = PassageWriter::create(folder.join(CONTENT_TOKENS))?;
    let stop: Vec<bool> = vocabulary.iter().map(|word| word.stop).collect();
    for batch in spool.batches() {
        let (words, _) = spool.dictionary(batch)?;
        let (tokens, ends) = spool.passages(batch)?;
        let known: Vec<_> =
            words.lines().map(|word| ids.get(&Spelling::new(word)).copied()).collect();
        let unstopped: Vec<_> =
            known.iter().map(|id| id.filter(|&id| !stop[id as usize])).collect();
        let written = rayon::join(
            || all.append(&tokens, &ends, &known),
            || content.append(&tokens, &ends, &unstopped),
        );
        written.0.and(written.1)?;
    }
    all.finish().and(content.finish())
}

struct PassageWriter {
    path: PathBuf,
    ids: File,
    starts: Vec<u64>,
    written: u64,
}

impl PassageWriter {
    fn create(path: PathBuf) -> io::Result<Self> {
        let ids = File::create(path.with_extension("u32"))?;
        Ok(Self { path, ids, starts: vec![0], written: 0 })
    }

    /// Appends a batch's passages, without the tokens that have no new id.
    fn append(&mut self, tokens: &[u32], ends: &[u32], new_ids: &[Option<u32>]) -> io::Result<()> {
        let mut kept = vec![0; tokens.len()];
        let (mut start, mut length) = (0, 0);
        for &end in ends {
            for &token in &tokens[start..end as usize] {
                // Half of all tokens are stop words, so a branch here would be mispredicted.
                let id = new_ids[token as usize];
                kept[length] = id.unwrap_or(0);
                length += usize::from(id.is_some());
            }
            self.starts.push(self.written + length as u64);
            start = end as usize;
        }
        self.written += length as u64;
        self.ids.write_all(bytemuck::cast_slice(&kept[..length]))
    }

    fn finish(self) -> io::Result<()> {
        self.ids.sync_all()?;
        write_durably(&self.path.with_extension("starts.u64"), bytemuck::cast_slice(&self.starts))
    }
}

//! A word's lines from many documents, and how they are spread over those.

use std::collections::BTreeMap;

use hashbrown::HashTable;
use polyseme_core::check_limit;
use polyseme_meanings::{Engine, Error};
use xxhash_rust::xxh3::xxh3_64;

use crate::line::Line;
use crate::{Found, Search, Tally, Unread, Uses, limits};

/// What a [`Search`] has found so far.
#[derive(Debug, Clone)]
pub struct Concordance {
    search: Search,
    pub(crate) lines: Vec<Line>,
    /// Each line's place, by its id.
    places: HashTable<usize>,
    /// How many lines have been read, from the first.
    read: usize,
    pub(crate) files: WordCounts,
    /// Runs of documents that differ in nothing but their text.
    runs: Vec<Run>,
    documents: usize,
    pub(crate) unread: Vec<Unread>,
}

/// Some lines of a concordance, which any thread can read.
#[derive(Debug)]
pub struct Portion<'a> {
    search: &'a Search,
    lines: &'a mut [Line],
}

impl Portion<'_> {
    /// Infers what each use means, which is most of the work for a frequent word.
    pub fn read(&mut self, engine: &Engine) -> Result<(), Error> {
        self.lines
            .iter_mut()
            .try_for_each(|line| line.read(engine, &self.search.options, self.search.by))
    }
}

#[derive(Debug, Clone)]
struct Run {
    first_document: usize,
    file: usize,
    columns: BTreeMap<String, String>,
    words: u64,
}

impl Concordance {
    /// With no documents yet.
    pub fn new(search: Search) -> Self {
        let (lines, places, files, runs, unread) = Default::default();
        Self { search, lines, places, read: 0, files, runs, documents: 0, unread }
    }

    /// What it is of.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// Adds the next document.
    pub fn add(&mut self, found: Found) -> Result<(), Error> {
        let Found { name, columns, words, lines, bytes, unread, .. } = found;
        check_limit(self.lines.len() + lines.len(), limits::USES, "uses")?;
        if let Some(cause) = unread {
            self.unread.push(Unread { file: name.clone(), cause });
            if bytes == 0 {
                self.documents += 1;
                return Ok(());
            }
        }
        let file = self.files.add(&name, words);
        for mut line in lines {
            let repeat = self.place_of(line.first_id).map_or(0, |first| {
                self.lines[first].repeats += 1;
                self.lines[first].repeats
            });
            line.id = line.first_id.wrapping_add(repeat);
            line.document = self.documents;
            line.words_before += self.files.rows[file].1 - words;
            self.places.insert_unique(line.id, self.lines.len(), |&it| self.lines[it].id);
            self.lines.push(line);
        }
        match self.runs.last_mut() {
            Some(run) if run.file == file && run.columns == columns => run.words += words,
            _ => self.runs.push(Run { first_document: self.documents, file, columns, words }),
        }
        self.documents += 1;
        Ok(())
    }

    /// Takes back the last documents that share a name, as when their file proves faulty further on.
    pub fn take_back_file(&mut self) {
        let Some(file) = self.runs.last().map(|run| run.file) else { return };
        while let Some(run) = self.runs.pop_if(|run| run.file == file) {
            self.files.rows[file].1 -= run.words;
            self.documents = run.first_document;
        }
        if self.runs.iter().rev().all(|run| run.file != file) {
            self.files.pop();
        }
        let kept = self.lines.partition_point(|line| line.document < self.documents);
        self.lines.truncate(kept);
        self.places.retain(|place| *place < kept);
        self.read = self.read.min(kept);
    }

    /// The lines that are yet to be read, `size` at a time.
    pub fn portions(&mut self, size: usize) -> impl Iterator<Item = Portion<'_>> {
        let search = &self.search;
        self.lines[self.read..].chunks_mut(size.max(1)).map(move |lines| Portion { search, lines })
    }

    /// Infers the meaning of up to `most` more lines, and returns how many are done in all.
    pub fn read(&mut self, engine: &Engine, most: usize) -> Result<usize, Error> {
        for line in self.lines[self.read..].iter_mut().take(most) {
            line.read(engine, &self.search.options, self.search.by)?;
            self.read += 1;
        }
        Ok(self.read)
    }

    /// The groups of some [sorted](Self::sort) `uses` by file, or by the values of a column, in
    /// the order in which those first occur.
    #[cold]
    pub fn tally(&self, uses: &Uses, column: Option<&str>) -> Result<Vec<Tally>, Error> {
        let has = |column: &str| self.runs.iter().any(|run| run.columns.contains_key(column));
        if let Some(column) = column.filter(|column| !has(column)) {
            return Err(Error::invalid(format!("these texts have no column “{column}”")));
        }
        let mut names = WordCounts::default();
        let row_of = |run: &Run| match column {
            Some(column) => {
                names.add(run.columns.get(column).map_or("", |it| it.trim()), run.words)
            }
            None => names.add(&self.files.rows[run.file].0, run.words),
        };
        let rows: Vec<usize> = self.runs.iter().map(row_of).collect();
        let mut counts = vec![vec![0; uses.groups.len()]; names.rows.len()];
        for (index, group) in uses.groups.iter().enumerate() {
            for run in group.uses.iter().filter_map(|it| self.run_of(it.document)) {
                counts[rows[run]][index] += 1;
            }
        }
        let tally = |((name, words), counts)| Tally::new(name, words, counts);
        Ok(names.rows.into_iter().zip(counts).map(tally).collect())
    }

    fn run_of(&self, document: usize) -> Option<usize> {
        self.runs.partition_point(|run| run.first_document <= document).checked_sub(1)
    }

    /// A line's file with its number of words, and the other cells of its row.
    pub(crate) fn source_of(&self, line: &Line) -> (&(String, u64), &BTreeMap<String, String>) {
        let run = &self.runs[self.run_of(line.document).unwrap_or_default()];
        (&self.files.rows[run.file], &run.columns)
    }

    fn place_of(&self, id: u64) -> Option<usize> {
        self.places.find(id, |&place| self.lines[place].id == id).copied()
    }

    /// The place of the line that a correction names.
    pub(crate) fn named(&self, id: &str) -> Option<usize> {
        self.place_of(u64::from_str_radix(id, 16).ok()?)
    }

    pub(crate) fn line_named(&self, id: &str) -> Result<usize, Error> {
        self.named(id).ok_or(Error::invalid("there is no such line"))
    }

    pub(crate) fn name(&self, line: usize) -> String {
        format!("{:016x}", self.lines[line].id)
    }
}

/// A number of words under each of some names, in the order in which they came.
#[derive(Debug, Clone, Default)]
pub(crate) struct WordCounts {
    pub(crate) rows: Vec<(String, u64)>,
    places: HashTable<usize>,
}

impl WordCounts {
    /// Returns the name's row.
    pub(crate) fn add(&mut self, name: &str, words: u64) -> usize {
        let Self { rows, places } = self;
        let hash = |name: &str| xxh3_64(name.as_bytes());
        let entry = places.entry(hash(name), |&it| rows[it].0 == name, |&it| hash(&rows[it].0));
        let row = *entry.or_insert(rows.len()).get();
        if row == rows.len() {
            rows.push((name.into(), 0));
        }
        rows[row].1 += words;
        row
    }

    fn pop(&mut self) {
        self.rows.pop();
        self.places.retain(|row| *row < self.rows.len());
    }
}

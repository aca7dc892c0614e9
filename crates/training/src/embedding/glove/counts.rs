//! The co-occurrence matrix, counted in bounded memory: sorted runs go to disk, and are merged.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::io::{BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;
use tempfile::NamedTempFile;

use crate::embedding::examples::Token;
use crate::error::{At, Result};
use crate::memory::Mapped;

/// One cell of the matrix.
#[derive(Debug, Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Count {
    /// The word, or its sense.
    pub label: u32,
    /// The neighbour's output row.
    pub context: u32,
    /// Each meeting counts as 1 / distance.
    pub count: f32,
}

impl Count {
    /// Differs for every cell, and scatters them: sorting by it also shuffles the matrix.
    fn key(&self) -> u64 {
        (u64::from(self.label) << 32 | u64::from(self.context)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

/// Counts in a temporary file.
pub(super) struct Counts {
    pub cells: Mapped<Count>,
    _file: NamedTempFile,
}

pub(super) struct Counter<'a> {
    folder: &'a Path,
    window: usize,
    /// Meetings that are not yet added up.
    pending: Vec<Count>,
    most_pending: usize,
    runs: Spool,
    run_spans: Vec<Range<usize>>,
}

impl<'a> Counter<'a> {
    pub fn new(folder: &'a Path, window: usize, most_pending: usize) -> Result<Self> {
        let (pending, run_spans) = (Vec::new(), Vec::new());
        Ok(Self { folder, window, pending, most_pending, runs: Spool::new(folder)?, run_spans })
    }

    pub fn add(&mut self, passage: &[Token]) -> Result<()> {
        if self.pending.len() + 2 * self.window * passage.len() > self.most_pending {
            self.spill()?;
        }
        for (position, &token) in passage.iter().enumerate() {
            for (&later, distance) in passage[position + 1..].iter().zip(1..=self.window) {
                self.pending.extend([(token, later), (later, token)].map(|(word, neighbour)| {
                    let count = 1.0 / distance as f32;
                    Count { label: word.label(), context: neighbour.output, count }
                }));
            }
        }
        Ok(())
    }

    fn spill(&mut self) -> Result<()> {
        self.pending.par_sort_unstable_by_key(Count::key);
        let start = self.run_spans.last().map_or(0, |span| span.end);
        let mut end = start;
        for meetings in self.pending.chunk_by(|a, b| a.key() == b.key()) {
            // In double precision the sum is exact, and so the same in any order.
            let count = meetings.iter().map(|it| f64::from(it.count)).sum::<f64>() as f32;
            self.runs.push(Count { count, ..meetings[0] })?;
            end += 1;
        }
        self.run_spans.push(start..end);
        self.pending.clear();
        Ok(())
    }

    pub fn finish(mut self) -> Result<Counts> {
        self.spill()?;
        drop(self.pending);
        let spilt = self.runs.finish()?;
        let mut runs: Vec<&[Count]> =
            self.run_spans.into_iter().map(|it| &spilt.cells[it]).collect();

        let head = |run: &[Count], index| run.first().map(|cell| Reverse((cell.key(), index)));
        let mut heads: BinaryHeap<_> =
            runs.iter().zip(0..).filter_map(|(it, i)| head(it, i)).collect();
        let (mut merged, mut open) = (Spool::new(self.folder)?, None::<Count>);
        while let Some(mut least) = heads.peek_mut() {
            let Reverse((key, index)): Reverse<(u64, usize)> = *least;
            let cell = runs[index][0];
            runs[index] = &runs[index][1..];
            match head(runs[index], index) {
                Some(next) => *least = next,
                None => drop(PeekMut::pop(least)),
            }
            match &mut open {
                Some(sum) if sum.key() == key => sum.count += cell.count,
                _ => open.replace(cell).map_or(Ok(()), |whole| merged.push(whole))?,
            }
        }
        open.map_or(Ok(()), |whole| merged.push(whole))?;
        merged.finish()
    }
}

struct Spool(BufWriter<NamedTempFile>);

impl Spool {
    fn new(folder: &Path) -> Result<Self> {
        Ok(Self(BufWriter::with_capacity(1 << 20, NamedTempFile::new_in(folder).at(folder)?)))
    }

    fn push(&mut self, cell: Count) -> Result<()> {
        self.0.write_all(bytemuck::bytes_of(&cell)).at(self.0.get_ref().path())
    }

    fn finish(mut self) -> Result<Counts> {
        self.0.flush().at(self.0.get_ref().path())?;
        let (file, _) = self.0.into_parts();
        Ok(Counts { cells: Mapped::open(file.path())?, _file: file })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    fn counted(passages: &[Vec<u32>], most_pending: usize) -> Vec<Count> {
        let folder = tempfile::tempdir().unwrap();
        let mut counter = Counter::new(folder.path(), 2, most_pending).unwrap();
        let token = |&word| Token { input: word, offset: (word == 3).then_some(9), output: word };
        for passage in passages {
            counter.add(&passage.iter().map(token).collect::<Vec<_>>()).unwrap();
        }
        counter.finish().unwrap().cells.to_vec()
    }

    #[test]
    fn neighbours_count_by_their_distance_however_little_memory_there_is() {
        let passages: Vec<Vec<u32>> =
            (0..20).map(|seed| (0..seed).map(|it| (it * it + seed) % 7).collect()).collect();
        let mut expected = BTreeMap::new();
        for passage in &passages {
            for (here, &word) in passage.iter().enumerate() {
                for (there, &neighbour) in passage.iter().enumerate() {
                    if let distance @ 1..=2 = here.abs_diff(there) {
                        let label = if word == 3 { 9 } else { word };
                        *expected.entry((label, neighbour)).or_insert(0.0) += 1.0 / distance as f32;
                    }
                }
            }
        }
        for most_pending in [1, 100, 100_000] {
            let cells = counted(&passages, most_pending);
            assert_eq!(cells.len(), expected.len());
            assert!(cells.iter().all(|it| expected[&(it.label, it.context)] == it.count));
        }
    }

    #[test]
    fn passages_of_one_word_give_an_empty_matrix() {
        assert_eq!(counted(&[vec![1], vec![2]], 100), []);
    }
}

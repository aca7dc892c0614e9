//! From the pieces that have arrived to a model.

use polyseme_core::file::{self, Gaps, Reader, Tensor, Writer};
use polyseme_core::parts::{Matrix, Parts};
use polyseme_core::{LoadError, Model, limits, require};

use super::columns::{Axis, Column};
use super::manifest::Manifest;
use super::{DEFINITIONS, DICTIONARY, FORMAT, LEXICON, MODEL};
use crate::{Definitions, Dictionary, Engine, Error, Lexicon};

/// The pieces of one model that have arrived so far.
#[derive(Debug)]
pub struct Assembly {
    manifest: Manifest,
    head: Piece,
    /// By their numbers, which start at the head's 0.
    others: Vec<Option<Piece>>,
    /// Along each [`Axis`], whether each row has arrived.
    is_here: [Vec<bool>; 3],
    /// Those of the latest model.
    gaps: [Gaps; 3],
}

/// The rows that a question lacked.
#[derive(Debug)]
pub struct Missed([Vec<usize>; 3]);

#[derive(Debug)]
struct Piece {
    tensors: Reader,
    /// Those that it holds along each [`Axis`], rising.
    rows: [Vec<usize>; 3],
}

impl Piece {
    fn new(tensors: Reader, manifest: &Manifest) -> Result<Self, LoadError> {
        let mut rows: [Vec<usize>; 3] = Default::default();
        for axis in Axis::ALL {
            let mut end = 0;
            for step in tensors.counts(axis.name())? {
                end += step;
                require(end <= manifest.rows[axis as usize] as u64, "a piece has too many rows")?;
                rows[axis as usize].push(end as usize - 1);
            }
        }
        Ok(Self { tensors, rows })
    }

    fn mark(&self, is_here: &mut [Vec<bool>; 3]) {
        for (rows, is_here) in self.rows.iter().zip(is_here) {
            rows.iter().for_each(|&row| is_here[row] = true);
        }
    }
}

fn unpack(packed: &[u8]) -> Result<(Reader, u64), LoadError> {
    let (tensors, identity) = FORMAT.open(&file::inflate(packed)?)?;
    require(identity.version == FORMAT.version, "the pieces are of an earlier release")?;
    Ok((tensors, identity.checksum))
}

impl Assembly {
    /// From the head, as it is published.
    pub fn new(head: &[u8]) -> Result<Self, LoadError> {
        let (tensors, _) = unpack(head)?;
        let manifest = Manifest::read(&tensors)?;
        let head = Piece::new(tensors, &manifest)?;
        let mut is_here = manifest.rows.map(|rows| vec![false; rows]);
        head.mark(&mut is_here);
        let others = (0..manifest.pieces()).map(|_| None).collect();
        Ok(Self { manifest, head, others, is_here, gaps: Default::default() })
    }

    /// The number of pieces, with the head.
    pub fn pieces(&self) -> usize {
        self.manifest.pieces()
    }

    /// Adds a piece as it is published, if it is the one that the head lists under that number.
    pub fn add(&mut self, number: usize, piece: &[u8]) -> Result<(), LoadError> {
        let (tensors, checksum) = unpack(piece)?;
        if self.manifest.checksums.get(number.wrapping_sub(1)) != Some(&checksum) {
            return Err(LoadError::Damaged);
        }
        self.others[number].insert(Piece::new(tensors, &self.manifest)?).mark(&mut self.is_here);
        Ok(())
    }

    /// The rows that the latest [`engine`](Self::engine) has lacked since this was last called.
    ///
    /// Until it first lacks one, its answers are those of the whole. After that it serves only to
    /// find what else is lacking.
    pub fn take_missed(&self) -> Option<Missed> {
        let rows = self.gaps.each_ref().map(|gaps| Vec::from_iter(gaps.take_missed()));
        rows.iter().any(|rows| !rows.is_empty()).then_some(Missed(rows))
    }

    /// Whether all of those rows have arrived by now.
    pub fn has(&self, Missed(rows): &Missed) -> bool {
        let mut axes = rows.iter().zip(&self.is_here);
        axes.all(|(rows, is_here)| rows.iter().all(|&row| is_here.get(row) == Some(&true)))
    }

    /// Whether every row has.
    pub fn is_whole(&self) -> bool {
        !self.is_here.iter().any(|rows| rows.contains(&false))
    }

    /// A validated model of the pieces so far, with its dictionary and definitions.
    pub fn engine(&mut self) -> Result<Engine, LoadError> {
        self.gaps = self.is_here.each_ref().map(|is_here| Gaps::new(is_here));
        let mut tensors = Writer::default();
        for (name, tensor) in self.head.tensors.iter() {
            let tensor = match Column::of(name, tensor) {
                Some(column) => self.join(name, tensor, &column)?,
                None => tensor.clone(),
            };
            tensors.tensor(name, tensor);
        }
        self.open(tensors.into())
    }

    fn open(&self, mut tensors: Reader) -> Result<Engine, LoadError> {
        Parts::FORMAT.knows(self.manifest.model.version)?;
        let foreign = |error: Error| LoadError::Malformed(error.to_string());
        let parts = Parts::read(&tensors.take_folder(MODEL), self.manifest.model.version)?;
        require(matches!(parts.words, Matrix::Quantised(_)), "its pieces are not quantised")?;
        let labels = self.manifest.labels.clone();
        let topics = parts.topics.as_ref().map_or(0, |topics| topics.count());
        require(labels.len() == topics, "there is not one label for each topic")?;

        let mut model = Engine::from(Model::new(parts, self.manifest.model, Some(labels)));
        model.sense_count = self.manifest.senses;
        let Some(identity) = self.manifest.dictionary else { return Ok(model) };
        Dictionary::FORMAT.knows(identity.version)?;
        let [own, lexicon] = [DICTIONARY, LEXICON].map(|folder| tensors.take_folder(folder));
        let dictionary = Dictionary::new(&own, Lexicon::from_tensors(lexicon, None)?, identity)?;
        model.add_dictionary(dictionary).map_err(foreign)?;
        if tensors.has(DEFINITIONS) {
            let gaps = tensors.gaps(DEFINITIONS);
            let definitions =
                Definitions::new(identity.checksum, tensors.take(DEFINITIONS)?, gaps)?;
            model.add_definitions(definitions).map_err(foreign)?;
        }
        Ok(model)
    }

    /// The column's rows from all pieces, in order, with blanks between them.
    fn join(&self, name: &str, in_head: &Tensor, column: &Column) -> Result<Tensor, LoadError> {
        let axis = column.axis as usize;
        let most_bytes =
            (in_head.row_bytes() as u64).saturating_mul(self.manifest.rows[axis] as u64);
        require(most_bytes <= limits::MODEL_BYTES, "a matrix is too large")?;
        let blank = column.blank();
        let (mut rows, mut end) = (vec![&blank[..]; self.manifest.rows[axis]], 0);
        for piece in self.others.iter().flatten().chain([&self.head]) {
            let held = &piece.rows[axis];
            for (&row, bytes) in held.iter().zip(column.split(&piece.tensors, name, held.len())?) {
                rows[row] = bytes;
                end = if bytes.is_empty() { end } else { end.max(row + 1) };
            }
        }
        if column.is_layer {
            rows.truncate(end);
        }
        let mut tensor = in_head.with_rows(rows.concat());
        if column.has_blanks() {
            tensor.gaps = self.gaps[axis].clone();
        }
        Ok(tensor)
    }
}

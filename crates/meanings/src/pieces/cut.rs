//! From whole files to pieces.

use bytes::Bytes;
use polyseme_core::file::{self, Reader, Writer};
use polyseme_core::infer::Text;
use polyseme_core::parts::{Example, Matrix, Parts};
use polyseme_core::{LoadError, limits};

use super::columns::{Axis, Column};
use super::manifest::Manifest;
use super::order::{Sizes, by_usefulness};
use super::{DEFINITIONS, DICTIONARY, FORMAT, LEXICON, MODEL};
use crate::{Definitions, Dictionary, Engine, Error};

/// Before compression. A smaller piece is less to wait for, and one more request.
const PIECE_BYTES: usize = 250_000;

/// For each [`Axis`], the piece that holds each row.
type Places = [Vec<usize>; 3];

/// What a site's readers are expected to ask, which decides what is sent first.
#[derive(Debug, Clone, Copy, Default)]
pub struct Expected<'a> {
    /// What the head alone answers, in place of the model's first example.
    pub opening: Option<&'a Example>,
    /// Text with the words that readers type, if those differ from the corpus's.
    pub sample: &'a str,
}

/// The pieces of a model's files, in the order in which to fetch them. [`pack`] each before it is
/// published.
///
/// There are none for a model at full precision, or if a piece would be too large.
pub fn cut(
    model: &[u8],
    dictionary: Option<&[u8]>,
    definitions: Option<&[u8]>,
    expected: Expected,
) -> Result<Vec<Vec<u8>>, LoadError> {
    let (model, tensors) = open(model, dictionary, definitions)?;
    if matches!(model.parts().words, Matrix::Full(_)) {
        return Ok(Vec::new());
    }
    let mut manifest = manifest_of(&model);
    let (mut columns, mut uncut) = (Vec::new(), Vec::new());
    let mut sizes: Sizes = manifest.rows.map(|rows| vec![0; rows]);
    for (name, tensor) in tensors.iter() {
        let Some(column) = Column::of(name, tensor) else {
            uncut.push((name, tensor));
            continue;
        };
        let axis = column.axis as usize;
        let rows = column.split(&tensors, name, manifest.rows[axis])?;
        sizes[axis].iter_mut().zip(&rows).for_each(|(size, row)| *size += row.len());
        columns.push((name, tensor, axis, rows));
    }

    let places = places(&model, expected, &sizes);
    let last = places.iter().flatten().copied().max().unwrap_or(0);
    let mut pieces: Vec<Writer> = (0..=last).map(|piece| list_rows(&places, piece)).collect();
    uncut.into_iter().for_each(|(name, tensor)| pieces[0].tensor(name, tensor.clone()));
    for (name, tensor, axis, rows) in columns {
        let mut held = vec![Vec::new(); pieces.len()];
        rows.iter().zip(&places[axis]).for_each(|(row, &piece)| held[piece].extend(*row));
        for (piece, rows) in pieces.iter_mut().zip(held) {
            piece.tensor(name, tensor.with_rows(rows));
        }
    }

    let mut head = pieces.remove(0);
    let mut files = vec![Vec::new()];
    for piece in pieces {
        let archive = piece.finish()?;
        manifest.checksums.push(file::checksum(&archive));
        files.push(FORMAT.seal(&archive));
    }
    manifest.write(&mut head)?;
    files[0] = FORMAT.seal(&head.finish()?);
    let fit = files.iter().all(|file| file.len() <= limits::INFLATED_BYTES);
    Ok(if fit { files } else { Vec::new() })
}

/// A piece as it is published: under zlib, since many hosts compress nothing.
pub fn pack(piece: &[u8]) -> Vec<u8> {
    file::deflate(piece)
}

/// The validated model, and the tensors of all its files.
fn open(
    model: &[u8],
    dictionary: Option<&[u8]>,
    definitions: Option<&[u8]>,
) -> Result<(Engine, Reader), LoadError> {
    let foreign = |error: Error| LoadError::Malformed(error.to_string());
    let file = Bytes::copy_from_slice(model);
    let (mut model, mut tensors) = (Engine::from_bytes(file.clone())?, Writer::default());
    tensors.folder(MODEL, &Parts::FORMAT.open(&file)?.0);
    if let Some(file) = dictionary.map(Bytes::copy_from_slice) {
        model.add_dictionary(Dictionary::from_bytes(file.clone())?).map_err(foreign)?;
        let (mut archive, _) = Dictionary::open(&file)?;
        tensors.folder(LEXICON, &Reader::new(&file::inflate(&archive.take("lexicon")?)?)?);
        tensors.folder(DICTIONARY, &archive);
    }
    if let Some(file) = definitions {
        model.add_definitions(Definitions::from_bytes(file)?).map_err(foreign)?;
    }
    if let Some(definitions) = model.definitions() {
        tensors.bytes(DEFINITIONS, definitions.text().to_owned());
    }
    Ok((model, tensors.into()))
}

/// With its checksums still to be filled in.
fn manifest_of(model: &Engine) -> Manifest {
    let lexicon = model.dictionary().map(|dictionary| &dictionary.parts().lexicon);
    let (headwords, concepts) = lexicon.map_or((0, 0), |it| (it.headwords(), it.concepts()));
    let words = model.parts().vocabulary.len();
    Manifest {
        model: model.model().identity(),
        dictionary: model.dictionary().map(Dictionary::identity),
        senses: model.sense_count,
        labels: model.model().labels().to_vec(),
        rows: [words, headwords, concepts],
        checksums: Vec::new(),
    }
}

/// The head has the opening example's rows, and the others fill one piece after another.
fn places(model: &Engine, expected: Expected, sizes: &Sizes) -> Places {
    let mut places = sizes.each_ref().map(|rows| vec![None; rows.len()]);
    let lexicon = model.dictionary().map(|dictionary| &dictionary.parts().lexicon);
    // Gives the bytes that the piece gains. A headword brings those concepts that no earlier one has.
    let mut put = |piece: usize, (axis, row): (Axis, usize)| -> usize {
        let entries = lexicon.filter(|_| axis == Axis::Headwords).map(|it| it.entries(row));
        let concepts = entries.into_iter().flatten().map(|entry| (Axis::Concepts, entry.concept));
        let mut bytes = 0;
        for (axis, row) in [(axis, row)].into_iter().chain(concepts) {
            places[axis as usize][row].get_or_insert_with(|| {
                bytes += sizes[axis as usize][row];
                piece
            });
        }
        bytes
    };

    let mut in_head = rows_for(model, expected.opening.or(model.parts().metadata.examples.first()));
    // An unknown word's vector takes its length from the rarest word's.
    in_head.push((Axis::Words, model.parts().vocabulary.len() - 1));
    for row in in_head {
        put(0, row);
    }
    let (mut piece, mut filled) = (1, 0);
    for row in by_usefulness(model, expected.sample, sizes) {
        filled += put(piece, row);
        if filled >= PIECE_BYTES {
            (piece, filled) = (piece + 1, 0);
        }
    }
    // Only a concept without an entry is left.
    places.map(|rows| rows.into_iter().map(|piece| piece.unwrap_or(0)).collect())
}

/// The words and headwords of an example.
fn rows_for(model: &Engine, example: Option<&Example>) -> Vec<(Axis, usize)> {
    let (mut words, mut headwords) = (Vec::new(), Vec::new());
    let texts = example.into_iter().flat_map(|example| [&example.a, &example.b]);
    for text in texts.filter_map(|text| Text::new(model.model(), text).ok()) {
        for word in &text.words {
            words.extend(word.id);
            words.extend(&word.estimated_from);
        }
        let Some((dictionary, marked)) = model.dictionary().zip(text.target.as_ref()) else {
            continue;
        };
        for headword in dictionary.parts().possible_headwords(&text.spelling(marked)) {
            words
                .extend(model.parts().vocabulary.id(dictionary.parts().lexicon.spelling(headword)));
            headwords.push((Axis::Headwords, headword));
        }
    }
    words.into_iter().map(|word| (Axis::Words, word)).chain(headwords).collect()
}

/// Starts a piece with the steps from each of its rows to the next, from just before row 0.
fn list_rows(places: &Places, number: usize) -> Writer {
    let mut piece = Writer::default();
    for (axis, places) in Axis::ALL.into_iter().zip(places) {
        let runs =
            places.split_inclusive(|&it| it == number).filter(|run| run.ends_with(&[number]));
        piece.counts(axis.name(), &runs.map(|run| run.len() as u64).collect::<Vec<_>>());
    }
    piece
}

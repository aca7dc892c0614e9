//! From whole files to pieces.

use bytes::Bytes;

use super::columns::{Axis, Column};
use super::manifest::{Manifest, VERSION};
use super::{DEFINITIONS, DICTIONARY, LEXICON, MODEL};
use crate::file::{self, Place, Reader, Writer};
use crate::infer::Text;
use crate::parts::{Example, Matrix};
use crate::ranking::Best;
use crate::{Definitions, Dictionary, Error, LoadError, Model, limits};

/// The head has this many words, chosen by the bytes that everyday sentences then need.
const COMMON_WORDS: usize = 800;
/// A common word's own rows weigh about as much as this many senses.
const WORD_IN_SENSES: usize = 5;
/// Each piece has about this many words or headwords, or more, so that a request says little of the text.
const LEAST_ROWS: usize = 2_000;

/// For each [`Axis`], whether a piece holds each row.
type Holding = [Vec<bool>; 3];

/// The pieces of a model's files, with the head first. The head alone answers `opening`, or else
/// the model's first example. [`pack`] each before it is published.
///
/// There are none for a model at full precision, or if a piece would be too large.
pub fn cut(
    model: &[u8],
    dictionary: Option<&[u8]>,
    definitions: Option<&[u8]>,
    opening: Option<&Example>,
) -> Result<Vec<Vec<u8>>, LoadError> {
    let (model, tensors) = open(model, dictionary, definitions)?;
    if matches!(model.parts().words, Matrix::Full(_)) {
        return Ok(Vec::new());
    }
    let mut manifest = manifest_of(&model);
    let opening = opening.or(model.parts().metadata.examples.first());
    let holdings = holdings(&model, &manifest, opening);

    let mut pieces: Vec<Writer> = holdings.iter().map(list_rows).collect();
    for (name, tensor) in tensors.iter() {
        let Some(column) = Column::of(name, tensor) else {
            pieces[0].tensor(name, tensor.clone());
            continue;
        };
        let axis = column.axis as usize;
        let rows = column.split(&tensors, name, manifest.rows[axis])?;
        for piece in [0].into_iter().chain(manifest.pieces_of(column.axis)) {
            let held = rows.iter().zip(&holdings[piece][axis]).filter(|&(_, &is_held)| is_held);
            let held: Vec<&[u8]> = held.map(|(&row, _)| row).collect();
            pieces[piece].tensor(name, tensor.with_rows(held.concat()));
        }
    }

    let mut head = pieces.remove(0);
    let mut files = vec![Vec::new()];
    for (piece, checksum) in pieces.into_iter().zip(&mut manifest.checksums) {
        let archive = piece.finish()?;
        *checksum = file::checksum(&archive);
        files.push(file::seal(&archive));
    }
    manifest.write(&mut head)?;
    files[0] = file::seal(&head.finish()?);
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
) -> Result<(Model, Reader), LoadError> {
    let foreign = |error: Error| LoadError::Malformed(error.to_string());
    let archive = |file: &Bytes| Reader::new(&file::open(file)?.0);
    let file = Bytes::copy_from_slice(model);
    let (mut model, mut tensors) = (Model::from_bytes(file.clone())?, Writer::default());
    tensors.folder(MODEL, &archive(&file)?);
    if let Some(file) = dictionary.map(Bytes::copy_from_slice) {
        model.add_dictionary(Dictionary::from_bytes(file.clone())?).map_err(foreign)?;
        let mut archive = archive(&file)?;
        tensors.folder(LEXICON, &Reader::new(&file::inflate(&archive.take("lexicon")?)?)?);
        tensors.folder(DICTIONARY, &archive);
    }
    if let Some(file) = definitions {
        let definitions = Definitions::from_bytes(file)?;
        tensors.bytes(DEFINITIONS, definitions.text().to_owned());
        model.add_definitions(definitions).map_err(foreign)?;
    }
    Ok((model, tensors.into()))
}

/// With its checksums still to be filled in.
fn manifest_of(model: &Model) -> Manifest {
    let lexicon = model.dictionary().map(|dictionary| &dictionary.parts().lexicon);
    let (headwords, concepts) = lexicon.map_or((0, 0), |it| (it.headwords(), it.concepts()));
    let words = model.parts().vocabulary.len();
    let word_pieces = words.saturating_sub(COMMON_WORDS) / LEAST_ROWS;
    Manifest {
        version: VERSION,
        model: (model.checksum(), model.file_bytes),
        dictionary: model.dictionary().map(|it| (it.checksum(), it.file_bytes)),
        senses: model.sense_count,
        labels: model.labels().to_vec(),
        rows: [words, headwords, concepts],
        word_pieces,
        checksums: vec![0; word_pieces + headwords / LEAST_ROWS],
    }
}

fn holdings(model: &Model, manifest: &Manifest, opening: Option<&Example>) -> Vec<Holding> {
    let mut holdings = vec![manifest.rows.map(|rows| vec![false; rows]); manifest.pieces()];
    let mut hold =
        |piece: usize, axis: Axis, row: usize| holdings[piece][axis as usize][row] = true;
    let piece_of = |axis, row| match manifest.place(axis, row) {
        Place::Piece(piece) => piece.into(),
        _ => 0,
    };
    let [words, headwords, concepts] = manifest.rows;
    let mut is_common = vec![false; words];
    common_words(model).for_each(|word| is_common[word] = true);
    for (word, is_common) in is_common.into_iter().enumerate() {
        hold(if is_common { 0 } else { piece_of(Axis::Words, word) }, Axis::Words, word);
    }
    let (opening_words, opening_headwords) = rows_for(model, opening);
    // An unknown word's vector takes its length from the rarest word's.
    opening_words.into_iter().chain([words - 1]).for_each(|word| hold(0, Axis::Words, word));

    let Some(dictionary) = model.dictionary() else { return holdings };
    let in_their_pieces = (0..headwords).map(|row| (piece_of(Axis::Headwords, row), row));
    let mut has_entry = vec![false; concepts];
    for (piece, headword) in in_their_pieces.chain(opening_headwords.iter().map(|&row| (0, row))) {
        hold(piece, Axis::Headwords, headword);
        for entry in dictionary.parts().lexicon.entries(headword) {
            hold(piece, Axis::Concepts, entry.concept);
            has_entry[entry.concept] = true;
        }
    }
    (0..concepts).filter(|&row| !has_entry[row]).for_each(|row| hold(0, Axis::Concepts, row));
    holdings
}

/// Those with the most uses for each byte.
fn common_words(model: &Model) -> impl Iterator<Item = usize> {
    let (parts, mut best) = (model.parts(), Best::new(COMMON_WORDS));
    for word in 0..parts.vocabulary.len() {
        let weight = WORD_IN_SENSES + parts.senses.row(word).len();
        best.offer(parts.vocabulary.probability(word) / weight as f32, word);
    }
    best.into_ranked().map(|(_, word)| word)
}

/// The words and headwords of an example.
fn rows_for(model: &Model, example: Option<&Example>) -> (Vec<usize>, Vec<usize>) {
    let (mut words, mut headwords) = (Vec::new(), Vec::new());
    let texts = example.into_iter().flat_map(|example| [&example.a, &example.b]);
    for text in texts.filter_map(|text| Text::new(model, text).ok()) {
        for word in &text.words {
            words.extend(word.id);
            words.extend(&word.estimated_from);
        }
        let Some((dictionary, marked)) = model.dictionary().zip(text.marked.clone()) else {
            continue;
        };
        for headword in dictionary.parts().possible_headwords(&text.spelling(marked)) {
            words
                .extend(model.parts().vocabulary.id(dictionary.parts().lexicon.spelling(headword)));
            headwords.push(headword);
        }
    }
    (words, headwords)
}

/// Starts a piece with the steps from each of its rows to the next, from just before row 0.
fn list_rows(holding: &Holding) -> Writer {
    let mut piece = Writer::default();
    for (axis, held) in Axis::ALL.into_iter().zip(holding) {
        let runs = held.split_inclusive(|&is_held| is_held).filter(|run| run.ends_with(&[true]));
        piece.counts(axis.name(), &runs.map(|run| run.len() as u64).collect::<Vec<_>>());
    }
    piece
}

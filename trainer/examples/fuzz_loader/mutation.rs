//! A file as its tensors, and changes to those that leave it well formed.

use std::error::Error;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use polyseme_core::file::HEADER_BYTES;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use safetensors::tensor::{Dtype, SafeTensors, TensorView};
use xxhash_rust::xxh3::xxh3_64;

/// A dictionary's tensor that is itself a compressed archive. Its own tensors are mutated.
const NESTED: &str = "lexicon";
const FLOATS: [f32; 9] = [0.0, -0.0, 1e-45, 1e-20, 1e3, -1e3, 1e38, f32::INFINITY, f32::NAN];
const BYTES: [u8; 9] = [0, 1, 2, b'\n', 0x7b, 0x7c, 0x7f, 0x80, 0xff];
const NUMBERS: [&str; 10] =
    ["0", "1", "-1", "4", "64", "200", "1e-9", "1e300", "4294967295", "18446744073709551615"];

#[derive(Clone)]
pub struct Tensor {
    name: String,
    dtype: Dtype,
    shape: Vec<usize>,
    bytes: Vec<u8>,
    is_nested: bool,
}

pub fn tensors(archive: &[u8]) -> Result<Vec<Tensor>, Box<dyn Error>> {
    let mut views = SafeTensors::deserialize(archive)?.tensors();
    views.sort_by(|a, b| a.0.cmp(&b.0));
    let mut all = Vec::new();
    for (name, view) in views {
        if name == NESTED {
            let inner = decompress_to_vec_zlib(view.data()).map_err(|error| error.to_string())?;
            all.extend(tensors(&inner)?.into_iter().map(|it| Tensor { is_nested: true, ..it }));
        } else {
            let (dtype, shape, bytes) = (view.dtype(), view.shape().into(), view.data().into());
            all.push(Tensor { name, dtype, shape, bytes, is_nested: false });
        }
    }
    Ok(all)
}

/// Changes one array, and keeps its shape true to its length so that the archive still parses.
pub fn mutate(tensors: &mut Vec<Tensor>, random: &mut Random) {
    let [target, other] = [(); 2].map(|()| random.random_range(0..tensors.len()));
    let other = tensors[other].clone();
    let Tensor { name, dtype, shape, bytes, .. } = &mut tensors[target];
    let width = dtype.bitsize() / 8;
    let at = random.random_range(0..=bytes.len() / width) * width;
    let length = if random.random_bool(0.7) { width } else { bytes.len() - at };
    let float = FLOATS.choose(random).map(|float| float.to_le_bytes()).unwrap_or_default();
    let byte = if random.random() { random.random() } else { BYTES[random.random_range(0..9)] };
    let element = if width == 4 { &float[..] } else { &[byte] };
    match random.random_range(0..10) {
        0 => drop(tensors.remove(target)),
        1 => (*dtype, *shape, *bytes) = (other.dtype, other.shape, other.bytes),
        2 => shape.reverse(),
        3 => {
            let axis = random.random_range(0..shape.len());
            shape[axis] = [0, 1, shape[axis] + 1, shape[axis] / 2][random.random_range(0..4)];
            bytes.resize(shape.iter().product::<usize>() * width, byte);
        }
        4 if shape.len() == 1 => {
            // A long count, in LEB128.
            bytes.splice(at..at, vec![0xff; width * random.random_range(1..10)]);
            shape[0] = bytes.len() / width;
        }
        _ if ["metadata", "dictionary"].contains(&name.as_str()) && shape.len() == 1 => {
            mutate_text(bytes, random);
            shape[0] = bytes.len() / width;
        }
        _ => bytes[at..]
            .iter_mut()
            .take(length)
            .zip(element.iter().cycle())
            .for_each(|(a, b)| *a = *b),
    }
}

/// Changes a byte of JSON or, more often, one of its numbers.
pub fn mutate_text(text: &mut Vec<u8>, random: &mut Random) {
    let at = random.random_range(0..=text.len());
    match text[at..].iter().position(u8::is_ascii_digit) {
        Some(offset) if random.random_bool(0.8) => {
            let start = at + offset;
            let digits = text[start..].iter().take_while(|byte| b"0123456789.".contains(byte));
            let end = start + digits.count();
            text.splice(start..end, NUMBERS[random.random_range(0..NUMBERS.len())].bytes());
        }
        _ => drop(text.splice(at..text.len().min(at + 1), [random.random()])),
    }
}

pub fn archive(tensors: &[Tensor]) -> Option<Vec<u8>> {
    let (inner, mut outer): (Vec<_>, Vec<_>) = tensors.iter().cloned().partition(|it| it.is_nested);
    if !inner.is_empty() {
        let bytes = compress_to_vec_zlib(&flat_archive(&inner)?, 1);
        let (name, shape) = (NESTED.into(), vec![bytes.len()]);
        outer.push(Tensor { name, dtype: Dtype::U8, shape, bytes, is_nested: false });
    }
    flat_archive(&outer)
}

fn flat_archive(tensors: &[Tensor]) -> Option<Vec<u8>> {
    let views = tensors.iter().map(|Tensor { name, dtype, shape, bytes, .. }| {
        Some((name, TensorView::new(*dtype, shape.clone(), bytes).ok()?))
    });
    safetensors::serialize(views.collect::<Option<Vec<_>>>()?, None).ok()
}

pub fn sealed(archive: &[u8]) -> Vec<u8> {
    let fields = [1, (HEADER_BYTES + archive.len()) as u64, xxh3_64(archive)];
    [b"POLYSEME", fields.map(u64::to_le_bytes).as_flattened(), archive].concat()
}

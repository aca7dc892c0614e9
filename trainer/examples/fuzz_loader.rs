//! Mutates model files past their checksum, and questions every one that loads.
//!
//! `cargo run --example fuzz_loader -- SECONDS [SEED]`
//!
//! A panic, a result that is not finite or a slow answer is a finding. The first file to show each
//! is saved in the current folder. A seed always gives the same files.

use std::collections::HashSet;
use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs, panic};

use ndarray::Array2;
use polyseme_core::parts::{Clusters, Matrix, Parts, Scales, WordCounts};
use polyseme_core::{FORMAT_VERSION, HEADER_BYTES, Model, Options};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use safetensors::tensor::{Dtype, SafeTensors, TensorView};
use xxhash_rust::xxh3::xxh3_64;

const POOL: usize = 500;
const SLOW: Duration = Duration::from_secs(5);
const FLOATS: [f32; 9] = [0.0, -0.0, 1e-45, 1e-20, 1e3, -1e3, 1e38, f32::INFINITY, f32::NAN];
const BYTES: [u8; 9] = [0, 1, 2, b'\n', 0x7b, 0x7c, 0x7f, 0x80, 0xff];
const NUMBERS: [&str; 10] =
    ["0", "1", "-1", "4", "64", "200", "1e-9", "1e300", "4294967295", "18446744073709551615"];

#[derive(Clone)]
struct Tensor {
    name: String,
    dtype: Dtype,
    shape: Vec<usize>,
    bytes: Vec<u8>,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let duration = Duration::from_secs(args.next().ok_or("usage: SECONDS [SEED]")?.parse()?);
    let mut random = Random::seed_from_u64(args.next().map_or(Ok(0), |seed| seed.parse())?);
    let mut pool = sound_models()?;
    let sound = pool.len();
    let (start, mut tried, mut loaded, mut findings) = (Instant::now(), 0u64, 0u64, HashSet::new());
    while start.elapsed() < duration {
        let mut tensors = pool[random.random_range(0..pool.len())].clone();
        (0..random.random_range(1..=3)).for_each(|_| mutate(&mut tensors, &mut random));
        let Some(mut archive) = archive(&tensors) else { continue };
        let is_whole = random.random_bool(0.9);
        if !is_whole {
            mutate_text(&mut archive, &mut random);
        }
        let file = sealed(&archive);
        tried += 1;
        match panic::catch_unwind(|| examine(&file)) {
            Ok(false) => {}
            Ok(true) => {
                loaded += 1;
                // Faults may need several changes, so what loads is mutated further.
                if pool.len() == POOL {
                    pool.swap_remove(random.random_range(sound..POOL));
                }
                pool.extend(is_whole.then_some(tensors));
            }
            Err(cause) => {
                let cause = cause.downcast_ref::<String>().cloned().unwrap_or_default();
                if findings.insert(cause.replace(char::is_numeric, "")) {
                    fs::write(format!("finding-{}.polyseme", findings.len()), file)?;
                    println!("finding-{}.polyseme: {cause}", findings.len());
                }
            }
        }
    }
    println!("{tried} files, {loaded} loaded, {} findings", findings.len());
    Ok(if findings.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The toy model, a quantised one, one with clusters, and one with neither those nor topics.
fn sound_models() -> Result<Vec<Vec<Tensor>>, Box<dyn Error>> {
    const DIM: usize = 12;
    let mut toy = Model::toy().parts().clone();
    toy.metadata.scales = Some(Scales { words: vec![0.0, 0.5, 1.0], texts: vec![-1.0, 1.0] });
    let wave = |rows| Array2::from_shape_fn((rows, DIM), |(row, at)| ((row * 7 + at) as f32).sin());
    let mut wide = Parts {
        words: Matrix::Full(wave(toy.words.rows())),
        offsets: Matrix::Full(wave(toy.offsets.rows())),
        ..toy.clone()
    };
    wide.metadata.inference = Default::default();
    wide.metadata.labels.clear();
    let quantised = polyseme_quantise::quantise(&wide, 10_000)?;
    let mut models = Vec::new();
    let plain = Parts { topics: None, ..wide };
    let two_senses = |word| (0..2).map(|sense| (sense, 9)).filter(move |_| word % 4 == 1);
    let clustered = Parts {
        senses: WordCounts::new((0..plain.words.rows()).map(two_senses))?,
        clusters: Some(Clusters::new(vec![1.0; plain.words.rows()], plain.offsets.clone())),
        ..plain.clone()
    };
    for parts in [toy, quantised, polyseme_quantise::quantise(&clustered, 10_000)?, plain] {
        let file = parts.to_bytes()?;
        let mut views = SafeTensors::deserialize(&file[HEADER_BYTES..])?.tensors();
        views.sort_by(|a, b| a.0.cmp(&b.0));
        let tensors = views.into_iter().map(|(name, view)| Tensor {
            name,
            dtype: view.dtype(),
            shape: view.shape().into(),
            bytes: view.data().into(),
        });
        models.push(tensors.collect());
    }
    Ok(models)
}

/// Changes one array, and keeps its shape true to its length so that the archive still parses.
fn mutate(tensors: &mut Vec<Tensor>, random: &mut Random) {
    let [target, other] = [(); 2].map(|()| random.random_range(0..tensors.len()));
    let other = tensors[other].clone();
    let Tensor { name, dtype, shape, bytes } = &mut tensors[target];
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
        _ if name == "metadata" && shape.len() == 1 => {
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
fn mutate_text(text: &mut Vec<u8>, random: &mut Random) {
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

fn archive(tensors: &[Tensor]) -> Option<Vec<u8>> {
    let views = tensors.iter().map(|Tensor { name, dtype, shape, bytes }| {
        Some((name, TensorView::new(*dtype, shape.clone(), bytes).ok()?))
    });
    safetensors::serialize(views.collect::<Option<Vec<_>>>()?, None).ok()
}

fn sealed(archive: &[u8]) -> Vec<u8> {
    let fields = [FORMAT_VERSION.into(), (HEADER_BYTES + archive.len()) as u64, xxh3_64(archive)];
    [b"POLYSEME", fields.map(u64::to_le_bytes).as_flattened(), archive].concat()
}

/// Whether the file loads. It panics on a finding.
fn examine(file: &[u8]) -> bool {
    let start = Instant::now();
    let loaded = Model::from_bytes(file.to_vec()).map(|model| question(&model)).is_ok();
    assert!(start.elapsed() < SLOW, "it took over {SLOW:?}");
    loaded
}

fn question(model: &Model) {
    // Errors are proper answers. Debug output shows a NaN that JSON would turn into null.
    let check = |question: &str, answer: &dyn std::fmt::Debug| {
        let answer = format!("{answer:?}");
        let mut values = answer.split(|letter: char| !letter.is_alphanumeric());
        let is_finite = values.all(|value| value != "NaN" && value != "inf");
        assert!(is_finite, "{question} gave a number that is not finite");
    };
    let (marked, plain) =
        (["the river [[bank]] rivr", "[[goal]] loan"], ["bank fund the", "wter ball"]);
    let info = model.info();
    for &method in &info.methods {
        for (&compose, [a, b]) in info.composers.iter().zip([marked, plain, plain]) {
            let options = Options { compose: Some(compose), ..method.into() };
            check("compare", &model.compare(a, b, &options));
        }
    }
    let (usual, pinned) = (Options::default(), Options { topic: Some(1), ..Options::default() });
    check("embed", &model.embed(plain[0], &pinned));
    check("neighbours", &model.neighbours(marked[0], &usual, 3));
    check("senses", &model.senses("bank", 3));
    check("topics", &model.topics(0.6, 3));
    check("trace", &model.trace(plain[0], &usual, 0, 5));
    if let Ok(map) = model.map("bank") {
        check("map", &(model.locate(&map, marked[0], &usual), map));
    }
}

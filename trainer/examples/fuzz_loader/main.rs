//! Mutates models, composers and dictionaries past their checksum, and questions every one that loads.
//!
//! `cargo run --example fuzz_loader -- SECONDS [SEED]`
//!
//! A panic, a result that is not finite or a slow answer is a finding. The first file to show each
//! is saved in the current folder. A seed always gives the same files.

mod mutation;

use std::collections::HashSet;
use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs, panic};

use miniz_oxide::deflate::compress_to_vec_zlib;
use mutation::{Tensor, archive, mutate, mutate_text, sealed, tensors};
use ndarray::Array2;
use polyseme_core::file::HEADER_BYTES;
use polyseme_core::parts::{Clusters, Matrix, Parts, Scales, WordCounts};
use polyseme_core::{Network, Options};
use polyseme_meanings::{Definitions, Dictionary, Engine};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

/// The model of the composer and the dictionary.
const HOST: &[u8] = include_bytes!("../../../crates/core/tests/fixtures/version-1.polyseme");
const SIDE_FILES: [&[u8]; 2] = [
    include_bytes!("../../../crates/core/tests/fixtures/version-1.gru.composer"),
    include_bytes!("../../../crates/meanings/tests/fixtures/version-1.dictionary"),
];
const POOL: usize = 500;
const SLOW: Duration = Duration::from_secs(5);

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let duration = Duration::from_secs(args.next().ok_or("usage: SECONDS [SEED]")?.parse()?);
    let mut random = Random::seed_from_u64(args.next().map_or(Ok(0), |seed| seed.parse())?);
    let mut pool = sound_models()?;
    for file in SIDE_FILES {
        pool.push(tensors(&file[HEADER_BYTES..])?);
    }
    let sound = pool.len();
    let (start, mut tried, mut loaded, mut findings) = (Instant::now(), 0u64, 0u64, HashSet::new());
    while start.elapsed() < duration {
        // Half start afresh, so that no kind of file is crowded out of the pool.
        let among = if random.random() { sound } else { pool.len() };
        let mut tensors = pool[random.random_range(0..among)].clone();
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
    let mut toy = Engine::toy().parts().clone();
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
        clusters: Some(Clusters::new(
            vec![(1.0, false); plain.words.rows()],
            plain.offsets.clone(),
        )),
        ..plain.clone()
    };
    for parts in [toy, quantised, polyseme_quantise::quantise(&clustered, 10_000)?, plain] {
        models.push(tensors(&parts.to_bytes()?[HEADER_BYTES..])?);
    }
    Ok(models)
}

/// Whether the file loads. It panics on a finding.
fn examine(file: &[u8]) -> bool {
    let start = Instant::now();
    let loaded = load(file).map(|model| question(&model)).is_some();
    assert!(start.elapsed() < SLOW, "it took over {SLOW:?}");
    loaded
}

/// The file as a model, or else added to the host.
fn load(file: &[u8]) -> Option<Engine> {
    if let Ok(model) = Engine::from_bytes(file.to_vec()) {
        return Some(model);
    }
    let (network, dictionary) = (Network::from_bytes(file), Dictionary::from_bytes(file.to_vec()));
    let mut host =
        (network.is_ok() || dictionary.is_ok()).then(|| Engine::from_bytes(HOST))?.ok()?;
    let Ok(dictionary) = dictionary else {
        return host.add_composer(network.ok()?).ok().map(|()| host);
    };
    // Its definitions are whatever its last bytes make.
    let text: Vec<u8> =
        file.iter().rev().take(12).map(|it| b"\n\n\ta"[usize::from(it % 4)]).collect();
    let header = format!("POLYSEME DEFINITIONS 1 {:016x}\n", dictionary.checksum());
    let definitions = [header.into_bytes(), compress_to_vec_zlib(&text, 1)].concat();
    host.add_dictionary(dictionary).ok()?;
    let _ = Definitions::from_bytes(&definitions).map(|it| host.add_definitions(it));
    Some(host)
}

fn question(model: &Engine) {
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
        for (&compose, [a, b]) in info.composers.iter().zip([marked, plain, plain, plain]) {
            let options = Options { compose: Some(compose), ..method.into() };
            check("compare", &model.compare(a, b, &options));
        }
    }
    let (usual, pinned) = (Options::default(), Options { topic: Some(1), ..Options::default() });
    check("embed", &model.embed(plain[0], &pinned));
    check("neighbours", &model.neighbours(marked[0], &usual, 3));
    check("senses", &model.model().senses("bank", 3));
    check("meanings", &model.meanings("court", &usual));
    check("verdict", &model.compare("the king's [[court]], in law", "two [[courts]]", &usual));
    check("keys", &model.dictionary().map(|it| it.parts().lexicon.keys()));
    check("topics", &model.model().topics(0.6, 3));
    check("trace", &model.trace(plain[0], &usual, 0, 5));
    if let Ok(map) = model.model().map("bank") {
        check("map", &(model.locate(marked[0], &usual, &mut None), map));
    }
}

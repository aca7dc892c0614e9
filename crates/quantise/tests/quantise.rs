//! Quantising made-up models of many shapes.

use ndarray::{Array1, Array2};
use polyseme_core::infer::Reading;
use polyseme_core::parts::{Matrix, Metadata, Parts, TopicTable, Vocabulary, WordCounts};
use polyseme_core::{Method, Model};
use polyseme_quantise::{Error, Learnt, quantise, shape};
use proptest::prelude::{ProptestConfig, prop_assert, proptest};
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn noise(rows: usize, dim: usize, seed: u64) -> Array2<f32> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    Array2::from_shape_simple_fn((rows, dim), || random.random::<f32>() - 0.5)
}

/// Every word has two topics, and every third word a sense under each.
fn parts(vectors: Array2<f32>) -> Parts {
    let (words, dim) = vectors.dim();
    let spellings: Vec<String> = (0..words).map(|id| format!("w{id}")).collect();
    let cells = |id: usize| [(0, (words - id) as u64), (1, 2)];
    let counts = spellings.iter().enumerate().map(|(id, word)| (&**word, (words - id + 2) as u64));
    let senses = (0..words).map(|id| cells(id).into_iter().filter(move |_| id % 3 == 0));
    let senses = WordCounts::new(senses).unwrap();
    let topics = WordCounts::new((0..words).map(cells)).unwrap();
    Parts {
        metadata: Metadata::default(),
        vocabulary: Vocabulary::new(counts).unwrap(),
        words: Matrix::Full(vectors),
        offsets: Matrix::Full(noise(senses.cells(), dim, 2) / 2.0),
        senses,
        topics: Some(TopicTable::new(topics, vec![1000, 1000], 0.01).unwrap()),
        clusters: None,
    }
}

fn through_a_file(parts: &Parts, size: u64) -> Model {
    Model::from_bytes(quantise(parts, size).unwrap().to_bytes().unwrap()).unwrap()
}

fn cosine(a: &Array1<f32>, b: &Array1<f32>) -> f32 {
    a.dot(b) / (a.dot(a) * b.dot(b)).sqrt()
}

#[test]
fn more_bytes_give_closer_vectors_and_common_words_get_them_first() {
    let full = parts(noise(1000, 64, 1));
    let closeness = |size, rows: std::ops::Range<usize>| {
        let model = through_a_file(&full, size);
        let cosines = rows.map(|row| cosine(&full.words.row(row), &model.parts().words.row(row)));
        cosines.sum::<f32>() / 50.0
    };
    let (common, rare) = (closeness(80_000, 0..50), closeness(80_000, 950..1000));
    assert!(0.94 < rare && rare < common, "{rare} {common}");
    assert!(closeness(400_000, 950..1000) > 0.9999);
}

#[test]
fn a_small_file_drops_rare_words_but_makes_no_stop_words() {
    let model = through_a_file(&parts(noise(3000, 64, 1)), 100_000);
    let kept = model.parts();
    assert!(kept.vocabulary.id("w100").is_some() && kept.vocabulary.id("w2999").is_none());
    let table = kept.topics.as_ref().unwrap().counts();
    assert!((0..kept.vocabulary.len()).all(|word| table.row(word).len() > 0));
}

#[test]
fn senses_stay_apart_from_their_words_in_a_tiny_file() {
    let model = through_a_file(&parts(noise(500, 37, 1)), 40_000);
    assert!(model.parts().offsets.row(0).iter().any(|&value| value != 0.0));
}

#[test]
fn a_size_too_small_for_any_model_is_refused() {
    assert!(matches!(quantise(&parts(noise(50, 8, 1)), 1000), Err(Error::TooSmall(1000))));
}

#[test]
fn a_tiny_matrix_and_a_zero_row_survive() {
    let full = parts(ndarray::array![[3.0, -4.0, 0.0], [0.0, 0.0, 0.0]]);
    let words = through_a_file(&full, 1_000_000).parts().words.clone();
    assert!((words.row(0) - full.words.row(0)).iter().all(|error| error.abs() < 1e-4));
    assert_eq!(words.row(1), full.words.row(1));
}

#[test]
fn a_search_of_the_codes_agrees_with_the_decoded_vectors() {
    let model = through_a_file(&parts(noise(500, 37, 1)), 50_000);
    let words = &model.parts().words;
    let highest = (1..500).map(|row| cosine(&words.row(0), &words.row(row))).fold(0.0, f32::max);
    let options = Method::Static.into();
    let found = Reading::new(&model, "w0", &options).unwrap().neighbours(1).unwrap();
    assert!((found[0].similarity - highest).abs() < 1e-5);
}

#[test]
fn shaping_puts_the_strongest_component_first() {
    let full = parts(noise(300, 3, 1));
    let words = noise(300, 3, 1) * ndarray::array![1.0, 9.0, 3.0] + 5.0;
    let learnt = Learnt { contexts: &words * 0.0, offsets: noise(200, 3, 2) * 0.0, words };
    let Matrix::Full(shaped) = shape(learnt, &full.vocabulary, &full.senses).words else {
        panic!()
    };
    let squares = shaped.mapv(|value| value * value).sum_axis(ndarray::Axis(0));
    assert!(squares[0] > squares[1] && squares[1] > squares[2], "{squares}");
    assert!(squares[0] < 20.0 * squares[2], "{squares} is not evened out from 81 to 1");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_file_loads_and_is_never_over_its_size(
        words in 1..400usize,
        dim in 1..40usize,
        size in 25_000..90_000u64,
    ) {
        let model = through_a_file(&parts(noise(words, dim, size)), size);
        prop_assert!(model.identity().bytes as u64 <= size);
    }
}

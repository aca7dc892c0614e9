//! The model file: its round trip, and one test for each kind of damage.

use polyseme_core::file::HEADER_BYTES;
use polyseme_core::parts::{Matrix, Parts};
use polyseme_core::{LoadError, Model, Options};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn toy_parts() -> Parts {
    Model::toy().parts().clone()
}

fn toy_file() -> Vec<u8> {
    toy_parts().to_bytes().unwrap()
}

fn refusal(file: impl Into<Vec<u8>>) -> LoadError {
    Model::from_bytes(file.into()).unwrap_err()
}

fn with_field(field: usize, value: u64) -> Vec<u8> {
    let mut file = toy_file();
    file[8 * field..][..8].copy_from_slice(&value.to_le_bytes());
    file
}

fn resealed(mut file: Vec<u8>) -> Vec<u8> {
    let checksum = xxhash_rust::xxh3::xxh3_64(&file[HEADER_BYTES..]);
    file[24..HEADER_BYTES].copy_from_slice(&checksum.to_le_bytes());
    file
}

#[test]
fn other_files_are_told_apart_from_models() {
    assert_eq!(refusal(""), LoadError::Empty);
    assert_eq!(refusal("\n<!doctype html>"), LoadError::WebPage);
    assert_eq!(refusal("bank 0.1 0.2"), LoadError::NotAModel);
}

#[test]
fn a_file_cut_anywhere_is_truncated() {
    let file = toy_file();
    for length in 1..file.len() {
        assert!(matches!(refusal(&file[..length]), LoadError::Truncated { .. }), "{length}");
    }
}

#[test]
fn any_flipped_bit_is_noticed() {
    let file = toy_file();
    for position in 0..file.len() {
        let mut damaged = file.clone();
        damaged[position] ^= 1 << (position % 8);
        let error = refusal(damaged);
        assert!(position < 24 || error == LoadError::Damaged, "{position}: {error}");
    }
}

#[test]
fn bytes_after_the_end_are_damage() {
    assert_eq!(refusal([toy_file(), vec![0]].concat()), LoadError::Damaged);
}

#[test]
fn a_newer_file_asks_for_an_upgrade() {
    let error = refusal(with_field(1, 3));
    assert_eq!(error, LoadError::TooNew { kind: "model", found: 3, known: 2 });
    assert!(error.to_string().contains("upgrade"));
}

#[test]
fn a_huge_stated_length_is_refused() {
    assert_eq!(refusal(with_field(2, u64::MAX)), LoadError::TooLarge(u64::MAX));
}

#[test]
fn a_vector_that_is_not_a_number_is_malformed() {
    let mut parts = toy_parts();
    parts.words = Matrix::Full(ndarray::Array2::from_elem((8, 2), f32::NAN));
    assert!(matches!(refusal(parts.to_bytes().unwrap()), LoadError::Malformed(_)));
}

#[test]
fn parts_that_disagree_are_not_written() {
    let mut parts = toy_parts();
    parts.offsets = parts.words.clone();
    assert!(matches!(parts.to_bytes(), Err(LoadError::Malformed(_))));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_model_survives_the_round_trip(
        name in ".{0,20}",
        values in prop::collection::vec(-100f32..100.0, 16),
    ) {
        let mut parts = toy_parts();
        parts.metadata.name = name;
        parts.words = Matrix::Full(ndarray::Array2::from_shape_vec((8, 2), values).unwrap());
        let model = Model::from_bytes(parts.to_bytes().unwrap()).unwrap();
        prop_assert_eq!(model.parts(), &parts);
    }

    #[test]
    fn wrong_contents_under_a_right_checksum_are_refused_or_harmless(
        position in any::<prop::sample::Index>(),
        byte in prop_oneof![any::<u8>(), b'0'..=b'9'],
    ) {
        let mut file = toy_file();
        *position.get_mut(&mut file[HEADER_BYTES..]) = byte;
        match Model::from_bytes(resealed(file)) {
            Err(error) => prop_assert!(matches!(error, LoadError::Malformed(_))),
            Ok(model) => {
                let similarity = model.similarity("river bank", "goals", &Options::default());
                prop_assert!(similarity.unwrap().is_none_or(|value| value.abs() <= 1.0));
            }
        }
    }
}

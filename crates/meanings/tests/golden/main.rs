//! The similarities of the frozen fixtures, for every method and composer.
//!
//! A row of `similarities.tsv` names a fixture, a method and a composer, and then has a cell for
//! each row of `pairs.tsv`: a similarity, `none`, or an error's code. Only the correction of a
//! wrong result may change a cell, and that raises `INFERENCE_VERSION`.

use polyseme_core::{Network, Options};
use polyseme_meanings::{Dictionary, Engine};

const MODEL: &[u8] = include_bytes!("../../../core/tests/fixtures/version-1.polyseme");
const COMPOSER: &[u8] = include_bytes!("../../../core/tests/fixtures/version-1.gru.composer");

const TOLERANCE: f64 = 1e-5;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn open(file: &'static [u8], composers: &[&[u8]]) -> Engine {
    let mut model = Engine::from_bytes(file).unwrap();
    for file in composers {
        model.add_composer(Network::from_bytes(file).unwrap()).unwrap();
    }
    model
}

fn outcome(model: &Engine, method: &str, compose: &str, pair: &[&str]) -> String {
    let options = Options {
        method: Some(method.parse().unwrap()),
        compose: Some(compose.parse().unwrap()),
        context: (pair[2] != "-").then(|| pair[2].into()),
        topic: pair[3].parse().ok(),
        ..Options::default()
    };
    match model.similarity(pair[0], pair[1], &options) {
        Ok(Some(similarity)) => format!("{similarity:.6}"),
        Ok(None) => "none".into(),
        Err(error) => error.code().into(),
    }
}

fn assert_as_released(name: &str, model: &Engine, methods: usize) {
    let pairs: Vec<_> = rows(include_str!("pairs.tsv")).collect();
    let cases: Vec<_> = rows(include_str!("similarities.tsv")).filter(|it| it[0] == name).collect();
    assert_eq!(cases.len(), methods * model.info().composers.len());
    for case in cases {
        let (method, compose, released) = (case[1], case[2], &case[3..]);
        assert_eq!(released.len(), pairs.len());
        for (pair, expected) in pairs.iter().zip(released) {
            let found = outcome(model, method, compose, pair);
            let agrees = match (found.parse::<f64>(), expected.parse::<f64>()) {
                (Ok(found), Ok(expected)) => (found - expected).abs() < TOLERANCE,
                _ => found == *expected,
            };
            assert!(agrees, "{name}, {method}, {compose}, {pair:?}: {found}, not {expected}");
        }
    }
}

#[test]
fn the_version_1_fixture() {
    assert_as_released("version-1", &open(MODEL, &[COMPOSER]), 6);
}

#[test]
fn the_version_1_fixture_with_clusters() {
    let file = include_bytes!("../../../core/tests/fixtures/version-1-clusters.polyseme");
    assert_as_released("version-1-clusters", &open(file, &[]), 6);
}

#[test]
fn a_dictionary_of_each_format_version() {
    let files: [&[u8]; 2] = [
        include_bytes!("../fixtures/version-1.dictionary"),
        include_bytes!("../fixtures/version-2.dictionary"),
    ];
    for (file, version) in files.into_iter().zip(1..) {
        let (mut model, dictionary) =
            (open(MODEL, &[COMPOSER]), Dictionary::from_bytes(file).unwrap());
        assert_eq!(dictionary.identity().version, version);
        model.add_dictionary(dictionary).unwrap();
        assert_as_released("dictionary", &model, 1);
    }
}

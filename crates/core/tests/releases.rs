//! A file of every format version opens whole, and gives the results that it first gave.
//!
//! The fixtures are never rewritten. If inference changes on purpose, raise `INFERENCE_VERSION`
//! and correct the results here.

use polyseme_core::{Method, Model};

#[test]
fn a_version_1_file_gives_its_results() {
    let file = include_bytes!("fixtures/version-1.polyseme");
    let model = Model::from_bytes(file).unwrap();
    let info = model.info();
    assert_eq!((info.format_version, info.words, info.senses, info.topics), (1, 1200, 332, 50));

    for (a, b, method, expected) in [
        (
            "the king and his [[court]]",
            "law in the supreme [[court]]",
            Method::Contextual,
            0.544493,
        ),
        ("the king and his [[court]]", "law in the supreme [[court]]", Method::Paper, 0.937585),
        ("a film star in 1990", "light from a starr", Method::Contextual, 0.042300),
        ("a film star in 1990", "light from a starr", Method::Static, 0.042562),
    ] {
        let found = model.similarity(a, b, &method.into()).unwrap().unwrap();
        assert!((found - expected).abs() < 1e-5, "{method} on {a}: {found}");
    }
}

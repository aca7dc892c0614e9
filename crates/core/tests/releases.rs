//! A file of every format version opens whole, and gives the results that it first gave.
//!
//! The fixtures are never rewritten. If inference changes on purpose, raise `INFERENCE_VERSION`
//! and correct the results here.

use polyseme_core::{Composer, Method, Model, Network, Options, Tokeniser};

fn size(model: &Model) -> (usize, usize) {
    (model.parts().vocabulary.len(), model.parts().senses.cells())
}

#[test]
fn a_version_1_file_gives_its_results() {
    let file = include_bytes!("fixtures/version-1.polyseme");
    let model = Model::from_bytes(file).unwrap();
    let topics = model.parts().topics.as_ref().unwrap().count();
    assert_eq!((model.identity().version, size(&model), topics), (1, (1200, 332), 50));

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

#[test]
fn a_version_1_file_with_clusters_gives_its_results() {
    let model = Model::from_bytes(include_bytes!("fixtures/version-1-clusters.polyseme")).unwrap();
    assert_eq!(size(&model), (750, 545));
    let (a, b) = ("the king and his [[court]]", "law in the supreme [[court]]");
    for (method, expected) in [(Method::Contextual, 0.541404), (Method::AvgSimC, 0.777980)] {
        let found = model.similarity(a, b, &method.into()).unwrap().unwrap();
        assert!((found - expected).abs() < 1e-5, "{method}: {found}");
    }
}

#[test]
fn a_version_1_composer_gives_its_results() {
    let mut model = Model::from_bytes(include_bytes!("fixtures/version-1.polyseme")).unwrap();
    let network = Network::from_bytes(include_bytes!("fixtures/version-1.gru.composer")).unwrap();
    model.add_composer(network).unwrap();
    let options = Options { compose: Some(Composer::Gru), ..Method::Paper.into() };
    let found = model.similarity("a film star", "light from a star", &options).unwrap().unwrap();
    assert!((found - 0.631658).abs() < 1e-5, "{found}");
}

#[test]
fn a_version_1_file_has_its_tokeniser_among_the_trainers_settings() {
    let mut parts = Model::toy().parts().clone();
    parts
        .metadata
        .training
        .extend([("tokeniser".into(), 2.into()), ("language".into(), "fr".into())]);
    let mut file = parts.to_bytes().unwrap();
    let tokeniser =
        |file: &[u8]| Model::from_bytes(file.to_vec()).unwrap().parts().metadata.tokeniser.clone();
    assert_eq!(tokeniser(&file), Tokeniser::default());
    file[8] = 1;
    assert_eq!(tokeniser(&file), Tokeniser::newest(Some("fr")));
}

#[test]
fn a_version_2_file_gives_its_results() {
    let model = Model::from_bytes(include_bytes!("fixtures/version-2.polyseme")).unwrap();
    assert_eq!(model.identity().version, 2);
    assert_eq!(model.parts().metadata.tokeniser, Tokeniser::newest(Some("fr")));
    assert_eq!(model.similarity("[[river]]", "[[loan]]", &Method::Static.into()), Ok(Some(0.0)));
    assert_eq!(model.parts().tokenise("l'river").len(), 2);
}

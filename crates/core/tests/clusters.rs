//! Senses that are clusters of contexts, against values worked out by hand.

use ndarray::array;
use polyseme_core::file::HEADER_BYTES;
use polyseme_core::infer::Reading;
use polyseme_core::parts::{Clusters, Inference, Matrix, Metadata, Parts, Vocabulary, WordCounts};
use polyseme_core::{Error, LoadError, Method, Model, Options, SenseKind};

/// `bank` is (1, 0) three times in four, and else (0, 1). Its contexts lie along the same axes.
fn parts() -> Parts {
    let words = [("bank", 40), ("river", 9), ("loan", 9), ("the", 9)];
    let inference = Inference { cluster_power: 1.0, ..Inference::default() };
    let centroids = Matrix::Full(array![[2.0, 0.0], [0.0, 0.5]]);
    Parts {
        metadata: Metadata { inference, ..Metadata::default() },
        vocabulary: Vocabulary::new(words).unwrap(),
        words: Matrix::Full(array![[0.75, 0.25], [1.0, 0.0], [0.0, 1.0], [-5.0, -5.0]]),
        senses: WordCounts::new([vec![(0, 30), (1, 10)], vec![], vec![], vec![]]).unwrap(),
        offsets: Matrix::Full(array![[0.25, -0.25], [-0.75, 0.75]]),
        topics: None,
        clusters: Some(Clusters::new([1.0, 4.0, 3.0, 0.0].map(|idf| (idf, false)), centroids)),
    }
}

fn model() -> Model {
    Model::from_bytes(parts().to_bytes().unwrap()).unwrap()
}

#[track_caller]
fn assert_similarity(a: &str, b: &str, method: Method, expected: f64) {
    let found = model().similarity(a, b, &method.into()).unwrap().unwrap();
    assert!((found - expected).abs() < 1e-5, "{found} is not {expected}");
}

#[test]
fn avg_sim_c_weights_senses_by_the_inverse_distance_of_the_idf_weighted_context() {
    // The context is (4, 3) / 5, at distances 1/5 and 2/5, so the weights are 2/3 and 1/3.
    let text = "the river [[bank]] loan";
    assert_similarity(text, "[[river]]", Method::AvgSimC, 2.0 / 3.0);
    assert_similarity(text, text, Method::AvgSimC, 5.0 / 9.0);
    assert_similarity(text, "[[river]]", Method::AvgSim, 0.5);
}

#[test]
fn the_nearest_cluster_is_found_from_five_words_on_each_side() {
    let far = |gap| format!("river river {}[[bank]] loan", "the ".repeat(gap));
    assert_similarity(&far(4), "[[river]]", Method::OwnTopic, 1.0);
    assert_similarity(&far(5), "[[river]]", Method::OwnTopic, 0.0);
}

#[test]
fn a_file_that_records_its_stop_words_counts_only_known_words_as_the_five() {
    let mut parts = parts();
    let words = [false, false, false, true].map(|is_stop_word| (1.0, is_stop_word));
    parts.clusters = parts.clusters.map(|clusters| Clusters::new(words, clusters.centroids));
    let mut file = parts.to_bytes().unwrap();
    let recording = Model::from_bytes(file.clone()).unwrap();
    // The first files have no such tensor.
    let at = file.windows(19).position(|name| name == b"clusters.stop_words").unwrap();
    file[at] = b'_';
    let first = Model::from_bytes(Parts::FORMAT.seal(&file[HEADER_BYTES..])).unwrap();

    let options = Method::OwnTopic.into();
    let sense = |model: &Model| {
        let reading =
            Reading::new(model, "the river river q q q q q [[bank]] loan", &options).unwrap();
        let is_stop_word = |at: usize| reading.text.words[at].is_stop_word(model.parts());
        let used = reading.mixed(8).weights.unwrap().used;
        (is_stop_word(0), is_stop_word(1), used.iter().position(|&weight| weight == 1.0))
    };
    assert_eq!(sense(&recording), (true, false, Some(0)));
    assert_eq!(sense(&first), (false, false, Some(1)));
}

#[test]
fn a_word_without_a_context_keeps_its_static_vector() {
    let vector = model().embed("[[bank]]", &Options::default()).unwrap().unwrap();
    assert!((vector[0] - 0.75).abs() < 1e-6 && (vector[1] - 0.25).abs() < 1e-6, "{vector:?}");
}

#[test]
fn what_needs_topics_says_that_the_model_has_none() {
    let model = model();
    assert_eq!(
        (model.sense_kind(), model.usual_method()),
        (SenseKind::Clusters, Method::Contextual)
    );
    assert_eq!(Method::all().filter(|&it| model.settings(&it.into()).is_ok()).count(), 5);
    for options in [Method::Paper.into(), Options { topic: Some(0), ..Options::default() }] {
        assert_eq!(model.embed("bank", &options), Err(Error::ClustersOnly));
    }
    assert_eq!(model.topics(1.0, 5), Err(Error::ClustersOnly));
    assert_eq!(model.senses("bank", 1).unwrap().senses[1].label, "sense 2: loan, river, the");
}

#[test]
fn clusters_survive_the_file_and_must_fit_the_senses() {
    assert_eq!(model().parts(), &parts());
    let with_centroids =
        |centroids| Some(Clusters::new([(1.0, false); 4], Matrix::Full(centroids)));
    let gap = WordCounts::new([vec![(0, 30), (2, 10)], vec![], vec![], vec![]]).unwrap();
    for broken in [
        Parts { clusters: with_centroids(array![[1.0, 0.0]]), ..parts() },
        Parts { clusters: with_centroids(array![[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]), ..parts() },
        Parts { clusters: Some(Clusters::new([(1.0, false)], parts().offsets)), ..parts() },
        Parts { senses: gap, ..parts() },
    ] {
        assert!(matches!(broken.to_bytes(), Err(LoadError::Malformed(_))));
    }
}

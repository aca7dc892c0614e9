//! Training on the toy model: that it learns, stops, repeats itself and resumes.

use std::fs;
use std::path::Path;

use polyseme_core::{Architecture, Method, Model, Network, Options};
use polyseme_eval::{Pair, Part};
use polyseme_train_composer::{
    Error, Objective, PlainText, RatedPairs, Settings, Summary, Training,
};

const WORDS: [&str; 7] = ["bank", "river", "goal", "loan", "ball", "water", "fund"];

fn part(pairs: impl IntoIterator<Item = (String, String, f64)>) -> [Part; 1] {
    let pairs = pairs.into_iter().zip(1..);
    let pairs =
        pairs.map(|((a, b, rating), line)| Pair { line, texts: [a, b], ratings: vec![rating] });
    [Part { name: "all".into(), path: "pairs.tsv".into(), pairs: pairs.collect() }]
}

/// Two texts are alike if they end alike, so a reversed text is unlike: no sum can learn that.
fn endings() -> [Part; 1] {
    let triples = (0..343).map(|n| [n % 7, n / 7 % 7, n / 49].map(|word| WORDS[word]));
    part(triples.filter(|[a, b, c]| a != b && b != c && a != c).flat_map(|[a, b, c]| {
        let text = format!("{a} {b} {c}");
        [(text.clone(), format!("{b} {a} {c}"), 1.0), (text, format!("{c} {b} {a}"), 0.0)]
    }))
}

fn small(architecture: Architecture, epochs: usize) -> Settings {
    let usual = Settings::new(architecture);
    Settings { units: 8, epochs, learning_rate: 0.03, patience: 1_000, ..usual }
}

fn train(objective: &dyn Objective, settings: Settings, path: Option<&Path>) -> (Network, Summary) {
    let mut training = Training::start(objective, settings, path).unwrap();
    while training.step().unwrap().is_some() {}
    training.finish().unwrap()
}

fn similarity(network: Network, a: &str, b: &str) -> f64 {
    let mut model = Model::toy();
    let options = Options { compose: Some(network.kind()), ..Method::Static.into() };
    model.add_composer(network).unwrap();
    model.similarity(a, b, &options).unwrap().unwrap()
}

#[test]
fn every_kind_learns_labels_that_depend_on_word_order() {
    let model = Model::toy();
    let pairs = RatedPairs::new(&model, Method::Static.into(), &endings(), None, 0).unwrap();
    for architecture in Architecture::ALL {
        let (_, Summary { checks, best, held_out, .. }) =
            train(&pairs, small(architecture, 80), None);
        assert_eq!(held_out, 42);
        assert!(best.score > checks[0].score.max(0.3) + 0.2, "{architecture:?}: {checks:?}");
    }
}

#[test]
fn plain_text_teaches_both_meaning_and_order() {
    let model = Model::toy();
    let mut text = PlainText::new(&model, Method::Static.into(), 10_000, 0);
    endings()[0].pairs.iter().for_each(|pair| text.read(&pair.texts.join("\n")));
    let (network, summary) = train(&text, small(Architecture::Lstm, 60), None);
    assert!(summary.best.score > summary.checks[0].score + 0.03, "{summary:?}");
    let similarity = |a, b| similarity(network.clone(), a, b);
    assert!(similarity("river", "water") > 0.7 && similarity("river", "ball") < 0.0);
    assert!(similarity("river loan", "loan river") < 0.95);
}

#[test]
fn a_corpus_is_sampled_down_to_the_words_asked_for() {
    let model = Model::toy();
    let mut text = PlainText::new(&model, Options::default(), 1_000, 0);
    text.read(&"[[river]] ?! [[bank]] ".repeat(10_000));
    assert_eq!(text.sizes().unwrap(), (90, 10));
    train(&text, small(Architecture::Rnn, 1), None);
}

#[test]
fn it_stops_when_the_held_out_score_falls_and_keeps_the_best_weights() {
    let (model, training) = (Model::toy(), endings());
    let mut opposite = endings();
    opposite[0].pairs.iter_mut().for_each(|pair| pair.ratings[0] = 1.0 - pair.ratings[0]);
    let pairs = RatedPairs::new(&model, Options::default(), &training, Some(&opposite), 0).unwrap();
    let settings = Settings { patience: 2, ..small(Architecture::Gru, 50) };
    let (network, summary) = train(&pairs, settings, None);
    assert_eq!((summary.checks.len(), summary.best.step), (3, 0));
    let (faster, _) = train(&pairs, Settings { learning_rate: 0.05, ..settings }, None);
    assert_eq!(network.to_bytes(), faster.to_bytes());
}

#[test]
fn an_interrupted_run_resumes_to_the_same_bytes_and_another_run_starts_afresh() {
    let (model, folder) = (Model::toy(), tempfile::tempdir().unwrap());
    let checkpoint = folder.path().join("checkpoint");
    let pairs = RatedPairs::new(&model, Method::Paper.into(), &endings(), None, 0).unwrap();
    let settings = small(Architecture::Lstm, 8);
    let start = |settings| Training::start(&pairs, settings, Some(&checkpoint)).unwrap();
    let mut interrupted = start(settings);
    (0..3).for_each(|_| assert!(interrupted.step().unwrap().is_some()));

    assert_eq!(start(settings).progress().0, 3);
    let [resumed, whole] = [Some(&*checkpoint), None].map(|path| train(&pairs, settings, path));
    assert!(whole.1.best.step > 3);
    assert_eq!((resumed.0.to_bytes(), resumed.1), (whole.0.to_bytes(), whole.1));

    let reseeded = Settings { seed: 1, ..settings };
    assert_eq!(start(reseeded).progress().0, 0);
    assert_ne!(train(&pairs, reseeded, None).0.to_bytes(), whole.0.to_bytes());
    fs::write(&checkpoint, "damaged").unwrap();
    assert_eq!(start(settings).progress().0, 0);
}

#[test]
fn pairs_that_teach_nothing_are_refused_with_the_cause() {
    let model = Model::toy();
    let refusal = |count, text: &str, step: f64| -> Error {
        let pairs = part((0..count).map(|at| ("river".into(), text.into(), f64::from(at) * step)));
        let pairs = RatedPairs::new(&model, Options::default(), &pairs, None, 0);
        pairs.and_then(|pairs| pairs.sizes()).unwrap_err()
    };
    for (error, cause) in [
        (refusal(19, "bank", 1.0), "too few pairs: found 19"),
        (refusal(30, "bank", 0.0), "the same rating"),
        (refusal(30, "?!", 1.0), "pairs.tsv, line 1: a text has no word"),
        (refusal(30, "the [[bank]]", 1.0), "marked"),
        (refusal(30, &"bank ".repeat(257), 1.0), "257 words, over the limit of 256"),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}

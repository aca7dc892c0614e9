//! What the shipped models must do. `models/floors.tsv` holds their scores on public sets.

use polyseme_core::{Architecture, Method, Network, Options};
use polyseme_english::{LITE, MODEL, composer};
use polyseme_meanings::Engine;

const RIVER: &str = "He sat on the [[bank]] of the river";
const MONEY: &str = "The [[bank]] raised its interest rates";

fn model() -> Engine {
    Engine::from_bytes(MODEL).unwrap()
}

fn similarity(model: &Engine, a: &str, b: &str, options: impl Into<Options>) -> f64 {
    model.similarity(a, b, &options.into()).unwrap().unwrap()
}

#[test]
fn both_models_keep_to_their_sizes_and_credit_their_sources() {
    for (file, size) in [(MODEL, 10_000_000), (LITE, 2_500_000)] {
        let info = Engine::from_bytes(file).unwrap().info();
        assert!(info.bytes <= size);
        assert_eq!(info.licence.as_deref(), Some("CC BY-SA 4.0"));
        assert!(info.credits.iter().any(|credit| credit.contains("Wikipedia")));
    }
}

#[test]
fn context_tells_two_senses_apart_where_one_vector_cannot() {
    let model = model();
    let savings = "She deposited her money in the [[bank]]";
    let across = similarity(&model, RIVER, MONEY, Method::Contextual);
    let within = similarity(&model, savings, MONEY, Method::Contextual);
    assert!(across < 0.65 && within > across + 0.2, "{across} {within}");
    assert_eq!(similarity(&model, RIVER, MONEY, Method::Static), 1.0);
}

#[test]
fn a_frame_of_stop_words_does_not_make_two_words_alike() {
    let (a, b) = ("I am going to the [[banana]]", "I am going to the [[volcano]]");
    assert!(similarity(&model(), a, b, Method::Contextual) < 0.3);
}

#[test]
fn each_sense_has_fitting_neighbours() {
    let model = model();
    let has_near = |text, fitting: &str| {
        let found = model.neighbours(text, &Options::default(), 10).unwrap();
        found.iter().any(|neighbour| neighbour.word.starts_with(fitting))
    };
    assert!(has_near(RIVER, "river") && !has_near(MONEY, "river"));
    for text in [MONEY, "The [[bank]] raised its rates"] {
        assert!(has_near(text, "deposit") || has_near(text, "lend"), "{text}");
    }
}

#[test]
fn another_seed_moves_a_similarity_by_little() {
    let model = model();
    let seeded =
        |seed| similarity(&model, RIVER, MONEY, Options { seed: Some(seed), ..Options::default() });
    assert!((2..10).all(|seed| (seeded(seed) - seeded(1)).abs() < 0.03));
}

#[test]
fn a_misspelt_word_lands_near_the_word_that_was_meant() {
    let model = model();
    assert_eq!(model.analyse("elephannt", &Options::default()).unwrap().unknown, ["elephannt"]);
    assert!(similarity(&model, "elephannt", "elephant", Method::Static) > 0.8);
    assert!(similarity(&model, "elephannt", "mortgage", Method::Static) < 0.3);
}

#[test]
fn each_composer_fits_a_megabyte_and_knows_both_meaning_and_order() {
    let mut model = model();
    for architecture in Architecture::ALL {
        let file = composer(architecture.name()).unwrap();
        assert!(file.len() <= 1_000_000);
        model.add_composer(Network::from_bytes(file).unwrap()).unwrap();
        let options = Options { compose: Some(architecture.into()), ..Options::default() };
        let to = |other| similarity(&model, "the chef thanked the waiter", other, options.clone());
        let reversed = to("the waiter thanked the chef");
        let (reworded, unrelated) = (to("a chef praised a waitress"), to("volcanoes erupt lava"));
        assert!((0.7..0.98).contains(&reversed), "{architecture:?} {reversed}");
        assert!(reworded > unrelated + 0.3, "{architecture:?} {reworded} {unrelated}");
    }
}

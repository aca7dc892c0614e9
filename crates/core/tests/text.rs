//! Texts as people type them.

use polyseme_core::{Error, Method, Model, Options, Tokeniser, limits};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn words(text: &str) -> Vec<String> {
    Tokeniser::default().cut(text).map(|(_, word)| word.into_owned()).collect()
}

fn similarity(a: &str, b: &str) -> Result<Option<f64>, Error> {
    Model::toy().similarity(a, b, &Options::default())
}

#[test]
fn words_of_any_script_stay_whole() {
    assert_eq!(words("Café, Straße; БЕРЕГ 3.14"), ["café", "straße", "берег", "3.14"]);
}

#[test]
fn spellings_that_look_alike_are_one_word() {
    let typed = words("cafe\u{301} BANK don’t ﬁsh ri\u{ad}ver _loan_ bank’s\u{a0}ｇｏａｌ");
    assert_eq!(typed, ["café", "bank", "don't", "fish", "river", "loan", "bank", "goal"]);
}

#[test]
fn a_text_without_words_has_no_result_and_says_why() {
    let (model, options) = (Model::toy(), Options::default());
    for text in ["", " ", "?!", "😀🎉", "[[]]"] {
        assert_eq!(model.embed(text, &options), Ok(None));
        assert_eq!(model.similarity("[[bank]]", text, &options), Ok(None));
    }
}

#[test]
fn marks_must_pair_up() {
    assert_eq!(similarity("[[bank]]", "bank"), Err(Error::OneSidedMark));
    assert_eq!(similarity("[[bank]] [[loan]]", "[[bank]]"), Err(Error::SeveralMarks));
    assert_eq!(similarity("[[bank loan]]", "[[bank]]"), Err(Error::SeveralMarks));
    assert_eq!(similarity("[[bank-loan]]", "[[[bank-loan]]]"), Ok(Some(1.0)));
}

#[test]
fn other_brackets_are_punctuation() {
    for text in ["[river] bank", "[[river], [bank]]", "[[river bank", "river]] bank [[?]]"] {
        assert_eq!(similarity(text, "river bank"), Ok(Some(1.0)), "{text}");
    }
}

#[test]
fn a_result_does_not_depend_on_earlier_calls() {
    let (model, options) = (Model::toy(), Options::default());
    let scores =
        ["goal fund", "river bank"].map(|text| model.similarity(text, "bank goal", &options));
    assert_eq!(scores[1], similarity("river bank", "bank goal"));
    let reseeded = Options { seed: Some(99), ..options };
    let other = model.similarity("river bank", "bank goal", &reseeded).unwrap();
    assert_ne!(Ok(other), scores[1]);
}

#[test]
fn the_last_word_of_a_long_text_counts() {
    let text = "river ".repeat(20_000) + "loan";
    let options = Options { compose: "add".parse().ok(), ..Method::Static.into() };
    assert_eq!(Model::toy().embed(&text, &options), Ok(Some(vec![80_000.0, 4.0])));
}

#[test]
fn a_text_past_the_limit_is_refused() {
    let error = similarity(&"a".repeat(limits::TEXT_BYTES + 1), "bank").unwrap_err();
    assert_eq!(error.to_string(), "250001 bytes of text is over the limit of 250000");
}

#[test]
fn options_that_a_model_cannot_serve_are_named() {
    let refusal = |options| Model::toy().embed("bank", &options).unwrap_err().to_string();
    assert!(refusal(Options { topic: Some(3), ..Options::default() }).contains("0 to 2"));
    assert!(refusal(Options { alpha: Some(f64::NAN), ..Options::default() }).contains("alpha"));
    assert!(
        refusal(Options { compose: "lstm".parse().ok(), ..Options::default() }).contains("lstm")
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn case_and_the_form_of_accents_do_not_matter(text in "[a-zà-öа-я ,]{0,24}") {
        use unicode_normalization::UnicodeNormalization;
        prop_assert_eq!(words(&text.to_uppercase().nfd().collect::<String>()), words(&text));
    }
}

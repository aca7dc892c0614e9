//! What is said of a text or a pair beside its numbers.

use polyseme_core::{Composer, Method, Options};
use polyseme_meanings::{Engine, Lack};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn contributions_sum_to_the_similarity() {
    let model = {
        let mut parts = Engine::toy().parts().clone();
        parts.metadata.inference.spelling_share = 0.5;
        Engine::from_bytes(parts.to_bytes().unwrap()).unwrap()
    };
    for method in [Method::Contextual, Method::Paper, Method::Static] {
        for compose in [Composer::Add, Composer::Sif] {
            let result = model.compare(
                "the river bank",
                "a bank goal",
                &Options { compose: Some(compose), ..method.into() },
            );
            let result = result.unwrap();
            let parts = result.contributions.unwrap();
            let sums = [parts.a, parts.b].map(|parts| parts.iter().sum::<f64>());
            assert!(
                sums.iter().all(|sum| (sum - result.similarity.unwrap()).abs() < 1e-5),
                "{sums:?}"
            );
        }
    }
}

#[test]
fn an_unknown_word_is_flagged_and_estimated_from_its_spelling() {
    let analysis = Engine::toy().analyse("rivers берег", &Options::default()).unwrap();
    assert_eq!(analysis.unknown, ["rivers", "берег"]);
    assert_eq!(analysis.tokens[0].estimated_from, ["river"]);
    assert!(analysis.tokens[1].estimated_from.is_empty());
    assert_eq!(Engine::toy().similarity("берег", "БЕРЕГ", &Options::default()), Ok(Some(1.0)));
}

#[test]
fn emoji_are_reported_as_not_counted() {
    let analysis = Engine::toy().analyse("bank😀 😡 😀 river", &Options::default()).unwrap();
    assert_eq!((analysis.emoji, analysis.tokens.len()), (vec!["😀".into(), "😡".into()], 2));
}

#[test]
fn a_comparison_says_which_text_has_no_words() {
    let comparison = Engine::toy().compare("[[bank]]", "?!", &Options::default()).unwrap();
    assert_eq!((comparison.similarity, comparison.lack), (None, Some(Lack::WordsInB)));
}

#[test]
fn a_matrix_holds_each_pairs_own_similarity() {
    let (engine, options) = (Engine::toy(), Options::default());
    let matrix = engine.matrix(&["goal fund", "river bank", "bank goal"], &options).unwrap();
    assert_eq!(Ok(matrix[1][2]), engine.similarity("river bank", "bank goal", &options));
}

#[test]
fn a_word_is_picked_by_its_name_unless_one_is_marked() {
    for (text, name, marked) in [
        ("😀 Bank, bank", "bank", Some("😀 [[Bank]], bank")),
        ("bank, bank", "bank#2", Some("bank, [[bank]]")),
        ("bank, bank", "bank#3", Some("[[bank]], bank")),
        ("river bank, river-bank", "River-bank", Some("river bank, [[river-bank]]")),
        ("[[river]] bank", "bank", Some("[[river]] bank")),
        ("river bank", "river bank", None),
        ("river bank", "", None),
    ] {
        let picked = Engine::toy().pick((text, name), &Options::default()).unwrap();
        assert_eq!(picked.map(|it| it.marked).as_deref(), marked, "{name} in {text}");
    }
}

#[test]
fn the_shared_word_that_differs_most_stands_in_for_a_pick_that_neither_text_has() {
    let picks = [("fund river water bank", "goal"), ("fund loan loan bank", "goal")];
    let pick = |may_change| Engine::toy().picks(picks, may_change, &Options::default()).unwrap().a;
    assert_eq!(pick(true).unwrap().word, "bank");
    assert_eq!(pick(false), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn spans_index_the_original_text(text in "(\\PC|[ _\n“😀\u{301}']|bank){0,24}") {
        let Ok(analysis) = Engine::toy().analyse(&text, &Method::Static.into()) else { return Ok(()) };
        let units: Vec<u16> = text.encode_utf16().collect();
        for token in analysis.tokens {
            prop_assert_eq!(&text[token.span], &token.text);
            prop_assert_eq!(String::from_utf16(&units[token.start..token.end]).unwrap(), token.text);
            prop_assert!(!token.word.is_empty() && !token.word.contains(char::is_whitespace));
        }
    }
}

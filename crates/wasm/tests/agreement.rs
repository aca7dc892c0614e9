//! A dictionary of format version 1 opens whole, and gives the same results natively and in a
//! browser: `cargo test` and `wasm-pack test` both run this. The fixtures are never rewritten.

use polyseme_core::Options;
use polyseme_meanings::{Definitions, Dictionary, Engine};

/// Two texts, their similarity, the verdict's probability, and that of each first meaning.
const CASES: [(&str, &str, [f64; 4]); 3] = [
    (
        "the king and his [[court]]",
        "law in the supreme [[court]]",
        [0.906517, 0.556013, 0.860910, 0.566988],
    ),
    (
        "A film [[star]], at the café",
        "light from two [[Stars]]",
        [0.411319, 0.201677, 0.666043, 0.830020],
    ),
    (
        "the game moved to another [[court]]",
        "the team took the [[court]]",
        [0.997965, 0.737924, 0.904156, 0.863729],
    ),
];

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_version_1_dictionary_gives_its_results() {
    let model = include_bytes!("../../core/tests/fixtures/version-1.polyseme");
    let dictionary = include_bytes!("../../meanings/tests/fixtures/version-1.dictionary");
    let definitions = include_bytes!("../../meanings/tests/fixtures/version-1.definitions");
    let mut model = Engine::from_bytes(model).unwrap();
    model.add_dictionary(Dictionary::from_bytes(dictionary).unwrap()).unwrap();
    model.add_definitions(Definitions::from_bytes(definitions).unwrap()).unwrap();

    for (a, b, expected) in CASES {
        let comparison = model.compare(a, b, &Options::default()).unwrap();
        let verdict = comparison.verdict.unwrap();
        let [first, second] = [&verdict.a, &verdict.b].map(|it| &it.meanings[0]);
        let [same, p, q] = [verdict.probability.unwrap(), first.probability, second.probability];
        let found = [comparison.similarity.unwrap(), same.into(), p.into(), q.into()];
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-5), "{a}: {found:?}");
        assert!(first.definition.is_some());
    }
}

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

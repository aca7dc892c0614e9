//! Meanings and verdicts, against values worked out on the toy model.

use std::sync::Arc;

use ndarray::{Array1, array};
use polyseme_core::file::HEADER_BYTES;
use polyseme_core::parts::Matrix;
use polyseme_core::{LoadError, Method, Model, Options};
use polyseme_meanings::scorer::{Query, QueryScorer, feature};
use polyseme_meanings::{
    Concept, ConceptVectors, Definitions, Dictionary, DictionaryParts, Doubt, Ending, Engine,
    Entry, Error, Form, Header, Headword, Lexicon, PartOfSpeech, Relation,
};

const NOUN: PartOfSpeech = PartOfSpeech::Noun;

fn entry(lemma: &str, concept: usize, meaning: u8) -> Entry<'_> {
    Entry { key: format!("{lemma}%{concept}"), lemma, concept, count: 0, rank: 1, meaning }
}

fn concept(related: &str) -> Concept<'_> {
    Concept { part_of_speech: NOUN, kind: 0, related, offensive: false }
}

/// `bank` is a shore along (1, 0) or a lender along (0, 1). `fund` has two close meanings, and
/// `goal` two entries that are one meaning. The score is `weight` · cos(concept, nearby words).
fn parts(weight: f32) -> DictionaryParts {
    let headwords = [
        Headword { spelling: "bank", entries: vec![entry("bank", 0, 0), entry("bank", 1, 1)] },
        Headword { spelling: "fund", entries: vec![entry("fund", 2, 0), entry("fund", 3, 1)] },
        Headword { spelling: "goal", entries: vec![entry("goal", 2, 0), entry("goal", 3, 0)] },
    ];
    let concepts = ["shore", "bank\tlender", "", ""].map(concept);
    let forms = [Form { spelling: "benk", headword: 0, part_of_speech: NOUN }];
    let differences = Matrix::Full(array![[1.0, 0.0], [0.0, 2.0], [4.0, 3.0], [3.0, 4.0]]);
    let mut query = Array1::zeros(Query::DIRECTION + 2);
    query[feature::NEARBY] = weight;
    let mut header = Header::default();
    header.model = Model::toy().checksum();
    header.endings = vec![Ending { part_of_speech: NOUN, form: "s".into(), headword: "".into() }];
    DictionaryParts {
        header,
        lexicon: Lexicon::new(&headwords, &concepts, &forms).unwrap(),
        vectors: ConceptVectors::new(Matrix::Full(array![[0.0, 0.0]]), &[0; 4], differences)
            .unwrap(),
        scorer: Arc::new(QueryScorer::new(query, None).unwrap()),
    }
}

fn dictionary(weight: f32) -> Dictionary {
    Dictionary::from_bytes(parts(weight).to_bytes().unwrap()).unwrap()
}

/// Every word is rare, so that one neighbour is full evidence.
fn model(weight: f32) -> Engine {
    let mut model = Model::toy();
    let mut inference = model.parts().metadata.inference;
    inference.smoothing = 1e3;
    model.set_inference(inference).unwrap();
    let mut model = Engine::from(model);
    model.add_dictionary(dictionary(weight)).unwrap();
    model
}

fn keys(text: &str) -> Vec<Vec<String>> {
    let found = model(30.0).meanings(text, &Options::default()).unwrap();
    found.meanings.into_iter().map(|meaning| meaning.keys).collect()
}

fn verdict(a: &str, b: &str) -> (Relation, Option<Doubt>) {
    let verdict = model(30.0).verdict(a, b, &Options::default()).unwrap();
    (verdict.verdict, verdict.reason)
}

#[test]
fn equation_3_runs_over_meanings() {
    // `river` points along (1, 0), so the shore scores ln 3 more, and has 3/4.
    let (model, text) = (model(3f32.ln()), "river [[bank]]");
    let found = model.meanings(text, &Options::default()).unwrap().meanings;
    assert_eq!(found[0].label, "bank: shore");
    assert_eq!(found[1].label, "bank: lender");
    assert!((found[0].probability - 0.75).abs() < 1e-3);

    // Under the topic nature, `bank` points along (1, 0) too.
    let pinned = Options { topic: Some(0), ..Method::Meanings.into() };
    let [x, y] = [0.3 + 3.0 / 10f32.sqrt(), 1.0 / 10f32.sqrt()];
    let vector = model.embed(text, &pinned).unwrap().unwrap();
    assert!((vector[0] - x / x.hypot(y)).abs() < 1e-3 && (vector[1] - y / x.hypot(y)).abs() < 1e-3);
}

#[test]
fn a_cue_is_the_word_without_which_the_odds_would_fall() {
    let found = model(2.0).meanings("😀 river [[bank]]", &Options::default()).unwrap().meanings;
    let [cue] = &found[0].cues[..] else { panic!("{found:?}") };
    assert_eq!((cue.start, cue.end, cue.span.clone()), (3, 8, 5..10));
    assert!((cue.weight - 2.0).abs() < 1e-2 && found[1].cues.is_empty());
}

#[test]
fn merged_entries_are_one_meaning_with_the_likeliest_key_first() {
    assert_eq!(keys("river [[goal]]"), [["goal%2", "goal%3"]]);
    assert_eq!(keys("loan [[goal]]"), [["goal%3", "goal%2"]]);
}

#[test]
fn forms_of_a_word_have_its_meanings() {
    for form in ["Bank", "banks", "benk", "bank's"] {
        assert_eq!(keys(form), [["bank%0"], ["bank%1"]], "{form}");
    }
    assert!(keys("river").is_empty());
}

#[test]
fn a_passage_decides_only_what_the_text_leaves_open() {
    let options = Options { context: Some("river river".into()), ..Options::default() };
    let first = |text| model(30.0).meanings(text, &options).unwrap().meanings.remove(0).keys;
    assert_eq!(first("[[bank]]"), ["bank%0"]);
    assert_eq!(first("[[bank]] loan"), ["bank%1"]);
}

#[test]
fn each_verdict_has_its_case() {
    assert_eq!(verdict("river [[bank]]", "[[Banks]] water"), (Relation::Same, None));
    assert_eq!(verdict("river [[bank]]", "[[bank]] loan"), (Relation::Different, None));
    assert_eq!(verdict("river [[fund]]", "[[fund]] loan"), (Relation::Related, None));
    assert_eq!(verdict("the [[bank]]", "The [[bank]]."), (Relation::Same, None));
    for (a, b, doubt) in [
        ("the [[bank]]", "[[bank]] loan", Doubt::NoClueA),
        ("[[bank]] loan", "the [[bank]]", Doubt::NoClueB),
        ("[[bank]]", "the [[bank]]", Doubt::NoClueBoth),
        ("river [[bank]]", "river [[goal]]", Doubt::DifferentWords),
        ("a [[ball]]", "the [[ball]]", Doubt::NotInDictionary),
    ] {
        assert_eq!(verdict(a, b), (Relation::Unsure, Some(doubt)), "{a} and {b}");
    }
}

#[test]
fn the_terms_of_a_verdict_add_up_to_its_probability() {
    // Uncalibrated, that is the overlap: 3/4 · 1/4 + 1/4 · 3/4.
    let comparison =
        model(3f32.ln()).compare("river [[bank]]", "[[bank]] loan", &Options::default());
    let verdict = comparison.unwrap().verdict.unwrap();
    let log_odds: f32 = verdict.terms.iter().map(|term| term.value * term.weight).sum();
    assert!((verdict.probability.unwrap() - 1.0 / (1.0 + (-log_odds).exp())).abs() < 1e-6);
    assert!((verdict.probability.unwrap() - 0.375).abs() < 2e-3);
}

#[test]
fn a_dictionary_changes_the_default_for_marked_words_alone() {
    let (mut model, usual) = (Engine::toy(), Options::default());
    let pinned = Options { topic: Some(1), ..Options::default() };
    let answers = |model: &Engine, marked: &Options| {
        [("river bank", &usual), ("river [[bank]]", &pinned), ("river [[bank]]", marked)]
            .map(|(text, options)| model.embed(text, options))
    };
    let released = answers(&model, &usual);
    model.add_dictionary(dictionary(1.0)).unwrap();
    assert_eq!(answers(&model, &Method::Contextual.into()), released);
    assert_ne!(answers(&model, &usual), released);
    assert_eq!(model.info().defaults.method, Method::Meanings);
}

#[test]
fn a_question_that_cannot_be_answered_names_its_cause() {
    let (usual, model) = (Options::default(), model(1.0));
    assert_eq!(Engine::toy().meanings("bank", &usual).unwrap_err().code(), "unsupported");
    assert_eq!(Engine::toy().verdict("[[bank]]", "[[bank]]", &usual), Err(Error::NoDictionary));
    assert_eq!(
        model.meanings("river bank", &usual),
        Err(polyseme_core::Error::NotOneWord(2).into())
    );
    assert_eq!(model.verdict("bank", "bank", &usual), Err(Error::NoMark));
    assert_eq!(
        model.verdict("[[bank]]", "bank", &usual),
        Err(polyseme_core::Error::OneSidedMark.into())
    );
}

#[test]
fn definitions_are_shown_and_change_no_number() {
    let mut model = model(1.0);
    let ask = |model: &Engine| model.meanings("river [[bank]]", &Options::default()).unwrap();
    let texts = [vec!["a river's\tedge", "by the shore", "banks of mud"], vec![], vec![], vec![]];
    let (before, file) = (ask(&model), Definitions::file(&dictionary(1.0), texts));
    model.add_definitions(Definitions::from_bytes(&file).unwrap()).unwrap();
    let mut after = ask(&model);
    assert_eq!(after.meanings[0].definition.take().unwrap(), "a river's edge");
    assert_eq!(after.meanings[0].example.take().unwrap(), "banks of mud");
    assert_eq!(after, before);

    model.add_dictionary(dictionary(2.0)).unwrap();
    assert!(!model.info().dictionary.unwrap().definitions);
    let stale = Definitions::from_bytes(&file).unwrap();
    assert_eq!(model.add_definitions(stale), Err(Error::ForeignDefinitions));
    assert_eq!(
        Definitions::from_bytes(&file[..file.len() - 1]).unwrap_err().code(),
        "model-damaged"
    );
}

#[test]
fn a_wrong_or_damaged_file_is_refused() {
    let (file, model) = (parts(1.0).to_bytes().unwrap(), Engine::toy().parts().to_bytes().unwrap());
    assert_eq!(Engine::from_bytes(file.clone()).unwrap_err(), LoadError::SideFile("dictionary"));
    assert_eq!(Dictionary::from_bytes(model).unwrap_err(), Dictionary::OTHER_KIND);
    assert_eq!(Dictionary::from_bytes(b"<html>").unwrap_err(), Dictionary::OTHER_KIND);
    assert_eq!(Definitions::from_bytes(&file).unwrap_err(), Definitions::OTHER_KIND);
    assert_eq!(Dictionary::from_bytes(file[..100].to_vec()).unwrap_err().code(), "model-truncated");
    let mut flipped = file;
    flipped[500] ^= 1;
    assert_eq!(Dictionary::from_bytes(flipped).unwrap_err(), LoadError::Damaged);

    let mut other =
        Engine::from_bytes(include_bytes!("../../core/tests/fixtures/version-1.polyseme")).unwrap();
    assert_eq!(other.add_dictionary(dictionary(1.0)), Err(Error::ForeignDictionary));
    let dangling = [Headword { spelling: "bank", entries: vec![entry("bank", 1, 0)] }];
    assert!(Lexicon::new(&dangling, &[concept("")], &[]).is_err());
}

#[test]
fn a_scorer_of_an_unknown_kind_or_without_its_layers_is_refused() {
    let naming = |kind: &[u8; 6]| {
        let mut archive = parts(1.0).to_bytes().unwrap().split_off(HEADER_BYTES);
        let at = archive.windows(6).position(|it| it == b"linear").unwrap();
        archive[at..at + 6].copy_from_slice(kind);
        Dictionary::from_bytes(Dictionary::FORMAT.seal(&archive))
            .map(|_| ())
            .map_err(|it| it.code())
    };
    assert_eq!(naming(b"linear"), Ok(()));
    assert_eq!(naming(b"window"), Err("model-damaged"));
    assert_eq!(naming(b"forest"), Err("model-too-new"));
}

#[test]
fn another_form_of_a_word_is_picked_by_the_meanings_method_alone() {
    let pick = |method: Method| model(1.0).pick(("two banks", "bank"), &method.into()).unwrap();
    assert_eq!(pick(Method::Meanings).unwrap().marked, "two [[banks]]");
    assert_eq!(pick(Method::Static), None);
}

//! What the shipped dictionaries must do. `models/floors.tsv` holds their scores.

use polyseme_core::Options;
use polyseme_english::{DICTIONARY, LITE, MODEL};
use polyseme_meanings::{Dictionary, Doubt, Engine, PartOfSpeech, Relation};

fn with_dictionary(file: &'static [u8]) -> Engine {
    let mut model = Engine::from_bytes(file).unwrap();
    let stem = polyseme_english::stem(model.model().checksum()).unwrap();
    let file = polyseme_english::file(&format!("{stem}.dictionary")).unwrap();
    model.add_dictionary(Dictionary::from_bytes(file).unwrap()).unwrap();
    model
}

#[test]
fn both_sizes_have_a_dictionary_that_carries_its_licence_and_tells_homonyms_apart() {
    assert!(DICTIONARY.len() <= 2_500_000);
    for model in [MODEL, LITE].map(with_dictionary) {
        let info = model.info().dictionary.unwrap();
        assert!(info.licence.unwrap().contains("Princeton University"));
        assert!(info.credits.iter().any(|credit| credit.contains("SemCor")));
        let (a, b) = ("We fished from the [[bank]] of the river", "The [[bank]] lent me money");
        assert_eq!(model.verdict(a, b, &Options::default()).unwrap().verdict, Relation::Different);
    }
}

#[test]
fn a_change_of_company_is_no_change_of_meaning_and_a_change_of_word_class_is() {
    let model = with_dictionary(MODEL);
    let verdict = |a, b| model.verdict(a, b, &Options::default()).unwrap();
    assert_eq!(verdict("I ate a [[pizza]]", "I ordered a [[pizza]]").verdict, Relation::Same);
    let book = verdict("I read a good [[book]] about birds", "We [[booked]] a room at the hotel");
    assert_eq!(book.verdict, Relation::Different);
    assert_eq!(book.b.meanings[0].part_of_speech, PartOfSpeech::Verb);
    let open = verdict("It was a [[bat]]", "The [[bat]] flew out of the dark cave");
    assert_eq!(open.reason, Some(Doubt::NoClueA));
}

#[test]
fn an_ending_leads_to_the_right_headword_alone() {
    let model = with_dictionary(MODEL);
    let has = |form, lemma: &str| {
        let found = model.meanings(&format!("[[{form}]]"), &Options::default()).unwrap();
        found.meanings.iter().any(|meaning| meaning.lemma == lemma)
    };
    for (form, lemma) in [
        ("batted", "bat"),
        ("mice", "mouse"),
        ("missed", "miss"),
        ("tears", "tear"),
        ("e-mails", "e-mail"),
    ] {
        assert!(has(form, lemma), "{form}");
    }
    assert!(!has("seed", "see") && !has("stared", "star"));
}

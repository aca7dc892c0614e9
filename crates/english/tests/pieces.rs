//! A model in pieces gives the whole model's answers, to the last digit.

use std::sync::LazyLock;

use polyseme_core::parts::Matrix;
use polyseme_core::{Composer, LoadError, Network, Options};
use polyseme_english::{CLUSTERS, DICTIONARY, EVERYDAY, LITE, MODEL, composer};
use polyseme_meanings::pieces::{Assembly, Expected, cut, pack};
use polyseme_meanings::{Definitions, Dictionary, Engine};
use polyseme_uses::Document;

/// With rare, misspelt, invented and hyphenated words, an irregular form, and no words at all.
const PAIRS: [(&str, &str); 6] = [
    ("Otters dig holes in muddy [[banks]]", "The [[bank]] refused them a mortgage"),
    ("Three [[mice]] gnawed the wainscot", "Click the left [[mouse]] button"),
    ("The zorblax [[stared]] at the telescpoe", "A [[star]] collapsed in 1987"),
    ("She sent an [[e-mail]] about quokkas", "His [[flurbish]] reply was curt"),
    ("Volcanoes erupt molten basalt", "The violinist tuned her instrument"),
    ("?!", "naïve café"),
];

const HEAD_ALONE: usize = 1;

struct Published {
    whole: Engine,
    pieces: Vec<Vec<u8>>,
}

static ENGLISH: LazyLock<Published> = LazyLock::new(|| Published::new(MODEL, Some(DICTIONARY)));

impl Published {
    fn new(file: &[u8], dictionary: Option<&'static [u8]>) -> Self {
        let mut whole = Engine::from_bytes(file.to_vec()).unwrap();
        let definitions = dictionary.map(|file| {
            let dictionary = Dictionary::from_bytes(file).unwrap();
            let keys = dictionary.parts().lexicon.keys();
            let file = Definitions::file(&dictionary, keys.iter().map(|key| [&**key, &**key]));
            whole.add_dictionary(dictionary).unwrap();
            whole.add_definitions(Definitions::from_bytes(&file).unwrap()).unwrap();
            file
        });
        let expected = Expected { opening: None, sample: EVERYDAY };
        let pieces = cut(file, dictionary, definitions.as_deref(), expected).unwrap();
        Self { whole, pieces: pieces.iter().map(|piece| pack(piece)).collect() }
    }

    /// Starts from the head alone, and says how many pieces the answer took.
    #[track_caller]
    fn agrees<T: PartialEq + std::fmt::Debug>(&self, ask: impl Fn(&Engine) -> T) -> usize {
        let (answer, taken) = self.answer(|model| ask(&model));
        assert_eq!(answer, ask(&self.whole));
        taken
    }

    fn answer<T>(&self, ask: impl Fn(Engine) -> T) -> (T, usize) {
        let (mut assembly, mut taken) = (Assembly::new(&self.pieces[0]).unwrap(), HEAD_ALONE);
        loop {
            let answer = ask(assembly.engine().unwrap());
            let Some(missed) = assembly.take_missed() else { return (answer, taken) };
            assert!(!assembly.has(&missed), "a row was missed that had come");
            while !assembly.has(&missed) {
                assembly.add(taken, &self.pieces[taken]).unwrap();
                taken += 1;
            }
        }
    }

    fn agrees_by_every_method(&self, pairs: &[(&str, &str)]) {
        for method in self.whole.info().methods {
            for (a, b) in pairs {
                self.agrees(|model| model.compare(a, b, &method.into()));
            }
        }
    }
}

#[test]
fn every_method_agrees() {
    ENGLISH.agrees_by_every_method(&PAIRS);
}

#[test]
fn every_question_agrees() {
    let (a, b) = PAIRS[1];
    let usual = &Options::default();
    let set = &Options { context: Some("Barley and granaries".into()), ..Options::default() };
    ENGLISH.agrees(|model| model.embed(a, set));
    ENGLISH.agrees(|model| model.analyse(a, &Options { topic: Some(3), ..set.clone() }));
    ENGLISH.agrees(|model| model.matrix(&[a, b], usual));
    ENGLISH.agrees(|model| model.verdict(a, b, set));
    ENGLISH.agrees(|model| model.meanings(a, usual));
    ENGLISH.agrees(|model| model.meanings("crane", usual));
    ENGLISH.agrees(|model| model.trace(a, usual, 0, 50));
    ENGLISH.agrees(|model| model.model().topics(0.6, 5));
    ENGLISH.agrees(|model| model.model().senses("crane", 5));
    ENGLISH.agrees(|model| model.locate("a [[crane]]", set, &mut None));
    ENGLISH.agrees(|model| {
        model.picks([("Two cranes flew", "mouse"), ("a crane", "mouse")], true, usual)
    });
    ENGLISH.agrees(|model| model.neighbours(a, usual, 5));
    ENGLISH.agrees(|model| {
        polyseme_uses::uses(model, "mouse", &[Document::new("a", "Mice gnaw")], false, usual)
    });
    ENGLISH.agrees(|model| model.dictionary().unwrap().parts().lexicon.keys());
}

#[test]
fn a_trained_composer_fits_the_pieces_as_it_fits_the_file() {
    let embed = |mut model: Engine| {
        model.add_composer(Network::from_bytes(composer("gru").unwrap()).unwrap()).unwrap();
        model.embed(PAIRS[4].0, &Options { compose: Some(Composer::Gru), ..Options::default() })
    };
    let mut whole = Engine::from_bytes(MODEL).unwrap();
    whole.add_dictionary(Dictionary::from_bytes(DICTIONARY).unwrap()).unwrap();
    assert_eq!(ENGLISH.answer(embed).0.unwrap(), embed(whole).unwrap());
}

#[test]
fn the_head_alone_describes_the_model_and_answers_its_first_example() {
    let example = &ENGLISH.whole.parts().metadata.examples[0];
    assert_eq!(ENGLISH.agrees(Engine::info), HEAD_ALONE);
    assert_eq!(
        ENGLISH.agrees(|it| it.compare(&example.a, &example.b, &Options::default())),
        HEAD_ALONE
    );
}

#[test]
fn a_words_headwords_take_no_entries() {
    assert_eq!(ENGLISH.whole.headwords("Stared").unwrap(), ["stare", "star"]);
    assert_eq!(
        ENGLISH.agrees(|model| model.headwords("fished").unwrap().contains(&"fish")),
        HEAD_ALONE
    );
}

#[test]
fn common_words_come_early_and_rare_ones_late() {
    let pieces_for = |a, b: &str| ENGLISH.agrees(|model| model.compare(a, b, &Options::default()));
    let all = ENGLISH.pieces.len();
    let rare = format!("The {} [[light]]", ENGLISH.whole.parts().vocabulary.word(59_000));
    assert!(pieces_for("Turn on the [[light]]", "My bag is very [[light]]") < all / 5);
    assert!(pieces_for("Turn on the [[light]]", &rare) > all / 2);
}

#[test]
fn a_model_of_clusters_agrees() {
    let clusters = Published::new(CLUSTERS, None);
    clusters.agrees_by_every_method(&PAIRS[..3]);
    clusters.agrees(|model| model.model().senses("crane", 5));
}

#[test]
fn topics_that_are_labelled_by_their_words_need_no_piece() {
    let mut parts = Engine::from_bytes(LITE).unwrap().parts().clone();
    parts.metadata.labels.clear();
    assert_eq!(Published::new(&parts.to_bytes().unwrap(), None).agrees(Engine::info), HEAD_ALONE);
}

#[test]
fn a_model_at_full_precision_is_left_whole() {
    let toy = Engine::toy();
    assert!(matches!(toy.parts().words, Matrix::Full(_)));
    assert!(
        cut(&toy.parts().to_bytes().unwrap(), None, None, Expected::default()).unwrap().is_empty()
    );
}

#[test]
fn anything_but_the_listed_piece_is_refused() {
    let pieces = &ENGLISH.pieces;
    let mut assembly = Assembly::new(&pieces[0]).unwrap();
    let mut flipped = pieces[1].clone();
    flipped[1_000] ^= 1;
    for wrong in [&flipped[..], &pieces[1][..1_000], &pieces[2], b"<!doctype html>", b""] {
        assert_eq!(assembly.add(1, wrong).unwrap_err().code(), "model-damaged");
    }
    for number in [0, pieces.len()] {
        assert_eq!(assembly.add(number, &pieces[1]), Err(LoadError::Damaged));
    }
    assert!(Assembly::new(&pieces[1]).is_err());
    assembly.add(1, &pieces[1]).unwrap();
}

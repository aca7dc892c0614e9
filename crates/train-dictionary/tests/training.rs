//! Dictionaries for the toy model, from small sources.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Mutex;

use polyseme_core::Options;
use polyseme_meanings::{Engine, Meaning, PartOfSpeech, Relation};
use polyseme_train_dictionary::{Error, LabelledPair, TaggedText, Training};
use polyseme_training::{Progress, Stage};
use tempfile::TempDir;

const WORDNET: &str = include_str!("fixtures/wordnet.xml");

fn file(contents: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("source");
    fs::write(&path, contents).unwrap();
    (folder, path)
}

fn from(sources: &[&str]) -> Training {
    let mut training = Training::default();
    for source in sources {
        training.sources.read(&file(source).1, None).unwrap();
    }
    training
}

fn trained(training: Training) -> Engine {
    let mut model = Engine::toy();
    training.run(&mut model, &()).unwrap();
    model
}

fn meanings(model: &Engine, text: &str) -> Vec<Meaning> {
    model.meanings(text, &Options::default()).unwrap().meanings
}

fn refusal(source: &str) -> (Option<u64>, String) {
    let error = Training::default().sources.read(&file(source).1, None).unwrap_err();
    (error.line, error.problem.to_string())
}

/// Tags that only word order explains: after `the` it is the shore, and before it the lender.
fn by_word_order() -> Training {
    let tag = |text, start, key| {
        format!(
            r#"{{"text":"{text}","tags":[{{"start":{start},"end":{},"senses":["{key}"]}}]}}"#,
            start + 4
        )
    };
    let lines = [tag("é the bank", 6, "bank%shore"), tag("é bank the", 2, "bank-2"), String::new()];
    let mut training = from(&[WORDNET]);
    training.tagged = TaggedText::read(&file(&lines.join("\n").repeat(20)).1, None).unwrap();
    training.text.add(Engine::toy().model(), &"the river bank, the loan fund. ".repeat(500));
    (training.settings.least_uses, training.settings.epochs) = (2, 40);
    training
}

#[test]
fn a_wordnet_gives_meanings_with_keys_labels_and_definitions() {
    let model = trained(from(&[WORDNET]));
    let [shore, lender] = &meanings(&model, "bank")[..] else {
        panic!("the offices are not merged")
    };
    assert_eq!((&shore.keys[..], &*shore.label), (&["bank%shore".to_owned()][..], "bank: river"));
    assert_eq!(shore.definition.as_deref(), Some("mud & grass beside the water"));
    assert_eq!(lender.keys, ["bank-2", "bank-3"]);
    assert_eq!(lender.example.as_deref(), Some("the bank gave a loan"));
    assert_eq!(meanings(&model, "loan [[benk]]")[0].keys[0], "bank-2");
    assert!(meanings(&model, "balls")[0].offensive && !shore.offensive);
    assert_eq!(model.info().dictionary.unwrap().credits, ["Toy wordnet; MIT"]);
}

#[test]
fn english_endings_are_not_applied_to_another_language() {
    let model = trained(from(&[&WORDNET.replace(r#"language="en""#, r#"language="fi""#)]));
    assert!(meanings(&model, "banks").is_empty() && !meanings(&model, "benk").is_empty());
}

#[test]
fn a_glossary_gives_one_dictionary_however_it_is_laid_out() {
    let bytes = |source| from(&[source]).run(&mut Engine::toy(), &()).unwrap().dictionary;
    let plain = bytes("bank\triver\tthe bank water\nbank\tloan\n");
    for same in [
        "\u{feff}My words\r\n\r\nTerm;Meaning;Example 1;Example 2\r\nbank;river;;the [[bank]] water\r\n;;;\r\nbank;loan;;\r\n",
        "definition,notes,word,examples\nriver,mine,bank,the bank water\nloan,,bank,\n",
    ] {
        assert_eq!(bytes(same), plain, "{same}");
    }
}

#[test]
fn a_glossary_adds_to_a_wordnet_and_is_never_merged() {
    let glossary =
        "word,pos,definition\nbank,v.,to pass the ball to the goal\nbank,noun,a loan fund\n";
    let model = trained(from(&[WORDNET, glossary]));
    assert_eq!(meanings(&model, "bank").len(), 4);
    let sport = meanings(&model, "goal [[banking]] ball").remove(0);
    assert_eq!((&*sport.keys[0], sport.part_of_speech), ("bank%glossary:1", PartOfSpeech::Verb));
}

#[test]
fn what_cannot_be_used_is_named() {
    let training = from(&["river bank,water\nbank,water\nzorb,qqq\n"]);
    let summary = training.run(&mut Engine::toy(), &()).unwrap().summary;
    assert_eq!((summary.phrases, summary.opaque), (vec!["river bank".into()], vec!["zorb".into()]));
    assert!(matches!(from(&["a b,water"]).run(&mut Engine::toy(), &()), Err(Error::NoHeadwords)));

    let mut training = from(&["bank,water\nbank,loan"]);
    training.tagged = by_word_order().tagged;
    assert!(matches!(training.run(&mut Engine::toy(), &()), Err(Error::ForeignTags)));
}

#[test]
fn a_bad_source_is_refused_with_its_line() {
    for (source, line, cause) in [
        ("word,definition\nbank,water\nbank,\n", Some(3), "\"bank\" has no definition"),
        ("bank,water\n,loan\n", Some(2), "no word"),
        ("word,pos,definition\nbank,thing,water\n", Some(2), "\"thing\" is no part of speech"),
        ("bank,noun,water\n", Some(1), "name the columns"),
        ("<html><body>Not found</body></html>", None, "defines no word"),
        (&WORDNET.replace("<Count>3", "<Count>three"), Some(7), "is no count"),
        (&WORDNET.replace(r#"synset="office""#, r#"synset="gone""#), Some(9), "\"gone\""),
        (WORDNET.split_once("<Synset ").unwrap().0, Some(23), "cut short"),
    ] {
        let (found, message) = refusal(source);
        assert!(found == line && message.contains(cause), "{found:?} {message}");
    }
}

#[test]
fn the_network_learns_word_order_which_the_linear_weights_cannot() {
    let surety = |network| {
        let mut training = by_word_order();
        training.settings.network = network;
        let model = trained(training);
        let of = |text, key: &str| meanings(&model, text).into_iter().find(|it| it.keys[0] == key);
        let cases = [of("é the [[bank]]", "bank%shore"), of("é [[bank]] the", "bank-2")];
        cases.map(|it| it.unwrap().probability).into_iter().fold(1.0, f32::min)
    };
    assert!(surety(true) > 0.9 && surety(false) < 0.7);
}

#[test]
fn an_excluded_sentence_is_not_learnt_from() {
    let uses = |excluded| {
        let mut training = by_word_order();
        training.settings.network = false;
        training.excluded.read(&file(excluded).1, None).unwrap();
        training.run(&mut Engine::toy(), &()).unwrap().summary.uses
    };
    assert_eq!((uses("other"), uses("id\tÉ, the BANK .\nThe bank gave a loan")), (41, 20));
}

/// Stops training after some steps, and notes where each stage began.
struct Interruption {
    steps_left: Mutex<u64>,
    began: Mutex<Vec<(Stage, u64)>>,
}

impl Progress for Interruption {
    fn begin(&self, stage: Stage, done: u64, _: Option<u64>) {
        self.began.lock().unwrap().push((stage, done));
    }

    fn advance(&self, steps: u64) {
        let mut left = self.steps_left.lock().unwrap();
        *left = left.checked_sub(steps).expect("the user pressed Ctrl-C");
    }
}

#[test]
fn an_interrupted_run_resumes_and_gives_the_same_bytes() {
    let work = tempfile::tempdir().unwrap();
    let run = |steps| {
        let progress = Interruption { steps_left: Mutex::new(steps), began: Mutex::default() };
        let mut training = by_word_order();
        training.work_dir = Some(work.path().into());
        let result = catch_unwind(AssertUnwindSafe(|| training.run(&mut Engine::toy(), &progress)));
        (
            result.ok().map(|it| it.unwrap().dictionary),
            progress.began.into_inner().unwrap().split_off(2),
        )
    };
    assert_eq!(run(7), (None, vec![(Stage::Guessing, 0)]));
    assert_eq!(run(18), (None, vec![(Stage::Guessing, 7), (Stage::Scoring, 0)]));
    let whole = by_word_order().run(&mut Engine::toy(), &()).unwrap().dictionary;
    assert!(run(u64::MAX) == (Some(whole), vec![(Stage::Scoring, 5)]));
}

#[test]
fn pairs_calibrate_the_probability() {
    let (a, b) = ("river [[bank]]", "water [[bank]]");
    let judged = |same: usize| {
        let rows = |label, count| format!("{a}\t{b}\t{label}\n").repeat(count);
        let mut training = from(&[WORDNET]);
        let pairs = rows("same", same) + &rows("different", 100 - same);
        training.pairs = LabelledPair::read(&file(&pairs).1, None).unwrap();
        trained(training).verdict(a, b, &Options::default()).unwrap()
    };
    let [often, seldom] = [80, 30].map(judged);
    assert!((often.probability.unwrap() - 0.8).abs() < 0.02 && often.verdict == Relation::Same);
    assert!((seldom.probability.unwrap() - 0.3).abs() < 0.02 && seldom.verdict == Relation::Unsure);
}

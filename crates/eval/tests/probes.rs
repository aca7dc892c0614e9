//! The probes, on made-up sets in the published layouts, which the toy model's vectors can learn.

use std::fs;

use polyseme_core::Method;
use polyseme_eval::{ProbeReport, find_probes};
use polyseme_meanings::Engine;

fn probe(files: &[(&str, &[u8])], method: Method) -> Result<ProbeReport, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let probes = find_probes(folder.path(), None).map_err(|error| error.to_string())?;
    Ok(probes[0].run(&Engine::toy(), &method.into(), 20).unwrap())
}

fn same_in_each(names: &[&str], text: &str, method: Method) -> Result<ProbeReport, String> {
    probe(&names.iter().map(|&name| (name, text.as_bytes())).collect::<Vec<_>>(), method)
}

const WNUT: [&str; 3] = ["wnut17train.conll", "emerging.dev.conll", "emerging.test.annotated"];

#[test]
fn senses_solve_a_task_that_one_vector_a_word_cannot() {
    // Only a word beyond the classifier's window says which bank it is. A lone tab ends a sentence.
    let sentence = |clue, tag| format!("{clue}\tO\n#\tO\n[[\tO\nbank\tB-{tag}\n\t\n");
    let text = (sentence("river", "location") + &sentence("loan", "corporation")).repeat(100);
    let [with, without] = [Method::Contextual, Method::Static]
        .map(|method| same_in_each(&WNUT, &text, method).unwrap());
    assert_eq!((with.score, with.metric, with.test), (Some(100.0), "f1", 200));
    assert_eq!(without.score, Some(50.0));
    assert_eq!(same_in_each(&WNUT, &text, Method::Static).unwrap(), without);
}

#[test]
fn conll_u_skips_comments_and_lines_that_are_no_words() {
    let names = ["en_ewt-ud-train.conllu", "en_ewt-ud-dev.conllu", "en_ewt-ud-test.conllu"];
    let text = "# text\n1-2\tx\t_\t_\n1\triver\t_\tNOUN\t_\n1.1\ty\t_\t_\n2\tloan\t_\tVERB\t_\n\n";
    let report = same_in_each(&names, &text.repeat(100), Method::Static).unwrap();
    assert_eq!((report.name, report.score, report.test), ("ud-ewt", Some(100.0), 100));
}

#[test]
fn reviews_are_windows_1252_and_a_fifth_are_kept_for_the_test() {
    let (negative, positive) = (b"loan \x85 fund\n".repeat(100), b"river\n".repeat(100));
    let files = [("rt-polarity.neg", &negative[..]), ("rt-polarity.pos", &positive)];
    let report = probe(&files, Method::Static).unwrap();
    assert_eq!((report.score, report.training, report.test), (Some(100.0), 140, 40));
}

#[test]
fn a_relation_must_have_the_right_direction() {
    let record = |a, b, label| {
        format!("1\t\"<e1>{a}</e1> the <e2>{b}</e2>\"\r\n{label}\r\nComment:\r\n\r\n")
    };
    let records = |order: &str| {
        let forward = record("river", "loan", "Cause-Effect(e1,e2)".into());
        let backward = record("loan", "river", format!("Cause-Effect({order})"));
        [forward, backward, record("ball", "ball", "Other".into())].concat().repeat(64)
    };
    let score = |order| {
        let (training, test) = (records("e2,e1"), records(order));
        let files =
            [("TRAIN_FILE.TXT", training.as_bytes()), ("TEST_FILE_FULL.TXT", test.as_bytes())];
        probe(&files, Method::Static).unwrap().score
    };
    assert_eq!([score("e2,e1"), score("e1,e2")], [Some(100.0), Some(50.0)]);
}

#[test]
fn relatedness_is_predicted_between_the_whole_ratings() {
    let names = ["SICK_train.txt", "SICK_trial.txt", "SICK_test_annotated.txt"];
    let header = "pair_ID\tsentence_A\tsentence_B\trelatedness_score\tentailment_judgment\n";
    let rows = "1\triver\triver\t5\tx\n2\triver\tloan\t1.4\tx\n3\triver\tball\t1\tx\n".repeat(200);
    let report = same_in_each(&names, &format!("{header}{rows}"), Method::Static).unwrap();
    assert!(report.score > Some(99.99), "{report:?}");

    let error = same_in_each(&names, &format!("{header}{rows}4\ta\tb\t7\tx\n"), Method::Static);
    assert!(error.unwrap_err().contains("from 1 to 5"));
}

#[test]
fn a_missing_part_an_empty_one_and_an_unknown_label_are_named() {
    let error = |names, text| same_in_each(names, text, Method::Static).unwrap_err();
    assert!(error(&WNUT[..2], "bank\tO\n").contains("emerging.test.annotated is missing"));
    assert!(error(&WNUT, "\n").contains("too few examples"));
    assert!(error(&WNUT, "bank\tO\nriver\tB-stream\n").contains("stream"));
    assert!(error(&["notes.txt"], "").contains("no set for a probe"));
}

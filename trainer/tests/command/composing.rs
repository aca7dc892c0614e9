//! `train-composer`, and the commands that use what it writes.

use polyseme_core::Model;

use crate::{Folder, Run, TOY, english, toy};

const DOG_AND_MAN: [&str; 2] = ["the dog bit the man", "the man bit the dog"];

fn pairs(row: impl Fn(&str, &str, usize) -> String) -> String {
    let words = ["bank", "river", "goal", "loan", "ball", "water"];
    let rows = (0..36).map(|n| (words[n % 6], words[n / 6], n % 2));
    rows.map(|(a, b, label)| row(&format!("{a} {b}"), &format!("{b} the {a} fund"), label))
        .collect()
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("pairs.tsv", pairs(|a, b, label| format!("{a}\t{b}\t{label}\n")));
    folder.write("text.txt", "The river bank, the bank loan, the goal.\n".repeat(100));
    folder
}

fn train(folder: &Folder, args: &[&str]) -> Run {
    folder.run_toy(&[&["train-composer", "--units", "6"], args].concat())
}

#[test]
fn a_composer_is_written_beside_its_model_and_found_there() {
    let folder = folder();
    let compare = ["compare", "river bank", "bank river", "--compose", "gru", "--json"];
    folder.run_toy(&compare).fails("polyseme train-composer");

    train(&folder, &["pairs.tsv", "--compose", "gru"])
        .notes("26 rated pairs, with 10 more held out")
        .notes("Wrote toy.gru.composer")
        .prints("correlation");
    assert!(folder.run_toy(&compare).json()["similarity"].as_f64().unwrap() < 1.0);
    folder.run_toy(&["info"]).prints("add, sif, multiply, gru\n");
    assert!(!folder.path(".toy.gru.composer.checkpoint").exists());
}

#[test]
fn plain_text_needs_no_labels_and_weights_name_their_own_kind() {
    let folder = folder();
    let run = train(&folder, &["text.txt", "--compose", "cnn", "-o", "mine", "--json"]);
    let report = run.notes("plain-text spans").json();
    assert_eq!(report["bytes"], folder.bytes("mine").len());
    let embed = |args: &[&str]| folder.run_toy(&[&["embed", "river bank"], args].concat());
    assert_ne!(embed(&["--weights", "mine"]).stdout(), embed(&[]).stdout());
    embed(&["--weights", "mine", "--compose", "lstm"]).fails("for cnn, not for lstm");
}

#[test]
fn pairs_give_the_same_composer_however_they_are_saved() {
    let folder = folder();
    let excel = pairs(|a, b, label| format!("{label},0;{a};{b}\r\n"));
    folder.write("excel.csv", format!("\u{feff}Label;Sentence 1;Sentence 2\r\n{excel}"));
    let msrp = pairs(|a, b, label| format!("{label}\t1\t2\t{a}\t{b}\n"));
    folder.write("msrp.txt", format!("Quality\t#1 ID\t#2 ID\t#1 String\t#2 String\n{msrp}"));
    let files = ["pairs.tsv", "excel.csv", "msrp.txt"].map(|name| {
        train(&folder, &[name]).notes("rated pairs");
        folder.bytes("toy.lstm.composer")
    });
    assert!(files[0] == files[1] && files[0] == files[2]);
}

#[test]
fn pairs_without_their_ratings_are_not_taken_for_plain_text() {
    let folder = folder();
    folder.write("named.tsv", format!("text1\ttext2\n{}", pairs(|a, b, _| format!("{a}\t{b}\n"))));
    train(&folder, &["named.tsv"]).fails("expected text, text and rating");
}

#[test]
fn training_never_writes_over_what_it_reads() {
    let folder = folder();
    folder.write("held.tsv", folder.bytes("pairs.tsv"));
    for input in ["pairs.tsv", "held.tsv", TOY] {
        let before = folder.bytes(input);
        train(&folder, &["pairs.tsv", "--validation", "held.tsv", "-o", input])
            .fails("another name");
        assert_eq!(folder.bytes(input), before);
    }
    train(&folder, &["text.txt", "-o", "text.txt"]).fails("another name");
}

#[test]
fn what_cannot_be_trained_is_refused_with_the_cause() {
    let folder = folder();
    folder.write("short.txt", "The river bank.");
    train(&folder, &["short.txt"]).fails("too few spans of text");
    train(&folder, &["pairs.tsv", "--compose", "sif"]).fails("only rnn, gru, lstm and cnn");
    train(&folder, &["pairs.tsv", "--epochs", "0"]).fails("--epochs must be");
    train(&folder, &["pairs.tsv", "--method", "avg-sim"]).fails("composes nothing");
    train(&folder, &["pairs.tsv", "-o", "no/such"]).fails("does not exist");
    folder.run(&["train-composer", "pairs.tsv"]).fails("-o");
}

#[test]
fn a_composer_of_another_model_or_a_model_in_its_place_is_named() {
    let folder = folder();
    train(&folder, &["pairs.tsv"]).stdout();
    folder.run_toy(&["embed", "bank", "--weights", TOY]).fails("a model, not a composer");
    folder.run(&["info", "--model", "toy.lstm.composer"]).fails("a composer, not a model");

    let mut parts = Model::toy().parts().clone();
    parts.metadata.name = "Retrained".into();
    folder.write(TOY, parts.to_bytes().unwrap());
    folder.run_toy(&["embed", "bank", "--compose", "lstm"]).fails("toy.lstm.composer");
    folder.run_toy(&["info"]).notes("toy.lstm.composer").prints("add, sif, multiply\n");
}

#[test]
fn the_english_model_has_composers_built_in_and_the_others_have_none() {
    let similarity = |compose| {
        let options = ["--method", "static", "--compose", compose, "--json"];
        english(&[&["compare"], &DOG_AND_MAN[..], &options].concat()).json()["similarity"].as_f64()
    };
    assert!(similarity("add") > Some(0.9999) && similarity("lstm").unwrap() < 0.95);
    english(&["info"]).prints("add, sif, multiply, rnn, gru, lstm, cnn");
    english(&["embed", "bank", "--model", "lite", "--compose", "lstm"]).fails("train-composer");
    toy(&["embed", "bank", "--compose", "lstm"]).fails("train-composer");
}

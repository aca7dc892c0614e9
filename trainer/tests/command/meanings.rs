//! `meanings`, `verdict` and `train-dictionary`.

use polyseme_meanings::Engine;

use super::{Folder, TOY, english, toy};

const GLOSSARY: &str = "word,definition\nbank,river water\nbank,loan fund\n";

fn with_dictionary() -> Folder {
    let folder = Folder::new();
    folder.write("words.csv", GLOSSARY);
    folder.run_toy(&["train-dictionary", "words.csv"]).notes("Wrote toy.dictionary");
    folder
}

#[test]
fn a_dictionary_beside_its_model_is_used_unless_it_is_turned_off() {
    let folder = with_dictionary();
    folder.run_toy(&["meanings", "[[bank]] loan"]).prints("loan fund").prints("because of: loan");
    let compare = ["compare", "river [[bank]]", "[[bank]] loan"];
    folder.run_toy(&compare).prints("different meanings").prints("river water");
    let without = folder.run_toy(&[&compare[..], &["--dictionary", "none"]].concat());
    assert_eq!(without.stdout(), toy(&compare).stdout());
    toy(&["meanings", "bank"]).fails("has no dictionary");
}

#[test]
fn files_get_an_answer_for_each_line() {
    let (folder, model) = (with_dictionary(), ["--model", TOY]);
    let pairs =
        "river [[bank]]\twater [[banks]]\nriver [[bank]]\t[[bank]] loan\n[[bank]]\t[[goal]]\n";
    let run = folder.pipe(pairs, &[&["verdict", "-"][..], &model].concat());
    let lines: Vec<_> = run.stdout().lines().map(|it| it.split_once('\t').unwrap()).collect();
    assert_eq!(lines.iter().map(|it| it.0).collect::<Vec<_>>(), ["same", "different", "unsure"]);
    assert!(lines[0].1.parse::<f32>().unwrap() > 0.9 && lines[2].1 == "NA");

    let each = [&["meanings", "--each", "-"][..], &model].concat();
    let run = folder.pipe("river [[bank]]\n\n[[bank]] loan\n", &each);
    let key = |line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["meanings"][0]["keys"][0].take()
    };
    assert_eq!(
        run.stdout().lines().map(key).collect::<Vec<_>>(),
        ["bank%glossary:1", "bank%glossary:2"]
    );
    folder.pipe("[[bank]]\nriver bank\n", &each).fails("line 2: expected one word");
}

#[test]
fn labels_stand_in_for_missing_definitions() {
    let folder = with_dictionary();
    std::fs::remove_file(folder.path("toy.definitions")).unwrap();
    folder.run_toy(&["meanings", "bank"]).prints("bank: ").notes("no definitions");
}

#[test]
fn a_wrong_file_is_named_and_nothing_is_lost() {
    let folder = with_dictionary();
    folder.run(&["meanings", "bank", "--dictionary", "toy.dictionary"]).fails("another model");
    folder
        .run_toy(&["meanings", "bank", "--dictionary", "words.csv"])
        .fails("not a Polyseme dictionary");
    folder.write("bad.csv", "word,definition\nbank,\n");
    let before = folder.bytes("toy.dictionary");
    folder.run_toy(&["train-dictionary", "bad.csv"]).fails("bad.csv, line 2");
    folder.run_toy(&["train-dictionary", "words.csv", "-o", "words.csv"]).fails("words.csv");
    assert_eq!(
        (folder.bytes("toy.dictionary"), folder.text("words.csv")),
        (before, GLOSSARY.into())
    );
}

#[test]
fn the_english_dictionary_is_built_in() {
    let found = english(&["meanings", "The [[crane]] lifted a steel beam", "--json"]).json();
    assert_eq!(found["meanings"][0]["keys"][0], "crane%1:06:00::");
}

#[test]
fn files_left_over_from_an_earlier_training_do_not_block_the_model() {
    let folder = with_dictionary();
    let earlier_definitions = folder.bytes("toy.definitions");
    let mut parts = Engine::toy().parts().clone();
    parts.metadata.name = "Trained again".into();
    folder.write(TOY, parts.to_bytes().unwrap());
    let compare = ["compare", "river [[bank]]", "[[bank]] loan"];
    let run = folder.run_toy(&compare);
    assert_eq!(run.notes("toy.dictionary is not used").stdout(), toy(&compare).stdout());

    folder.run_toy(&["train-dictionary", "words.csv"]).stdout();
    folder.write("toy.definitions", earlier_definitions);
    folder.run_toy(&compare).prints("different meanings").notes("toy.definitions is not used");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_the_definitions_leaves_the_old_dictionary() {
    let folder = with_dictionary();
    let before = folder.bytes("toy.dictionary");
    folder.write("words.csv", GLOSSARY.replace("loan fund", "loan money"));
    std::fs::remove_file(folder.path("toy.definitions")).unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path("toy.definitions")).unwrap();
    folder.run_toy(&["train-dictionary", "words.csv"]).fails("cannot write toy.definitions");
    assert_eq!(folder.bytes("toy.dictionary"), before);
}

#[test]
fn a_kill_on_either_side_of_the_dictionarys_rename_leaves_a_whole_pair() {
    let folder = with_dictionary();
    let pair = || ["toy.dictionary", "toy.definitions"].map(|name| folder.bytes(name));
    let [old, old_definitions] = pair();
    folder.write("words.csv", GLOSSARY.replace("loan fund", "loan money"));
    folder.run_toy(&["train-dictionary", "words.csv"]).stdout();
    let [new, new_definitions] = pair();
    assert!(!new_definitions.ends_with(&old_definitions));

    folder.write("toy.definitions", [new_definitions, old_definitions].concat());
    for (dictionary, definition) in [(old, "loan fund"), (new, "loan money")] {
        folder.write("toy.dictionary", dictionary);
        folder.run_toy(&["meanings", "[[bank]] loan"]).prints(definition);
    }
}

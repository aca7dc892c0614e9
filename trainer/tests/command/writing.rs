//! What every command that writes may replace.

use crate::{Folder, TOY};

const RATINGS: &str = "river\tbank\t3\nloan\tbank\t2\nriver\tloan\t1\n";

/// Each command up to its output's name, and one of its inputs.
fn commands() -> Vec<(Vec<&'static str>, &'static str)> {
    let commands = [
        ("train text.txt --epochs 1 --sweeps 2 --stop-words stop.txt -o", "text.txt"),
        ("quantise -m toy.polyseme -o", TOY),
        ("export -m toy.polyseme -o", TOY),
        ("export -m toy.polyseme --format binary -o", TOY),
        ("site -m toy.polyseme --single-file -o", TOY),
        ("eval ratings.tsv -m toy.polyseme --record-floors", "ratings.tsv"),
        #[cfg(feature = "composers")]
        ("train-composer text.txt -m toy.polyseme --units 4 --epochs 1 -o", "text.txt"),
    ];
    commands.into_iter().map(|(command, input)| (command.split(' ').collect(), input)).collect()
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("text.txt", "The river bank had water. The bank loan was money.\n".repeat(120));
    folder.write("stop.txt", "the");
    folder.write("ratings.tsv", RATINGS);
    folder
}

#[test]
fn a_command_replaces_an_empty_file_or_its_own_kind_and_anything_else_only_by_force() {
    for (command, _) in commands() {
        let folder = folder();
        let run = |more: &[&str]| folder.run(&[&command, more].concat());
        for precious in ["My only copy", "<!doctype html><p>My blog", "1 2\n3 4\n", RATINGS] {
            folder.write("out", precious);
            run(&["out"]).fails("cannot write out").fails("--force");
            assert_eq!(folder.text("out"), precious);
        }
        run(&["out", "--force"]).stdout();
        assert_ne!(folder.bytes("out"), RATINGS.as_bytes());
        run(&["out"]).stdout();
        folder.write("out", "");
        run(&["out"]).stdout();
        assert!(!folder.bytes("out").is_empty());
    }
}

#[test]
fn not_even_force_replaces_an_input() {
    let folder = folder();
    for (command, input) in commands() {
        let (before, name) = (folder.bytes(input), format!("./{input}"));
        folder.run(&[&command[..], &[&name, "--force"]].concat()).fails("uses that file");
        assert!(folder.bytes(input) == before, "{command:?}");
    }
}

#[test]
fn a_model_and_a_composer_are_not_taken_for_each_other() {
    let folder = folder();
    folder.write("lstm", polyseme_english::composer("lstm").unwrap());
    folder.run_toy(&["quantise", "-o", "lstm"]).fails("is not a model");
    #[cfg(feature = "composers")]
    folder.run(&["train-composer", "text.txt", "-o", TOY]).fails("is not a composer");
}

#[test]
fn a_dash_never_becomes_a_file() {
    let folder = folder();
    for (command, _) in commands().into_iter().filter(|(command, _)| command[0] != "export") {
        folder.run(&[&command[..], &["-"]].concat()).fails("standard output");
    }
    folder.run_toy(&["site", "-o", "-"]).fails("standard output");
    assert!(!folder.path("-").exists());
}

#[test]
fn the_projectors_two_files_are_written_together_or_not_at_all() {
    let folder = folder();
    let export = || folder.run_toy(&["export", "--format", "projector", "-o", "out"]);
    folder.write("out/metadata.tsv", "id\tauthor\n");
    export().fails("metadata.tsv");
    assert!(!folder.path("out/vectors.tsv").exists());
    folder.write("out/metadata.tsv", "");
    export().stdout();
    export().stdout();
}

#[test]
fn a_site_can_be_renewed_from_its_own_model_but_not_over_a_page_put_there_since() {
    let folder = folder();
    folder.run_toy(&["site", "-o", "public"]).stdout();
    let renew = || folder.run(&["site", "-m", "public/models/default.polyseme", "-o", "public"]);
    renew().stdout();
    folder.write("public/index.html", "My home page");
    renew().fails("--force");
}

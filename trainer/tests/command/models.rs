//! Choosing a model, what is said of a bad one, and `quantise`.

use ndarray::Array2;
use polyseme_core::Model;
use polyseme_core::parts::{Matrix, Parts};

use crate::{Folder, TOY, english};

#[test]
fn the_english_models_are_built_in() {
    let bytes = |args| english(args).json()["bytes"].as_u64().unwrap() as usize;
    assert_eq!(bytes(&["info", "--json"]), polyseme_english::MODEL.len());
    assert_eq!(bytes(&["info", "--json", "--model", "lite"]), polyseme_english::LITE.len());
}

#[test]
fn a_missing_model_is_named() {
    english(&["info", "--model", "gone.polyseme"]).fails("cannot load gone.polyseme: ");
}

#[test]
fn each_kind_of_bad_model_gets_its_own_message() {
    let folder = Folder::new();
    let sound = folder.bytes(TOY);
    let changed = |at: usize, byte: u8| [&sound[..at], &[byte], &sound[at + 1..]].concat();
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (b"<!doctype html>".into(), "web page"),
        (b"Once upon a time".into(), "not a Polyseme model"),
        (sound[..20].into(), "cut short"),
        (sound[..sound.len() - 1].into(), "cut short"),
        (changed(1000, !sound[1000]), "damaged"),
        ([&sound[..], b"\n"].concat(), "damaged"),
        (changed(8, Parts::FORMAT.version as u8 + 1), "upgrade"),
        (changed(23, 1), "over the limit"),
    ] {
        folder.write("bad.polyseme", bytes);
        let run = folder.run(&["compare", "a", "b", "--model", "bad.polyseme"]);
        assert_eq!(run.fails("bad.polyseme").fails(cause).stdout, "");
    }
}

#[test]
fn wrong_usage_exits_with_two_and_lists_the_choices() {
    let run = english(&["compare", "a", "b", "--method", "magic"]);
    assert!(run.code == Some(2) && run.stderr.contains("contextual"), "{run:?}");
    assert_eq!(english(&["compare", "a"]).code, Some(2));
}

/// The toy model with long vectors, so that there is something to save.
fn wide_model() -> Vec<u8> {
    const DIM: usize = 512;
    let wave = |rows| Array2::from_shape_fn((rows, DIM), |(row, at)| ((row * 7 + at) as f32).sin());
    let toy = Model::toy().parts().clone();
    let (words, offsets) = (wave(toy.words.rows()), wave(toy.offsets.rows()));
    let (words, offsets) = (Matrix::Full(words), Matrix::Full(offsets));
    let parts = Parts { words, offsets, ..toy };
    parts.to_bytes().unwrap()
}

#[test]
fn quantise_makes_a_smaller_model_from_a_work_folder_or_a_model() {
    let folder = Folder::new();
    folder.write("work/full.polyseme", wide_model());
    assert!(folder.bytes("work/full.polyseme").len() > 25_000);
    let quantise = |source: [&str; 2], name| {
        folder.run(&["quantise", source[0], source[1], "--size", "20kB", "-o", name]).notes(name);
        folder.bytes(name)
    };
    let small = quantise(["--work-dir", "work"], "a.polyseme");
    assert!(small.len() <= 20_000);
    assert_eq!(small, quantise(["--model", "work/full.polyseme"], "b.polyseme"));
    folder.run(&["compare", "bank", "bank", "--model", "a.polyseme"]).prints("1.000");
}

#[test]
fn quantise_loses_nothing_when_it_cannot_work() {
    let folder = Folder::new();
    let model = folder.bytes(TOY);
    folder.write("old.polyseme", &model);
    folder.run_toy(&["quantise", "--size", "10", "-o", "old.polyseme"]).fails("larger size");
    folder.run_toy(&["quantise", "-o", "./toy.polyseme"]).fails("uses that file");
    folder.run_toy(&["quantise", "-o", "no/such.polyseme"]).fails("the folder no does not exist");
    folder.run(&["quantise", "--work-dir", ".", "-o", "x"]).fails("no training has finished");
    assert_eq!([folder.bytes(TOY), folder.bytes("old.polyseme")], [&model[..]; 2]);
}

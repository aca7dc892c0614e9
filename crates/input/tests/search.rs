//! The parallel search, beside the plain one.

use std::iter;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

use polyseme_core::Options;
use polyseme_input::{Pending, Problem};
use polyseme_meanings::Engine;
use polyseme_uses::parallel::{Activity, Error, Text, ambiguous, search};
use polyseme_uses::{Document, Search};

fn bank(model: &Engine) -> Search {
    Search::new(model, "bank", false, &Options::default()).unwrap()
}

fn endless(text: String) -> impl Iterator<Item = Text<Pending>> + Send {
    iter::repeat_with(move || Ok(Document::new("again.txt", &text).into()))
}

#[test]
fn many_batches_give_what_one_thread_does() {
    let model = Engine::toy();
    // Of unequal lengths, so that later batches finish first.
    let text = |at: usize| "river water ".repeat(at % 5 * 20_000) + "bank\nA loan from the bank";
    let documents: Vec<_> = (0..16).map(|at| Document::new(format!("{at}"), text(at))).collect();
    let texts = documents.iter().map(|document| Ok(Pending::from(document.clone())));
    let (concordance, outcome) = search(&model, bank(&model), texts, |_| Continue(())).unwrap();
    let expected =
        polyseme_uses::uses(&model, "bank", &documents, false, &Options::default()).unwrap();
    assert_eq!(concordance.sort(&model, &[]).unwrap(), expected);
    assert_eq!(outcome.texts, 16);
}

#[test]
fn a_search_is_cancelled_without_reading_on() {
    let (model, mut calls) = (Engine::toy(), 0);
    let watch = |_| {
        calls += 1;
        if calls < 3 { Continue(()) } else { Break(()) }
    };
    let result = search(&model, bank(&model), endless("river ".repeat(1000)), watch);
    assert!(matches!(result, Err(Error::Cancelled)));
}

#[test]
fn too_many_uses_end_the_search() {
    let model = Engine::toy();
    let texts = endless("bank ".repeat(polyseme_uses::limits::USES + 1));
    let error = search(&model, bank(&model), texts, |_| Continue(())).unwrap_err();
    assert!(error.to_string().contains("limit"), "{error}");
}

#[test]
fn the_reading_of_the_lines_is_cancelled_too() {
    let model = Engine::toy();
    let watch = |activity| if activity == Activity::Finding { Continue(()) } else { Break(()) };
    let result = search(&model, bank(&model), endless("bank".into()).take(3), watch);
    assert!(matches!(result, Err(Error::Cancelled)));
}

/// Between two good files, one of so many rows that ends in a fault.
fn with_faulty_file(rows: usize) -> impl Iterator<Item = Text<Pending>> + Send {
    let text = |name: &str, text: &str| Ok(Document::new(name, text).into());
    let row = move |_| text("faulty", &"The river bank had a loan. ".repeat(100));
    let fault = Problem::NotUtf8.at(Path::new("faulty"), 9);
    let before = iter::once(text("first", "A bank")).chain((0..rows).map(row));
    before.chain([Err(fault), text("last", "The river bank")])
}

#[test]
fn a_file_counts_whole_or_not_at_all_however_many_batches_it_fills() {
    let model = Engine::toy();
    let found = |rows| {
        let texts = || with_faulty_file(rows);
        let (concordance, outcome) =
            search(&model, bank(&model), texts(), |_| Continue(())).unwrap();
        let uses = concordance.sort(&model, &[]).unwrap();
        let (words, _) = ambiguous(&model, texts(), |_| Continue(())).unwrap();
        (concordance.tally(&uses, None).unwrap(), outcome.texts, uses, words)
    };
    let (tally, texts, uses, _) = found(0);
    assert_eq!((tally.len(), texts, uses.words), (2, 2, 5));
    assert_eq!(uses.unread[0].file, "faulty");
    assert!(uses.unread[0].cause.starts_with("line 9: this is not UTF-8"));
    for rows in [1, 400] {
        assert_eq!(found(rows), found(0));
    }
}

//! The parallel search, beside the plain one.

use std::iter;
use std::ops::ControlFlow::{Break, Continue};

use polyseme_concordance::{Error, Text, search};
use polyseme_core::uses::{Document, Search};
use polyseme_core::{Model, Options};

fn bank(model: &Model) -> Search {
    Search::new(model, "bank", false, &Options::default()).unwrap()
}

fn endless(text: String) -> impl Iterator<Item = Text> + Send {
    iter::repeat_with(move || Ok(Document::new("again.txt", &text).into()))
}

#[test]
fn many_batches_give_what_one_thread_does() {
    let model = Model::toy();
    // Of unequal lengths, so that later batches finish first.
    let text = |at: usize| "river water ".repeat(at % 5 * 20_000) + "bank\nA loan from the bank";
    let documents: Vec<_> = (0..16).map(|at| Document::new(format!("{at}"), text(at))).collect();
    let texts = documents.iter().map(|document| Ok(document.clone().into()));
    let (concordance, outcome) = search(&model, bank(&model), texts, || Continue(())).unwrap();
    let expected = model.uses("bank", &documents, false, &Options::default()).unwrap();
    assert_eq!(concordance.sort(&model, &[]).unwrap(), expected);
    assert_eq!(outcome.texts, 16);
}

#[test]
fn a_search_is_cancelled_without_reading_on() {
    let (model, mut calls) = (Model::toy(), 0);
    let watch = || {
        calls += 1;
        if calls < 3 { Continue(()) } else { Break(()) }
    };
    let result = search(&model, bank(&model), endless("river ".repeat(1000)), watch);
    assert!(matches!(result, Err(Error::Cancelled)));
}

#[test]
fn too_many_uses_end_the_search() {
    let model = Model::toy();
    let texts = endless("bank ".repeat(polyseme_core::limits::USES + 1));
    let error = search(&model, bank(&model), texts, || Continue(())).unwrap_err();
    assert!(error.to_string().contains("limit"), "{error}");
}

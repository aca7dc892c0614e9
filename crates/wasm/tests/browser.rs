//! The bindings in a real browser: `wasm-pack test --headless`.

#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, Reflect};
use polyseme_wasm::{Download, Failure, Model, fresh_seed};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NONE: JsValue = JsValue::UNDEFINED;

fn field(object: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(object.clone(), |value, key| Reflect::get(&value, &key.into()).unwrap())
}

fn thrown<T>(result: Result<T, Failure>, key: &str) -> String {
    field(&result.err().unwrap().into(), key).as_string().unwrap()
}

fn toy_file() -> Vec<u8> {
    polyseme_core::Model::toy().parts().to_bytes().unwrap()
}

#[wasm_bindgen_test]
fn pinned_topics_give_the_vectors_worked_by_hand() {
    let options = JSON::parse(r#"{"method": "paper", "topic": 1}"#).unwrap();
    let vector = Model::toy().embed(&"bank loan".into(), options).unwrap();
    assert_eq!(vector.dyn_into::<js_sys::Float32Array>().unwrap().to_vec(), [0.0, 7.0]);
}

#[wasm_bindgen_test]
fn a_text_without_words_gives_null() {
    let model = Model::toy();
    assert!(model.similarity(&"?!".into(), &"bank".into(), NONE).unwrap().is_null());
    assert!(model.embed(&"😀".into(), NONE).unwrap().is_null());
}

#[wasm_bindgen_test]
fn spans_count_utf16_units() {
    let analysis = Model::toy().analyse(&"😀 “bank”".into(), NONE).unwrap();
    assert_eq!(field(&analysis, "tokens.0.start"), 4);
    assert_eq!(field(&analysis, "tokens.0.end"), 8);
}

#[wasm_bindgen_test]
fn a_bad_argument_is_named() {
    let model = Model::toy();
    let options = JSON::parse(r#"{"seed": -1}"#).unwrap();
    assert!(thrown(model.embed(&"bank".into(), options), "message").starts_with("seed: "));
    assert_eq!(thrown(model.embed(&7.into(), NONE), "message"), "a text must be a string");
}

#[wasm_bindgen_test]
fn a_download_knows_its_length_once_the_header_is_in() {
    let (file, mut download) = (toy_file(), Download::new());
    assert_eq!(download.push(&file[..5].into()).unwrap(), None);
    assert_eq!(download.push(&file[5..].into()).unwrap(), Some(file.len()));
    assert_eq!(field(&download.finish().unwrap().info().unwrap(), "topics"), 3);
}

#[wasm_bindgen_test]
fn a_wrong_download_says_what_it_is() {
    let page = b"<!doctype html><title>There is no such file</title>";
    assert_eq!(thrown(Download::new().push(&page[..].into()), "code"), "not-a-model");
    let mut download = Download::new();
    download.push(&toy_file()[..100].into()).unwrap();
    assert_eq!(thrown(download.finish(), "code"), "model-truncated");
}

#[wasm_bindgen_test]
fn fresh_seeds_differ() {
    let seeds = [(); 3].map(|()| fresh_seed().unwrap());
    assert_ne!(seeds, [seeds[0]; 3]);
}

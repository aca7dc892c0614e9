//! The bindings in a real browser: `wasm-pack test --headless`.

#![cfg(target_arch = "wasm32")]

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Function, JSON, Reflect};
use polyseme_wasm::{Model, fresh_seed};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::Response;

wasm_bindgen_test_configure!(run_in_browser);

const NONE: JsValue = JsValue::UNDEFINED;

fn field(object: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(object.clone(), |value, key| Reflect::get(&value, &key.into()).unwrap())
}

fn thrown<T>(result: Result<T, impl Into<JsValue>>, key: &str) -> String {
    field(&result.err().unwrap().into(), key).as_string().unwrap()
}

fn toy_file() -> Vec<u8> {
    polyseme_core::Model::toy().parts().to_bytes().unwrap()
}

fn response(mut body: Vec<u8>) -> Response {
    Response::new_with_opt_u8_array(Some(&mut body)).unwrap()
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
    let message = |result| thrown(result, "message");
    assert!(message(model.embed(&"bank".into(), options)).starts_with("seed must be "));
    assert_eq!(message(model.embed(&7.into(), NONE)), "a text must be a string, not 7");
}

#[wasm_bindgen_test]
async fn a_download_reports_its_progress() {
    let file = toy_file();
    let seen = Rc::new(Cell::new((0, 0)));
    let record = Rc::clone(&seen);
    let on_progress =
        Closure::<dyn Fn(usize, usize)>::new(move |loaded, total| record.set((loaded, total)));
    let on_progress: Function = on_progress.into_js_value().unchecked_into();
    let model = Model::from_response(response(file.clone()), Some(on_progress)).await.unwrap();
    assert_eq!(seen.get(), (file.len(), file.len()));
    assert_eq!(field(&model.info().unwrap(), "topics"), 3);
}

#[wasm_bindgen_test]
async fn a_wrong_download_says_what_it_is() {
    let page = b"<!doctype html><title>There is no such file</title>".to_vec();
    assert_eq!(thrown(Model::from_response(response(page), None).await, "code"), "not-a-model");
    let cut = toy_file()[..100].to_vec();
    assert_eq!(thrown(Model::from_response(response(cut), None).await, "code"), "model-truncated");
}

#[wasm_bindgen_test]
fn fresh_seeds_differ() {
    let seeds = [(); 3].map(|()| fresh_seed().unwrap());
    assert_ne!(seeds, [seeds[0]; 3]);
}

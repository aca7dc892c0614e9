//! The toy model, and the comparison of its vectors with those worked by hand.

use polyseme_core::parts::Inference;
use polyseme_core::{Composer, Method, Model, Options};

pub fn toy_with(change: impl FnOnce(&mut Inference)) -> Model {
    let mut model = Model::toy();
    let mut inference = model.parts().metadata.inference;
    change(&mut inference);
    model.set_inference(inference).unwrap();
    model
}

pub fn options(method: Method, compose: Composer) -> Options {
    Options { compose: Some(compose), ..method.into() }
}

#[track_caller]
pub fn assert_close(found: &[f32], expected: &[f64], tolerance: f64) {
    let close = found.iter().zip(expected).all(|(&a, b)| (f64::from(a) - b).abs() < tolerance);
    assert!(close && found.len() == expected.len(), "{found:?} is not {expected:?}");
}

pub fn embed(model: &Model, text: &str, options: &Options) -> Vec<f32> {
    model.embed(text, options).unwrap().unwrap()
}

//! Each of Polyseme's additions to the paper, worked by hand so that none can go unnoticed.

mod support;

use polyseme_core::infer::Reading;
use polyseme_core::{Composer, Method, Model, Options};
use support::{assert_close, embed, options, toy_with};

#[test]
fn nearby_words_refine_the_gibbs_weights() {
    // With a huge α the other word cannot sway the sampler: 1/3 nature, 2/3 money. The nearby
    // direction is that of (4, 0), so the fits are 1 and 0, and the weights as e/3 to 2/3.
    let model = toy_with(|it| (it.sharpness, it.smoothing) = (1.0, 1e3));
    let options = Options { alpha: Some(100.0), ..Options::default() };
    let nature = 1f64.exp() / (1f64.exp() + 2.0);
    let expected = [3.0 * nature, 3.0 * (1.0 - nature)];
    assert_close(&embed(&model, "river [[bank]]", &options), &expected, 0.01);
}

#[test]
fn a_marked_word_leans_toward_its_neighbours_and_less_in_a_long_text() {
    // `loan` is (0, 4) and `river` points along (1, 0), so the fit is 0 and the whole share counts.
    let model = toy_with(|it| (it.nearby_share, it.short_text, it.smoothing) = (0.5, 2, 1e3));
    assert_close(&embed(&model, "river [[loan]]", &Options::default()), &[2.0, 4.0], 1e-4);
    let long = "river river [[loan]] river river";
    assert_close(&embed(&model, long, &Options::default()), &[1.0, 4.0], 1e-4);
}

/// What `loan`, (0, 4), takes on in `text` at a share of 1 and no decay: the nearby direction.
fn nearby(text: &str, attention: f32, window: usize) -> [f32; 2] {
    let model = toy_with(|it| {
        (it.nearby_share, it.nearby_decay, it.smoothing) = (1.0, 0.0, 1e3);
        (it.attention, it.window) = (attention, window);
    });
    let leant = embed(&model, text, &Options::default());
    [leant[0] / 4.0, leant[1] / 4.0 - 1.0]
}

/// The taper halves the second of two components: 1 / √(1 + 6 · 1/2).
fn tapered([x, y]: [f64; 2]) -> [f64; 2] {
    [x, y / 2.0].map(|component| component / x.hypot(y / 2.0))
}

#[test]
fn the_nearby_direction_favours_strong_components() {
    assert_close(&nearby("fund [[loan]]", 0.0, 30), &tapered([1.0, 3.0]), 1e-3);
}

#[test]
fn the_nearby_direction_favours_close_and_related_words_within_a_window() {
    // `river` points along (1, 0), and the other `loan` along (0, 1), at a cosine of 1.
    let text = "river loan [[loan]]";
    assert_close(&nearby(text, 0.0, 30), &tapered([0.5f64.sqrt(), 1.0]), 1e-3);
    assert_close(&nearby(text, 1.0, 30), &tapered([0.5f64.sqrt(), 1f64.exp()]), 1e-3);
    assert_close(&nearby(text, 0.0, 1), &[0.0, 1.0], 1e-3);
}

#[test]
fn a_stop_word_is_weak_evidence() {
    // It weighs 0.15, where 0.5 makes full evidence.
    assert_close(&nearby("the [[loan]]", 0.0, 30), &tapered([1.0, 1.0]).map(|x| 0.3 * x), 1e-3);
}

#[test]
fn nearby_words_flatten_the_gibbs_weights() {
    // 1/3 and 2/3 become as 1 to √2.
    let model = toy_with(|it| (it.gibbs_power, it.smoothing) = (0.5, 1e3));
    let options = Options { alpha: Some(100.0), ..Options::default() };
    let nature = 1.0 / (1.0 + 2f64.sqrt());
    let expected = [3.0 * nature, 3.0 * (1.0 - nature)];
    assert_close(&embed(&model, "river [[bank]]", &options), &expected, 0.02);
}

#[test]
fn a_word_that_fits_its_neighbours_leans_less() {
    let model = toy_with(|it| (it.nearby_share, it.nearby_decay, it.smoothing) = (1.0, 2.0, 1e3));
    let expected = [0.0, 4.0 + 4.0 * (-2f64).exp()];
    assert_close(&embed(&model, "loan [[loan]]", &Options::default()), &expected, 1e-4);
}

#[test]
fn a_search_restrains_the_lean() {
    // `loan` leans to (40, 4), and is drawn back to (0.55 · 4, 4).
    let model = toy_with(|it| (it.nearby_share, it.smoothing) = (10.0, 1e3));
    let options = Options::default();
    let found = Reading::new(&model, "river [[loan]]", &options).unwrap().neighbours(10).unwrap();
    let river = found.iter().find(|neighbour| neighbour.word == "river").unwrap();
    assert_close(&[river.similarity], &[0.55 / 0.55f64.hypot(1.0)], 1e-4);
}

#[test]
fn a_sum_takes_the_square_root_of_a_words_length() {
    let (model, sif) = (toy_with(|it| it.smoothing = 1e3), options(Method::Static, Composer::Sif));
    assert_close(&embed(&model, "river", &sif), &[2.0, 0.0], 1e-3);
    let reading = Reading::new(&model, "river", &sif).unwrap();
    assert_close(&[reading.composer.factor(&reading.text.words[0])], &[0.5], 1e-3);
}

#[test]
fn a_signature_joins_a_sum_of_several_words_and_counts_extra_for_a_number() {
    let file = include_bytes!("fixtures/version-1.polyseme");
    let [plain, signed] = [0.0, 1.0].map(|spelling_share| {
        let mut model = Model::from_bytes(file).unwrap();
        let mut inference = model.parts().metadata.inference;
        (inference.spelling_share, inference.smoothing) = (spelling_share, 1e3);
        model.set_inference(inference).unwrap();
        model
    });
    let added = |text| {
        let [a, b] = [&plain, &signed].map(|model| embed(model, text, &Method::Static.into()));
        a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
    };
    assert_eq!(added("king"), 0.0);
    // Two words add half a signature each. It has unit length, but for chance collisions.
    assert_close(&[added("king king")], &[1.0], 0.3);
    assert_close(&[added("1990 1990")], &[2.5], 0.75);
}

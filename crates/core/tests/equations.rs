//! The sampler and the paper's equations, against values worked out on the toy model.

mod support;

use polyseme_core::infer::Reading;
use polyseme_core::parts::Inference;
use polyseme_core::{Composer, Error, Method, Model, Options};
use support::{assert_close, embed, options, toy_with};

/// p(word | nature), p(word | money), p(word | sport)
const BANK: [f64; 3] = [0.2, 0.4, 0.0];
const RIVER: [f64; 3] = [0.5, 0.0, 0.1];
const GOAL: [f64; 3] = [0.0, 0.1, 0.5];
const FUND: [f64; 3] = [0.1, 0.1, 0.0];

fn topics(model: &Model, text: &str, options: &Options) -> Vec<f32> {
    Reading::new(model, text, options).unwrap().text_topics().unwrap().to_vec()
}

/// p(topic | text), by summing over every way to give each word a topic.
fn exact_posterior(words: &[[f64; 3]], alpha: f64) -> [f64; 3] {
    let mut sums = [0.0; 3];
    for assignment in 0..3usize.pow(words.len() as u32) {
        let (mut counts, mut probability) = ([0.0; 3], 1.0);
        for (position, word) in words.iter().enumerate() {
            let topic = assignment / 3usize.pow(position as u32) % 3;
            probability *= word[topic] * (counts[topic] + alpha);
            counts[topic] += 1.0;
        }
        sums = [0, 1, 2].map(|topic| sums[topic] + probability * (counts[topic] + alpha));
    }
    sums.map(|sum| sum / sums.iter().sum::<f64>())
}

#[test]
fn inference_matches_the_enumerated_posterior() {
    let model = toy_with(|it| (it.chains, it.sweeps, it.burn_in) = (64, 256, 32));
    for alpha in [0.05, 0.5, 5.0] {
        let options = Options { alpha: Some(alpha), ..Options::default() };
        let found = topics(&model, "the bank river goal fund bank", &options);
        assert_close(&found, &exact_posterior(&[BANK, RIVER, GOAL, FUND, BANK], alpha), 0.015);
    }
}

#[test]
fn equation_1_composes_the_vectors_of_one_topic() {
    let under = |topic, compose| {
        let options = Options { topic: Some(topic), ..options(Method::Paper, compose) };
        embed(&Model::toy(), "bank fund", &options)
    };
    assert_eq!(under(0, Composer::Add), [3.0 + 1.0, 0.0 + 3.0]);
    assert_eq!(under(1, Composer::Add), [0.0 + 1.0, 3.0 + 3.0]);
    // `bank` has no offset for sport, so (1, 2) ∘ (1, 3), at unit length.
    assert_close(&under(2, Composer::Multiply), &[1.0, 6.0].map(|x| x / 37f64.sqrt()), 1e-6);
}

#[test]
fn equation_2_averages_after_composing() {
    // `bank` alone is 1/3 nature and 2/3 money; with α = 1 the text is (4/3, 5/3, 1) / 4.
    let options = Options { alpha: Some(1.0), ..options(Method::Paper, Composer::Multiply) };
    let weights = [1.0 / 3.0, 5.0 / 12.0, 1.0 / 4.0];
    assert_close(&topics(&Model::toy(), "the bank", &options), &weights, 1e-4);
    // The unit products are (1, 0), (0, 1) and (1, 2) / √5.
    let sport = weights[2] / 5f64.sqrt();
    let expected = [weights[0] + sport, weights[1] + 2.0 * sport];
    assert_close(&embed(&Model::toy(), "the bank", &options), &expected, 1e-4);
}

#[test]
fn equation_3_mixes_a_word_by_the_topics_of_its_text() {
    // 1/3 · (3, 0) + 5/12 · (0, 3) + 1/4 · (1, 2)
    let options = Options { alpha: Some(1.0), ..Method::Paper.into() };
    assert_close(&embed(&Model::toy(), "the [[bank]]", &options), &[1.25, 1.75], 1e-4);
}

#[test]
fn sif_weighs_words_by_rarity() {
    // a = 0.1; p(river) = 0.15 and p(loan) = 0.1; both vectors have length 4, which becomes 2.
    let found = embed(&Model::toy(), "river loan", &options(Method::Static, Composer::Sif));
    assert_close(&found, &[2.0 * 0.1 / 0.25, 2.0 * 0.1 / 0.2], 1e-6);
}

#[test]
fn avg_sim_is_the_mean_cosine_of_all_pairs_of_senses() {
    let found = Model::toy().similarity("bank", "bank", &Method::AvgSim.into()).unwrap();
    assert_eq!(found, Some((1.0 + 0.0 + 0.0 + 1.0) / 4.0));
    let refusal = Model::toy().similarity("river bank", "bank", &Method::AvgSim.into());
    assert_eq!(refusal, Err(Error::WordsOnly(Method::AvgSim)));
}

#[test]
fn a_context_steers_the_topics_and_is_not_composed() {
    let within = |context: &str| {
        let options = Options {
            context: Some(context.into()),
            compose: Some(Composer::Add),
            ..Options::default()
        };
        embed(&Model::toy(), "bank", &options)
    };
    assert_close(&within(&"river water ".repeat(20)), &[3.0, 0.0], 0.05);
    assert_close(&within(&"loan ".repeat(40)), &[0.0, 3.0], 0.05);
}

#[test]
fn a_trace_ends_at_the_estimate_that_inference_uses() {
    let (model, options) = (Model::toy(), Options::default());
    let settings = model.settings(&options).unwrap();
    let total = model.trace("river bank goal", settings, "", 0, 0).unwrap().total;
    let draws = model.trace("river bank goal", settings, "", total - 1, 5).unwrap().draws;
    assert_eq!(draws.len(), 1);
    let inferred = topics(&model, "river bank goal", &options).into_iter().map(f64::from);
    assert_close(&draws[0].estimate, &inferred.collect::<Vec<_>>(), 1e-5);
    assert_eq!(draws[0].counts.iter().sum::<f32>(), 2.0);
}

#[test]
fn neighbours_follow_the_sense() {
    let (model, options) = (Model::toy(), Options::default());
    let nearest =
        |text| Reading::new(&model, text, &options).unwrap().neighbours(1).unwrap().remove(0).word;
    assert_eq!(nearest("river water river [[bank]]"), "river");
    assert_eq!(nearest("loan loan [[bank]]"), "loan");
    let groups = Model::toy().senses("bank", 1).unwrap().groups;
    let groups: Vec<_> = groups.iter().map(|it| (it.topics[0], &*it.neighbours[0].word)).collect();
    assert_eq!(groups, [(1, "loan"), (0, "river")]);
}

#[test]
fn a_pinned_word_lies_on_its_sense_in_the_map() {
    let model = Model::toy();
    let map = model.map("bank").unwrap();
    let sense = map.points.iter().find(|point| point.word == "bank" && point.topic == Some(0));
    let pinned = Options { topic: Some(0), ..Options::default() };
    let found =
        map.locate(&Reading::new(&model, "[[bank]] loan", &pinned).unwrap()).unwrap().unwrap();
    let expected = sense.unwrap().position;
    assert_close(&[found.x, found.y], &[expected.x.into(), expected.y.into()], 1e-6);
}

#[test]
fn a_trained_composer_runs_on_the_leading_topics_with_their_weights_made_whole() {
    let (text, paper) = ("bank goal fund", Method::Paper.into());
    let all = topics(&Model::toy(), text, &paper);
    let weights = |change: fn(&mut Inference)| {
        let inputs = toy_with(change).composer_inputs(text, &paper).unwrap();
        // Money leads, and `bank` is (0, 3) there.
        assert_eq!(inputs[0].vectors.row(0).to_vec(), [0.0, 3.0]);
        inputs.iter().map(|input| input.weight).collect::<Vec<_>>()
    };
    let [nature, money, sport] = [0, 1, 2].map(|topic| f64::from(all[topic]));
    assert_close(&weights(|it| it.topic_mass = 1.0), &[money, sport, nature], 1e-6);
    let two = [money, sport].map(|weight| weight / (money + sport));
    assert_close(&weights(|it| it.most_topics = 2), &two, 1e-6);
    assert_close(&weights(|it| it.topic_mass = 0.4), &[1.0], 1e-6);
}

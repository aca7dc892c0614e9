//! What training learns.

use polyseme_core::{Model, Options};
use polyseme_training::{Embedding, FULL_PRECISION, Pairs, Scores, Senses, shrink};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::*;

fn trained(documents: usize, change: impl FnOnce(&mut Training)) -> Trained {
    let work = tempfile::tempdir().unwrap();
    let mut training = quick(work.path());
    change(&mut training);
    train(&training, &planted(documents), &()).unwrap()
}

fn similarity(model: &Model, a: &str, b: &str) -> f64 {
    model.similarity(a, b, &Options::default()).unwrap().unwrap()
}

fn assert_themes_are_apart(model: &Model) {
    let (within, across) = (similarity(model, "song", "drum"), similarity(model, "song", "flour"));
    assert!(within > across + 0.3, "{within} within a theme, {across} across");
}

#[test]
fn the_sampler_recovers_planted_topics_on_one_thread_or_several() {
    for (threads, documents) in [(1, 200), (3, 7_000)] {
        let Trained { model, summary, .. } = trained(documents, |training| {
            (training.settings.threads, training.settings.epochs) = (Some(threads), Some(1));
        });
        let topics = model.topics(1.0, 8).unwrap();
        let found: BTreeSet<BTreeSet<&str>> =
            topics.iter().map(|topic| topic.words.iter().map(|it| &*it.word).collect()).collect();
        assert_eq!(found, THEMES.map(BTreeSet::from).into());
        assert!(topics.is_sorted_by(|a, b| a.share >= b.share));
        assert!(summary.coherence > Some(0.8));
    }
}

#[test]
fn every_token_but_a_stop_word_is_counted_under_one_topic() {
    let work = tempfile::tempdir().unwrap();
    let mut training = quick(work.path());
    (training.settings.threads, training.settings.topics) = (Some(2), Some(11));
    (training.settings.sweeps, training.settings.epochs) = (Some(5), Some(1));
    let documents = planted(5_000);
    let Trained { model, summary, .. } = train(&training, &documents, &()).unwrap();

    let (parts, text) = (model.parts(), documents.concat().to_lowercase());
    for (id, (word, count)) in parts.vocabulary.iter().enumerate() {
        assert_eq!(count as usize, text.split([' ', '.']).filter(|it| *it == word).count());
        let cells = parts.topics.as_ref().unwrap().counts().row(id);
        let with_topics: u64 = cells.map(|cell| cell.count).sum();
        assert_eq!(with_topics, if STOP_WORDS.contains(&word) { 0 } else { count }, "{word}");
    }
    assert_eq!((model.parts().metadata.corpus_words, summary.coverage), (300_000, 1.0));
}

#[test]
fn each_kind_of_training_tells_a_homonyms_senses_apart() {
    for embedding in [Embedding::Skipgram, Embedding::Cbow, Embedding::Glove, Embedding::Huang] {
        for pairs in [Pairs::Shared, Pairs::Independent] {
            let Trained { model, summary, .. } = trained(400, |training| {
                (training.settings.embedding, training.settings.pairs) = (embedding, pairs);
                if embedding == Embedding::Glove {
                    // So few words make only a few hundred counts.
                    training.settings.epochs = Some(40);
                }
            });
            assert_themes_are_apart(&model);
            let same = similarity(&model, "river [[bank]] mud", "fish [[bank]] boat");
            let other = similarity(&model, "river [[bank]] mud", "loan [[bank]] cash");
            assert!(same > other + 0.3, "{embedding:?}, {pairs:?}: {same} and {other}");
            assert_eq!(summary.polysemes[0].word, "bank");
        }
    }
}

#[test]
fn each_of_huangs_networks_learns_by_itself_and_without_stop_words() {
    for (scores, skip) in [(Scores::Local, false), (Scores::Global, false), (Scores::Both, true)] {
        let Trained { model, .. } = trained(200, |training| {
            let settings = &mut training.settings;
            (settings.embedding, settings.senses) = (Embedding::Huang, Senses::None);
            (settings.scores, settings.skip_stop_words) = (Some(scores), skip);
        });
        assert_themes_are_apart(&model);
    }
}

#[test]
fn only_huangs_local_network_learns_from_word_order() {
    // Every document has every word, so only its neighbours make `red` like `blue`.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let slots = [["a", "my"], ["red", "blue"], ["cat", "dog"], ["ran", "sat"], ["far", "here"]];
    let mut document = || {
        let words = slots.iter().cycle().take(100).map(|it| *it.choose(&mut random).unwrap());
        words.collect::<Vec<_>>().join(" ")
    };
    let documents: Vec<String> = (0..100).map(|_| document()).collect();
    let [local, global] = [Scores::Local, Scores::Global].map(|scores| {
        let work = tempfile::tempdir().unwrap();
        let mut training = quick(work.path());
        let settings = &mut training.settings;
        (settings.embedding, settings.scores) = (Embedding::Huang, Some(scores));
        (settings.senses, settings.epochs) = (Senses::None, Some(30));
        let Trained { model, .. } = train(&training, &documents, &()).unwrap();
        slots.iter().map(|[a, b]| similarity(&model, a, b)).sum::<f64>() / slots.len() as f64
    });
    assert!(local > global + 0.3, "{local} by the window, {global} by the passage");
}

#[test]
fn a_bold_learning_rate_with_a_wide_window_stays_stable() {
    let Trained { model, .. } = trained(400, |training| {
        let settings = &mut training.settings;
        (settings.learning_rate, settings.window, settings.negatives) =
            (Some(0.1), Some(20), Some(25));
    });
    assert_themes_are_apart(&model);
}

#[test]
fn without_senses_a_word_has_one_vector() {
    let Trained { model, .. } = trained(400, |training| training.settings.senses = Senses::None);
    assert_eq!((model.parts().topics.is_none(), model.parts().senses.cells()), (true, 0));
    assert_themes_are_apart(&model);
}

#[test]
fn any_dimension_works() {
    for embedding in [Embedding::Skipgram, Embedding::Glove, Embedding::Huang] {
        for dim in [1, 7, 8, 33] {
            let Trained { model, .. } = trained(40, |training| {
                (training.settings.embedding, training.settings.dim) = (embedding, Some(dim));
            });
            assert_eq!(model.parts().words.dim(), dim);
        }
    }
}

#[test]
fn a_model_quotes_nothing_unasked() {
    let Trained { model, .. } = trained(400, |_| {});
    assert_eq!(model.parts().metadata.examples, []);
}

#[test]
fn a_model_carries_scales_and_if_asked_examples_from_its_corpus() {
    let Trained { model, .. } = trained(400, |training| training.quote = true);
    assert!(polyseme_training::may_quote(&model));
    let metadata = &model.parts().metadata;
    let scales = metadata.scales.as_ref().unwrap();
    for quantiles in [&scales.words, &scales.texts] {
        assert_eq!(quantiles.len(), 21);
        assert!(quantiles[2] + 0.3 < quantiles[18], "{quantiles:?}");
    }

    let (example, corpus) = (&metadata.examples[0], planted(400).concat());
    for text in [&example.a, &example.b] {
        assert_eq!(model.marked_word(text).unwrap().unwrap(), "bank");
        assert!(corpus.contains(&text.replace(['[', ']'], "")));
    }
    assert!(similarity(&model, &example.a, &example.b) < 0.5);
}

#[test]
fn a_smaller_file_gets_scales_of_its_own_or_none() {
    let work = tempfile::tempdir().unwrap();
    let mut training = quick(work.path());
    (training.settings.dim, training.size) = (Some(64), 30_000);
    let Trained { file, model, .. } = train(&training, &planted(200), &()).unwrap();
    let full = Model::from_bytes(std::fs::read(work.path().join(FULL_PRECISION)).unwrap()).unwrap();
    assert!(file.len() <= 30_000 && model.parts().metadata.scales != full.parts().metadata.scales);

    assert!(shrink(&full, 30_000, Some(work.path())).unwrap() == file);
    let without_passages = Model::from_bytes(shrink(&full, 30_000, None).unwrap()).unwrap();
    assert_eq!(without_passages.parts().metadata.scales, None);
}

#[test]
fn the_least_size_holds_a_model_of_many_dimensions() {
    let work = tempfile::tempdir().unwrap();
    let mut training = quick(work.path());
    (training.settings.dim, training.settings.epochs, training.size) = (Some(600), Some(1), 20_000);
    let words = |row: usize| Vec::from_iter((0..50).map(|at| format!("word{}", row * at % 499)));
    let documents: Vec<_> = (0..100).map(|row| words(row).join(" ")).collect();
    let Trained { file, model, .. } = train(&training, &documents, &()).unwrap();
    assert!(file.len() <= 20_000 && model.parts().vocabulary.len() >= 50, "{:?}", model.identity());
}

#[test]
fn max_words_cuts_the_corpus_in_mid_document() {
    let Trained { model, .. } = trained(400, |training| training.settings.max_words = Some(1_234));
    assert_eq!(model.parts().metadata.corpus_words, 1_234);
}

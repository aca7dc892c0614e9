//! Senses found by clustering contexts.

use polyseme_core::{Method, Model, SenseKind};
use polyseme_training::Senses;

use super::*;

fn clustered(senses: Senses, prototypes: usize, size: u64) -> Trained {
    let work = tempfile::tempdir().unwrap();
    let mut training = quick(work.path());
    let settings = &mut training.settings;
    (settings.senses, settings.topics, settings.sweeps) = (senses, None, None);
    (settings.dim, settings.prototypes, training.size) = (Some(32), Some(prototypes), size);
    train(&training, &planted(400), &()).unwrap()
}

/// On average over many contexts: a single one meets a single prototype, which may be a stray.
fn assert_bank_is_told_apart(model: &Model) {
    let [river, money] = [THEMES[0], THEMES[1]].map(|theme| {
        Vec::from_iter(theme[1..].windows(2).map(|it| format!("{} [[bank]] {}", it[0], it[1])))
    });
    for method in [Method::Contextual, Method::OwnTopic, Method::AvgSimC] {
        let [same, other] = [&river, &money].map(|others| {
            let pairs = river.iter().flat_map(|a| others.iter().map(move |b| (a, b)));
            let similarities: Vec<f64> = (pairs.filter(|(a, b)| a != b))
                .map(|(a, b)| model.similarity(a, b, &method.into()).unwrap().unwrap())
                .collect();
            similarities.iter().sum::<f64>() / similarities.len() as f64
        });
        assert!(same > other + 0.2, "{method}: {same} and {other}");
    }
}

#[test]
fn k_means_gives_each_frequent_word_its_prototypes_and_every_occurrence_one_of_them() {
    let Trained { model, .. } = clustered(Senses::Clusters, 10, 10_000_000);
    assert_eq!(model.sense_kind(), SenseKind::Clusters);
    assert_bank_is_told_apart(&model);
    let bank = model.senses("bank", 1).unwrap();
    assert_eq!(bank.senses.len(), 10);
    assert_eq!(bank.senses.iter().map(|sense| sense.count).sum::<u64>(), bank.count);
    assert!(model.senses("the", 1).unwrap().senses.is_empty());
}

#[test]
fn the_restaurant_gives_the_homonym_two_senses_and_few_others_any() {
    let Trained { model, summary, .. } = clustered(Senses::Crp, 20, 10_000_000);
    assert_bank_is_told_apart(&model);
    assert_eq!(model.senses("bank", 1).unwrap().senses.len(), 2);
    assert_eq!(summary.polysemes[0].word, "bank");
    assert!(model.parts().senses.cells() < 10);
}

#[test]
fn a_small_file_joins_like_senses_and_keeps_the_homonyms() {
    let Trained { model, file, .. } = clustered(Senses::Clusters, 25, 40_000);
    // 31 words had 25 senses each.
    assert!(file.len() <= 40_000 && model.parts().senses.cells() < 620, "{:?}", model.identity());
    assert_bank_is_told_apart(&model);
    let occurrences = |model: &Model| -> u64 {
        model.senses("song", 1).unwrap().senses.iter().map(|sense| sense.count).sum()
    };
    let whole = clustered(Senses::Clusters, 25, 10_000_000).model;
    assert_eq!(occurrences(&model), occurrences(&whole));
}

#[test]
fn clustering_on_one_thread_repeats_to_the_byte() {
    assert!(clustered(Senses::Crp, 20, 50_000).file == clustered(Senses::Crp, 20, 50_000).file);
}

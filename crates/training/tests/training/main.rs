//! Training on corpora with planted topics.

mod clustering;
mod learning;
mod planted;
mod resuming;

use std::collections::BTreeSet;
use std::path::Path;

use planted::{STOP_WORDS, THEMES, planted};
use polyseme_training::{Error, Progress, Source, Trained, Training};

fn quick(work_dir: &Path) -> Training {
    let mut training = Training::new(work_dir);
    let settings = &mut training.settings;
    settings.stop_words = Some(BTreeSet::from(STOP_WORDS.map(String::from)));
    (settings.topics, settings.sweeps) = (Some(4), Some(40));
    (settings.dim, settings.epochs, settings.sample) = (Some(12), Some(4), Some(0.0));
    settings.threads = Some(1);
    training
}

fn train(
    training: &Training,
    documents: &[String],
    progress: &dyn Progress,
) -> Result<Trained, Error> {
    training
        .run(Source { documents: documents.iter().cloned().map(Ok), fingerprint: None }, progress)
}

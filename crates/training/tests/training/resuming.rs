//! Checkpoints: what is reused, and what never is.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{fs, thread};

use polyseme_training::Embedding::{Glove, Huang, Skipgram};
use polyseme_training::Stage::{self, Topics, Vectors};

use super::*;

/// The learning stages that began, each with the steps that it had restored.
#[derive(Default)]
struct Log(Mutex<Vec<(Stage, u64)>>);

impl Progress for Log {
    fn begin(&self, stage: Stage, done: u64, _: Option<u64>) {
        if matches!(stage, Topics | Vectors) {
            self.0.lock().unwrap().push((stage, done));
        }
    }
}

/// Dawdles at the start of a stage until a save is due, and dies half-way through it.
struct Crash {
    stage: Stage,
    steps_left: AtomicU64,
}

impl Progress for Crash {
    fn begin(&self, stage: Stage, _: u64, total: Option<u64>) {
        if stage == self.stage {
            self.steps_left.store(total.unwrap() / 2, Ordering::Relaxed);
            thread::sleep(Duration::from_millis(600));
        }
    }

    fn advance(&self, steps: u64) {
        if self.steps_left.fetch_sub(steps, Ordering::Relaxed) <= steps {
            resume_unwind(Box::new(()));
        }
    }
}

fn afresh(training: &Training, documents: &[String]) -> Vec<u8> {
    let (work, mut training) = (tempfile::tempdir().unwrap(), training.clone());
    training.work_dir = work.path().into();
    train(&training, documents, &()).unwrap().file
}

#[test]
fn a_run_that_dies_in_mid_stage_resumes_there_and_ends_in_the_same_bytes() {
    for (stage, embedding) in
        [(Topics, Skipgram), (Vectors, Skipgram), (Vectors, Glove), (Vectors, Huang)]
    {
        let (work, documents) = (tempfile::tempdir().unwrap(), planted(200));
        let mut training = quick(work.path());
        training.settings.embedding = embedding;
        let crash = Crash { stage, steps_left: u64::MAX.into() };
        catch_unwind(AssertUnwindSafe(|| train(&training, &documents, &crash))).unwrap_err();

        let log = Log::default();
        let resumed = train(&training, &documents, &log).unwrap();
        let (first, done) = log.0.lock().unwrap()[0];
        assert!(first == stage && done > 0, "{first} began at step {done}");
        assert!(resumed.file == afresh(&training, &documents));
    }
}

#[test]
fn a_change_repeats_just_the_stages_that_it_affects() {
    type Change = fn(&mut Training, &mut Vec<String>);
    let changes: [(Change, &[Stage]); 10] = [
        (|it, _| it.size = 30_000, &[]),
        (|it, _| drop(it.labels.insert(0, "First".into())), &[]),
        (|it, _| it.settings.epochs = Some(3), &[Vectors]),
        (|it, _| it.settings.min_sense_count = Some(9), &[Vectors]),
        (|it, _| it.settings.alpha = Some(0.2), &[Topics, Vectors]),
        (|it, _| it.settings.seed = 7, &[Topics, Vectors]),
        (|it, _| it.settings.vocabulary = Some(20), &[Topics, Vectors]),
        (|it, _| it.settings.stop_words = Some(BTreeSet::new()), &[Topics, Vectors]),
        (|_, documents| documents.swap(0, 1), &[Topics, Vectors]),
        (
            |_, documents| documents[4] = documents[4].replacen("river", "water", 1),
            &[Topics, Vectors],
        ),
    ];
    let work = tempfile::tempdir().unwrap();
    let (mut training, mut documents) = (quick(work.path()), planted(40));
    train(&training, &documents, &()).unwrap();
    for (index, (change, expected)) in changes.into_iter().enumerate() {
        change(&mut training, &mut documents);
        let log = Log::default();
        let file = train(&training, &documents, &log).unwrap().file;
        let from_the_start: Vec<_> = expected.iter().map(|&stage| (stage, 0)).collect();
        assert_eq!(*log.0.lock().unwrap(), from_the_start, "change {index}");
        assert!(file == afresh(&training, &documents), "change {index}");
    }
}

#[test]
fn one_thread_never_builds_on_the_work_of_several() {
    let (work, documents) = (tempfile::tempdir().unwrap(), planted(400));
    let mut training = quick(work.path());
    training.settings.threads = Some(2);
    train(&training, &documents, &()).unwrap();

    training.settings.threads = Some(1);
    assert!(train(&training, &documents, &()).unwrap().file == afresh(&training, &documents));
}

#[test]
fn a_damaged_checkpoint_is_named_and_not_used() {
    for stage in ["corpus", "topics", "vectors"] {
        let (work, documents) = (tempfile::tempdir().unwrap(), planted(40));
        let training = quick(work.path());
        train(&training, &documents, &()).unwrap();

        let mut entries = fs::read_dir(work.path()).unwrap().map(Result::unwrap);
        let is_stage = |it: &fs::DirEntry| it.file_name().to_string_lossy().starts_with(stage);
        let checkpoint = entries.find(is_stage).unwrap().path();
        let file =
            if checkpoint.is_dir() { checkpoint.join("tokens.u32") } else { checkpoint.clone() };
        let mut bytes = fs::read(&file).unwrap();
        *bytes.last_mut().unwrap() ^= 1;
        fs::write(file, bytes).unwrap();

        let error = train(&training, &documents, &()).unwrap_err();
        assert!(matches!(error, Error::DamagedCheckpoint(path) if path == checkpoint), "{stage}");
    }
}

//! Finds the uses of a word in files of any size, on all cores.
//!
//! Only the uses are kept in memory. The result does not depend on the number of threads.
//!
//! ```
//! use std::ops::ControlFlow::Continue;
//!
//! use polyseme_core::uses::Search;
//! use polyseme_core::{Model, Options};
//! use polyseme_input::Corpus;
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("notes.md"), "# Notes\nThe *river* bank.")?;
//! std::fs::write(folder.path().join("scan.pdf"), "%PDF-1.4")?;
//!
//! let model = Model::toy();
//! let search = Search::new(&model, "bank", false, &Options::default())?;
//! let texts = Corpus::open(&[folder.path()], Default::default())?.texts();
//! let (concordance, outcome) = polyseme_concordance::search(&model, search, texts, |_| Continue(()))?;
//! assert_eq!(concordance.sort(&model, &[])?.groups[0].uses[0].line, Some(2));
//! assert_eq!((outcome.texts, outcome.unread.len()), (1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ledger;
mod pipeline;

use std::ops::ControlFlow;

pub use ledger::{Outcome, Step};
pub use pipeline::{Text, in_order};
use polyseme_core::Model;
use polyseme_core::uses::{Ambiguous, Concordance, Document, Search, Survey};
use rayon::prelude::*;

/// A thread reads this many lines at a time, and this many such portions between two `watch`es.
const PORTION_LINES: usize = 20;
const PORTIONS: usize = 8;

/// What a search is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    /// Going through the texts.
    Finding,
    /// Inferring what each use means.
    Sorting {
        /// How many portions of them are done,
        done: usize,
        /// of this many.
        total: usize,
    },
}

/// Why a search has no result. A file that cannot be read is no such reason.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The caller's `watch` broke it off.
    #[error("the search was cancelled")]
    Cancelled,
    /// The system would not start them.
    #[error("cannot start the search's threads: {0}")]
    Threads(String),
    /// The model refused, as when there are too many uses.
    #[error(transparent)]
    Model(#[from] polyseme_core::Error),
}

/// Every use in `texts`, read and ready to be [sorted](Concordance::sort).
///
/// All are found before any is read, so that too many are refused quickly. `watch` is called on
/// this thread, about ten times a second or more, to show progress or to cancel.
pub fn search(
    model: &Model,
    search: Search,
    texts: impl Iterator<Item = Text> + Send,
    mut watch: impl FnMut(Activity) -> ControlFlow<()>,
) -> Result<(Concordance, Outcome), Error> {
    let mut concordance = Concordance::new(search.clone());
    let find = |documents: &[Document]| -> Vec<_> {
        documents.iter().map(|document| search.find(model, document)).collect()
    };
    let take = |step: Step<Vec<_>>| {
        match step {
            Step::Part(found) => found.into_iter().try_for_each(|it| concordance.add(it))?,
            Step::Discard => concordance.take_back_file(),
            Step::Keep => {}
        }
        Ok(())
    };
    let outcome = in_order(texts, find, take, || watch(Activity::Finding))?;
    read(model, &mut concordance, watch)?;
    Ok((concordance, outcome))
}

fn read(
    model: &Model,
    concordance: &mut Concordance,
    mut watch: impl FnMut(Activity) -> ControlFlow<()>,
) -> Result<(), Error> {
    let pool = pipeline::pool()?;
    let mut portions: Vec<_> = concordance.portions(PORTION_LINES).collect();
    let (round, total) = (PORTIONS * pool.current_num_threads(), portions.len());
    for (some, done) in portions.chunks_mut(round).zip((0..).step_by(round)) {
        if watch(Activity::Sorting { done, total }).is_break() {
            return Err(Error::Cancelled);
        }
        pool.install(|| some.par_iter_mut().try_for_each(|portion| portion.read(model)))?;
    }
    Ok(())
}

/// The frequent words that `texts` use in several meanings, the most ambiguous first.
pub fn ambiguous(
    model: &Model,
    texts: impl Iterator<Item = Text> + Send,
    mut watch: impl FnMut(Activity) -> ControlFlow<()>,
) -> Result<(Vec<Ambiguous>, Outcome), Error> {
    let (mut whole, mut file) = (Survey::default(), Survey::default());
    let survey = |documents: &[Document]| {
        let mut part = Survey::default();
        documents.iter().for_each(|document| part.add(model, document));
        part
    };
    let merge = |step| {
        match step {
            Step::Part(part) => file.merge(part),
            Step::Keep => whole.merge(std::mem::take(&mut file)),
            Step::Discard => file = Survey::default(),
        }
        Ok(())
    };
    let outcome = in_order(texts, survey, merge, || watch(Activity::Finding))?;
    let candidates = whole.candidates(model);
    let judge = || candidates.par_iter().filter_map(|it| whole.judge(model, it)).collect();
    let judged: Vec<_> = pipeline::pool()?.install(judge);
    Ok((Ambiguous::ranked(judged), outcome))
}

//! Finds the uses of a word in files of any size, on all cores.
//!
//! Only the uses are kept in memory. The result does not depend on the number of threads.

mod error;
mod ledger;
mod pipeline;
mod source;

use std::ops::ControlFlow;

use crate::{Ambiguous, Concordance, Document, Search, Survey};
pub use error::Error;
pub use ledger::{Outcome, Step};
pub use pipeline::in_order;
use polyseme_meanings::Engine;
use rayon::prelude::*;
pub use source::{Fault, Source, Text};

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

/// Every use in `texts`, read and ready to be [sorted](Concordance::sort).
///
/// All are found before any is read, so that too many are refused quickly. `watch` is called on
/// this thread, about ten times a second or more, to show progress or to cancel.
pub fn search<S: Source>(
    engine: &Engine,
    search: Search,
    texts: impl Iterator<Item = Text<S>> + Send,
    mut watch: impl FnMut(Activity) -> ControlFlow<()>,
) -> Result<(Concordance, Outcome<S::Fault>), Error> {
    let mut concordance = Concordance::new(search.clone());
    let find = |documents: &[Document]| -> Vec<_> {
        documents.iter().map(|document| search.find(engine, document)).collect()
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
    read(engine, &mut concordance, watch)?;
    Ok((concordance, outcome))
}

fn read(
    engine: &Engine,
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
        pool.install(|| some.par_iter_mut().try_for_each(|portion| portion.read(engine)))?;
    }
    Ok(())
}

/// The frequent words that `texts` use in several meanings, the most ambiguous first.
pub fn ambiguous<S: Source>(
    engine: &Engine,
    texts: impl Iterator<Item = Text<S>> + Send,
    mut watch: impl FnMut(Activity) -> ControlFlow<()>,
) -> Result<(Vec<Ambiguous>, Outcome<S::Fault>), Error> {
    let (mut whole, mut file) = (Survey::default(), Survey::default());
    let survey = |documents: &[Document]| {
        let mut part = Survey::default();
        documents.iter().for_each(|document| part.add(engine, document));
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
    let candidates = whole.candidates(engine);
    let judge = || candidates.par_iter().filter_map(|it| whole.judge(engine, it)).collect();
    let judged: Vec<_> = pipeline::pool()?.install(judge);
    Ok((Ambiguous::ranked(judged), outcome))
}

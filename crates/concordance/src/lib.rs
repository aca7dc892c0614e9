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
//! let (concordance, outcome) = polyseme_concordance::search(&model, search, texts, || Continue(()))?;
//! assert_eq!(concordance.sort(&model, &[])?.groups[0].uses[0].line, Some(2));
//! assert_eq!((outcome.texts, outcome.unread.len()), (1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod pipeline;

use std::ops::ControlFlow;

pub use pipeline::{Outcome, Text, in_order};
use polyseme_core::Model;
use polyseme_core::uses::{Ambiguous, Concordance, Document, Search, Survey};
use rayon::prelude::*;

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
/// `watch` is called on this thread, at least ten times a second, to show progress or to cancel.
pub fn search(
    model: &Model,
    search: Search,
    texts: impl Iterator<Item = Text> + Send,
    watch: impl FnMut() -> ControlFlow<()>,
) -> Result<(Concordance, Outcome), Error> {
    let mut concordance = Concordance::new(search.clone());
    let find = |documents: &[Document]| {
        let found = documents.iter().map(|document| {
            let mut found = search.find(model, document);
            found.read(model, &search).map(|()| found)
        });
        found.collect::<Result<Vec<_>, _>>()
    };
    let add = |found: Result<Vec<_>, _>| found?.into_iter().try_for_each(|it| concordance.add(it));
    let outcome = in_order(texts, find, add, watch)?;
    concordance.read(model, usize::MAX)?;
    Ok((concordance, outcome))
}

/// The frequent words that `texts` use in several meanings, the most ambiguous first.
pub fn ambiguous(
    model: &Model,
    texts: impl Iterator<Item = Text> + Send,
    watch: impl FnMut() -> ControlFlow<()>,
) -> Result<(Vec<Ambiguous>, Outcome), Error> {
    let mut whole = Survey::default();
    let survey = |documents: &[Document]| {
        let mut part = Survey::default();
        documents.iter().for_each(|document| part.add(model, document));
        part
    };
    let merge = |part| {
        whole.merge(part);
        Ok(())
    };
    let outcome = in_order(texts, survey, merge, watch)?;
    let candidates = whole.candidates(model);
    let judge = || candidates.par_iter().filter_map(|it| whole.judge(model, it)).collect();
    let judged: Vec<_> = pipeline::pool()?.install(judge);
    Ok((Ambiguous::ranked(judged), outcome))
}

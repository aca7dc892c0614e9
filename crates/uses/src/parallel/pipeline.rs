//! Texts are worked on in batches by all threads, and the results are taken in the texts' order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{iter, thread};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::ledger::{Ledger, Outcome, Step, Worked};
use super::{Error, Fault, Source, Text};
use crate::Document;

/// Enough for handing it over to cost nothing, and little enough for a cancellation to be prompt.
const BATCH_BYTES: usize = 1 << 18;
const PULSE: Duration = Duration::from_millis(100);

/// Gives batches of `texts` to `work` on all cores, and what it makes of them to `take`, in order.
/// A file that cannot be read whole ends up as one [unread](Document::unread) document.
///
/// `take` and `watch` run on this thread.
pub fn in_order<S: Source, T: Send>(
    texts: impl Iterator<Item = Text<S>> + Send,
    work: impl Fn(&[Document]) -> T + Sync,
    take: impl FnMut(Step<T>) -> Result<(), polyseme_meanings::Error>,
    watch: impl FnMut() -> ControlFlow<()>,
) -> Result<Outcome<S::Fault>, Error> {
    let (pool, is_over) = (pool()?, AtomicBool::new(false));
    let (sender, results) = mpsc::sync_channel(4 * pool.current_num_threads());
    thread::scope(|scope| {
        let (work, is_over) = (&work, &is_over);
        scope.spawn(move || {
            let wanted = batches(texts).take_while(|_| !is_over.load(Ordering::Relaxed));
            // Whichever thread is free reads the next batch, so none is read before it is needed.
            pool.install(|| {
                let numbered = wanted.enumerate().par_bridge();
                numbered.try_for_each(|(at, batch)| sender.send((at, Worked::of(batch, work))).ok())
            })
        });
        let outcome = gather(results, take, watch);
        is_over.store(true, Ordering::Relaxed);
        outcome
    })
}

/// Not rayon's global pool, which has no threads left in a process that Python has forked.
pub(crate) fn pool() -> Result<ThreadPool, Error> {
    ThreadPoolBuilder::new().build().map_err(|error| Error::Threads(error.to_string()))
}

/// A fault ends a batch, and so does a file that is yet to be opened, such as a PDF.
fn batches<S: Source>(
    mut texts: impl Iterator<Item = Text<S>>,
) -> impl Iterator<Item = Vec<Text<S>>> {
    iter::from_fn(move || {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(text) = texts.next()
        {
            let ready = text.as_ref().ok().and_then(S::ready);
            bytes +=
                ready.map_or(BATCH_BYTES, |document| document.text.len() + size_of::<Text<S>>());
            batch.push(text);
        }
        (!batch.is_empty()).then_some(batch)
    })
}

fn gather<T, F: Fault>(
    results: Receiver<(usize, Worked<T, F>)>,
    mut take: impl FnMut(Step<T>) -> Result<(), polyseme_meanings::Error>,
    mut watch: impl FnMut() -> ControlFlow<()>,
) -> Result<Outcome<F>, Error> {
    let mut ledger = Ledger::new(&mut take);
    let (mut early, mut next) = (BTreeMap::new(), 0);
    while watch().is_continue() {
        match results.recv_timeout(PULSE) {
            Ok(result) => early.extend([result]),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(ledger.close()?),
        }
        while let Some(batch) = early.remove(&next) {
            ledger.enter(batch)?;
            next += 1;
        }
    }
    Err(Error::Cancelled)
}

//! Long work on every core, while other Python threads run and Ctrl-C is heard.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use rayon::prelude::*;
use rayon::{ThreadBuilder, ThreadPoolBuilder};

use crate::failure::{Failure, Result};

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// Whether Python has asked the work to stop.
#[derive(Default)]
pub(crate) struct Interrupt(AtomicBool);

impl Interrupt {
    fn check(&self) -> Result<()> {
        if self.0.load(Relaxed) { Err(Failure::new("crashed", "interrupted")) } else { Ok(()) }
    }

    /// `each` of the items, in order. A failure names the first item that has one: `texts[3]`.
    pub(crate) fn map<T: Sync, U: Send>(
        &self,
        name: &str,
        items: &[T],
        each: impl Fn(&T) -> Result<U, polyseme_meanings::Error> + Sync,
    ) -> Result<Vec<U>> {
        let results = items.par_iter().enumerate().map(|(index, item)| {
            self.check()?;
            each(item).map_err(|error| Failure::from(error).at(format_args!("{name}[{index}]")))
        });
        results.collect::<Vec<_>>().into_iter().collect()
    }
}

/// Runs `work` in a pool that ends with it: a lasting pool would have no threads after a fork.
pub(crate) fn on_all_cores<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Interrupt) -> Result<T> + Send,
) -> Result<T> {
    let (interrupt, is_done) = (Interrupt::default(), AtomicBool::new(false));
    let caller = thread::current();
    let in_pool = || {
        let run = |pool: &rayon::ThreadPool| pool.install(|| work(&interrupt));
        let result = ThreadPoolBuilder::new().build_scoped(ThreadBuilder::run, run);
        is_done.store(true, Relaxed);
        caller.unpark();
        result.map_err(no_threads)?
    };
    py.detach(|| {
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, in_pool).map_err(no_threads)?;
            while !is_done.load(Relaxed) && !worker.is_finished() {
                thread::park_timeout(BETWEEN_SIGNAL_CHECKS);
                let signals = Python::attach(|py| py.check_signals());
                signals.inspect_err(|_| interrupt.0.store(true, Relaxed))?;
            }
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}

fn no_threads(cause: impl std::fmt::Display) -> Failure {
    Failure::new("crashed", format_args!("cannot start threads: {cause}"))
}

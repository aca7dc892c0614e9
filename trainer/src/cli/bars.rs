//! A progress bar for each stage, and a line that stays when it ends.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use polyseme_training::{Progress, Stage};

use crate::cli::Output;

/// In a log, where no bar can be drawn, a long stage reports this often.
const LOG_INTERVAL: Duration = Duration::from_secs(30);
/// A program that draws the bars hears this often.
const LINE_INTERVAL: Duration = Duration::from_millis(200);

pub struct Bars<'a> {
    output: &'a Output,
    /// Reading is measured in bytes if the corpus's size is known, since its words are not.
    corpus_bytes: Option<u64>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    running: Option<Running>,
    seconds: BTreeMap<Stage, f64>,
}

struct Running {
    stage: Stage,
    bar: ProgressBar,
    started: Instant,
    logged: Instant,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

impl<'a> Bars<'a> {
    pub fn new(output: &'a Output, corpus_bytes: Option<u64>) -> Self {
        Self { output, corpus_bytes, state: Mutex::default() }
    }

    pub fn have_read(&self, bytes: u64) {
        if let Some(running) = &self.state().running {
            running.bar.set_position(bytes);
        }
    }

    /// How long each stage that ran took.
    pub fn into_seconds(self) -> BTreeMap<Stage, f64> {
        std::mem::take(&mut self.state().seconds)
    }

    /// `progress`, the stage, the steps done and their total if it is known, between tabs.
    fn report(&self, stage: Stage, bar: &ProgressBar) {
        if self.output.progress_lines {
            let total = bar.length().map(|total| total.to_string()).unwrap_or_default();
            self.output.note(format_args!("progress\t{stage}\t{}\t{total}", bar.position()));
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress for Bars<'_> {
    fn begin(&self, stage: Stage, done: u64, total: Option<u64>) {
        let total = if stage == Stage::Reading { self.corpus_bytes } else { total };
        if let Some(total) = total.filter(|_| done > 0) {
            self.output.note(format_args!("{stage}: resuming at {}%", 100 * done / total));
        }
        let bar = if self.output.quiet { ProgressBar::hidden() } else { ProgressBar::no_length() };
        let template = match total {
            Some(_) => "{prefix:17} {wide_bar} {percent:>3}%  {eta:>3} left",
            None => "{prefix:17} {spinner} {elapsed}",
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        total.inspect(|&total| bar.set_length(total));
        let bar = bar.with_prefix(stage.to_string()).with_position(done);
        bar.reset_eta();
        bar.enable_steady_tick(Duration::from_millis(200));
        self.report(stage, &bar);
        let started = Instant::now();
        self.state().running = Some(Running { stage, bar, started, logged: started });
    }

    fn advance(&self, steps: u64) {
        let Some(Running { stage, bar, logged, .. }) = &mut self.state().running else { return };
        if *stage != Stage::Reading {
            bar.inc(steps);
        }
        if self.output.progress_lines {
            if logged.elapsed() >= LINE_INTERVAL {
                *logged = Instant::now();
                self.report(*stage, bar);
            }
        } else if let Some(total) = bar.length()
            && bar.is_hidden()
            && logged.elapsed() >= LOG_INTERVAL
        {
            *logged = Instant::now();
            let (percent, left) = (100 * bar.position() / total.max(1), HumanDuration(bar.eta()));
            self.output.note(format_args!("{stage}: {percent}%, about {left} left"));
        }
    }

    fn end(&self) {
        let mut state = self.state();
        let ended = state.running.take().map(|it| (it.stage, it.started.elapsed().as_secs_f64()));
        if let Some((stage, seconds)) = ended {
            *state.seconds.entry(stage).or_default() += seconds;
            self.output.note(format_args!("{stage}: done in {seconds:.1} s"));
        }
    }

    fn warn(&self, message: &str) {
        self.output.note(format_args!("warning: {message}"));
    }
}

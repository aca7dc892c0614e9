//! A bar, and a line for each check on the held-out examples.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use polyseme_train_composer::{Check, Training};

use crate::cli::Output;
use crate::cli::grid::fixed;

/// Takes every step of a run.
pub fn follow(training: &mut Training, measure: &str, output: &Output) -> Result<()> {
    let (resumed, total) = training.progress();
    if resumed > 0 {
        output.note(format_args!("Resuming after step {resumed} of {total}."));
    }
    let bar = if output.quiet { ProgressBar::hidden() } else { ProgressBar::new(total as u64) };
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  at most {eta:>3} left")?;
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    bar.set_position(resumed as u64);
    bar.reset_eta();
    while let Some(Check { step, score }) = training.step()? {
        bar.inc(1);
        if step == training.progress().0 {
            let line = format!("Step {step} of {total}: held-out {measure} {}", fixed(score, 3));
            bar.suspend(|| output.note(line));
        }
    }
    if training.progress().0 < total {
        bar.suspend(|| output.note("Stopped early: the held-out score no longer rises."));
    }
    Ok(())
}

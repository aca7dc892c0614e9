//! `polyseme eval --probes`

use anyhow::Result;
use polyseme_core::Options;
use polyseme_eval::{ProbeReport, find_probes};
use polyseme_meanings::Engine;

use super::sets::{SetArgs, select};
use super::table::{figure, range};
use crate::cli::Output;
use crate::cli::grid::{Grid, grouped};

pub fn run(
    args: &SetArgs,
    engine: &Engine,
    options: &Options,
    output: &Output,
) -> Result<Vec<ProbeReport>> {
    let mut probes = Vec::new();
    for path in &args.paths {
        probes.extend(find_probes(path, args.encoding)?);
    }
    let mut reports = Vec::new();
    for probe in select(probes, &args.only, |probe| [probe.name, probe.task])? {
        output.note(format_args!("Learning {} from {}", probe.task, probe.name));
        reports.push(probe.run(engine, options, args.resamples)?);
    }
    Ok(reports)
}

pub fn table_with_legend(reports: &[ProbeReport]) -> String {
    let mut grid = Grid::new("<<>>>><");
    grid.row(&[&"set", &"task", &"test", &"95% interval", &"development", &"examples", &"metric"]);
    for report in reports {
        grid.row(&[
            &report.name,
            &report.task,
            &figure(report.score),
            &range(report.interval),
            &figure(report.development),
            &grouped(report.test),
            &report.metric,
        ]);
    }
    format!(
        "{grid}\nScores are times 100, by a linear classifier on the model's frozen word vectors.\n\
         Choose settings by the development score, and keep the test score for the report."
    )
}

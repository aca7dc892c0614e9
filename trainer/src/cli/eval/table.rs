//! Scores as text.

use polyseme_eval::{Report, Score};

use super::sets::role_name;
use crate::cli::grid::{Grid, counted, grouped};

pub fn table_with_legend(reports: &[Report]) -> String {
    let mut text = table(reports).to_string();
    text += "\nScores are times 100; a set with parts has their mean. Every pair counts.\n\
             Coverage is the share of pairs in which the model knows every word compared.";
    for Report { total, .. } in reports.iter().filter(|report| report.total.unscored > 0) {
        let (name, pairs) = (&total.name, counted(total.unscored as u64, "pair"));
        text += &format!("\n{name}: {pairs} had no similarity, and took the median.");
    }
    if reports.iter().any(|it| !it.figures.is_empty()) {
        text += &format!("\n\n{}", other_measures(reports).to_string().trim_end());
    }
    text
}

fn other_measures(reports: &[Report]) -> Grid {
    let mut grid = Grid::new("<>><");
    grid.row(&[&"also for", &"figure", &"pairs", &"measure"]);
    for Report { total, figures, .. } in reports {
        for it in figures {
            grid.row(&[&total.name, &figure(it.score), &grouped(it.pairs), &it.description]);
        }
    }
    grid
}

fn table(reports: &[Report]) -> Grid {
    let mut grid = Grid::new("<>>>><<");
    grid.row(&[&"set", &"score", &"95% interval", &"pairs", &"coverage", &"metric", &"use"]);
    let mut row = |indent: &str, score: &Score, metric: &str, role: &str| {
        grid.row(&[
            &format!("{indent}{}", score.name),
            &figure(score.score),
            &range(score.interval),
            &grouped(score.pairs),
            &format!("{:.1}%", 100.0 * score.covered as f64 / score.pairs as f64),
            &metric,
            &role,
        ]);
    };
    for report in reports {
        row("", &report.total, report.metric, role_name(report.role));
        report.parts.iter().for_each(|part| row("  ", part, "", ""));
    }
    grid
}

pub fn figure(score: Option<f64>) -> String {
    score.map_or("NA".into(), |score| format!("{score:.1}"))
}

pub fn range(interval: Option<[f64; 2]>) -> String {
    interval.map_or(String::new(), |[low, high]| format!("{low:.1} to {high:.1}"))
}

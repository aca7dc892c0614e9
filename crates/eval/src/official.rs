//! The measures that a set's own task or literature uses, where Polyseme's score is another.

use crate::formats::{sts, sts_benchmark};
use crate::measure::{Item, Measure, Point};
use crate::{Figure, Part, Set};

/// `parts` holds the answers for each part of `set`.
pub fn figures(set: &Set, parts: &[Vec<Item>]) -> Vec<Figure> {
    let items = || parts.iter().flatten();
    let pairs = set.parts.iter().map(|part| part.pairs.len()).sum();
    let figure = |name, description, score| Figure { name, description, score, pairs };
    match set.name.as_str() {
        "cosimlex" => vec![
            Figure {
                pairs: items().count(),
                ..figure(
                    "change",
                    "official, subtask 1: uncentred Pearson of the change between contexts",
                    Measure::UncentredPearson.of(&items().filter_map(change).collect::<Vec<_>>()),
                )
            },
            figure(
                "harmonic-mean",
                "official, subtask 2: harmonic mean of Pearson and Spearman",
                harmonic_mean(Measure::Pearson.of(items()), Measure::Spearman.of(items())),
            ),
        ],
        "ml2010" => {
            let description = "Spearman over the phrase types pooled";
            vec![figure("pooled", description, Measure::Spearman.of(items()))]
        }
        _ if set.parts.iter().all(is_sts) => {
            let weighted = |part: &Vec<_>| Some(Measure::Pearson.of(part)? * part.len() as f64);
            let total: Option<f64> = parts.iter().map(weighted).sum();
            let description = "official: Pearson, with any subsets weighted by their pairs";
            vec![figure("pearson", description, total.map(|total| total / pairs as f64))]
        }
        _ => Vec::new(),
    }
}

fn is_sts(part: &Part) -> bool {
    let file_name = part.path.file_name().unwrap_or_default().to_string_lossy();
    part.name == sts_benchmark::PART || sts::subset(&file_name).is_some()
}

/// From a pair's first context to its second.
fn change(contexts: &Item) -> Option<Item> {
    let [first, second] = contexts[..] else { return None };
    Some(vec![Point { answer: second.answer - first.answer, gold: second.gold - first.gold }])
}

/// It means nothing for correlations of opposite signs.
fn harmonic_mean(a: Option<f64>, b: Option<f64>) -> Option<f64> {
    let (a, b) = (a?, b?);
    (a * b > 0.0).then(|| 2.0 * a * b / (a + b))
}

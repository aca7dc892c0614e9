//! How far a dictionary's verdicts, and their probabilities, can be trusted.

use std::path::Path;

use polyseme_core::Options;
use polyseme_input::{Error, Label, LabelledPair};
use polyseme_meanings::{Engine, Relation};

use crate::answers::{Answers, ask_each};
use crate::measure::{Measure, Point};
use crate::{Bin, Figure};

const BINS: usize = 10;

/// A verdict without a probability says nothing either way.
const EVEN_ODDS: f64 = 0.5;

#[derive(Clone, Copy)]
struct Judged {
    label: Label,
    verdict: Relation,
    probability: Option<f64>,
}

pub fn answer(
    model: &Engine,
    options: &Options,
    path: &Path,
    pairs: &[LabelledPair],
) -> Result<Answers, Error> {
    let judge = |LabelledPair { texts: [a, b], label, .. }: &LabelledPair| {
        let found = model.verdict(a, b, options)?;
        let probability = found.probability.map(f64::from);
        Ok(Judged { label: *label, verdict: found.verdict, probability })
    };
    Ok(answers(&ask_each(path, pairs, |pair| pair.line, judge)?))
}

/// The probability is tested on the pairs that are plainly the same or different.
fn answers(judged: &[Judged]) -> Answers {
    let plain = judged.iter().filter(|it| matches!(it.label, Label::Same | Label::Different));
    let point = |it: &Judged| Point {
        answer: it.probability.unwrap_or(EVEN_ODDS),
        gold: f64::from(it.label == Label::Same),
    };
    let stated: Vec<_> = plain.clone().filter(|it| it.probability.is_some()).map(point).collect();
    Answers {
        measure: Measure::Auc,
        items: plain.map(|it| vec![point(it)]).collect(),
        covered: stated.len(),
        figures: rates(judged),
        reliability: reliability(&stated),
    }
}

fn rates(judged: &[Judged]) -> Vec<Figure> {
    let rate = |name, description, labels: &[Label], verdicts: &[Relation]| {
        let pairs = judged.iter().filter(|it| labels.contains(&it.label));
        Figure::share(name, description, pairs.map(|it| verdicts.contains(&it.verdict)))
    };
    use {Label as Is, Relation as Called};
    let no_clue = [[true, false], [false, true], [true, true]].map(Is::NoClue);
    vec![
        rate("same-called-different", "same, called different", &[Is::Same], &[Called::Different]),
        rate("different-called-same", "different, called same", &[Is::Different], &[Called::Same]),
        rate(
            "clue-left-open",
            "same or different, called related or unsure",
            &[Is::Same, Is::Different],
            &[Called::Related, Called::Unsure],
        ),
        rate("no-clue-unsure", "no clue, called unsure", &no_clue, &[Called::Unsure]),
        rate("related-called-related", "related, called so", &[Is::Related], &[Called::Related]),
    ]
}

fn reliability(points: &[Point]) -> Vec<Bin> {
    let bin = |index| {
        let is_in = |point: &&Point| ((point.answer * BINS as f64) as usize).min(BINS - 1) == index;
        let members = points.iter().filter(is_in);
        let pairs = members.clone().count();
        let mean = |of: fn(&Point) -> f64| members.clone().map(of).sum::<f64>() / pairs as f64;
        (pairs > 0).then(|| Bin {
            probability: mean(|it| it.answer),
            same: mean(|it| it.gold),
            pairs,
        })
    };
    (0..BINS).filter_map(bin).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rate_is_taken_over_its_own_pairs() {
        let judged = [
            (Label::Same, Relation::Same, Some(1.0)),
            (Label::Same, Relation::Same, Some(0.9375)),
            (Label::Same, Relation::Different, Some(0.125)),
            (Label::Same, Relation::Unsure, None),
            (Label::Different, Relation::Related, Some(0.125)),
            (Label::NoClue([true, false]), Relation::Unsure, Some(0.6)),
            (Label::NoClue([true, true]), Relation::Same, Some(0.8)),
        ]
        .map(|(label, verdict, probability)| Judged { label, verdict, probability });
        let Answers { measure, items, covered, figures, reliability } = answers(&judged);

        let rates: Vec<_> = figures.iter().map(|it| (it.score, it.pairs)).collect();
        let expected =
            [(Some(25.0), 4), (Some(0.0), 1), (Some(40.0), 5), (Some(50.0), 2), (None, 0)];
        assert_eq!(rates, expected);
        assert_eq!((measure.of(&items), items.len(), covered), (Some(87.5), 5, 4));
        let bins: Vec<_> =
            reliability.iter().map(|it| (it.probability, it.same, it.pairs)).collect();
        assert_eq!(bins, [(0.125, 0.5, 2), (0.96875, 1.0, 2)]);
    }
}

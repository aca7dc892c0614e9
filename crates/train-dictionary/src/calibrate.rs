//! Fits the verdict's probabilities, and its cuts, to labelled pairs.

use ndarray::{Array1, Array2, Axis, aview1};
use polyseme_input::{Label, LabelledPair};
use polyseme_meanings::{Calibration, Engine, Relation, Signals};

use crate::Error;

/// How strongly a weight is held to its default, in pairs' worth of evidence.
const RIDGE: f32 = 0.1;
/// A meaning that is missed is taken for the commonest, so "same" is the likelier to be wrong.
const LEAST_SAME: f32 = 0.65;
const MOST_DIFFERENT: f32 = 0.5;
const STEPS: usize = 3_000;
/// What each outcome costs, where a withheld verdict costs 1. Each kind of pair counts as much.
const WRONG: f32 = 3.0;
const GUESSED: f32 = 0.35;
const RELATED_MISSED: f32 = 0.25;

pub(crate) type Case = (Signals, Label);

/// The pairs that have a probability, by a model that has its dictionary.
pub(crate) fn cases(engine: &Engine, pairs: &[LabelledPair]) -> Result<Vec<Case>, Error> {
    let case = |pair: &LabelledPair| {
        let signals = engine.signals(&pair.texts[0], &pair.texts[1]);
        Ok(signals.map_err(|cause| Error::Pair(pair.line, cause))?.map(|it| (it, pair.label)))
    };
    pairs.iter().map(case).filter_map(Result::transpose).collect()
}

pub(crate) fn fit(cases: &[Case]) -> Calibration {
    let mut calibration = Calibration::default();
    (calibration.least_same, calibration.most_different) = (LEAST_SAME, MOST_DIFFERENT);
    let with_clue =
        cases.iter().filter(|(_, label)| matches!(label, Label::Same | Label::Different));
    let same = with_clue.map(|(signals, label)| (signals.pair, *label == Label::Same));
    calibration.same = logistic_regression(same.collect(), calibration.same);

    let clues = cases.iter().flat_map(|(signals, label)| {
        let open = if let Label::NoClue(sides) = label { *sides } else { [false; 2] };
        signals.clues.into_iter().zip(open.map(|is_open| !is_open))
    });
    let clues: Vec<_> = clues.collect();
    if clues.iter().any(|(_, has_clue)| !has_clue) {
        calibration.clue = logistic_regression(clues, calibration.clue);
    }

    let cuts: [fn(&mut Calibration) -> &mut f32; 2] =
        [|it| &mut it.least_clue, |it| &mut it.least_related];
    for cut in cuts.into_iter().cycle().take(4) {
        let mut best = (cost(&calibration, cases), *cut(&mut calibration));
        for fortieths in 12..=39 {
            *cut(&mut calibration) = fortieths as f32 / 40.0;
            let tried = (cost(&calibration, cases), *cut(&mut calibration));
            best = if tried.0 < best.0 { tried } else { best };
        }
        *cut(&mut calibration) = best.1;
    }
    calibration
}

fn cost(calibration: &Calibration, cases: &[Case]) -> f32 {
    let mut kinds = [(0.0, 0u32); 4];
    for (signals, label) in cases {
        let verdict = calibration.judge(signals);
        let (kind, cost) = match (label, verdict) {
            (Label::Same, Ok(Relation::Same)) => (0, 0.0),
            (Label::Same, Ok(Relation::Different)) => (0, WRONG),
            (Label::Same, _) => (0, 1.0),
            (Label::Different, Ok(Relation::Different)) => (1, 0.0),
            (Label::Different, Ok(Relation::Same)) => (1, WRONG),
            (Label::Different, _) => (1, 1.0),
            (Label::Related, it) => (2, RELATED_MISSED * f32::from(it != Ok(Relation::Related))),
            (Label::NoClue(_), it) => (3, GUESSED * f32::from(it.is_ok())),
        };
        kinds[kind] = (kinds[kind].0 + cost, kinds[kind].1 + 1);
    }
    kinds.into_iter().map(|(cost, count)| cost / count.max(1) as f32).sum()
}

/// Minimises the cross-entropy plus ridge · |weights − default|² / 2, by Nesterov's method.
fn logistic_regression<const N: usize>(
    cases: Vec<([f32; N], bool)>,
    default: [f32; N],
) -> [f32; N] {
    let signals = Array2::from_shape_fn((cases.len(), N), |(case, signal)| cases[case].0[signal]);
    let truths: Array1<f32> = cases.iter().map(|&(_, truth)| f32::from(truth)).collect();
    // A bound on the curvature along each weight gives it a step that cannot overshoot.
    let curvatures = signals.mapv(|it| it * it).sum_axis(Axis(0)) * (N as f32 / 4.0) + RIDGE;
    let mut weights = aview1(&default).to_owned();
    let mut ahead = weights.clone();
    for step in 0..STEPS {
        let errors = signals.dot(&ahead).mapv(|log_odds| 1.0 / (1.0 + (-log_odds).exp())) - &truths;
        let slopes = errors.dot(&signals) + (&ahead - &aview1(&default)) * RIDGE;
        let next = &ahead - slopes / &curvatures;
        ahead = &next + (&next - &weights) * (step as f32 / (step + 3) as f32);
        weights = next;
    }
    std::array::from_fn(|signal| weights[signal])
}

//! Fits the verdict's probabilities, and its cuts, to labelled pairs.

use ndarray::{Array2, Axis, aview1, s};
use polyseme_fitting::{Adam, Pace, Regression};
use polyseme_input::{Label, LabelledPair};
use polyseme_meanings::{Calibration, Engine, Relation, Signals};

use crate::Error;

/// How strongly a weight is held to its default, in pairs' worth of evidence.
const RIDGE: f32 = 0.1;
/// A meaning that is missed is taken for the commonest, so "same" is the likelier to be wrong.
const LEAST_SAME: f32 = 0.65;
const MOST_DIFFERENT: f32 = 0.5;
const STEPS: usize = 1_500;
const FIRST_RATE: f32 = 0.3;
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
    calibration.same = weights_for(same.collect(), calibration.same);

    let clues = cases.iter().flat_map(|(signals, label)| {
        let open = if let Label::NoClue(sides) = label { *sides } else { [false; 2] };
        signals.clues.into_iter().zip(open.map(|is_open| !is_open))
    });
    let clues: Vec<_> = clues.collect();
    if clues.iter().any(|(_, has_clue)| !has_clue) {
        calibration.clue = weights_for(clues, calibration.clue);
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

/// Minimises a logistic regression's loss plus ridge · |weights − default|² / 2.
///
/// Only the weights of the class "true" are learnt. The first signal is 1, and serves as a bias.
fn weights_for<const N: usize>(cases: Vec<([f32; N], bool)>, default: [f32; N]) -> [f32; N] {
    let signals = Array2::from_shape_fn((cases.len(), N), |(case, signal)| cases[case].0[signal]);
    let labels: Vec<f32> = cases.iter().map(|&(_, truth)| f32::from(truth)).collect();
    let default = aview1(&default).insert_axis(Axis(1));
    let (mut regression, of_true) = (Regression::zeros(N, 2), s![.., 1..]);
    let mut adam = Adam::new(vec![default.to_shared()], 0.99);
    for step in 0..STEPS {
        let weights = &adam.weights()[0];
        regression.weights.slice_mut(of_true).assign(weights);
        let slopes = regression.gradient(&signals, &labels).weights;
        let slopes = (weights - &default) * RIDGE + slopes.slice(of_true);
        let rate = FIRST_RATE * (1.0 - step as f32 / STEPS as f32);
        adam.step(&[slopes], step + 1, |_| Pace { rate, decay: 0.0 });
    }
    std::array::from_fn(|signal| adam.weights()[0][(signal, 0)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_come_to_the_log_odds_of_the_labels_and_one_without_evidence_stays() {
        // 1 in 5 is true without the second signal, and 4 in 5 with it.
        let case =
            |n: u16| ([1.0, f32::from(n % 2), 0.0], n.is_multiple_of(5) == n.is_multiple_of(2));
        let found = weights_for((0..1_000).map(case).collect(), [0.0, 1.0, 7.0]);
        for (found, expected) in found.into_iter().zip([-4f32.ln(), 16f32.ln(), 7.0]) {
            assert!((found - expected).abs() < 0.01, "{found}, not {expected}");
        }
    }
}

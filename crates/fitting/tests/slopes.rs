//! Each gradient against finite differences.

use ndarray::{Array2, Axis, array};
use polyseme_fitting::{Matrix, Regression, Tape, Tensor};

const NUDGE: f32 = 0.004;

/// No number is near zero, or near that of another `phase`, where some operations have a corner.
fn wave(shape: (usize, usize), phase: usize) -> Matrix {
    let number = |(i, j)| [0.3, -0.9, 0.6, 1.2, -0.45, 0.75, -0.2][(3 * i + j + phase) % 7];
    Matrix::from_shape_fn(shape, number)
}

/// `operation` is given two 3 × 4 weights. Each number of its result counts differently.
#[track_caller]
fn check(operation: impl Fn(&Tensor, &Tensor) -> Tensor) {
    let loss = |weights: &[Tensor]| {
        let result = operation(&weights[0], &weights[1]);
        &result * Tensor::from(wave(result.value().dim(), 5))
    };
    let weights = [wave((3, 4), 0), wave((3, 4), 2)];
    let (tape, tracked) = Tape::new(&weights);
    for (matrix, slopes) in tape.gradient(loss(&tracked)).iter().enumerate() {
        for (place, slope) in slopes.indexed_iter() {
            let at = |nudge| {
                let mut moved = weights.clone();
                moved[matrix][place] += nudge;
                loss(&moved.map(Tensor::from)).value().sum()
            };
            let measured = (at(NUDGE) - at(-NUDGE)) / (2.0 * NUDGE);
            let is_near = (measured - slope).abs() < 1e-3 * (1.0 + slope.abs());
            assert!(is_near, "matrix {matrix} at {place:?}: {slope}, not {measured}");
        }
    }
}

#[test]
fn functions_of_one_number() {
    check(|a, _| a.scaled(-3.0, 1.0));
    check(|a, _| a.scaled(3.0, 0.0).sigmoid());
    check(|a, _| a.scaled(3.0, 0.0).tanh());
    check(|a, _| a.relu());
    check(|a, _| a.abs().sqrt());
}

#[test]
fn functions_of_two_with_a_row_a_column_or_a_number_repeated() {
    let parts: [fn(&Tensor) -> Tensor; 4] =
        [Tensor::clone, |b| b.rows(1..2), |b| b.columns(2..3), |b| b.rows(0..1).columns(1..2)];
    for part in parts {
        check(|a, b| a + part(b));
        check(|a, b| a - part(b));
        check(|a, b| a * part(b));
        check(|a, b| a / part(b));
    }
    check(|a, b| a.max(b));
}

#[test]
fn cutting_joining_and_summing() {
    check(|a, b| Tensor::joined(Axis(0), &[&a.rows(1..3), b, a]));
    check(|a, b| Tensor::joined(Axis(1), &[a, &wave((3, 1), 0).into(), &b.columns(0..3)]));
    check(|a, _| a.look_up(vec![2, 9, 0, 2]));
    check(|a, _| a.reshaped((2, 6)).row_sums());
    check(|a, b| a.sum() * b.mean());
    check(|a, _| a.log_sum_exp(&[5, 1, 6]));
}

#[test]
fn products() {
    check(|a, b| a.dot(&b.reshaped((4, 3))));
    check(|a, _| a.dot_rows(&wave((5, 4), 1), vec![(0, 4), (2, 4), (0, 1)]));
}

#[test]
fn a_result_that_is_used_twice_or_never() {
    check(|a, b| {
        let (twice, _never) = ((a * b).tanh(), b.sigmoid());
        &twice * &twice + &twice
    });
}

#[test]
fn a_sum_of_exponentials_does_not_overflow() {
    let sums = Tensor::from(array![[500.0, 500.0, -1e30, 2.0]]).log_sum_exp(&[2, 2]);
    assert_eq!(sums.value(), array![[500.0 + 2f32.ln()], [2.0]]);
}

#[test]
fn a_regression_with_a_label_between_two_classes() {
    let cases = wave((2, 4), 1).to_owned();
    let regression =
        Regression { weights: wave((4, 3), 0).to_owned(), biases: array![0.1, 0.0, -0.4] };
    let wanted: Array2<f32> = array![[1.0, 0.0, 0.0], [0.0, 0.75, 0.25]];
    let measured = |nudge: &dyn Fn(&mut Regression, f32)| {
        let [above, below] = [NUDGE, -NUDGE].map(|by| {
            let mut moved = regression.clone();
            nudge(&mut moved, by);
            -(moved.probabilities(&cases).ln() * &wanted).sum()
        });
        (above - below) / (2.0 * NUDGE)
    };
    let gradient = regression.gradient(&cases, &[0.0, 1.25]);
    for (place, slope) in gradient.weights.indexed_iter() {
        assert!((measured(&|it, by| it.weights[place] += by) - slope).abs() < 1e-3);
    }
    for (class, slope) in gradient.biases.indexed_iter() {
        assert!((measured(&|it, by| it.biases[class] += by) - slope).abs() < 1e-3);
    }
}

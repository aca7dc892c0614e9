//! A text keeps to one meaning of a word, as a rule. So each document's own shares of the meanings
//! are estimated, by expectation-maximisation, and replace the dictionary's:
//!
//! ```text
//! p(meaning | line, document) ∝ p(meaning | line) · found(meaning) / expected(meaning)
//! ```
//!
//! Both counts are over the document's other lines, and a few more that go as expected.

use crate::beliefs::{Beliefs, normalise};
use crate::line::Line;

const ROUNDS: usize = 8;
/// How many lines go as expected.
const USUAL_LINES: f32 = 10.0;
/// In a long document the estimate grows too sure, so a line keeps this much of its own belief.
const OWN_SHARE: f32 = 0.35;
/// The scorer leans on the prior only to about this power.
const PRIOR_POWER: f32 = 0.3;

/// `priors` has p(meaning) in a row for each form.
pub(crate) fn adapt(lines: &[Line], priors: &Beliefs, beliefs: &mut Beliefs) {
    let mut usual = priors.clone();
    for row in usual.rows_mut() {
        row.iter_mut().for_each(|prior| *prior = libm::powf(*prior, PRIOR_POWER));
        normalise(row);
    }
    let (own, mut first) = (beliefs.clone(), 0);
    for document in lines.chunk_by(|a, b| a.document == b.document) {
        let rows = || (first..).zip(document.iter().map(|line| usual.row(line.form)));
        let expected = usual.sum(document.iter().map(|line| line.form));
        for _ in 0..ROUNDS {
            let found = beliefs.sum(first..first + document.len());
            for (line, usual) in rows() {
                let row = beliefs.row_mut(line);
                for (meaning, belief) in row.iter_mut().enumerate() {
                    let padding = USUAL_LINES * usual[meaning] + f32::EPSILON;
                    *belief = own.row(line)[meaning]
                        * ((found[meaning] - *belief).max(0.0) + padding)
                        / ((expected[meaning] - usual[meaning]).max(0.0) + padding);
                }
                normalise(row);
            }
        }
        first += document.len();
    }
    for (line, row) in beliefs.rows_mut().enumerate() {
        for (belief, own) in row.iter_mut().zip(own.row(line)) {
            *belief += OWN_SHARE * (own - *belief);
        }
    }
}

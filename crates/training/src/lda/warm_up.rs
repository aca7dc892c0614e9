//! The first sweeps have wider priors, which narrow to the model's own (annealing).
//!
//! Under a narrow β a rare word clings to the topic that it was first given, and under a narrow α
//! so does a passage. The chain reaches a given likelihood in far fewer sweeps if both move freely
//! at first. Every later sweep samples the model as it was asked for.

use crate::settings::TopicPlan;

const MOST_SWEEPS: usize = 40;
/// How many times as wide α and β start.
const WIDER: Priors = Priors { alpha: 10.0, beta: 60.0 };

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Priors {
    pub alpha: f32,
    pub beta: f32,
}

/// For a sweep, counted from 0. The last fifth of a run is never warm-up.
pub(super) fn priors(plan: &TopicPlan, sweep: usize) -> Priors {
    let length = (plan.sweeps * 4 / 5).min(MOST_SWEEPS);
    let heat = length.saturating_sub(sweep) as f32 / length.max(1) as f32;
    Priors { alpha: plan.alpha * WIDER.alpha.powf(heat), beta: plan.beta * WIDER.beta.powf(heat) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_any_length_ends_with_the_priors_that_were_asked_for() {
        for sweeps in [1, 2, 5, 50, 500] {
            let plan = TopicPlan { topics: 2, alpha: 0.1, beta: 0.01, sweeps };
            assert_eq!(priors(&plan, sweeps - 1), Priors { alpha: 0.1, beta: 0.01 });
            assert_eq!(priors(&plan, 0).alpha, if sweeps == 1 { 0.1 } else { 1.0 });
        }
    }
}

//! The sampler's draws, one at a time.

use serde::Serialize;

use crate::infer::{Sampler, Text, topical_words};
use crate::{Error, Model, Settings, check_limit, limits};

/// A stretch of one run of the sampler.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Trace {
    /// The words that have topics: the text's, then the context's.
    pub words: Vec<String>,
    /// Draws in the whole run.
    pub total: usize,
    /// Independent chains in the run.
    pub chains: usize,
    /// Passes over the words in each chain.
    pub sweeps: usize,
    /// The draws that were asked for.
    pub draws: Vec<Draw>,
    /// The options that were used.
    pub settings: Settings,
}

/// One draw. Each list but `assignments` has an entry for each topic.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Draw {
    /// From 0.
    pub chain: usize,
    /// Sweep 0 gives each word its first topic.
    pub sweep: usize,
    /// Whether it comes before the sweeps that the estimate averages.
    pub burn_in: bool,
    /// An index into [`Trace::words`].
    pub position: usize,
    /// The topic that came up.
    pub drawn: usize,
    /// Each word's topic after this draw; `None` before its first.
    pub assignments: Vec<Option<usize>>,
    /// How many of the other words have each topic.
    pub counts: Vec<f32>,
    /// p(word | topic).
    pub word_factor: Vec<f32>,
    /// `counts` + alpha.
    pub text_factor: Vec<f32>,
    /// The product of the two factors, normalised.
    pub conditional: Vec<f32>,
    /// p(topic | text) from the draws so far; after the last, it is the text's analysis.
    pub estimate: Vec<f32>,
}

impl Model {
    /// Up to `limit` draws, from draw number `from`, of the very run that inference makes.
    pub fn trace(
        &self,
        text: &str,
        settings: Settings,
        passage: &str,
        from: usize,
        limit: usize,
    ) -> Result<Trace, Error> {
        let table = self.sense_source().topics()?;
        let passage = Text::unmarked(self, passage)?;
        let text = Text::new(self, text)?;
        let ids = topical_words(table, &text.words, &passage.words);
        check_limit(ids.len(), limits::TRACE_WORDS, "words to trace")?;
        check_limit(limit, limits::LIST, "draws")?;

        let schedule = self.parts().metadata.inference;
        let mut sampler = Sampler::new(table, &ids, schedule, &settings);
        (0..from).map_while(|_| sampler.draw()).for_each(drop);
        let draws = (0..limit).map_while(|_| {
            let step = sampler.draw()?;
            let drawn = sampler.assignments[step.position]?;
            let mut counts = sampler.topic_counts.clone();
            counts[drawn] -= 1.0;
            let total: f32 = sampler.conditional.iter().sum();
            Some(Draw {
                chain: step.chain,
                sweep: step.sweep,
                burn_in: step.sweep < schedule.burn_in,
                position: step.position,
                drawn,
                assignments: sampler.assignments.clone(),
                word_factor: sampler.word_factors[step.position].clone(),
                text_factor: counts.iter().map(|count| count + settings.alpha as f32).collect(),
                counts,
                conditional: sampler.conditional.iter().map(|weight| weight / total).collect(),
                estimate: sampler.estimate().text_topics.to_vec(),
            })
        });
        Ok(Trace {
            draws: draws.collect(),
            words: self.spell(&ids),
            total: ids.len() * schedule.sweeps * schedule.chains,
            chains: schedule.chains,
            sweeps: schedule.sweeps,
            settings,
        })
    }
}

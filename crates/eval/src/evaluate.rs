//! A model and a set to a report.

use polyseme_core::parts::Parts;
use polyseme_core::{Model, Options};
use polyseme_input::{Error, Problem};
use rayon::prelude::*;
use serde::Serialize;

use crate::measure::{Item, Measure, Point, best_threshold, interval};
use crate::{Metric, Pair, Part, Role, Set};

/// How a model does on one set.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Report {
    /// On the whole set: the mean of its parts.
    #[serde(flatten)]
    pub total: Score,
    /// What the score may be used for.
    pub role: Role,
    /// `spearman` or `accuracy`.
    pub metric: &'static str,
    /// For accuracy: the similarity above which a word counts as having the same sense.
    pub threshold: Option<f64>,
    /// Empty for a set of one part.
    pub parts: Vec<Score>,
}

/// How a model does on some pairs.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Score {
    /// Of the set or the part.
    pub name: String,
    /// Times 100. `None` where the similarities or the ratings are all equal.
    pub score: Option<f64>,
    /// The 95% bootstrap interval of the score.
    pub interval: Option<[f64; 2]>,
    /// All of them count.
    pub pairs: usize,
    /// Pairs in which the model knows every word compared.
    pub covered: usize,
    /// Pairs with no similarity, such as a text without words. They are given the median.
    pub unscored: usize,
}

/// Scores `model` on `set`, with an interval from `resamples` bootstrap samples of its pairs.
pub fn evaluate(
    model: &Model,
    options: &Options,
    set: &Set,
    resamples: u32,
) -> Result<Report, Error> {
    let (measure, threshold) = match &set.metric {
        Metric::Spearman => (Measure::Spearman, None),
        Metric::Accuracy { training } => {
            let training = items(training, &similarities(model, options, training)?);
            let threshold = best_threshold(&training);
            (Measure::Accuracy { threshold }, Some(threshold))
        }
    };
    let (mut parts, mut samples) = (Vec::new(), Vec::new());
    for (stream, part) in (0..).zip(&set.parts) {
        let similarities = similarities(model, options, part)?;
        let items = items(part, &similarities);
        let resampled = measure.resampled(&items, resamples, stream);
        parts.push(Score {
            name: part.name.clone(),
            score: measure.of(&items),
            interval: interval(resampled.iter().copied()),
            pairs: part.pairs.len(),
            covered: part.pairs.par_iter().filter(|pair| is_covered(model, pair)).count(),
            unscored: similarities.iter().filter(|similarity| similarity.is_none()).count(),
        });
        samples.push(resampled);
    }
    let resampled_mean = |index| mean(samples.iter().map(|sample| sample[index]));
    let total = Score {
        name: set.name.clone(),
        score: mean(parts.iter().map(|part| part.score)),
        interval: interval((0..resamples as usize).map(resampled_mean)),
        pairs: parts.iter().map(|part| part.pairs).sum(),
        covered: parts.iter().map(|part| part.covered).sum(),
        unscored: parts.iter().map(|part| part.unscored).sum(),
    };
    if parts.len() == 1 {
        parts.clear();
    }
    Ok(Report { total, role: set.role, metric: measure.name(), threshold, parts })
}

fn mean(scores: impl ExactSizeIterator<Item = Option<f64>>) -> Option<f64> {
    let count = scores.len() as f64;
    Some(scores.sum::<Option<f64>>()? / count)
}

fn similarities(model: &Model, options: &Options, part: &Part) -> Result<Vec<Option<f64>>, Error> {
    let similarity = |Pair { line, texts: [a, b], .. }: &Pair| {
        let similarity = model.similarity(a, b, options);
        similarity.map_err(|error| Problem::Invalid(error.to_string()).at(&part.path, *line))
    };
    // Collected twice, so that the error is the first line's and not the fastest thread's.
    part.pairs.par_iter().map(similarity).collect::<Vec<_>>().into_iter().collect()
}

fn items(part: &Part, similarities: &[Option<f64>]) -> Vec<Item> {
    let mut known: Vec<_> = similarities.iter().flatten().copied().collect();
    known.sort_by(f64::total_cmp);
    let median = known.get(known.len() / 2).copied().unwrap_or_default();

    let scored: Vec<_> = part.pairs.iter().zip(similarities).collect();
    let item = |line: &[(&Pair, &Option<f64>)]| {
        let points = line.iter().flat_map(|&(pair, similarity)| {
            let similarity = similarity.unwrap_or(median);
            pair.ratings.iter().map(move |&rating| Point { answer: similarity, gold: rating })
        });
        points.collect()
    };
    scored.chunk_by(|(a, _), (b, _)| a.line == b.line).map(item).collect()
}

/// Whether the model knows the marked words, or else all the words.
fn is_covered(model: &Model, pair: &Pair) -> bool {
    let Parts { vocabulary, metadata, .. } = model.parts();
    let knows = |text: &String| match model.marked_word(text) {
        Ok(Some(word)) => vocabulary.id(&word).is_some(),
        _ => {
            let mut words = metadata.tokeniser.words(text).peekable();
            words.peek().is_some() && words.all(|(_, word)| vocabulary.id(&word).is_some())
        }
    };
    pair.texts.iter().all(knows)
}

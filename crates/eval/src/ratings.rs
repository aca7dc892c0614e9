//! How well a model's similarities follow people's ratings.

use polyseme_core::Options;
use polyseme_input::Error;
use polyseme_meanings::Engine;
use rayon::prelude::*;

use crate::answers::ask_each;
use crate::measure::{Item, Measure, Point, best_threshold, interval, mean};
use crate::{Metric, Pair, Part, Report, Score, Set, official};

/// With an interval from `resamples` bootstrap samples of its pairs.
pub fn assess(
    model: &Engine,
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
    let (mut parts, mut samples, mut answers) = (Vec::new(), Vec::new(), Vec::new());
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
        answers.push(items);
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
    let (role, metric, figures) = (set.role, measure.name(), official::figures(set, &answers));
    Ok(Report { total, role, metric, threshold, parts, figures, reliability: Vec::new() })
}

fn similarities(model: &Engine, options: &Options, part: &Part) -> Result<Vec<Option<f64>>, Error> {
    let similarity = |Pair { texts: [a, b], .. }: &Pair| model.similarity(a, b, options);
    ask_each(&part.path, &part.pairs, |pair| pair.line, similarity)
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
fn is_covered(model: &Engine, pair: &Pair) -> bool {
    let parts = model.parts();
    let knows = |text: &String| {
        let marked = model.model().marked_word(text).ok().flatten();
        let words = parts.tokenise(marked.as_ref().unwrap_or(text));
        !words.is_empty() && words.iter().all(|(_, word)| parts.vocabulary.id(word).is_some())
    };
    pair.texts.iter().all(knows)
}

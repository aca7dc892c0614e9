//! Learning from pairs of texts: their cosines should rise and fall with their ratings.
//!
//! The loss is minus Pearson's correlation in a batch. It suits any scale, labels of 0 and 1
//! included, and it trains the very cosine that the composer will be asked for.

use std::hash::Hash;

use ndarray::{Array1, Axis};
use polyseme_core::{Model, Options};
use polyseme_eval::Part;
use polyseme_fitting::Tensor;
use rand::seq::SliceRandom;
use xxhash_rust::xxh3::Xxh3;

use crate::error::at_least;
use crate::graph::{Graph, Runs, cosines};
use crate::random::{Purpose, Random, stream};
use crate::{Error, Objective};

/// The most words in either text of a pair: the memory that a batch needs grows with them.
pub const LONGEST_TEXT: usize = 256;

/// Fewer pairs than this have no correlation to speak of.
const FEWEST: usize = 10;
const MOST_HELD_OUT: usize = 500;
const SCORED_AT_ONCE: usize = 64;

struct Rated {
    texts: [String; 2],
    rating: f64,
}

/// Pairs of texts, each with a rating or a label.
pub struct RatedPairs<'a> {
    model: &'a Model,
    options: Options,
    training: Vec<Rated>,
    held_out: Vec<Rated>,
}

impl<'a> RatedPairs<'a> {
    /// Without `validation`, a tenth of the pairs is held out: at least 10, and at most 500.
    pub fn new(
        model: &'a Model,
        options: Options,
        training: &[Part],
        validation: Option<&[Part]>,
        seed: u64,
    ) -> Result<Self, Error> {
        let mut training = rated(model, training)?;
        let held_out = if let Some(validation) = validation {
            rated(model, validation)?
        } else {
            at_least(2 * FEWEST, training.len(), "pairs")?;
            // Evenly through the ratings, so that a rare label is on both sides.
            training.shuffle(&mut stream(seed, Purpose::Sampling, 0));
            training.sort_by(|a, b| a.rating.total_cmp(&b.rating));
            let (all, mut seen) = (training.len(), 0);
            let wanted = (all / 10).clamp(FEWEST, MOST_HELD_OUT);
            let is_due = |_: &mut Rated| {
                seen += 1;
                (seen * wanted + all / 2) % all < wanted
            };
            training.extract_if(.., is_due).collect()
        };
        Ok(Self { model, options, training, held_out })
    }

    fn cosines(&self, graph: &Graph, pairs: &[&Rated]) -> Result<Tensor, Error> {
        let texts = [0, 1].into_iter().flat_map(|side| pairs.iter().map(move |it| &it.texts[side]));
        let texts = texts.map(|text| self.model.composer_inputs(text, &self.options));
        let texts: Vec<Runs> = texts.collect::<Result<_, _>>()?;
        let vectors = graph.compose(&texts);
        Ok(cosines(&vectors.rows(0..pairs.len()), &vectors.rows(pairs.len()..texts.len())))
    }
}

impl Objective for RatedPairs<'_> {
    fn reader(&self) -> (&Model, &Options) {
        (self.model, &self.options)
    }

    fn sizes(&self) -> Result<(usize, usize), Error> {
        at_least(FEWEST, self.training.len(), "pairs to learn from")?;
        at_least(FEWEST, self.held_out.len(), "held-out pairs")?;
        for (pairs, name) in [(&self.training, "training"), (&self.held_out, "held-out")] {
            if pairs.iter().all(|pair| pair.rating == pairs[0].rating) {
                return Err(Error::OneRating(name));
            }
        }
        Ok((self.training.len(), self.held_out.len()))
    }

    fn measure(&self) -> &'static str {
        "correlation"
    }

    fn texts(&self, example: usize) -> &[String] {
        &self.training[example].texts
    }

    fn hash(&self, hasher: &mut Xxh3) {
        for pair in self.training.iter().chain(&self.held_out) {
            (&pair.texts, pair.rating.to_bits()).hash(hasher);
        }
    }

    fn loss(&self, graph: &Graph, examples: &[usize], _: &mut Random) -> Result<Tensor, Error> {
        let pairs: Vec<_> = examples.iter().map(|&example| &self.training[example]).collect();
        Ok(correlation(&self.cosines(graph, &pairs)?, &pairs).scaled(-1.0, 0.0))
    }

    fn score(&self, graph: &Graph, _: &mut Random) -> Result<f64, Error> {
        let pairs: Vec<_> = self.held_out.iter().collect();
        let batches = pairs.chunks(SCORED_AT_ONCE).map(|batch| self.cosines(graph, batch));
        let batches: Vec<Tensor> = batches.collect::<Result<_, _>>()?;
        let cosines = Tensor::joined(Axis(0), &Vec::from_iter(&batches));
        Ok(correlation(&cosines, &pairs).value().sum().into())
    }
}

/// Pearson's r, or zero where either side does not vary.
fn correlation(cosines: &Tensor, pairs: &[&Rated]) -> Tensor {
    let mut ratings: Array1<f64> = pairs.iter().map(|pair| pair.rating).collect();
    ratings -= ratings.mean().unwrap_or_default();
    ratings /= ratings.dot(&ratings).sqrt().max(1e-9);
    let ratings = Tensor::from(ratings.mapv(|it| it as f32).insert_axis(Axis(1)));
    let centred = cosines - cosines.mean();
    (&centred * ratings).sum() / (&centred * &centred).sum().scaled(1.0, 1e-9).sqrt()
}

fn rated(model: &Model, parts: &[Part]) -> Result<Vec<Rated>, Error> {
    let pairs = parts.iter().flat_map(|part| part.pairs.iter().map(move |pair| (part, pair)));
    let checked = pairs.map(|(part, pair)| {
        if let Some(problem) = pair.texts.iter().find_map(|text| fault(model, text)) {
            return Err(Error::Pair { path: part.path.clone(), line: pair.line, problem });
        }
        let rating = pair.ratings.iter().sum::<f64>() / pair.ratings.len() as f64;
        Ok(Rated { texts: pair.texts.clone(), rating })
    });
    checked.collect()
}

fn fault(model: &Model, text: &str) -> Option<String> {
    match model.parts().tokenise(text).len() {
        0 => Some("a text has no word or number in it".into()),
        words if words > LONGEST_TEXT => {
            Some(format!("a text has {words} words, over the limit of {LONGEST_TEXT}"))
        }
        _ if text.contains("[[") && text.contains("]]") => {
            Some("a word is marked as [[word]], but a composer learns from whole texts".into())
        }
        _ => None,
    }
}

//! Learning from plain text, without labels.
//!
//! A short span's vector should point along the weighted sum of its words, so that it keeps their
//! meaning. And it should turn away from the vector of the same span with two words exchanged, in
//! proportion to how much of the span that moves, so that it keeps their order.

use std::hash::Hash;
use std::slice;

use ndarray::{Array1, Array2, Axis};
use polyseme_core::{ComposerInput, Model, Network, Options};
use polyseme_fitting::Tensor;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use xxhash_rust::xxh3::Xxh3;

use crate::error::at_least;
use crate::graph::{Graph, Runs, cosines};
use crate::random::{Purpose, Random, stream};
use crate::{Error, Objective};

/// Spans have from one word to this many, each length equally often.
const LONGEST_SPAN: usize = 20;
/// No word is this long, and a text may not be of any length.
const LONGEST_SPAN_BYTES: usize = 2_000;
/// How far below 1 the cosine should fall when all of a span has moved.
const ORDER_GAP: f32 = 0.2;
/// Falling further costs as much as falling short: it would part texts that mean the same.
const ORDER_WEIGHT: f32 = 4.0;
const FEWEST_SPANS: usize = 20;
const MOST_HELD_OUT: usize = 300;

/// An even sample of short spans from any amount of text.
pub struct PlainText<'a> {
    model: &'a Model,
    options: Options,
    /// In random order. The first few are held out.
    spans: Vec<String>,
    capacity: usize,
    seen: usize,
    random: Random,
}

impl<'a> PlainText<'a> {
    /// An empty sample, with room for about `words` words.
    pub fn new(model: &'a Model, options: Options, words: usize, seed: u64) -> Self {
        let (capacity, random) = (words / (LONGEST_SPAN / 2), stream(seed, Purpose::Sampling, 0));
        Self { model, options, spans: Vec::new(), capacity, seen: 0, random }
    }

    /// Cuts a document into spans, none across a line's end, and offers each to the sample.
    pub fn read(&mut self, document: &str) {
        for line in document.lines() {
            // Cutting at spaces is many times quicker than tokenising what will not be kept.
            let mut words = line.split_whitespace().peekable();
            while words.peek().is_some() {
                let length = self.random.random_range(1..=LONGEST_SPAN);
                self.offer(&words.by_ref().take(length).collect::<Vec<_>>());
            }
        }
    }

    /// Reservoir sampling, with the reservoir shuffled as it fills.
    fn offer(&mut self, words: &[&str]) {
        let place = self.random.random_range(0..=self.seen);
        if place < self.capacity {
            let Some(span) = self.span(words) else { return };
            self.spans.push(span);
            let last = self.spans.len() - 1;
            self.spans.swap(place, last);
            self.spans.truncate(self.capacity);
        }
        self.seen += 1;
    }

    /// `None` if the model would find no word in it.
    fn span(&self, words: &[&str]) -> Option<String> {
        // Brackets in a corpus are not marks.
        let mut span = words.join(" ").replace(['[', ']'], " ");
        let found = self.model.parts().tokenise(&span).into_iter().take(2 * LONGEST_SPAN);
        let end = found.map(|(bytes, _)| bytes.end).rfind(|&end| end <= LONGEST_SPAN_BYTES);
        span.truncate(end?);
        Some(span)
    }

    /// The held-out spans, and the others.
    fn split(&self) -> (&[String], &[String]) {
        self.spans.split_at((self.spans.len() / 10).min(MOST_HELD_OUT))
    }

    fn loss_on<'s>(
        &self,
        graph: &Graph,
        spans: impl Iterator<Item = &'s String>,
        random: &mut Random,
    ) -> Result<Tensor, Error> {
        let texts = spans.map(|span| self.model.composer_inputs(span, &self.options));
        let mut texts: Vec<Runs> = texts.collect::<Result<_, _>>()?;
        // A third get a reordered twin: short ones, where order matters most and costs least.
        texts.shuffle(random);
        texts.sort_by_key(|runs| !(2..=LONGEST_SPAN / 2).contains(&runs[0].rarities.len()));
        let (spans, twins) = (texts.len(), texts.len().div_ceil(3));
        let (reordered, moved): (Vec<Runs>, Vec<f32>) =
            texts[..twins].iter().map(|runs| exchange_two_words(runs, random)).unzip();
        texts.extend(reordered);

        let vectors = graph.compose(&texts);
        let mut sums = Array2::zeros(vectors.value().dim());
        for (mut sum, runs) in sums.rows_mut().into_iter().zip(&texts) {
            for run in runs {
                inputs(run).for_each(|input| sum.scaled_add(run.weight, &input));
            }
        }
        let lost_meaning = cosines(&vectors, &sums.into()).mean().scaled(-1.0, 1.0);

        let alike = cosines(&vectors.rows(0..twins), &vectors.rows(spans..spans + twins));
        let wanted = Tensor::from(1.0 - Array1::from(moved).insert_axis(Axis(1)) * ORDER_GAP);
        let lost_order = (alike - wanted).abs().mean().scaled(ORDER_WEIGHT, 0.0);
        Ok(lost_meaning + lost_order)
    }
}

impl Objective for PlainText<'_> {
    fn reader(&self) -> (&Model, &Options) {
        (self.model, &self.options)
    }

    fn sizes(&self) -> Result<(usize, usize), Error> {
        at_least(FEWEST_SPANS, self.spans.len(), "spans of text, of about ten words each")?;
        let (held_out, training) = self.split();
        Ok((training.len(), held_out.len()))
    }

    fn measure(&self) -> &'static str {
        "fit"
    }

    fn texts(&self, example: usize) -> &[String] {
        slice::from_ref(&self.split().1[example])
    }

    fn hash(&self, hasher: &mut Xxh3) {
        self.spans.hash(hasher);
    }

    fn loss(
        &self,
        graph: &Graph,
        examples: &[usize],
        random: &mut Random,
    ) -> Result<Tensor, Error> {
        self.loss_on(graph, examples.iter().map(|&example| &self.split().1[example]), random)
    }

    fn score(&self, graph: &Graph, random: &mut Random) -> Result<f64, Error> {
        let loss = self.loss_on(graph, self.split().0.iter(), random)?;
        Ok(1.0 - f64::from(loss.value().sum()))
    }
}

fn inputs(run: &ComposerInput) -> impl Iterator<Item = Array1<f32>> {
    run.vectors.outer_iter().zip(&run.rarities).map(|(row, &rarity)| Network::input(row, rarity))
}

/// The text with two words exchanged, rare ones by preference, and the share of it that has moved:
/// |x − y|² / Σ |word|², up to 1.
fn exchange_two_words(runs: &Runs, random: &mut Random) -> (Runs, f32) {
    let words: Vec<_> = inputs(&runs[0]).collect();
    let energy = |word: &Array1<f32>| word.dot(word);
    let positions: Vec<usize> = (0..words.len()).collect();
    let mut pick = |other| {
        let weight = |&at: &usize| if Some(at) == other { 0.0 } else { energy(&words[at]) };
        positions.choose_weighted(random, weight).map_or(0, |&at| at)
    };
    let first = pick(None);
    let second = pick(Some(first));

    let mut reordered = runs.clone();
    for (run, original) in reordered.iter_mut().zip(runs) {
        run.rarities.swap(first, second);
        run.vectors.row_mut(first).assign(&original.vectors.row(second));
        run.vectors.row_mut(second).assign(&original.vectors.row(first));
    }
    let total = words.iter().map(energy).sum::<f32>().max(f32::MIN_POSITIVE);
    (reordered, (energy(&(&words[first] - &words[second])) / total).min(1.0))
}

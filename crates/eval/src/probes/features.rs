//! What the classifier sees of an example: word vectors, and next to nothing else.

use std::ops::Range;

use ndarray::{Array1, Array2, aview1, s};
use polyseme_core::{Options, WordVector};
use polyseme_input::{Error, Problem};
use polyseme_meanings::Engine;
use rayon::prelude::*;

use super::examples::{Example, Examples, Input};
use crate::measure::{Item, Point};

/// A case is one thing to classify: a token, a sentence or a pair.
pub(super) struct Features {
    /// Each example's vectors. A case sees `window` of them in a row, so tagging stores each once.
    examples: Vec<Vec<Array1<f32>>>,
    window: usize,
    /// Each case's example and first vector.
    cases: Vec<(usize, usize)>,
    pub labels: Vec<f32>,
}

impl Features {
    pub fn new(model: &Engine, options: &Options, part: &Examples) -> Result<Self, Error> {
        let encode = |Example { line, input, .. }: &Example| {
            vectors(model, options, input)
                .map_err(|error| Problem::Invalid(error.to_string()).at(&part.path, *line))
        };
        let examples: Vec<_> = part.list.par_iter().map(encode).collect();
        let examples: Vec<_> = examples.into_iter().collect::<Result<_, _>>()?;
        let cases = part.list.iter().enumerate();
        let cases = cases.flat_map(|(at, it)| (0..it.labels.len()).map(move |first| (at, first)));
        Ok(Self {
            window: examples[0].len() + 1 - part.list[0].labels.len(),
            examples,
            cases: cases.collect(),
            labels: part.list.iter().flat_map(|example| &example.labels).copied().collect(),
        })
    }

    pub fn width(&self) -> usize {
        self.window * self.examples[0][0].len()
    }

    /// A row for each of the `cases`.
    pub fn rows(&self, cases: &[usize]) -> Array2<f32> {
        let mut rows = Array2::zeros((cases.len(), self.width()));
        for (mut row, &case) in rows.outer_iter_mut().zip(cases) {
            let (example, first) = self.cases[case];
            let vectors = &self.examples[example][first..][..self.window];
            for (mut place, vector) in
                row.exact_chunks_mut(vectors[0].len()).into_iter().zip(vectors)
            {
                place.assign(vector);
            }
        }
        rows
    }

    /// An answer for each case beside its label, example by example.
    pub fn beside(&self, answers: Vec<f32>) -> Vec<Item> {
        let mut items = vec![Item::new(); self.examples.len()];
        for ((&(example, _), &label), answer) in self.cases.iter().zip(&self.labels).zip(answers) {
            items[example].push(Point { answer: answer.into(), gold: label.into() });
        }
        items
    }
}

fn vectors(
    model: &Engine,
    options: &Options,
    input: &Input,
) -> Result<Vec<Array1<f32>>, polyseme_meanings::Error> {
    let dim = model.parts().words.dim();
    let read = |text| model.embed_words(text, options).map(|words| Words { words, dim });
    Ok(match input {
        // A token, between the one before it and the one after. Vectors know nothing of capitals.
        Input::Tokens(text, spans) => {
            let (words, edge) = (read(text)?, Array1::zeros(dim + 1));
            let token = |span: &Range<usize>| {
                let mut token = edge.clone();
                token.slice_mut(s![..dim]).assign(&words.direction(span, |_| 1.0));
                token[dim] = f32::from(text[span.clone()].starts_with(char::is_uppercase));
                token
            };
            let tokens = spans.iter().map(token);
            [edge.clone()].into_iter().chain(tokens).chain([edge.clone()]).collect()
        }
        Input::Sentence(text) => vec![read(text)?.direction(&(0..text.len()), |_| 1.0)],
        Input::Entities(text, [first, second]) => {
            let (words, between) = (read(text)?, first.end..second.start);
            [first, &between, second].map(|span| words.direction(span, |_| 1.0)).into()
        }
        Input::Pair([a, b]) => {
            let a = read(a)?.direction(&(0..a.len()), |word| word.rarity);
            let b = read(b)?.direction(&(0..b.len()), |word| word.rarity);
            vec![(&a - &b).abs(), a * b]
        }
    })
}

struct Words {
    words: Vec<WordVector>,
    dim: usize,
}

impl Words {
    /// The weighted sum of the words that start in `span`, at unit length; zero if none does.
    fn direction(&self, span: &Range<usize>, weight: impl Fn(&WordVector) -> f32) -> Array1<f32> {
        let mut sum = Array1::zeros(self.dim);
        for word in self.words.iter().filter(|word| span.contains(&word.span.start)) {
            sum.scaled_add(weight(word), &aview1(&word.vector));
        }
        let length = sum.dot(&sum).sqrt();
        sum / length.max(f32::MIN_POSITIVE)
    }
}

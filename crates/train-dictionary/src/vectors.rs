//! A vector for each synset, from the model's own word vectors.
//!
//! ```text
//! G  = unit(Σ rarity · word) over the definition
//! L  = unit(Σ share · rarity · word) over the lemmas; share is this sense's part of a lemma's uses
//! H1 = unit(mean of unit(G + L) over the related synsets)
//! H2 = unit(mean of H1 over the same)
//! vector = unit(G + 0.7 L + 2 H1 + 3 H2), then centred
//! ```

use std::collections::HashMap;

use ndarray::{Array2, Axis};
use rayon::prelude::*;

use crate::Excluded;
use crate::source::{Link, Sense, Sources, Synset};
use crate::words::{Vector, Words, at_most_unit, unit};

const LEMMAS: f32 = 0.7;
const NEIGHBOURS: f32 = 2.0;
const THEIR_NEIGHBOURS: f32 = 3.0;
/// Lemmas that mostly mean something else count in proportion, up to this length of their sum.
const FULL_SHARE: f32 = 0.3;
/// A glossary's row has no links, so it borrows this many of the nearest synsets.
const BORROWED: usize = 6;
const BORROWED_SHARE: f32 = 0.7;
/// A glossary's examples count as much as its definition once their sum has this length.
const FULL_EXAMPLES: f32 = 3.0;
/// The mean of fewer synsets than this says more about them than about definitions.
const TYPICAL: f32 = 500.0;

/// A unit vector in each row. Gives the rows of a glossary the supersense of their nearest synsets.
pub(crate) fn vectors(words: &Words, sources: &mut Sources, excluded: &Excluded) -> Array2<f32> {
    let (count, dim) = (sources.synsets.len(), words.dim());
    let (members, synsets) = (sources.members(), &sources.synsets);
    let mut totals: HashMap<String, f32> = HashMap::new();
    for sense in &sources.senses {
        *totals.entry(sense.lemma.to_lowercase()).or_default() += sense.uses();
    }

    let defined = rows(count, dim, |it| definition(words, &synsets[it], &members[it], excluded));
    let named = rows(count, dim, |synset| {
        let mut sum = Vector::zeros(dim);
        for sense in &members[synset] {
            let share = sense.uses() / totals[&sense.lemma.to_lowercase()];
            let pieces = sense.lemma.split(' ').count() as f32;
            sum.scaled_add(share / pieces, &words.sum(&sense.lemma, |_| true));
        }
        match synsets[synset].is_from_glossary {
            // The rows of one word must not be drawn together by it.
            true => &sum * sum.dot(&sum).min(1.0),
            false => at_most_unit(&sum, FULL_SHARE),
        }
    });
    let own = rows(count, dim, |synset| unit(&(&defined.row(synset) + &named.row(synset))));
    let spread = |vectors: &Array2<f32>| {
        rows(count, dim, |synset| {
            let links = synsets[synset].links.iter().filter(|(link, _)| *link != Link::Usage);
            unit(&links.fold(Vector::zeros(dim), |sum, &(_, to)| sum + vectors.row(to)))
        })
    };
    let near = spread(&own);
    let mut all = spread(&near) * THEIR_NEIGHBOURS + near * NEIGHBOURS + named * LEMMAS + defined;
    normalise(&mut all);
    all -= &(all.sum_axis(Axis(0)) / (count as f32 + TYPICAL));
    normalise(&mut all);
    borrow_from_wordnet(&mut all, &mut sources.synsets);
    all
}

/// A wordnet's examples are left for the scorer to learn from. A glossary needs all it has.
fn definition(words: &Words, synset: &Synset, members: &[&Sense], excluded: &Excluded) -> Vector {
    if !synset.is_from_glossary {
        return unit(&words.sum(&synset.definition, |_| true));
    }
    let headword = members.first().and_then(|sense| words.headword(&sense.lemma));
    let is_other = |word: &str| headword.as_ref().is_none_or(|it| !word.starts_with(it));
    let examples = synset.examples.iter().filter(|example| !excluded.has(example));
    let examples =
        examples.fold(Vector::zeros(words.dim()), |sum, it| sum + words.sum(it, is_other));
    unit(&(unit(&words.sum(&synset.definition, is_other)) + at_most_unit(&examples, FULL_EXAMPLES)))
}

fn borrow_from_wordnet(vectors: &mut Array2<f32>, synsets: &mut [Synset]) {
    let (glossary, wordnet): (Vec<usize>, Vec<usize>) =
        (0..synsets.len()).partition(|&it| synsets[it].is_from_glossary);
    for rows in glossary.chunks(256).filter(|_| !wordnet.is_empty()) {
        let cosines = vectors.select(Axis(0), rows).dot(&vectors.t());
        for (&row, cosines) in rows.iter().zip(cosines.rows()) {
            let is_alike = |&it: &usize| synsets[it].part_of_speech == synsets[row].part_of_speech;
            let mut nearest: Vec<usize> = wordnet.iter().copied().filter(is_alike).collect();
            nearest.sort_unstable_by(|&a, &b| cosines[b].total_cmp(&cosines[a]));
            nearest.truncate(BORROWED);

            let supersenses =
                || nearest.iter().rev().filter_map(|&it| synsets[it].supersense.as_ref());
            let commonest =
                supersenses().max_by_key(|&it| supersenses().filter(|&other| other == it).count());
            synsets[row].supersense = commonest.cloned();
            let borrowed = unit(&vectors.select(Axis(0), &nearest).sum_axis(Axis(0)));
            let blend = unit(&(borrowed * BORROWED_SHARE + vectors.row(row)));
            vectors.row_mut(row).assign(&blend);
        }
    }
}

pub(crate) fn rows(count: usize, dim: usize, row: impl Fn(usize) -> Vector + Sync) -> Array2<f32> {
    let mut all = Array2::zeros((count, dim));
    let rows: Vec<_> = all.rows_mut().into_iter().collect();
    rows.into_par_iter().enumerate().for_each(|(index, mut into)| into.assign(&row(index)));
    all
}

fn normalise(vectors: &mut Array2<f32>) {
    for mut row in vectors.rows_mut() {
        let direction = unit(&row);
        row.assign(&direction);
    }
}

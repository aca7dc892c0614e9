//! The groups that the model proposes, and how strongly it believes each line to be in each.

use ndarray::{Array1, Array2};

use super::line::Heard;
use super::{Concordance, Group, GroupedBy, clusters, discourse};
use crate::dictionary::{Candidate, by_meaning};
use crate::{Error, Model};

/// The id of the group of doubtful lines, which is always the first.
pub(super) const DOUBTFUL: &str = "doubtful";
/// A cluster's id is this and the id of its most central line.
pub(super) const NEAR: &str = "near:";

pub(super) struct Proposal {
    /// Without their lines and neighbours. An empty label is to be made from those.
    pub(super) groups: Vec<Group>,
    /// p(group | line), with a row for each line.
    pub(super) beliefs: Array2<f32>,
}

impl Group {
    pub(super) fn empty(id: &str, label: &str) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            keys: Vec::new(),
            part_of_speech: None,
            definition: None,
            offensive: false,
            doubtful: id == DOUBTFUL,
            corrected: false,
            neighbours: Vec::new(),
            uses: Vec::new(),
        }
    }
}

impl Proposal {
    pub(super) fn new(
        concordance: &Concordance,
        model: &Model,
        heard: &[&Heard],
    ) -> Result<Self, Error> {
        let (groups, beliefs) = match concordance.search().by {
            GroupedBy::Meanings => of_meanings(concordance, model, heard)?,
            GroupedBy::Vectors => {
                let (centres, beliefs) = clusters::of(heard);
                let group = |line| Group::empty(&[NEAR, &concordance.name(line)].concat(), "");
                (centres.into_iter().map(group).collect(), beliefs)
            }
        };
        let with_doubtful = |(line, group): (usize, usize)| match group {
            0 => 0.0,
            _ => beliefs[(line, group - 1)],
        };
        Ok(Self {
            beliefs: Array2::from_shape_fn((heard.len(), groups.len() + 1), with_doubtful),
            groups: [Group::empty(DOUBTFUL, DOUBTFUL)].into_iter().chain(groups).collect(),
        })
    }
}

fn of_meanings(
    concordance: &Concordance,
    model: &Model,
    heard: &[&Heard],
) -> Result<(Vec<Group>, Array2<f32>), Error> {
    let dictionary = model.dictionary_parts()?;
    // The candidates of all forms, and where each form's own are among them.
    let mut all: Vec<Candidate> = Vec::new();
    let mut places: Vec<Vec<usize>> = Vec::new();
    for form in &concordance.search().forms {
        let candidates = dictionary.candidates(model.parts(), form).into_iter();
        let own = candidates.map(|candidate| {
            let known = all.iter().position(|other| other.entry.key == candidate.entry.key);
            known.unwrap_or_else(|| {
                all.push(candidate);
                all.len() - 1
            })
        });
        places.push(own.collect());
    }

    let priors: Array1<f32> = all.iter().map(|candidate| candidate.prior).collect();
    let meanings = by_meaning(&all, &(&priors / priors.sum()));
    let mut meaning_of = vec![0; all.len()];
    for (index, members) in meanings.iter().enumerate() {
        members.candidates.iter().for_each(|&candidate| meaning_of[candidate] = index);
    }
    // A meaning is worded by the entry that these texts use most.
    let (mut beliefs, mut used) = (Array2::zeros((heard.len(), meanings.len())), priors);
    for (index, (line, heard)) in concordance.lines.iter().zip(heard).enumerate() {
        for (&candidate, &probability) in places[line.form].iter().zip(&heard.probabilities) {
            beliefs[(index, meaning_of[candidate])] += probability;
            used[candidate] += probability;
        }
    }
    discourse::adapt(&concordance.lines, &mut beliefs);

    let groups = meanings.iter().map(|members| {
        let (meaning, _) = model.describe(dictionary, &all, members, &used);
        // The first entry that the dictionary lists is the same whichever forms are looked for.
        let Candidate { headword, entry, .. } = &all[members.candidates[0]];
        let first = dictionary.lexicon.entries(*headword).find(|it| it.meaning == entry.meaning);
        Group {
            part_of_speech: Some(meaning.part_of_speech),
            definition: meaning.definition,
            offensive: meaning.offensive,
            keys: meaning.keys,
            ..Group::empty(&first.as_ref().unwrap_or(entry).key, &meaning.label)
        }
    });
    Ok((groups.collect(), beliefs))
}

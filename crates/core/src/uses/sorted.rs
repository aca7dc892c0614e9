//! Each line goes to its likeliest group, or to the doubtful ones.

use ndarray::ArrayRef1;

use super::corrections::Corrected;
use super::groups::Proposal;
use super::line::Heard;
use super::neighbours::Company;
use super::profile::Space;
use super::{Concordance, Correction, FormCount, Group, Placed, UnusedMeaning, Use, Uses, follow};
use crate::infer::weights::heaviest;
use crate::ranking::ranked;
use crate::{Error, Model};

/// A line is doubtful unless one group has this probability.
const LEAST_BELIEF: f32 = 0.5;
/// The place of the doubtful lines among the groups.
const DOUBTFUL: usize = 0;
/// A group without a name is called by this many of its neighbours.
const NAMING_WORDS: usize = 3;

pub(super) fn uses(
    concordance: &Concordance,
    model: &Model,
    corrections: &[Correction],
) -> Result<Uses, Error> {
    let heard: Option<Vec<&Heard>> = concordance.lines.iter().map(|it| it.heard.as_ref()).collect();
    let heard = heard.ok_or(Error::Invalid("some uses have not been read yet".into()))?;
    let proposal = Proposal::new(concordance, model, &heard)?;
    let mut corrected = Corrected::new(concordance, proposal, corrections)?;
    place_lines(concordance, &heard, &mut corrected);

    let search = concordance.search();
    let words: Vec<&[u32]> = heard.iter().map(|it| &*it.neighbours).collect();
    let mut company = Company::new(model.parts(), &words, &search.forms);
    let (mut groups, mut unused) = (Vec::new(), Vec::new());
    for (index, mut group) in corrected.groups.into_iter().enumerate() {
        let its_words: Vec<&[u32]> = group.uses.iter().map(|it| words[it.index]).collect();
        group.neighbours = company.typical_of(&its_words);
        if group.label.is_empty() {
            group.label = named_by_neighbours(&search.forms[0], &group.neighbours);
        }
        if !group.uses.is_empty() {
            groups.push(group);
        } else if corrected.heirs[index] == index && !group.keys.is_empty() {
            let Group { id, label, part_of_speech, definition, offensive, .. } = group;
            unused.push(UnusedMeaning { id, label, part_of_speech, definition, offensive });
        }
    }
    Ok(Uses {
        word: search.forms[0].clone(),
        groups: ranked(groups, |group| if group.doubtful { 0.0 } else { group.uses.len() as f32 }),
        by: search.by,
        words: concordance.files.rows.iter().map(|(_, words)| words).sum(),
        forms: forms(concordance),
        unused,
    })
}

fn place_lines(concordance: &Concordance, heard: &[&Heard], corrected: &mut Corrected) {
    let Corrected { groups, beliefs, pins, heirs } = corrected;
    // A line that the reader gave up on teaches nothing.
    let known = pins.iter().enumerate().filter_map(|(line, pin)| Some((line, (*pin)?)));
    let known: Vec<(usize, usize)> = known.filter(|&(_, group)| group != DOUBTFUL).collect();
    let followed = (!known.is_empty()).then(|| {
        follow::beliefs(&Space::new(heard.iter().map(|it| &it.profile).collect()), beliefs, &known)
    });
    let choose = |beliefs: &ArrayRef1<f32>| {
        let likeliest = heaviest(beliefs);
        heirs[if beliefs[likeliest] >= LEAST_BELIEF { likeliest } else { DOUBTFUL }]
    };

    for (index, line) in concordance.lines.iter().enumerate() {
        let belief = followed.as_ref().unwrap_or(beliefs).row(index);
        let (group, placed) = match (pins[index], choose(&belief)) {
            (Some(group), _) => (group, Placed::Reader),
            (None, group) if group == choose(&beliefs.row(index)) => (group, Placed::Model),
            (None, group) => (group, Placed::Followed),
        };
        let likeliest = heirs[heaviest(&belief)];
        let probability = match (group, placed) {
            (DOUBTFUL, _) => belief[likeliest],
            (_, Placed::Reader) => 1.0,
            _ => belief[group],
        };
        let guess =
            (group == DOUBTFUL && likeliest != DOUBTFUL).then(|| groups[likeliest].id.clone());
        let ((file, words), columns) = concordance.source_of(line);
        let [left, form, right] = line.shown();
        groups[group].uses.push(Use {
            id: concordance.name(index),
            file: file.clone(),
            line: line.line,
            page: line.page,
            columns: columns.clone(),
            left,
            form,
            right,
            probability: probability.min(1.0),
            position: ((line.words_before as f64 + 0.5) / *words as f64) as f32,
            placed,
            guess,
            index,
            document: line.document,
            span: line.span.clone(),
        });
    }
}

fn named_by_neighbours(word: &str, neighbours: &[String]) -> String {
    match &neighbours[..neighbours.len().min(NAMING_WORDS)] {
        [] => word.into(),
        some => format!("{word}: {}", some.join(", ")),
    }
}

fn forms(concordance: &Concordance) -> Vec<FormCount> {
    let spellings = concordance.search().forms.iter();
    let mut forms: Vec<_> = spellings.map(|it| FormCount { form: it.clone(), count: 0 }).collect();
    concordance.lines.iter().for_each(|line| forms[line.form].count += 1);
    ranked(forms.into_iter().filter(|form| form.count > 0), |form| form.count as f32)
}

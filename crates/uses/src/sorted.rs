//! Each line goes to its likeliest group, or to the doubtful ones.

use polyseme_core::ranking::ranked;
use polyseme_meanings::{Engine, Error};

use crate::beliefs::Beliefs;
use crate::follow::Example;
use crate::groups::Proposal;
use crate::line::Heard;
use crate::neighbours::Company;
use crate::replay::Corrected;
use crate::{Concordance, Correction, FormCount, Group, Placed, UnusedMeaning, Use, Uses, follow};

/// A line is doubtful unless one group has this probability.
const LEAST_BELIEF: f32 = 0.55;
/// A group is new to the model if its beliefs add up to less than this share of the lines.
const LEAST_KNOWN_SHARE: f32 = 0.002;
/// A group without a name is called by this many of its neighbours.
const NAMING_WORDS: usize = 3;

impl Concordance {
    /// The lines in their groups, after the reader's corrections. All must have been read.
    #[cold]
    pub fn sort(&self, engine: &Engine, corrections: &[Correction]) -> Result<Uses, Error> {
        let heard: Option<Vec<&Heard>> = self.lines.iter().map(|it| it.heard.as_ref()).collect();
        let heard = heard.ok_or(Error::invalid("some uses have not been read yet"))?;
        let proposal = Proposal::new(self, engine, &heard)?;
        let mut corrected = Corrected::new(self, engine, proposal, corrections)?;
        place_lines(self, &heard, &mut corrected);

        let search = self.search();
        let words: Vec<&[u32]> = heard.iter().map(|it| &*it.neighbours).collect();
        let mut company = Company::new(engine.parts(), &words, &search.forms);
        let (mut groups, mut unused) = (Vec::new(), Vec::new());
        for (index, mut group) in corrected.groups.into_iter().enumerate() {
            let its_words: Vec<&[u32]> = group.uses.iter().map(|it| words[it.index]).collect();
            group.neighbours = company.typical_of(&its_words);
            if group.label.is_empty() {
                group.label = named_by_neighbours(&search.forms[0], &group.neighbours);
            }
            if group.name.is_empty() {
                group.name = group.usual_name().into();
            }
            if !group.uses.is_empty() {
                groups.push(group);
            } else if corrected.heirs[index] == index && !group.keys.is_empty() {
                let Group { id, label, name, part_of_speech, definition, offensive, .. } = group;
                unused.push(UnusedMeaning {
                    id,
                    label,
                    name,
                    part_of_speech,
                    definition,
                    offensive,
                });
            }
        }
        Ok(Uses {
            word: search.forms[0].clone(),
            groups: ranked(
                groups,
                |group| if group.doubtful { 0.0 } else { group.uses.len() as f32 },
            ),
            by: search.by,
            words: self.files.rows.iter().map(|(_, words)| words).sum(),
            forms: forms(self),
            unused,
            unread: self.unread.clone(),
            applied: corrected.applied,
            unplaced: corrected.unplaced,
        })
    }
}

#[cold]
fn place_lines(concordance: &Concordance, heard: &[&Heard], corrected: &mut Corrected) {
    let examples = examples(corrected);
    let Corrected { groups, beliefs, pins, heirs, doubtful, .. } = corrected;
    let followed = (!examples.is_empty())
        .then(|| follow::beliefs(&concordance.lines, heard, beliefs, &examples));
    let followed = followed.as_ref().unwrap_or(beliefs);
    let choose = |beliefs: &Beliefs, line| {
        let likeliest = beliefs.likeliest(line);
        heirs[if beliefs.row(line)[likeliest] >= LEAST_BELIEF { likeliest } else { *doubtful }]
    };

    for (index, line) in concordance.lines.iter().enumerate() {
        let (belief, likeliest) = (followed.row(index), heirs[followed.likeliest(index)]);
        let own = choose(beliefs, index);
        let (group, placed) = match (pins[index], choose(followed, index)) {
            (Some(group), _) => (group, Placed::Reader),
            (None, group) if group == own => (own, Placed::Model),
            // A pull that does not win is no reason for doubt.
            (None, _) if likeliest == own => (own, Placed::Model),
            (None, group) => (group, Placed::Followed),
        };
        let (probability, guess) = match placed {
            _ if group == *doubtful => {
                (belief[likeliest], Some(likeliest).filter(|it| it != doubtful))
            }
            Placed::Reader => (1.0, None),
            _ => (belief[group], None),
        };
        let guess = guess.map(|group| groups[group].id.clone());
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

fn examples(Corrected { beliefs, pins, doubtful, .. }: &Corrected) -> Vec<Example> {
    let believed = beliefs.sum(0..pins.len());
    let example = |(line, pin): (usize, &Option<usize>)| {
        // A line that the reader gave up on teaches nothing.
        let group = pin.filter(|group| group != doubtful)?;
        Some(Example {
            line,
            group,
            is_new: believed[group] < LEAST_KNOWN_SHARE * pins.len() as f32,
        })
    };
    pins.iter().enumerate().filter_map(example).collect()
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

//! The groups that the model proposes, and how strongly it believes each line to be in each.

use ndarray::Array1;
use polyseme_meanings::{Candidate, Engine, Error, by_meaning};

use crate::beliefs::Beliefs;
use crate::line::Heard;
use crate::{Concordance, Group, GroupedBy, clusters, discourse};

/// The id of the group of doubtful lines.
pub(crate) const DOUBTFUL: &str = "doubtful";
/// A cluster's id is this and the id of its most central line.
pub(crate) const NEAR: &str = "near:";

pub(crate) struct Proposal {
    /// Without their lines and neighbours. An empty label is to be made from those. The last is
    /// for the doubtful lines, and has no beliefs.
    pub(crate) groups: Vec<Group>,
    pub(crate) beliefs: Beliefs,
    /// The dictionary's id of each sense, with its group's place.
    pub(crate) senses: Vec<(String, usize)>,
}

impl Group {
    pub(crate) fn empty(id: &str, label: &str) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            name: String::new(),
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

    pub(crate) fn rename(&mut self, name: &str) {
        (self.label, self.name, self.corrected) = (name.trim().into(), name.trim().into(), true);
    }

    /// Its name, if the reader has given none: the definition without an opening aside, as in
    /// “(of a river) deep”, or the label without its lemma, as in “crane: wading bird”.
    #[cold]
    pub(crate) fn usual_name(&self) -> &str {
        let defined = self.definition.as_deref().map(|definition| {
            let aside = definition.strip_prefix('(').and_then(|rest| rest.split_once(')'));
            aside.map_or(definition, |(_, rest)| rest.trim_start())
        });
        let labelled =
            self.label.split_once(':').map_or(&*self.label, |(_, rest)| rest.trim_start());
        defined.filter(|name| !name.is_empty()).unwrap_or(labelled)
    }
}

impl Proposal {
    #[cold]
    pub(crate) fn new(
        concordance: &Concordance,
        engine: &Engine,
        heard: &[&Heard],
    ) -> Result<Self, Error> {
        let mut senses = Vec::new();
        let (mut groups, beliefs) = match concordance.search().by {
            GroupedBy::Meanings => of_meanings(concordance, engine, heard, &mut senses)?,
            GroupedBy::Vectors if heard.is_empty() => (Vec::new(), Beliefs::zeros(0, 1)),
            GroupedBy::Vectors => {
                let (centres, beliefs) = clusters::of(heard);
                let group = |line| Group::empty(&[NEAR, &concordance.name(line)].concat(), "");
                (centres.into_iter().map(group).collect(), beliefs)
            }
        };
        groups.push(Group { name: "Doubtful".into(), ..Group::empty(DOUBTFUL, DOUBTFUL) });
        Ok(Self { groups, beliefs, senses })
    }
}

#[cold]
fn of_meanings(
    concordance: &Concordance,
    engine: &Engine,
    heard: &[&Heard],
    senses: &mut Vec<(String, usize)>,
) -> Result<(Vec<Group>, Beliefs), Error> {
    let dictionary = engine.dictionary_parts()?;
    // The candidates of all forms, and for each form the places and priors of its own.
    let mut all: Vec<Candidate> = Vec::new();
    let mut forms: Vec<Vec<(usize, f32)>> = Vec::new();
    for form in &concordance.search().forms {
        let candidates = dictionary.candidates(engine.parts(), form).into_iter();
        let placed = candidates.map(|candidate| {
            let (known, prior) =
                (all.iter().position(|it| it.entry == candidate.entry), candidate.prior);
            let place = known.unwrap_or(all.len());
            all.extend(known.is_none().then_some(candidate));
            (place, prior)
        });
        forms.push(placed.collect());
    }

    // How much these texts use each entry, which decides how a meaning is worded.
    let mut used: Array1<f32> = all.iter().map(|it| it.prior / forms.len() as f32).collect();
    let meanings = by_meaning(&all, &used);
    let mut meaning_of = vec![0; all.len()];
    for (index, members) in meanings.iter().enumerate() {
        members.candidates.iter().for_each(|&candidate| meaning_of[candidate] = index);
    }
    let mut priors = Beliefs::zeros(forms.len(), meanings.len());
    for (candidates, row) in forms.iter().zip(priors.rows_mut()) {
        candidates.iter().for_each(|&(candidate, prior)| row[meaning_of[candidate]] += prior);
    }
    let mut beliefs = Beliefs::zeros(heard.len(), meanings.len());
    for ((line, heard), row) in concordance.lines.iter().zip(heard).zip(beliefs.rows_mut()) {
        for (&(candidate, _), probability) in forms[line.form].iter().zip(&heard.probabilities) {
            row[meaning_of[candidate]] += probability;
            used[candidate] += probability;
        }
    }
    discourse::adapt(&concordance.lines, &priors, &mut beliefs);

    let groups = meanings.iter().enumerate().map(|(place, members)| {
        let (meaning, _) = engine.describe(dictionary, &all, members, &used);
        // The first entry that the dictionary lists is the same whichever forms are looked for.
        let Candidate { headword, entry, .. } = &all[members.candidates[0]];
        let entries =
            dictionary.lexicon.entries(*headword).filter(|it| it.meaning == entry.meaning);
        let first = senses.len();
        senses.extend(entries.map(|it| (it.key, place)));
        Group {
            part_of_speech: Some(meaning.part_of_speech),
            definition: meaning.definition,
            offensive: meaning.offensive,
            keys: meaning.keys,
            ..Group::empty(senses.get(first).map_or(&entry.key, |(key, _)| key), &meaning.label)
        }
    });
    Ok((groups.collect(), beliefs))
}

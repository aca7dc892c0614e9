//! A reader's corrections, replayed over the model's proposal.

use polyseme_core::check_limit;
use polyseme_meanings::{Engine, Error};

use crate::anchor::Finder;
use crate::beliefs::Beliefs;
use crate::corrections::OWN;
use crate::groups::{NEAR, Proposal};
use crate::{Anchor, Change, Concordance, Correction, Group, Unplaced, limits};

/// The groups as the reader has left them.
pub(crate) struct Corrected {
    pub(crate) groups: Vec<Group>,
    /// The model's own p(group | line).
    pub(crate) beliefs: Beliefs,
    /// The group in which the reader has put each line, if any.
    pub(crate) pins: Vec<Option<usize>>,
    /// For each group itself, or the one that it was merged into.
    pub(crate) heirs: Vec<usize>,
    /// The place of the doubtful lines' group.
    pub(crate) doubtful: usize,
    pub(crate) applied: Vec<usize>,
    pub(crate) unplaced: Vec<Unplaced>,
}

impl Corrected {
    #[cold]
    pub(crate) fn new(
        concordance: &Concordance,
        engine: &Engine,
        Proposal { groups, beliefs, senses }: Proposal,
        corrections: &[Correction],
    ) -> Result<Self, Error> {
        let (pins, heirs) = (vec![None; concordance.lines.len()], (0..groups.len()).collect());
        let (doubtful, applied, unplaced) = (groups.len() - 1, Vec::new(), Vec::new());
        let state = Self { groups, beliefs, pins, heirs, doubtful, applied, unplaced };
        let (finder, names) = (Finder::new(concordance), Vec::new());
        let mut replay = Replay { concordance, engine, finder, senses, names, state };
        for (index, correction) in corrections.iter().enumerate() {
            let mut lost = Vec::new();
            let acted = replay.apply(correction, &mut lost);
            let Self { groups, applied, unplaced, .. } = &mut replay.state;
            applied.extend(acted.then_some(index));
            unplaced.extend(lost.into_iter().map(|what| Unplaced { correction: index, what }));
            check_limit(groups.len(), limits::GROUPS, "groups")?;
            check_limit(applied.len(), limits::CORRECTIONS, "corrections")?;
        }
        let mut this = replay.state;
        this.pins.iter_mut().flatten().for_each(|group| *group = this.heirs[*group]);
        Ok(Self { beliefs: this.beliefs.inherited(&this.heirs), ..this })
    }
}

struct Replay<'a> {
    concordance: &'a Concordance,
    engine: &'a Engine,
    finder: Finder<'a>,
    senses: Vec<(String, usize)>,
    /// The ids and names of groups that have no line here so far.
    names: Vec<(&'a str, &'a str)>,
    state: Corrected,
}

/// Where a corrected line is now.
enum Whereabouts {
    Here(usize),
    /// It is a use of another word, or of a form that this search leaves out.
    Elsewhere,
    /// It should be here. These are the words that name it.
    Lost(String),
}

impl<'a> Replay<'a> {
    /// Whether it acts on this search. What it should act on but cannot find is added to `lost`.
    #[cold]
    fn apply(&mut self, correction: &'a Correction, lost: &mut Vec<String>) -> bool {
        match &correction.change {
            Change::Move { lines, to } => self.pin(correction, lines, to, lost),
            Change::New { lines, group, label } => {
                self.names.push((group, label));
                self.pin(correction, lines, group, lost)
            }
            Change::Merge { from, into } => {
                let Some(from) = self.group(correction, from) else {
                    lost.extend(self.misses(correction, from).then(|| "a merger of groups".into()));
                    return false;
                };
                let into = self.group_or_new(correction, into);
                let Corrected { groups, heirs, .. } = &mut self.state;
                heirs.iter_mut().filter(|heir| **heir == from).for_each(|heir| *heir = into);
                let keys = std::mem::take(&mut groups[from].keys);
                groups[into].keys.extend(keys);
                groups[into].corrected = true;
                true
            }
            Change::Rename { group: id, label } => {
                let Some(group) = self.group(correction, id) else {
                    lost.extend(self.misses(correction, id).then(|| format!("the name “{label}”")));
                    self.names.push((id, label));
                    return false;
                };
                self.state.groups[group].rename(label);
                true
            }
        }
    }

    #[cold]
    fn pin(&mut self, by: &Correction, lines: &[String], to: &str, lost: &mut Vec<String>) -> bool {
        let mut group = None;
        for id in lines {
            match self.line(by, id) {
                Whereabouts::Here(line) => {
                    group = group.or_else(|| Some(self.group_or_new(by, to)));
                    self.state.pins[line] = group;
                }
                Whereabouts::Lost(what) => lost.push(what),
                Whereabouts::Elsewhere => {}
            }
        }
        group.is_some()
    }

    #[cold]
    fn line(&self, correction: &Correction, id: &str) -> Whereabouts {
        let anchor = correction.anchors.iter().find(|anchor| anchor.id == id);
        let sought = anchor.filter(|it| self.concordance.search().finds(self.engine, &it.form));
        if let Some(line) = self.concordance.named(id).or_else(|| self.finder.most_like(sought?)) {
            Whereabouts::Here(line)
        } else if sought.is_some() || self.is_about(correction) {
            Whereabouts::Lost(anchor.map_or("a line of a text that is gone".into(), Anchor::quoted))
        } else {
            Whereabouts::Elsewhere
        }
    }

    /// Whether this search should have all that the correction's own had.
    fn is_about(&self, correction: &Correction) -> bool {
        let search = self.concordance.search();
        !search.exact && search.forms[0] == correction.word
    }

    /// Whether a group's absence is a loss. One of the reader's own is named by its lost lines.
    fn misses(&self, correction: &Correction, group: &str) -> bool {
        self.is_about(correction) && !group.starts_with(OWN)
    }

    /// A meaning is known by any of its senses, which another dictionary may group otherwise, and a
    /// cluster by its most central line.
    #[cold]
    fn group(&self, correction: &Correction, id: &str) -> Option<usize> {
        let listed = self.state.groups.iter().position(|group| group.id == id);
        let meaning = || self.senses.iter().find(|(key, _)| key == id).map(|(_, group)| *group);
        let cluster = || match self.line(correction, id.strip_prefix(NEAR)?) {
            Whereabouts::Here(line) => Some(self.state.beliefs.likeliest(line)),
            _ => None,
        };
        listed.or_else(meaning).or_else(cluster).map(|group| self.state.heirs[group])
    }

    /// With other texts or another model a group may be gone. It then becomes the reader's own, so
    /// that its lines stay together.
    #[cold]
    fn group_or_new(&mut self, correction: &Correction, id: &str) -> usize {
        self.group(correction, id).unwrap_or_else(|| {
            let Corrected { groups, heirs, .. } = &mut self.state;
            let mut group = Group::empty(id, "");
            group.rename(self.names.iter().rfind(|it| it.0 == id).map_or("", |(_, name)| name));
            heirs.push(groups.len());
            groups.push(group);
            groups.len() - 1
        })
    }
}

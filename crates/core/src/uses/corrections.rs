//! What a reader changes, replayed over the model's proposal.

use serde::{Deserialize, Serialize};

use super::beliefs::Beliefs;
use super::groups::{NEAR, Proposal};
use super::{Concordance, Group};
use crate::{Error, limits};

/// One change by a reader. A list of them is replayed in order, so to undo one is to drop it.
/// Lines that are not among the uses are passed over.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Correction {
    /// Puts lines in a group, or confirms them there. Similar lines follow.
    Move {
        /// Their ids.
        lines: Vec<String>,
        /// The group's id.
        to: String,
    },
    /// Starts a group, whose id is `own:` and this correction's place in the list, from 0.
    New {
        /// The ids of its first lines.
        lines: Vec<String>,
        /// Its name. Without one it is named by its neighbours.
        label: String,
    },
    /// Makes one group of two.
    Merge {
        /// The id of the one that goes.
        from: String,
        /// The id of the one that stays.
        into: String,
    },
    /// Gives a group another name.
    Rename {
        /// Its id.
        group: String,
        /// The name.
        label: String,
    },
}

/// The groups as the reader has left them.
pub(super) struct Corrected {
    pub(super) groups: Vec<Group>,
    /// The model's own p(group | line).
    pub(super) beliefs: Beliefs,
    /// The group in which the reader has put each line, if any.
    pub(super) pins: Vec<Option<usize>>,
    /// For each group itself, or the one that it was merged into.
    pub(super) heirs: Vec<usize>,
    /// The place of the doubtful lines' group.
    pub(super) doubtful: usize,
}

impl Corrected {
    #[cold]
    pub(super) fn new(
        concordance: &Concordance,
        Proposal { groups, beliefs }: Proposal,
        corrections: &[Correction],
    ) -> Result<Self, Error> {
        let (pins, heirs) = (vec![None; concordance.lines.len()], (0..groups.len()).collect());
        let mut this = Self { doubtful: groups.len() - 1, groups, beliefs, pins, heirs };
        for (index, correction) in corrections.iter().enumerate() {
            this.apply(concordance, index, correction);
            limits::check(this.groups.len(), limits::GROUPS, "groups")?;
        }
        this.pins.iter_mut().flatten().for_each(|group| *group = this.heirs[*group]);
        Ok(Self { beliefs: this.beliefs.inherited(&this.heirs), ..this })
    }

    #[cold]
    fn apply(&mut self, concordance: &Concordance, index: usize, correction: &Correction) {
        match correction {
            Correction::Move { lines, to } => {
                let group = self.find(concordance, to);
                self.pin(concordance, lines, group);
            }
            Correction::New { lines, label } => {
                let group = self.find(concordance, &format!("own:{index}"));
                self.groups[group].label = label.trim().into();
                self.pin(concordance, lines, group);
            }
            Correction::Merge { from, into } => {
                let [from, into] = [from, into].map(|id| self.find(concordance, id));
                self.heirs.iter_mut().filter(|heir| **heir == from).for_each(|heir| *heir = into);
                let keys = std::mem::take(&mut self.groups[from].keys);
                self.groups[into].keys.extend(keys);
                self.groups[into].corrected = true;
            }
            Correction::Rename { group, label } => {
                let group = self.find(concordance, group);
                self.groups[group].label = label.trim().into();
                self.groups[group].corrected = true;
            }
        }
    }

    fn pin(&mut self, concordance: &Concordance, lines: &[String], group: usize) {
        for line in lines.iter().filter_map(|id| concordance.named(id)) {
            self.pins[line] = Some(group);
        }
    }

    /// With other texts or another model a group may be gone. It then becomes the reader's own, so
    /// that no correction is lost.
    fn find(&mut self, concordance: &Concordance, id: &str) -> usize {
        let listed = self.groups.iter().position(|group| group.id == id);
        let cluster = || {
            let line = concordance.named(id.strip_prefix(NEAR)?)?;
            Some(self.beliefs.likeliest(line))
        };
        let group = listed.or_else(cluster).unwrap_or_else(|| {
            self.heirs.push(self.groups.len());
            self.groups.push(Group { corrected: true, ..Group::empty(id, "") });
            self.groups.len() - 1
        });
        self.heirs[group]
    }
}

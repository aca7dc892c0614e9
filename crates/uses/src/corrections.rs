//! What a reader changes.

use polyseme_meanings::Error;
use serde::Serialize;

use crate::anchor::Finder;
use crate::groups::NEAR;
use crate::{Anchor, Concordance};

/// The ids of the reader's own groups start with this.
pub(crate) const OWN: &str = "own:";

/// One change by a reader, with what finds its lines again.
///
/// A reader has one list of them for all words. It is replayed in order, so to undo one is to drop
/// it, and it acts on every search that has its lines or its groups.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Correction {
    /// What was done.
    #[serde(flatten)]
    pub change: Change,
    /// The word that was being searched for, as the model spells it.
    pub word: String,
    /// Of the lines that it names.
    pub anchors: Vec<Anchor>,
}

/// What a reader can do to the groups of a word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Change {
    /// Puts lines in a group, or confirms them there. Similar lines follow.
    Move {
        /// Their ids.
        lines: Vec<String>,
        /// The group's id.
        to: String,
    },
    /// Starts a group.
    New {
        /// The ids of its first lines.
        lines: Vec<String>,
        /// Its id: `own:`, and then whatever no other group has.
        group: String,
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

impl Change {
    /// The ids of the lines and the groups that it names.
    #[inline]
    pub(crate) fn ids(&mut self) -> Vec<&mut String> {
        match self {
            Self::Move { lines, to: group } | Self::New { lines, group, .. } => {
                lines.iter_mut().chain([group]).collect()
            }
            Self::Merge { from, into } => vec![from, into],
            Self::Rename { group, .. } => vec![group],
        }
    }
}

impl Concordance {
    /// A change to these lines, in the form in which it is kept.
    #[inline]
    pub fn correction(&self, mut change: Change) -> Result<Correction, Error> {
        let (finder, mut anchors) = (Finder::new(self), Vec::new());
        if let Change::Move { lines, .. } | Change::New { lines, .. } = &change {
            for id in lines {
                anchors.push(finder.anchor(self.line_named(id)?));
            }
        }
        for centre in change.ids().iter().filter_map(|id| self.named(id.strip_prefix(NEAR)?)) {
            anchors.push(finder.anchor(centre));
        }
        Ok(Correction { change, word: self.search().forms[0].clone(), anchors })
    }
}

//! Every use of a word in some texts, sorted by meaning.
//!
//! ```text
//! documents → lines → p(meaning | line) → adapted to these texts → corrected by the reader → groups
//! ```
//!
//! [`Model::uses`] does it all. To stream, or to use many threads, give each [`Document`] to a
//! [`Search`] and what it [`Found`] to a [`Concordance`]. A [`Study`] works in short steps.
//!
//! ```
//! use polyseme_core::uses::Document;
//! use polyseme_core::{Model, Options};
//!
//! let notes = Document::new("notes.txt", "The river bank.\nA loan from the bank.");
//! let uses = Model::toy().uses("bank", &[notes], false, &Options::default())?;
//! let lines: Vec<_> = uses.groups.iter().flat_map(|group| &group.uses).collect();
//! assert_eq!((&*lines[1].left, lines[1].line), ("A loan from the ", Some(2)));
//! # Ok::<(), polyseme_core::Error>(())
//! ```

// What runs once for an answer is `#[cold]`, which compiles it for size.
mod anchor;
mod answer;
mod beliefs;
mod clusters;
mod concordance;
mod corrections;
mod discourse;
mod document;
mod follow;
mod forms;
mod groups;
mod line;
mod neighbours;
mod paragraph;
mod profile;
mod replay;
mod search;
mod sorted;
mod study;
mod survey;
mod version_1;
mod work;
mod written;

pub use anchor::Anchor;
pub use answer::{
    FormCount, Group, GroupedBy, Placed, Tally, Unplaced, Unread, UnusedMeaning, Use, Uses,
};
pub use concordance::{Concordance, Portion};
pub use corrections::{Change, Correction};
pub use document::{Document, Layout};
pub use paragraph::Passage;
pub use search::{Found, Search};
pub use study::{Progress, Stage, Study, StudyFile, SurveyProgress};
pub use survey::{Ambiguous, MeaningShare, Survey};
pub use work::{WORK_VERSION, Work, WorkError};

use crate::{Error, Model, Options};

impl Model {
    /// The uses of a word in some documents, and unless `exact` those of its other forms.
    pub fn uses(
        &self,
        word: &str,
        documents: &[Document],
        exact: bool,
        options: &Options,
    ) -> Result<Uses, Error> {
        let mut concordance = Concordance::new(Search::new(self, word, exact, options)?);
        for document in documents {
            concordance.add(concordance.search().find(self, document))?;
        }
        concordance.read(self, usize::MAX)?;
        concordance.sort(self, &[])
    }
}

//! Every use of a word in some texts, sorted by meaning.
//!
//! ```text
//! documents → lines → p(meaning | line) → adapted to these texts → corrected by the reader → groups
//! ```
//!
//! [`uses`] does it all. To stream, or to use many threads, give each [`Document`] to a
//! [`Search`] and what it [`Found`] to a [`Concordance`]. A [`Study`] works in short steps.
//!
//! ```
//! use polyseme_core::Options;
//! use polyseme_meanings::Engine;
//! use polyseme_uses::{Document, uses};
//!
//! let notes = Document::new("notes.txt", "The river bank.\nA loan from the bank.");
//! let uses = uses(&Engine::toy(), "bank", &[notes], false, &Options::default())?;
//! let lines: Vec<_> = uses.groups.iter().flat_map(|group| &group.uses).collect();
//! assert_eq!((&*lines[1].left, lines[1].line), ("A loan from the ", Some(2)));
//! # Ok::<(), polyseme_meanings::Error>(())
//! ```

// What runs once for an answer is `#[cold]`, which compiles it for size.
mod anchor;
mod answer;
mod beliefs;
mod clusters;
mod concordance;
mod corrections;
pub mod csv;
mod discourse;
mod document;
mod follow;
mod forms;
mod groups;
pub mod limits;
mod line;
mod neighbours;
mod paragraph;
#[cfg(feature = "threads")]
pub mod parallel;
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

use polyseme_core::Options;
use polyseme_meanings::{Engine, Error};

/// The uses of a word in some documents, and unless `exact` those of its other forms.
pub fn uses(
    engine: &Engine,
    word: &str,
    documents: &[Document],
    exact: bool,
    options: &Options,
) -> Result<Uses, Error> {
    let mut concordance = Concordance::new(Search::new(engine, word, exact, options)?);
    for document in documents {
        concordance.add(concordance.search().find(engine, document))?;
    }
    concordance.read(engine, usize::MAX)?;
    concordance.sort(engine, &[])
}

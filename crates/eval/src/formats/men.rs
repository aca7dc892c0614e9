//! MEN (Bruni, Tran and Baroni, 2014).

use polyseme_input::Error;

use super::{Source, own};
use crate::Part;

/// All 3,000 pairs, without tags.
pub const FULL: &str = "MEN_dataset_natural_form_full";

/// What the names of the files with tagged lemmas, such as `sun-n`, begin with.
pub const LEMMAS: &str = "MEN_dataset_lemma_form";

/// Each line: word, word and rating, between spaces.
pub fn read(source: Source) -> Result<Part, Error> {
    let mut part = own::read(source)?;
    for word in part.pairs.iter_mut().flat_map(|pair| &mut pair.texts) {
        if let Some((lemma, "n" | "v" | "j")) = word.rsplit_once('-') {
            word.truncate(lemma.len());
        }
    }
    Ok(part)
}

//! Model files of format version 1, which keep the tokeniser's rules among the trainer's settings.

use super::Metadata;
use crate::Tokeniser;

pub(super) fn migrate(metadata: &mut Metadata) {
    let recorded = |key| metadata.training.get(key);
    if recorded("tokeniser").and_then(|version| version.as_u64()) >= Some(2) {
        let language = recorded("language").and_then(|code| code.as_str()).map(String::from);
        metadata.tokeniser = Tokeniser { version: 2, language, ..metadata.tokeniser.clone() };
    }
}

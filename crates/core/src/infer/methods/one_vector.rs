//! `static`: one vector a word, whatever the context.

use super::{Needs, Strategy};

pub(super) struct OneVector;

impl Strategy for OneVector {
    fn needs(&self) -> Needs {
        Needs::Nothing
    }
}

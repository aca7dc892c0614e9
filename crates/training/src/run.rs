//! What every stage of one training run needs.

use crate::checkpoint::WorkFolder;
use crate::progress::Progress;

pub(crate) struct Run<'a> {
    pub work: &'a WorkFolder,
    pub progress: &'a dyn Progress,
    pub seed: u64,
    pub threads: usize,
}

impl Run<'_> {
    /// The run's part in a checkpoint's key. One thread promises the same bytes every time, so it
    /// never builds on the work of several.
    pub fn identity(&self) -> (u64, bool) {
        (self.seed, self.threads == 1)
    }
}

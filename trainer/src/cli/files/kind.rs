//! Telling a file that a command wrote earlier from one that it must not replace.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const START_BYTES: u64 = 1 << 16;

/// A kind of file. Each command has those that it writes.
#[derive(Clone, Copy)]
pub struct Kind {
    /// With its article, for a message.
    pub name: &'static str,
    /// Whether a file that starts with these bytes, up to 64 kB of them, is of the kind.
    pub starts_so: fn(&[u8]) -> bool,
}

impl Kind {
    /// Other files have the same signature, so an array's name in the index settles it.
    pub const MODEL: Self = Self {
        name: "a model",
        starts_so: |start| start.starts_with(b"POLYSEME") && contains(start, r#""senses.ids""#),
    };

    pub(super) fn describes(self, path: &Path) -> io::Result<bool> {
        let mut start = Vec::new();
        File::open(path)?.take(START_BYTES).read_to_end(&mut start)?;
        Ok((self.starts_so)(&start))
    }
}

pub fn contains(bytes: &[u8], part: &str) -> bool {
    bytes.windows(part.len()).any(|window| window == part.as_bytes())
}

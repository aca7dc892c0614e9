//! The encoding that a user names for a file.

use std::str::FromStr;

/// A character encoding, parsed from its WHATWG label, such as `windows-1252` or `shift_jis`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self)
            .ok_or("expected an encoding such as windows-1252, latin1, macintosh or utf-16")
    }
}

impl Encoding {
    /// The standard name.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

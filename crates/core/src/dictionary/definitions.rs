//! A dictionary's definitions and examples, which are for reading: no number depends on them.

use bytes::Bytes;

use crate::file::{Gaps, Strings, deflate, inflate};
use crate::{Dictionary, LoadError};

const SIGNATURE: &str = "POLYSEME DEFINITIONS ";
const VERSION: u32 = 1;

/// The text that explains each concept of one [`Dictionary`].
#[derive(Debug, Clone)]
pub struct Definitions {
    dictionary: u64,
    /// For each concept its definition and then its examples, separated by tabs.
    lines: Strings,
    gaps: Gaps,
}

impl Definitions {
    /// The `.definitions` file that gives each concept a definition, and then any examples.
    pub fn file<'a>(
        dictionary: &Dictionary,
        concepts: impl IntoIterator<Item = impl IntoIterator<Item = &'a str>>,
    ) -> Vec<u8> {
        let lines = concepts.into_iter().map(|texts| {
            let texts = texts.into_iter().map(|text| text.replace('\t', " "));
            texts.collect::<Vec<_>>().join("\t")
        });
        let header = format!("{SIGNATURE}{VERSION} {:016x}\n", dictionary.checksum());
        [header.into_bytes(), deflate(Strings::join(lines).as_bytes())].concat()
    }

    /// Validates a `.definitions` file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, LoadError> {
        let rest = file.strip_prefix(SIGNATURE.as_bytes()).ok_or(LoadError::NotDefinitions)?;
        let end = rest.iter().position(|&byte| byte == b'\n').ok_or(LoadError::Damaged)?;
        let header = str::from_utf8(&rest[..end]).ok().and_then(|line| line.split_once(' '));
        let (version, checksum) = header.ok_or(LoadError::Damaged)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(later @ VERSION..) => return Err(LoadError::TooNew(later)),
            _ => return Err(LoadError::Damaged),
        }
        let dictionary = u64::from_str_radix(checksum, 16).map_err(|_| LoadError::Damaged)?;
        Self::new(dictionary, inflate(&rest[end + 1..])?, Gaps::default())
    }

    pub(crate) fn new(dictionary: u64, text: Bytes, gaps: Gaps) -> Result<Self, LoadError> {
        Ok(Self { dictionary, lines: Strings::new(text)?, gaps })
    }

    pub(crate) fn text(&self) -> &str {
        self.lines.as_str()
    }

    fn line(&self, concept: usize) -> &str {
        self.gaps.read(concept);
        self.lines.get(concept)
    }

    pub(crate) fn fit(&self, dictionary: &Dictionary) -> bool {
        self.dictionary == dictionary.checksum()
            && self.lines.len() == dictionary.parts().lexicon.concepts()
    }

    pub(crate) fn definition(&self, concept: usize) -> Option<&str> {
        self.line(concept).split('\t').next().filter(|definition| !definition.is_empty())
    }

    pub(crate) fn examples(&self, concept: usize) -> impl Iterator<Item = &str> {
        self.line(concept).split('\t').skip(1)
    }
}

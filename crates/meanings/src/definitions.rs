//! A dictionary's definitions and examples, which are for reading: no number depends on them.

use std::num::NonZero;

use bytes::Bytes;
use polyseme_core::LoadError;
use polyseme_core::file::{Format, Gaps, Strings, inflate};

use crate::Dictionary;

const SIGNATURE: &str = "POLYSEME DEFINITIONS ";

/// The text that explains each concept of one [`Dictionary`].
#[derive(Debug, Clone)]
pub struct Definitions {
    dictionary: u64,
    /// For each concept its definition and then its examples, separated by tabs.
    lines: Strings,
    gaps: Gaps,
    /// While a dictionary is being replaced, its file also has those of the one before.
    earlier: Option<Bytes>,
}

impl Definitions {
    /// Of a `.definitions` file, which is text and no archive.
    pub const FORMAT: Format = Format { kind: "file of definitions", version: 1 };

    /// The refusal of any other file.
    pub const OTHER_KIND: LoadError = LoadError::OtherKind {
        code: "not-definitions",
        message: "these are not Polyseme definitions: `polyseme train-dictionary` writes those",
    };

    /// The `.definitions` file that gives each concept a definition, and then any examples.
    pub fn file<'a>(
        dictionary: &Dictionary,
        concepts: impl IntoIterator<Item = impl IntoIterator<Item = &'a str>>,
    ) -> Vec<u8> {
        let lines = concepts.into_iter().map(|texts| {
            let texts = texts.into_iter().map(|text| text.replace('\t', " "));
            texts.collect::<Vec<_>>().join("\t")
        });
        file_of(dictionary, &Strings::join(lines))
    }

    /// Their file, for a dictionary with the same concepts.
    pub fn to_bytes(&self, dictionary: &Dictionary) -> Vec<u8> {
        file_of(dictionary, self.text())
    }

    /// Validates a `.definitions` file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, LoadError> {
        let rest = file.strip_prefix(SIGNATURE.as_bytes()).ok_or(Self::OTHER_KIND)?;
        let end = rest.iter().position(|&byte| byte == b'\n').ok_or(LoadError::Damaged)?;
        let header = str::from_utf8(&rest[..end]).ok().and_then(|line| line.split_once(' '));
        let (version, checksum) = header.ok_or(LoadError::Damaged)?;
        Self::FORMAT.knows(version.parse().ok().filter(|&it| it > 0).ok_or(LoadError::Damaged)?)?;
        let dictionary = u64::from_str_radix(checksum, 16).map_err(|_| LoadError::Damaged)?;
        let rest = &rest[end + 1..];
        let next = rest.windows(SIGNATURE.len()).position(|it| it == SIGNATURE.as_bytes());
        let (packed, earlier) = rest.split_at(next.unwrap_or(rest.len()));
        let earlier = next.map(|_| Bytes::copy_from_slice(earlier));
        Ok(Self { earlier, ..Self::new(dictionary, inflate(packed)?, Gaps::default())? })
    }

    pub(crate) fn new(dictionary: u64, text: Bytes, gaps: Gaps) -> Result<Self, LoadError> {
        Ok(Self { dictionary, lines: Strings::new(text)?, gaps, earlier: None })
    }

    pub(crate) fn text(&self) -> &str {
        self.lines.as_str()
    }

    fn line(&self, concept: usize) -> &str {
        self.gaps.read(concept);
        self.lines.get(concept)
    }

    /// Those in the file that are the dictionary's.
    pub(crate) fn of(mut self, dictionary: &Dictionary) -> Option<Self> {
        while !self.fit(dictionary) {
            self = Self::from_bytes(&self.earlier?).ok()?;
        }
        Some(Self { earlier: None, ..self })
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

fn file_of(dictionary: &Dictionary, text: &str) -> Vec<u8> {
    let header =
        format!("{SIGNATURE}{} {:016x}\n", Definitions::FORMAT.version, dictionary.checksum());
    let mut file = header.into_bytes();
    // One pass of Zopfli packs definitions 4% tighter than `deflate` does.
    let once = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    zopfli::compress(once, zopfli::Format::Zlib, text.as_bytes(), &mut file)
        .expect("a vector takes every write");
    file
}

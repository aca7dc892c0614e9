//! Compressed bytes, and lists of strings.

use bytes::Bytes;

use crate::error::require;
use crate::{LoadError, limits};

/// Under zlib.
pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 9)
}

/// The inverse of [`deflate`], up to [`limits::INFLATED_BYTES`].
pub fn inflate(packed: &[u8]) -> Result<Bytes, LoadError> {
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, limits::INFLATED_BYTES)
        // The buffer grew by doubling, and a page keeps many of these.
        .map(|inflated| inflated.into_boxed_slice().into())
        .map_err(|_| {
            LoadError::Malformed("compressed text is cut short, damaged or too long".into())
        })
}

/// UTF-8 in which each string is followed by a line feed.
#[derive(Debug, Clone)]
pub struct Strings {
    text: String,
    /// Where each string starts, and then the end of the text.
    starts: Vec<u32>,
}

impl Strings {
    /// The text of some strings, with a space for any line feed in them.
    pub fn join(strings: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        strings.into_iter().map(|string| string.as_ref().replace('\n', " ") + "\n").collect()
    }

    /// Validates such a text.
    pub fn new(bytes: Bytes) -> Result<Self, LoadError> {
        let text = String::from_utf8(bytes.into())
            .map_err(|_| LoadError::Malformed("a list of strings is not UTF-8".into()))?;
        require(text.len() < u32::MAX as usize - 1, "a list of strings is too large")?;
        require(text.is_empty() || text.ends_with('\n'), "a list of strings is unfinished")?;
        let ends = (1..).zip(text.bytes()).filter(|&(_, byte)| byte == b'\n').map(|(end, _)| end);
        Ok(Self { starts: std::iter::once(0).chain(ends).collect(), text })
    }

    /// The number of strings.
    #[expect(clippy::len_without_is_empty, reason = "no caller asks")]
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The string at an index below [`len`](Self::len).
    pub fn get(&self, index: usize) -> &str {
        &self.text[self.starts[index] as usize..self.starts[index + 1] as usize - 1]
    }

    /// All of the text.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

//! Signature, version, length and checksum.

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::Reader;
use crate::{LoadError, limits};

/// The length of a file's header: enough for [`stated_length`].
pub const HEADER_BYTES: usize = 32;

const SIGNATURE: [u8; 8] = *b"POLYSEME";

/// A kind of file. Each has versions of its own.
#[derive(Debug, Clone, Copy)]
pub struct Format {
    /// What messages call it.
    pub kind: &'static str,
    /// The version that this release writes, and the newest that it reads.
    pub version: u32,
}

/// What a file's header says of it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// Of its [`Format`].
    pub version: u32,
    /// Its length.
    pub bytes: usize,
    /// Of its archive.
    pub checksum: u64,
}

struct Header {
    version: u32,
    length: u64,
    checksum: u64,
}

impl Header {
    fn read(file: &[u8]) -> Result<Self, LoadError> {
        if file.is_empty() {
            return Err(LoadError::Empty);
        }
        if !file.iter().zip(SIGNATURE).all(|(&found, expected)| found == expected) {
            let is_markup = file.trim_ascii_start().starts_with(b"<");
            return Err(if is_markup { LoadError::WebPage } else { LoadError::NotAModel });
        }
        let &[_, version, length, checksum, ..] = file.as_chunks::<8>().0 else {
            let (found, expected) = (file.len() as u64, HEADER_BYTES as u64);
            return Err(LoadError::Truncated { found, expected });
        };
        let [version, length, checksum] = [version, length, checksum].map(u64::from_le_bytes);
        match u32::try_from(version) {
            Ok(0) | Err(_) => Err(LoadError::Damaged),
            Ok(_) if length > limits::MODEL_BYTES => Err(LoadError::TooLarge(length)),
            Ok(version) => Ok(Self { version, length, checksum }),
        }
    }
}

/// The length of the whole file, by its first [`HEADER_BYTES`], so that a download can show its
/// progress and a wrong file be refused before it is read.
pub fn stated_length(start: &[u8]) -> Result<u64, LoadError> {
    Header::read(start).map(|header| header.length)
}

/// The checksum of the whole file, by the same bytes.
pub fn stated_checksum(start: &[u8]) -> Result<u64, LoadError> {
    Header::read(start).map(|header| header.checksum)
}

impl Format {
    /// The tensors of an undamaged file, which share its memory.
    pub fn open(self, file: &Bytes) -> Result<(Reader, Identity), LoadError> {
        let Header { version, length, checksum: stated } = Header::read(file)?;
        self.knows(version)?;
        let found = file.len() as u64;
        if found < length {
            return Err(LoadError::Truncated { found, expected: length });
        }
        let archive = file.slice(HEADER_BYTES..);
        if found > length || checksum(&archive) != stated {
            return Err(LoadError::Damaged);
        }
        Ok((Reader::new(&archive)?, Identity { version, bytes: file.len(), checksum: stated }))
    }

    /// Refuses the version of a later release.
    pub fn knows(self, found: u32) -> Result<(), LoadError> {
        let Self { kind, version: known } = self;
        if found <= known { Ok(()) } else { Err(LoadError::TooNew { kind, found, known }) }
    }

    /// The file that holds an archive.
    pub fn seal(self, archive: &[u8]) -> Vec<u8> {
        let length = (HEADER_BYTES + archive.len()) as u64;
        let fields = [self.version.into(), length, checksum(archive)].map(u64::to_le_bytes);
        [&SIGNATURE, fields.as_flattened(), archive].concat()
    }
}

/// What identifies an archive.
pub fn checksum(archive: &[u8]) -> u64 {
    xxh3_64(archive)
}

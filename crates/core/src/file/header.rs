//! Signature, version, length and checksum.

use bytes::Bytes;
use xxhash_rust::xxh3::xxh3_64;

use crate::{LoadError, limits};

/// The version of the model file that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 1;
/// The length of a model file's header: enough for [`stated_length`].
pub const HEADER_BYTES: usize = 32;

const SIGNATURE: [u8; 8] = *b"POLYSEME";

struct Header {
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
            Ok(version) if version > FORMAT_VERSION => Err(LoadError::TooNew(version)),
            Ok(_) if length > limits::MODEL_BYTES => Err(LoadError::TooLarge(length)),
            Ok(_) => Ok(Self { length, checksum }),
        }
    }
}

/// The length of the whole file, by its first [`HEADER_BYTES`], so that a download can show its
/// progress and a wrong file be refused before it is read.
pub fn stated_length(start: &[u8]) -> Result<u64, LoadError> {
    Header::read(start).map(|header| header.length)
}

/// The archive inside an undamaged file, and its checksum.
pub(crate) fn open(file: &Bytes) -> Result<(Bytes, u64), LoadError> {
    let header = Header::read(file)?;
    let found = file.len() as u64;
    if found < header.length {
        return Err(LoadError::Truncated { found, expected: header.length });
    }
    let archive = file.slice(HEADER_BYTES..);
    if found > header.length || checksum(&archive) != header.checksum {
        return Err(LoadError::Damaged);
    }
    Ok((archive, header.checksum))
}

pub(crate) fn checksum(archive: &[u8]) -> u64 {
    xxh3_64(archive)
}

pub(crate) fn seal(archive: &[u8]) -> Vec<u8> {
    let length = (HEADER_BYTES + archive.len()) as u64;
    let fields = [FORMAT_VERSION.into(), length, checksum(archive)].map(u64::to_le_bytes);
    [&SIGNATURE, fields.as_flattened(), archive].concat()
}

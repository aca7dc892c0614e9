//! What a file's first bytes say that it is.

use memchr::memmem;

use crate::archive::Archive;
use crate::{Fault, Kind};

/// Fails if the bytes are plainly of another format.
pub fn confirm(named: Kind, bytes: &[u8]) -> Result<(), Fault> {
    let found = match bytes {
        [] => return Err(Fault::Empty),
        [b'P', b'K', 3, 4, ..] => in_archive(bytes)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(of_office_container(bytes)),
        _ if bytes.starts_with(b"{\\rtf") => return Err(Fault::Unsupported("an RTF file")),
        _ if bytes.starts_with(b"%PDF-") => Kind::Pdf,
        // Viewers allow a kilobyte of anything before a PDF's header.
        _ if named == Kind::Pdf && has(&bytes[..bytes.len().min(1024)], b"%PDF-") => named,
        _ if matches!(named, Kind::Text | Kind::Markdown | Kind::Html) => named,
        _ => return Err(Fault::NotAsNamed(named)),
    };
    if found == named { Ok(()) } else { Err(Fault::Misnamed(found)) }
}

fn in_archive(bytes: &[u8]) -> Result<Kind, Fault> {
    let archive = Archive::open(bytes)?;
    if archive.names().any(|name| name == crate::epub::CONTAINER) {
        Ok(Kind::Epub)
    } else if archive.names().any(|name| name.starts_with("word/")) {
        Ok(Kind::Docx)
    } else if archive.names().any(|name| name == "content.xml") {
        Err(Fault::Unsupported("an OpenDocument file"))
    } else {
        Err(Fault::Unsupported("a zip archive, or the zipped file of another program"))
    }
}

/// Word keeps an encrypted .docx in the container of its old format, whose names are in UTF-16.
fn of_office_container(bytes: &[u8]) -> Fault {
    let name: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    if has(bytes, &name) {
        Fault::Encrypted
    } else {
        Fault::Unsupported("an old Word or Office file (.doc)")
    }
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    memmem::find(bytes, part).is_some()
}

//! Each format, and each way in which a file can fail.

mod archives;
mod faults;
mod markup;
mod pdf;
mod tables;
mod writers;

use polyseme_readers::{Fault, Kind};

fn read(kind: Kind, bytes: impl AsRef<[u8]>) -> Result<String, Fault> {
    polyseme_readers::read(kind, bytes.as_ref().to_vec(), None).map(|it| it.text)
}

/// paper.pdf has been through qpdf, which also made its two encrypted copies.
fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

//! Shows the streams that hold a PDF's objects, decrypted but not expanded.
//!
//! hayro expands those as a file opens, and decrypts only in a file that is open. So it is first
//! given a copy in which no stream names its filters, and whose catalogue is in no stream.

use hayro_font::hayro_syntax::object::{Array, Name, Object, Stream};
use hayro_font::hayro_syntax::{Filter, Pdf};
use memchr::memmem;
use percent_encoding::percent_decode;

/// The key under which the copy has a stream's filters.
const FILTERS: &str = "Unapplied";
const OWN_ROOT: &[u8] = b"Root 8388606 0 R/OldRoot";
const OWN_CATALOGUE: &[u8] = b"\n8388606 0 obj\n<</Type/Catalog/Pages 8388607 0 R>>\nendobj\n\
    8388607 0 obj\n<</Type/Pages/Kids[]/Count 0>>\nendobj\n";

/// Without an index, which would be wrong for it, the copy's objects are found by a search.
pub fn open(mut bytes: &[u8]) -> Option<Pdf> {
    let mut copy = Vec::with_capacity(bytes.len());
    while !bytes.is_empty() {
        let (objects, rest) = bytes.split_at(end_of(bytes, "stream"));
        let data;
        (data, bytes) = rest.split_at(end_of(rest, "endstream"));
        rename(objects, &mut copy);
        copy.extend(data);
    }
    let indexes: Vec<usize> = memmem::find_iter(&copy, b"startxref").collect();
    indexes.into_iter().for_each(|at| copy[at] = b'%');
    copy.extend(OWN_CATALOGUE);
    Pdf::new(copy).ok()
}

/// The filters that a stream of the copy has in the file itself.
pub fn filters(stream: &Stream) -> Vec<Filter> {
    let named = match stream.dict().get::<Object>(FILTERS) {
        Some(Object::Name(name)) => vec![name],
        other => other.and_then(Object::into_array).iter().flat_map(Array::iter::<Name>).collect(),
    };
    let filter = |name: Name| match &*name {
        b"FlateDecode" | b"Fl" => Filter::FlateDecode,
        b"ASCII85Decode" | b"A85" => Filter::Ascii85Decode,
        b"LZWDecode" | b"LZW" => Filter::LzwDecode,
        b"RunLengthDecode" | b"RL" => Filter::RunLengthDecode,
        b"ASCIIHexDecode" | b"AHx" => Filter::AsciiHexDecode,
        _ => Filter::Crypt,
    };
    named.into_iter().map(filter).collect()
}

fn rename(objects: &[u8], copy: &mut Vec<u8>) {
    let mut parts = objects.split(|&byte| byte == b'/').peekable();
    copy.extend(parts.next().unwrap_or_default());
    while let Some(part) = parts.next() {
        let ends_name = |byte: &u8| byte.is_ascii_whitespace() || b"\0()<>[]{}%".contains(byte);
        let (name, rest) = part.split_at(part.iter().position(ends_name).unwrap_or(part.len()));
        // A name may have any of its letters as `#46`.
        let escaped: Vec<u8> = name.iter().map(|&it| if it == b'#' { b'%' } else { it }).collect();
        let is_encryption = parts.peek().is_some_and(|value| value.starts_with(b"Standard"));
        let name = match &percent_decode(&escaped).collect::<Vec<_>>()[..] {
            b"Filter" | b"F" if !is_encryption => FILTERS.as_bytes(),
            b"Root" => OWN_ROOT,
            _ => name,
        };
        copy.extend([b"/", name, rest].concat());
    }
}

/// Where the first `word` ends, or else the bytes do.
fn end_of(bytes: &[u8], word: &str) -> usize {
    memmem::find(bytes, word.as_bytes()).map_or(bytes.len(), |start| start + word.len())
}

//! Bytes to text.

use encoding_rs::{Encoding, UTF_8};

use crate::Fault;

/// A byte-order mark overrules `encoding`. Every line ends in LF.
pub fn decode(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String, Fault> {
    let (text, _, is_malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    if text.contains('\0') {
        Err(Fault::NotText)
    } else if is_malformed {
        Err(Fault::NotUtf8)
    } else {
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }
}

/// UTF-8, or UTF-16 with a byte-order mark. It needs none of the tables of the other encodings,
/// which would double the page's reader of tables.
pub fn decode_unicode(bytes: Vec<u8>) -> Result<String, Fault> {
    let utf_16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks();
        let units = pairs.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).collect::<Result<_, _>>().ok().filter(|_| rest.is_empty())
    };
    let text = match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => str::from_utf8(rest).ok().map(String::from),
        _ => String::from_utf8(bytes).ok(),
    };
    text.filter(|text| !text.contains('\0')).ok_or(Fault::NotUtf8)
}

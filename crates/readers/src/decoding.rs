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

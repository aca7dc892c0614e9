//! Measures a PDF's compressed streams before hayro, which has no limit, expands them.

use std::borrow::Cow;
use std::collections::HashSet;
use std::io::{ErrorKind, Read};

use flate2::bufread::DeflateDecoder;
use hayro_font::hayro_syntax::object::{Name, Object, ObjectIdentifier, Stream};
use hayro_font::hayro_syntax::{Filter, Pdf};
use memchr::memmem;

use super::probe;
use crate::Fault;
use crate::budget::Budget;

/// Streams whose compression is broken. That matters only if a page is drawn from one.
pub type Broken = HashSet<ObjectIdentifier>;

/// The streams that index and hold a file's objects are expanded as it opens.
pub fn check_indexes(bytes: &[u8]) -> Result<(), Fault> {
    check_each_version(bytes)?;
    let (Some(pdf), mut budget) = (probe::open(bytes), Budget::new()) else { return Ok(()) };
    for stream in pdf.objects().into_iter().filter_map(Object::into_stream) {
        if ["First", "W"].iter().any(|key| stream.dict().contains_key(key)) {
            measure(&stream, &probe::filters(&stream), &mut budget)?;
        }
    }
    Ok(())
}

/// The probe has only an object's last version. So they are also found by their names, and taken
/// to be deflated for as long as they look it.
fn check_each_version(bytes: &[u8]) -> Result<(), Fault> {
    let mut budget = Budget::new();
    for name in ["/XRef", "/ObjStm"] {
        let mut rest = bytes;
        while let Some(data) = after(rest, name).and_then(|rest| after(rest, "stream")) {
            rest = data;
            let mut data = Cow::Borrowed(data.trim_ascii_start());
            while has_zlib_header(&data) {
                data = inflate(&data, &mut budget)?.0.into();
            }
        }
    }
    Ok(())
}

pub fn check_all(pdf: &Pdf) -> Result<Broken, Fault> {
    let (mut budget, mut broken) = (Budget::new(), Broken::new());
    for stream in pdf.objects().into_iter().filter_map(Object::into_stream) {
        let is_read = !is_picture(&stream) && !is_attachment(&stream);
        if is_read && !measure(&stream, &stream.filters(), &mut budget)? {
            broken.insert(stream.obj_id());
        }
    }
    Ok(broken)
}

pub fn is_picture(stream: &Stream) -> bool {
    stream.dict().get::<Name>("Subtype").is_some_and(|subtype| &*subtype == b"Image")
}

fn is_attachment(stream: &Stream) -> bool {
    stream.dict().get::<Name>("Type").is_some_and(|kind| &*kind == b"EmbeddedFile")
}

/// Spends what the stream expands to, and tells whether it is whole.
fn measure(stream: &Stream, filters: &[Filter], budget: &mut Budget) -> Result<bool, Fault> {
    let mut data = stream.raw_data();
    for (done, filter) in filters.iter().enumerate() {
        match filter {
            Filter::Crypt => {}
            Filter::Ascii85Decode => data = ascii85(&data).into(),
            Filter::FlateDecode => match inflate(&data, budget)? {
                (inflated, true) => data = inflated.into(),
                (_, false) => return Ok(false),
            },
            // The older filters are left to hayro, if the worst that they could do is bearable.
            _ => {
                let ratios = filters[done..].iter().map(|&filter| worst_ratio(filter));
                if ratios.fold(data.len() as u64, u64::saturating_mul) > 4 * budget.horizon() {
                    return Err(Fault::ExpandsTooFar);
                }
                let Ok(decoded) = stream.decoded_data() else { return Ok(false) };
                return budget.spend(decoded.len()).map(|()| true);
            }
        }
    }
    Ok(true)
}

fn worst_ratio(filter: Filter) -> u64 {
    match filter {
        Filter::LzwDecode => 2_600,
        Filter::FlateDecode => 1_032,
        Filter::RunLengthDecode => 64,
        Filter::Ascii85Decode => 4,
        _ => 1,
    }
}

/// The data, and whether it is sound. Like viewers, this forgives a missing end or checksum.
fn inflate(data: &[u8], budget: &mut Budget) -> Result<(Vec<u8>, bool), Fault> {
    let deflated = if has_zlib_header(data) { &data[2..] } else { data };
    let mut inflated = Vec::new();
    let read = DeflateDecoder::new(deflated).take(budget.horizon()).read_to_end(&mut inflated);
    budget.spend(inflated.len())?;
    Ok((inflated, read.err().is_none_or(|error| error.kind() == ErrorKind::UnexpectedEof)))
}

fn has_zlib_header(data: &[u8]) -> bool {
    matches!(*data, [method, flags, ..]
        if method & 0x0f == 8 && u16::from_be_bytes([method, flags]).is_multiple_of(31))
}

/// Five digits in base 85 are four bytes, and `z` is five zeros.
fn ascii85(text: &[u8]) -> Vec<u8> {
    let mut digits = Vec::new();
    for &byte in text.iter().take_while(|&&byte| byte != b'~') {
        match byte {
            b'!'..=b'u' => digits.push(u32::from(byte - b'!')),
            b'z' => digits.extend([0; 5]),
            _ => {}
        }
    }
    let length = digits.len() * 4 / 5;
    digits.resize(digits.len().next_multiple_of(5), 84);
    let value =
        |group: &[u32]| group.iter().fold(0_u32, |n, &it| n.wrapping_mul(85).wrapping_add(it));
    digits.chunks(5).flat_map(|group| value(group).to_be_bytes()).take(length).collect()
}

fn after<'a>(bytes: &'a [u8], word: &str) -> Option<&'a [u8]> {
    memmem::find(bytes, word.as_bytes()).map(|at| &bytes[at + word.len()..])
}

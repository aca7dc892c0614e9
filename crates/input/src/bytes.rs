//! A path to its decompressed bytes.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::{FREE_EXPANSION_BYTES, MAX_EXPANSION};

/// The path that stands for standard input.
pub const STDIN: &str = "-";

pub(crate) type Bytes = Box<dyn Read + Send>;

/// The largest window that `zstd --long` writes: 2 GiB, or half that with 32-bit addresses.
const ZSTD_WINDOW_LOG: u32 = if usize::BITS > 32 { 31 } else { 30 };

/// How many bytes have been taken from files, before decompression.
#[derive(Debug, Clone, Default)]
pub(crate) struct Counter(Arc<AtomicU64>);

impl Counter {
    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    pub fn add(&self, bytes: u64) {
        self.0.fetch_add(bytes, Ordering::Relaxed);
    }
}

/// Opens a file or standard input that should hold text.
pub(crate) fn open(path: &Path, counter: &Counter) -> io::Result<Bytes> {
    open_unless(unreadable, path, counter)
}

/// Opens any file. Its first bytes tell the compression, as a pipe has no name.
pub(crate) fn open_unless(
    refusal: fn(&[u8]) -> Option<&'static str>,
    path: &Path,
    counter: &Counter,
) -> io::Result<Bytes> {
    let source: Bytes =
        if path == Path::new(STDIN) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let start = counter.get();
    let mut source = Counted { source, counter: counter.clone() };
    let mut magic = Vec::new();
    source.by_ref().take(5).read_to_end(&mut magic)?;
    let source = Cursor::new(magic.clone()).chain(source);

    let (name, decoder): (_, Bytes) = match magic[..] {
        [0x1f, 0x8b, ..] => ("gzip", Box::new(flate2::read::MultiGzDecoder::new(source))),
        [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17] => {
            ("bzip2", Box::new(bzip2::read::MultiBzDecoder::new(source)))
        }
        // pzstd opens with a skippable frame.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            let mut decoder = zstd::Decoder::with_buffer(BufReader::new(source))?;
            decoder.window_log_max(ZSTD_WINDOW_LOG)?;
            ("zstd", Box::new(decoder))
        }
        [0xfd, b'7', b'z', b'X', b'Z'] => {
            ("xz", Box::new(lzma_rust2::XzReader::new(BufReader::new(source), true)))
        }
        _ => {
            return refusal(&magic).map_or(Ok(Box::new(source)), |it| Err(io::Error::other(it)));
        }
    };
    Ok(Box::new(Decompressed { name, decoder, counter: counter.clone(), start, produced: 0 }))
}

/// What to do about a file that is plainly no text, by its first bytes.
fn unreadable(magic: &[u8]) -> Option<&'static str> {
    Some(match magic {
        [b'P', b'K', 3, 4, ..] => {
            "this is a zip archive, or a Word or Excel file; unpack it, or save it as text or CSV"
        }
        [b'7', b'z', 0xbc, 0xaf, ..] | b"Rar!\x1a" => "this is an archive; unpack it first",
        [0x04, 0x22, 0x4d, 0x18, ..] => "this is compressed with LZ4; decompress it first",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "this is a Word or Excel file; save it as text or CSV",
        b"%PDF-" => {
            "this is a PDF file, which is read only as a corpus, by a name that ends in .pdf"
        }
        b"PAR1\x15" => "this is Parquet, which is read only as a corpus, with --format parquet",
        _ => return None,
    })
}

struct Counted {
    source: Bytes,
    counter: Counter,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&length| self.counter.add(length as u64))
    }
}

/// Holds a decompressor to [`MAX_EXPANSION`], and words its errors.
struct Decompressed {
    name: &'static str,
    decoder: Bytes,
    counter: Counter,
    /// The counter's reading before this file.
    start: u64,
    produced: u64,
}

impl Read for Decompressed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let name = self.name;
        let length = self.decoder.read(buffer).map_err(|error| {
            io::Error::new(error.kind(), format!("the {name} data is cut or damaged ({error})"))
        })?;
        self.produced += length as u64;
        let allowed = (self.counter.get() - self.start).saturating_mul(MAX_EXPANSION);
        if self.produced > allowed.max(FREE_EXPANSION_BYTES) {
            return Err(io::Error::other(format!(
                "the {name} data grows past the limit of {MAX_EXPANSION} times its size; \
                 if it is sound, decompress it first"
            )));
        }
        Ok(length)
    }
}

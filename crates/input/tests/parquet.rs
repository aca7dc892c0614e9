//! Parquet and Arrow. pyarrow wrote the fixtures: two row groups, a null, and a list column before the text.
#![cfg(feature = "parquet")]

use std::fs;
use std::path::{Path, PathBuf};

use polyseme_input::{Corpus, Error, Options};

fn fixture(codec: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/{codec}.parquet"))
}

fn read(path: &Path, text_column: Option<&str>) -> Result<Vec<String>, Error> {
    let options = Options { text_column: text_column.map(String::from), ..Options::default() };
    Corpus::open(&[path], options)?.documents().collect()
}

#[test]
fn every_row_group_is_read_and_nulls_are_left_out() {
    for codec in ["snappy", "zstd", "brotli"] {
        let documents = read(&fixture(codec), None).unwrap();
        assert_eq!(documents, ["The river bank", "Café\nStraße", "The river bank"]);
    }
}

#[test]
fn progress_ends_at_the_total() {
    let corpus = Corpus::open(&[fixture("snappy")], Options::default()).unwrap();
    let mut documents = corpus.documents();
    assert_eq!(documents.by_ref().count(), 3);
    assert_eq!(Some(documents.bytes_read()), corpus.total_bytes());
}

#[test]
fn a_missing_or_numeric_column_is_named() {
    let message = |column| read(&fixture("snappy"), Some(column)).unwrap_err().to_string();
    assert!(message("prose").contains("\"Text\"; name the text with --text-column"));
    assert!(message("id").contains("\"id\" does not hold text"));
}

#[test]
fn a_cut_file_is_an_error_and_no_changed_byte_is_a_panic() {
    let (folder, sound) = (tempfile::tempdir().unwrap(), fs::read(fixture("snappy")).unwrap());
    let path = folder.path().join("a.parquet");
    fs::write(&path, &sound[..sound.len() / 2]).unwrap();
    assert!(read(&path, None).unwrap_err().to_string().contains("cannot be read as Parquet"));

    for (at, flip) in (0..sound.len()).flat_map(|at| [(at, 0x01), (at, 0x04), (at, 0xff)]) {
        let mut damaged = sound.clone();
        damaged[at] ^= flip;
        fs::write(&path, damaged).unwrap();
        if let Err(error) = read(&path, None) {
            assert_eq!(error.path, path);
        }
    }
}

#[test]
fn parquet_is_read_under_each_of_its_names() {
    for name in ["a.pq", "a.parq", "a.parquet.gzip", "a.parquet.gz", "a.parquet.snappy"] {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(fixture("snappy"), folder.path().join(name)).unwrap();
        assert_eq!(read(folder.path(), None).unwrap().len(), 3, "{name}");
    }
}

#[test]
fn arrow_is_read_as_a_stream_or_a_file() {
    for name in ["stream.arrow", "file.feather"] {
        let path = fixture("").with_file_name(name);
        let corpus = Corpus::open(&[&path], Options::default()).unwrap();
        let mut documents = corpus.documents();
        let texts: Vec<_> = documents.by_ref().map(Result::unwrap).collect();
        assert_eq!(texts, ["The river bank", "Café\nStraße", "The river bank"]);
        assert_eq!(Some(documents.bytes_read()), corpus.total_bytes());
        assert!(read(&path, Some("id")).unwrap_err().to_string().contains("does not hold text"));

        let (folder, sound) = (tempfile::tempdir().unwrap(), fs::read(path).unwrap());
        fs::write(folder.path().join(name), &sound[..sound.len() / 2]).unwrap();
        assert!(read(folder.path(), None).unwrap_err().to_string().contains("read as Arrow"));
    }
}

//! Corpora as people have them.

use std::fs;
use std::io::Write;
use std::path::Path;

use polyseme_input::{Corpus, Format, Options};
use polyseme_uses::parallel::Source;
use tempfile::TempDir;

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn read(path: &Path, options: Options) -> Result<Vec<String>, String> {
    let documents = Corpus::open(&[path], options).and_then(|corpus| corpus.documents().collect());
    documents.map_err(|error| error.to_string())
}

fn read_with(name: &str, bytes: impl AsRef<[u8]>, options: Options) -> Result<Vec<String>, String> {
    read(&folder(&[(name, bytes.as_ref())]).path().join(name), options)
}

fn documents(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    read_with(name, bytes, Options::default()).unwrap()
}

#[track_caller]
fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, cause: &str) {
    let message = read_with(name, bytes, Options::default()).unwrap_err();
    assert!(message.contains(name) && message.contains(cause), "{message}");
    assert!(message.len() < 400, "{message}");
}

fn gzip(text: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

fn bzip2(text: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

fn zstd_with_long_window(text: &[u8]) -> Vec<u8> {
    let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.window_log(28).unwrap();
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

type Compress = fn(&[u8]) -> Vec<u8>;
const COMPRESSORS: [(&str, Compress); 3] =
    [("a.jsonl.gz", gzip), ("a.jsonl.bz2", bzip2), ("a.jsonl.zst", zstd_with_long_window)];

#[test]
fn every_stream_of_a_compressed_file_is_read() {
    for (name, compress) in COMPRESSORS {
        let streams = [&b""[..], b"{\"text\":\"one\"}\n", b"{\"text\":\"two\"}\n"].map(compress);
        assert_eq!(documents(name, streams.concat()), ["one", "two"], "{name}");
    }
}

#[test]
fn a_cut_compressed_file_is_an_error() {
    for (name, compress) in COMPRESSORS {
        let whole = compress(b"{\"text\":\"one\"}\n");
        assert_refused(name, &whole[..whole.len() - 3], "cut or damaged");
    }
}

#[test]
fn a_decompression_bomb_is_refused() {
    let line = [vec![b'a'; 10_000_000], vec![b'\n']].concat();
    let folder = folder(&[("a.zst", &zstd::encode_all(&line[..], 1).unwrap().repeat(30))]);
    let corpus = Corpus::open(&[folder.path().join("a.zst")], Options::default()).unwrap();
    let error = corpus.documents().find_map(Result::err).unwrap();
    assert!(error.to_string().contains("limit of 200 times"), "{error}");
}

#[test]
fn a_lone_text_file_has_a_document_on_each_line_whatever_its_line_ends() {
    for text in ["one\ntwo\n", "\u{feff}one\r\n\r\ntwo", "one\rtwo\r"] {
        assert_eq!(documents("a.txt", text), ["one", "two"], "{text:?}");
    }
}

#[test]
fn the_format_option_overrules_the_name() {
    let options = Options { format: Some(Format::Text), ..Options::default() };
    assert_eq!(read_with("a.csv", "one\n\ntwo\n", options).unwrap(), ["one\ntwo"]);
}

#[test]
fn a_folder_is_read_in_order_and_what_is_skipped_is_named() {
    let folder = folder(&[
        ("b.TXT", b"two\nlines"),
        ("a/deep.md", b"*one*"),
        ("slides.key", b"PK"),
        ("LICENSE", b"terms"),
        (".git/notes.txt", b"hidden"),
    ]);
    assert_eq!(read(folder.path(), Options::default()).unwrap(), ["one", "two\nlines"]);
    let corpus = Corpus::open(&[folder.path()], Options::default()).unwrap();
    let summary = corpus.skipped_summary().unwrap();
    for part in ["3 files", "slides.key (unknown type)", "LICENSE (no ext", ".git (hidden)"] {
        assert!(summary.contains(part), "{summary}");
    }
}

#[test]
fn a_folder_without_a_corpus_says_what_it_has() {
    let message = read(folder(&[("a.doc", b"PK")]).path(), Options::default()).unwrap_err();
    assert!(message.contains("no file here is a corpus") && message.contains("a.doc (save it as"));
}

#[test]
fn wikiextractor_files_are_read_in_both_its_formats() {
    let json = b"{\"id\": \"1\", \"text\": \"\"}\n{\"id\": \"2\", \"text\": \"one\\ntwo\"}\n";
    let tagged = b"<doc id=\"3\">\nthree\n</doc>\n<doc id=\"4\">\nfour\n</doc>\n";
    let folder = folder(&[("AA/wiki_00.bz2", &bzip2(json)), ("AA/wiki_01", tagged)]);
    assert_eq!(read(folder.path(), Options::default()).unwrap(), ["one\ntwo", "three", "four"]);
}

#[test]
fn markdown_loses_its_markup_and_code() {
    let source =
        "---\ntitle: x\n---\n# Banks\nA [river](http://a.b)\nbank.\n```\nlet x;\n```\n- silt";
    assert_eq!(documents("a.md", source), ["Banks\nA river bank.\nsilt"]);
}

#[test]
fn tables_as_spreadsheets_save_them_give_the_same_documents() {
    for table in [
        "id,text\n1,\"one, \"\"two\"\"\"\n2,\"three\nfour\"\n",
        "\u{feff}Id;TEXT\r\n1;\"one, \"\"two\"\"\"\r\n;\r\n\r\n2;\"three\r\nfour\"",
        "sep=;\nid;text\n1;one, \"two\"\n2;\"three\nfour\"\n",
        "My corpus, 2024\n\nid\t Text \n1\tone, \"two\"\n2\t\"three\nfour\"\n",
        "My corpus,,\n,,\nid,text,\n1, \"one, \"\"two\"\"\",\n2,\"three\nfour\",\n",
        "text\none, \"two\"\n\"three\nfour\"\n",
    ] {
        assert_eq!(documents("a.csv", table), ["one, \"two\"", "three\nfour"], "{table:?}");
    }
}

#[test]
fn stray_quotes_in_a_tab_separated_file_are_text() {
    let table = "id\ttext\n1\t\"Go on\n2\t\"No,\" he said\n3\tstop\"\n";
    assert_eq!(documents("a.tsv", table), ["\"Go on", "\"No,\" he said", "stop\""]);
}

#[test]
fn two_stray_quotes_do_not_join_two_rows() {
    let table = "text\tid\n\"Go on\t1\nstop\"\t2\n";
    assert_eq!(documents("a.tsv", table), ["\"Go on", "stop\""]);
}

#[test]
fn a_cell_that_reads_like_a_header_does_not_turn_the_rows_above_into_a_title() {
    assert_refused("a.csv", "id,part\n1,head\n2,body\n3,leg\n", "nothing is named \"text\"");
    assert_eq!(documents("a.csv", "Saved on,Monday\n\nid,text\n1,one\n"), ["one"]);
}

#[test]
fn a_broken_table_names_the_line_and_loses_no_rows_silently() {
    assert_refused("a.csv", "id,text\n1,\"open\n2,next\n", "line 2: a cell opens with \"");
    assert_refused("a.csv", "id,text\n1,\"open\n2,\"next\"\n", "line 2: a cell opens with \"");
    assert_refused("a.csv", "id,text\n1,a\n2,b, c\n", "line 3: this row has 3 cells, not 2");
}

#[test]
fn a_missing_text_column_lists_the_columns_and_can_be_named() {
    for (name, file) in [("a.csv", "id,Opinion\n1,one\n"), ("a.jsonl", r#"{"Opinion":"one"}"#)] {
        assert_refused(name, file, "\"Opinion\"; name the text with --text-column");
        let options = Options { text_column: Some("opinion".into()), ..Options::default() };
        assert_eq!(read_with(name, file, options).unwrap(), ["one"]);
    }
}

#[test]
fn every_usual_name_of_the_text_is_known_and_a_number_is_not_the_text() {
    for name in "Content body sentence paragraph Essays speech transcript".split(' ') {
        assert_eq!(documents("a.csv", format!("id,{name}\n1,one")), ["one"]);
        assert_eq!(documents("a.jsonl", format!(r#"{{"id":1,"{name}":"one"}}"#)), ["one"]);
    }
    assert_eq!(documents("a.csv", "essay,paragraph\n1,one"), ["one"]);
    assert_eq!(documents("a.jsonl", r#"{"essay":1,"paragraph":"one"}"#), ["one"]);
}

#[test]
fn a_workbook_is_a_corpus_and_one_without_texts_is_set_aside() {
    let form = include_bytes!("../../../tests/widgets/fixtures/form.xlsx");
    let folder = folder(&[("a.txt", b"one"), ("form.xlsx", form)]);
    let mut documents = Corpus::open(&[folder.path()], Options::default()).unwrap().documents();
    assert_eq!(documents.by_ref().collect::<Result<Vec<_>, _>>().unwrap(), ["one"]);
    assert!(documents.take_unread()[0].cause().ends_with("name the text with --text-column"));

    let options =
        Options { text_column: Some("write a sentence using crane".into()), ..Options::default() };
    let corpus = Corpus::open(&[folder.path().join("form.xlsx")], options).unwrap();
    assert_eq!(corpus.documents().next().unwrap().unwrap(), "A crane lifted the steel beam");
    let first = corpus.texts().next().unwrap().unwrap().open().unwrap();
    assert!(first.unread.unwrap().contains("in its sheet"));
    assert!(first.columns.contains_key("Timestamp"));
}

#[test]
fn bad_json_names_the_line_and_quotes_a_few_words() {
    let file = format!("{{\"text\":\"one\"}}\n{{\"text\":\"{}", "long ".repeat(10_000));
    assert_refused("a.jsonl", file, "line 2: expected one JSON object");
    assert_refused("a.jsonl", r#"{"text":["one"]}"#, "does not hold text");
}

#[test]
fn a_legacy_encoding_must_be_named_and_a_byte_order_mark_names_itself() {
    assert_refused("a.txt", b"tea\ncaf\xe9\n", "line 2: this is not UTF-8");
    assert_refused("a.txt", b"c\0a\0f\0", "--encoding utf-16");
    let options = Options { encoding: "latin1".parse().ok(), ..Options::default() };
    assert_eq!(read_with("a.txt", b"caf\xe9", options).unwrap(), ["café"]);
    assert_eq!(documents("a.txt", b"\xff\xfec\0a\0f\0\xe9\0"), ["café"]);
}

#[test]
fn the_fingerprint_follows_contents_and_options_but_not_names() {
    let fingerprint = |name, text: &str, format| {
        let folder = folder(&[(name, text.as_bytes())]);
        let options = Options { format, ..Options::default() };
        Corpus::open(&[folder.path()], options).unwrap().fingerprint().unwrap().unwrap()
    };
    let original = fingerprint("a.txt", "bank", None);
    assert_eq!(original, fingerprint("b.txt", "bank", None));
    assert_ne!(original, fingerprint("a.txt", "tank", None));
    assert_ne!(original, fingerprint("a.txt", "bank", Some(Format::Lines)));
}

#[test]
fn progress_ends_at_the_total() {
    let folder = folder(&[("a.txt.gz", &gzip(b"one")), ("b.txt", b"two")]);
    let corpus = Corpus::open(&[folder.path()], Options::default()).unwrap();
    let mut documents = corpus.documents();
    assert_eq!(documents.by_ref().count(), 2);
    assert_eq!(Some(documents.bytes_read()), corpus.total_bytes());
}

#[test]
fn xz_and_the_longest_zstd_window_are_read() {
    let xz = include_bytes!("fixtures/one.txt.xz");
    assert_eq!(documents("a.txt.xz", xz.repeat(2)), ["one", "one"]);
    assert_refused("a.txt.xz", &xz[..xz.len() - 3], "xz data is cut or damaged");
    #[cfg(target_pointer_width = "64")]
    assert_eq!(documents("a.txt.zst", include_bytes!("fixtures/long-31.txt.zst")), ["one"]);
}

#[test]
fn a_file_that_is_no_text_is_called_what_it_is() {
    let tar = [&b"a.txt"[..], &[0; 252], b"ustar", &[0; 250]].concat();
    assert_refused("a.tar.gz", gzip(&tar), "tar archive; unpack it");
    assert_refused("a.ods", b"PK\x03\x04\x14\0", "zip archive, or a Word or Excel file");
    assert_refused("a.xlsx", b"PK\x03\x04\x14\0", "is no workbook; save it again as .xlsx");
    assert_refused("a.csv", b"%PDF-1.7\n", "PDF");
}

#[test]
fn what_python_writes_beyond_the_json_standard_is_read() {
    let file = r#"{"score": NaN, "text": "NaN \"Infinity\" \\", "low": -Infinity}
{"text": "half \ud83d, whole \ud83d\ude00, half \ude00 \\ud83d"}
{"text": NaN}"#;
    let expected = ["NaN \"Infinity\" \\", "half \u{fffd}, whole 😀, half \u{fffd} \\ud83d"];
    assert_eq!(documents("a.jsonl", file), expected);
}

#[test]
fn json_may_be_an_array_or_indented() {
    for file in [
        r#"[{"text": "one, ]"}, {"tags": [1, {"a": NaN}], "text": "\"two\\"}]"#,
        "[\r\n  {\r\n    \"text\": \"one, ]\"\r\n  },\r\n  {\"text\": \"\\\"two\\\\\"}\r\n]\r\n",
        r#"["one, ]", null, "\"two\\"]"#,
        "{\n  \"text\": \"one, ]\"\n}\n{\n  \"text\": \"\\\"two\\\\\"\n}",
    ] {
        assert_eq!(documents("a.json", file), ["one, ]", "\"two\\"], "{file}");
    }
    assert_eq!(documents("unnamed", r#"[{"text": "one"}]"#), ["one"]);
    assert!(documents("a.json", "[ ]").is_empty());
}

#[test]
fn a_broken_array_names_the_line() {
    assert_refused("a.json", "[\n{\"text\": \"one\"},\n{\"text\": \"tw", "line 3: the JSON ends");
    assert_refused("a.json", "[\n{\"text\": \"one\"},\n{\"text\" 2}\n]", "line 3: expected");
    assert_refused("a.jsonl", "[\"one\"]\n[\"two\"]", "line 2: expected objects or one array");
    assert_refused("a.jsonl", "[101, 2023]\n[101, 7592]", "token ids");
}

#[test]
fn tags_and_entities_are_no_words() {
    let words = |text: &str| {
        let file = format!("{{\"text\": {text:?}}}");
        documents("a.jsonl", file).concat().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    for (text, plain) in [
        (
            "AT&amp;T&amp;nbsp;sold&lt;ref name=a&gt;it&lt;/ref&gt; caf&eacute; &#8364;",
            "AT&T sold it café €",
        ),
        (
            "<!DOCTYPE html><DIV class='a'><a href=\"/x?a=1\">one</a><br>two<!-- no --></DIV>",
            "one two",
        ),
        ("<style>p { top: 0 }</style>one<script src=a>if (a<b) c()</script> <i>two</i>", "one two"),
        ("if x<y then more text, and y>z<br/>holds", "if x<y then more text, and y>z holds"),
    ] {
        assert_eq!(words(text), plain);
    }
    for prose in ["R&D; a < b > c", "vector<int> and <unk>", "<me@example.com> & co", "<3 <"] {
        assert_eq!(words(prose), prose);
    }
}

#[test]
fn what_only_describes_a_data_set_is_not_trained_on() {
    let data_set = folder(&[
        ("README.md", b"---\nlicense: mit\n---\n# A data set"),
        ("dataset_dict.json", br#"{"splits": ["train"]}"#),
        ("train/dataset_info.json", b"{\n  \"features\": {\n    \"text\": {}\n  }\n}\n"),
        ("train/cache-0123456789abcdef.arrow", b"\xff"),
        ("train/data.json", br#"{"text": "one"}"#),
    ]);
    assert_eq!(read(data_set.path(), Options::default()).unwrap(), ["one"]);
    let notes = folder(&[("README.md", b"one"), ("week-2.md", b"two")]);
    assert_eq!(read(notes.path(), Options::default()).unwrap(), ["one", "two"]);
    let unnamed = folder(&[("a.json", br#"[{"review": "one"}, {"review": "two"}]"#)]);
    assert!(read(unnamed.path(), Options::default()).unwrap_err().contains("among \"review\""));
}

#[test]
fn a_lone_book_with_wrapped_lines_is_one_document() {
    let paragraph = "The ferry left at dawn, and nobody on the quay\nwaved. By noon the \
        islands had sunk behind it and\nthe cook was asleep on a coil of rope, with his\nhat on.\n";
    let contents: String = (1..300).map(|chapter| format!("Chapter {chapter}\n")).collect();
    for between in ["", "\n"] {
        let book = contents.clone() + &[paragraph; 100].join(between);
        assert_eq!(documents("book.txt", &book).len(), 1);
        assert_eq!(documents("book.txt", book.replace('\n', "\r\n")).len(), 1);
        let by_line = Options { format: Some(Format::Lines), ..Options::default() };
        assert_eq!(read_with("book.txt", book, by_line).unwrap().len(), 699);
    }
}

#[test]
fn a_lone_file_of_sentences_headlines_or_posts_has_a_document_on_each_line() {
    let posts = "so tired. need tea\nlost my keys again! third time this week and I am late\nok\n\
        train cancelled. walking home\nwho else is awake\n";
    for lines in ["The ferry left. It was dawn.\n", "Ferry leaves port at dawn\n", posts] {
        let file = lines.repeat(100);
        assert_eq!(documents("posts.txt", &file).len(), file.lines().count());
    }
}

use polyseme_meanings::Engine;
use polyseme_uses::{Change, Concordance, Document, Search, Work};
use serde_json::{Value, json};

use crate::Folder;

const RIVER: &str = "We fished from the bank of the river.";
const MONEY: &str = "The bank raised its interest rates on loans.";

fn with_documents(names: &[&str]) -> Folder {
    let folder = Folder::new();
    for name in names {
        let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/readers/tests/fixtures");
        folder
            .write(&format!("texts/{name}"), std::fs::read(format!("{fixtures}/{name}")).unwrap());
    }
    folder
}

fn lines(uses: &Value) -> Vec<&Value> {
    let groups = uses["groups"].as_array().unwrap();
    groups.iter().flat_map(|group| group["uses"].as_array().unwrap()).collect()
}

/// Each use as `file line page`.
fn places(uses: &Value) -> Vec<String> {
    let place =
        |it: &Value| format!("{} {} {}", it["file"].as_str().unwrap(), it["line"], it["page"]);
    let mut places: Vec<_> = lines(uses).into_iter().map(place).collect();
    places.sort();
    places
}

#[test]
fn each_format_gives_its_lines_or_pages_and_each_bad_file_its_cause() {
    let folder =
        with_documents(&["book.epub", "essay.docx", "paper.pdf", "password.pdf", "scan.pdf"]);
    folder.write("texts/a.txt", "\r\n\r\nThe river\r\nbank.");
    folder.write("texts/b.md", "```\nbank\n```\nThe **bank**");
    folder.write("texts/c.html", "<nav>bank</nav><p>One<p>The bank");
    folder.write("texts/d.csv", "id,text\n1,\"two\nlines\"\n2,The bank");
    folder.write("texts/e.jsonl", "{\"text\": \"no\"}\n\n{\"text\": \"A bank\"}\nbroken");
    folder.write("texts/empty.txt", "");
    folder.write("texts/latin.txt", b"caf\xe9 bank");
    folder.write("texts/paper.txt", folder.bytes("texts/paper.pdf"));
    folder.write("texts/old.doc", "");
    let run = folder.run_toy(&["uses", "bank", "texts", "--json"]);
    let expected = [
        "a.txt 4 null",
        "b.md 4 null",
        "book.epub 2 null",
        "c.html 2 null",
        "d.csv 4 null",
        "essay.docx 2 null",
        "paper.pdf null 1",
        "paper.pdf null 2",
    ];
    assert_eq!(places(&run.json()), expected.map(|place| format!("texts/{place}")));
    run.notes("password.pdf: it is encrypted").notes("scan.pdf: it is scanned");
    run.notes("empty.txt: it has no text").notes("latin.txt, line 1: this is not UTF-8");
    run.notes("paper.txt: this is a PDF file").notes("e.jsonl, line 4: expected one JSON");
    run.notes("old.doc (save it as .docx");
    let uses = run.json();
    let unread: Vec<_> = uses["unread"].as_array().unwrap().iter().map(|it| &it["file"]).collect();
    let names = "e.jsonl empty.txt latin.txt paper.txt password.pdf scan.pdf old.doc";
    assert_eq!(json!(unread), names.split(' ').map(|it| format!("texts/{it}")).collect::<Value>());
    folder.run_toy(&["uses", "bank", "texts"]).prints("Not read, or not whole: texts/e.jsonl, ");
    folder.run_toy(&["uses", "bank", "texts/scan.pdf"]).fails("scan.pdf: it is scanned");
}

#[test]
fn a_file_with_a_bad_byte_near_its_end_is_not_counted_at_all() {
    let folder = Folder::new();
    folder.write("a.txt", RIVER);
    folder.write("b.txt", ["river water bank\n\n".repeat(50_000).as_bytes(), b"caf\xe9"].concat());
    let alone = folder.run_toy(&["uses", "bank", "a.txt", "--json", "--by=file"]).json();
    let mut both =
        folder.run_toy(&["uses", "bank", "a.txt", "b.txt", "--json", "--by=file"]).json();
    let unread = both.as_object_mut().unwrap().remove("unread").unwrap();
    assert_eq!((&both, &unread[0]["file"]), (&alone, &json!("b.txt")));
    folder.run_toy(&["uses", "bank", "b.txt"]).fails("b.txt, line 100001: this is not UTF-8");
}

#[test]
fn a_pdf_counts_without_its_scanned_page_which_the_result_names() {
    let folder = with_documents(&["part-scanned.pdf"]);
    let run = folder.run_toy(&["uses", "bank", "texts", "--json", "--quiet"]);
    let uses = run.notes("part-scanned.pdf: page 2 holds no readable text").json();
    assert_eq!(places(&uses), [1, 3].map(|page| format!("texts/part-scanned.pdf null {page}")));
    assert!(uses["unread"][0]["cause"].as_str().unwrap().starts_with("page 2 holds"));
}

#[test]
fn a_file_that_is_named_twice_counts_once() {
    let folder = Folder::new();
    folder.write("texts/a.txt", RIVER);
    folder.run_toy(&["uses", "bank", "texts", "./texts/a.txt"]).prints("bank: 1 use in");
}

/// The caps are on processor time and on memory that is written to, so a busy machine meets them.
#[cfg(target_os = "linux")]
fn assert_refused_within_caps(name: &str, contents: &[u8], kilobytes: usize, cause: &str) {
    let folder = Folder::new();
    folder.write(name, contents);
    let capped = format!(r#"ulimit -t 15 && ulimit -d {kilobytes} && exec "$0" uses bank {name}"#);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &capped, env!("CARGO_BIN_EXE_polyseme")]).current_dir(folder.path(""));
    let run = shell.env("RAYON_NUM_THREADS", "2").output().unwrap();
    let message = String::from_utf8_lossy(&run.stderr);
    assert!(message.contains(cause), "{}: {message}", run.status);
}

#[cfg(target_os = "linux")]
#[test]
fn too_many_uses_in_ordinary_paragraphs_are_refused_within_caps_on_time_and_memory() {
    let paragraph = |day| format!("{RIVER} It was day {day} of the year, and it rained.\n\n");
    let text: String = (0..=polyseme_uses::limits::USES).map(paragraph).collect();
    let cause = "more than the limit of 200,000 uses";
    assert_refused_within_caps("a.txt", text.as_bytes(), 400_000, cause);
}

#[cfg(target_os = "linux")]
#[test]
fn an_encrypted_pdf_that_swells_to_gigabytes_is_refused_within_caps_on_time_and_memory() {
    let file = include_bytes!("../../../crates/readers/tests/fixtures/encrypted-bomb.pdf");
    assert_refused_within_caps("a.pdf", file, 800_000, "expands past the limit");
}

#[test]
fn csv_names_a_meaning_as_the_screen_does_and_no_column_twice() {
    let folder = Folder::new();
    folder.write("a.csv", format!("meaning,text\nmine,{RIVER}"));
    let run = |more: &[&str]| folder.run(&[&["uses", "bank", "a.csv"], more].concat());
    let uses = run(&["--json"]).json();
    let name = uses["groups"][0]["name"].as_str().unwrap();
    run(&[]).prints(&format!("1. {name}"));
    for (flags, before) in [(&["--csv"][..], "river.,"), (&["--csv", "--by=meaning"], "mine,8,")] {
        let csv = run(flags).prints("column_meaning").stdout().replace('"', "");
        assert!(csv.contains(&format!("{before}{name},")), "{csv}");
    }
}

#[test]
fn a_long_text_keeps_its_line_numbers_from_piece_to_piece() {
    let folder = Folder::new();
    folder.write("a.txt", "river water\n\n".repeat(50_000) + "the\nbank");
    let uses = folder.run_toy(&["uses", "bank", "a.txt", "--json"]).json();
    assert_eq!(places(&uses), ["a.txt 100002 null"]);
    assert_eq!(uses["words"], 100_002);
}

#[test]
fn the_lines_are_grouped_by_meaning_with_the_keyword_in_one_column() {
    let folder = Folder::new();
    folder.write("a.txt", format!("{RIVER}\n\n銀行 {MONEY}\n\nTwo banks lent us money."));
    let run = folder.run(&["uses", "bank", "a.txt"]);
    run.prints("bank: 3 uses in ").prints("(bank 2, banks 1)").prints("\n1. ").prints("\n2. ");
    let before = run
        .stdout()
        .lines()
        .filter(|it| it.contains("a.txt:"))
        .map(|line| unicode_width::UnicodeWidthStr::width(line.split_once("bank").unwrap().0));
    let columns: Vec<_> = before.collect();
    assert_eq!(columns, [columns[0]; 3]);
    folder.run(&["uses", "bank", "a.txt", "--exact"]).prints("bank: 2 uses");
    folder.run(&["uses", "crane", "a.txt"]).prints("crane: 0 uses");
}

#[test]
fn meanings_are_counted_by_file_or_by_a_column() {
    let folder = Folder::new();
    folder.write("a.csv", "year;text\n1990;river bank\n2000;a b c d\n1990;river bank");
    folder.write("b.jsonl", r#"{"year": 2000, "text": "bank"}"#);
    let run =
        |more: &[&str]| folder.run_toy(&[&["uses", "bank", "a.csv", "b.jsonl"], more].concat());
    let totals = |by| {
        let total = |row: &Value| {
            let counts = row["counts"].as_array().unwrap().iter().flat_map(Value::as_u64);
            json!([row["name"], row["words"], counts.sum::<u64>()])
        };
        run(&["--by", by, "--json"]).json()["tally"].as_array().unwrap().iter().map(total).collect()
    };
    let [by_year, by_file]: [Value; 2] = ["year", "file"].map(totals);
    assert_eq!(by_year, json!([["1990", 4, 2], ["2000", 5, 1]]));
    assert_eq!(by_file, json!([["a.csv", 8, 2], ["b.jsonl", 1, 1]]));
    run(&[]).prints("\nb.jsonl ");
    run(&["--by", "year"]).prints("2 (5000.00)");
    run(&["--by", "year", "--csv"]).prints("year,words,meaning,").prints(",2,5000.000,1.000\n");
    run(&["--by", "author"]).fails("no column “author”");
}

#[test]
fn a_text_is_never_a_formula_or_an_escape() {
    let folder = Folder::new();
    let row = json!({"text": "=SUM(1,\"2\") bank -1 \u{1b}[2J\u{9b}", "by": "@me\u{1b}\u{9b}"});
    folder.write("a.jsonl", row.to_string());
    let run = |flag| folder.run_toy(&["uses", "bank", "a.jsonl", flag]);
    run("--csv").prints(r#"a.jsonl,1,,"'=SUM(1,""2"")",bank,"'-1"#).prints(",\"'@me");
    for flag in ["--csv", "--json", "--by=by"] {
        assert!(!run(flag).stdout().contains(['\u{1b}', '\u{9b}']));
    }
    assert_eq!(lines(&run("--json").json())[0]["columns"]["by"], row["by"]);
}

#[test]
fn saved_work_opens_with_its_corrections() {
    let (folder, model) = (Folder::new(), Engine::toy());
    let documents = vec![Document::new("notes", format!("{RIVER}\n\n{MONEY}"))];
    let search = Search::new(&model, "bank", false, &Default::default()).unwrap();
    let mut concordance = Concordance::new(search.clone());
    concordance.add(search.find(&model, &documents[0])).unwrap();
    let uses = polyseme_uses::uses(&model, "bank", &documents, false, &Default::default()).unwrap();
    let first = uses.groups.iter().flat_map(|it| &it.uses).find(|it| it.index == 0).unwrap();
    let change =
        Change::New { lines: vec![first.id.clone()], group: "own:0".into(), label: "Mine".into() };
    let mut work = Work::new(&model, documents);
    work.word = "Bank".into();
    work.corrections.push(concordance.correction(change).unwrap());
    folder.write("work.json", work.to_bytes());

    folder.run_toy(&["uses", "--work", "work.json"]).prints("Mine (yours)").prints(" * notes:");
    folder.run_toy(&["uses", "--work", "work.json", "river"]).prints("river: 1 use in");
    folder.run(&["uses", "--work", "work.json"]).notes("another model");
    folder.run_toy(&["uses", "--work", crate::TOY]).fails("not saved work");

    work.documents = vec![Document::new("notes", MONEY)].into();
    folder.write("work.json", work.to_bytes());
    let run = folder.run_toy(&["uses", "--work", "work.json", "--quiet"]);
    run.notes("can no longer be placed: “We fished from the bank of the river.” in notes");
}

#[test]
fn the_ambiguous_words_are_listed() {
    let folder = Folder::new();
    let text = |day| format!("{RIVER} Day {day}.\n\n{MONEY} Day {day}.\n\n");
    folder.write("a.txt", (1..9).map(text).collect::<String>());
    let words = folder.run(&["uses", "--ambiguous", "a.txt", "--json"]).json();
    assert_eq!((&words[0]["word"], &words[0]["count"]), (&json!("bank"), &json!(16)));
    folder.run(&["uses", "--ambiguous", "a.txt"]).prints("16 uses  50% ");
}

#[test]
fn wrong_usage_is_explained() {
    let folder = Folder::new();
    folder.write("a.txt", RIVER);
    for wrong in [&["uses"][..], &["uses", "bank"], &["uses", "bank", "a.txt", "--csv", "--json"]] {
        assert_eq!(folder.run_toy(wrong).code, Some(2));
    }
    folder.run_toy(&["uses", "river bank", "a.txt"]).fails("give one word");
    folder.run_toy(&["uses", "bank", "missing.pdf"]).fails("missing.pdf");
}

#[test]
fn training_reads_documents_and_names_the_bad_ones() {
    let folder = with_documents(&["book.epub", "essay.docx", "paper.pdf", "scan.pdf"]);
    let page: String = (0..300).map(|day| format!("<p>{RIVER} {day}. {MONEY}")).collect();
    folder.write("texts/page.html", page);
    let light = ["--topics=2", "--sweeps=2", "--dim=8", "--epochs=1", "--json"];
    let run = folder.run(&[&["train", "texts", "-o", "m.polyseme"], &light[..]].concat());
    assert_eq!(run.notes("scan.pdf: it is scanned").json()["documents"], 4);
    folder.run(&["train", "texts/scan.pdf", "-o", "n.polyseme"]).fails("scan.pdf: it is scanned");
}

//! `score`.

use std::io::{BufRead, BufReader};

use crate::{Folder, Run, TOY};

/// In the toy model river is (4, 0), loan (0, 4) and water (3, -1).
const BY_HAND: &str = "0.000000\n0.948683\n";

fn score(file: impl AsRef<[u8]>, more: &[&str]) -> Run {
    let folder = Folder::new();
    folder.write("pairs.tsv", file);
    folder.run_toy(
        &[&["score", "pairs.tsv", "--method", "static", "--compose", "add"], more].concat(),
    )
}

#[test]
fn pairs_give_the_same_numbers_however_they_were_saved() {
    for file in [
        "river\tloan\nriver\twater\n",
        "\u{feff}river\tloan\r\n\r\n\t\r\nriver\twater",
        "\"river\tloan\nriver\"\twater\n",
        "\"river\tloan\nriver\twater\"\n",
        "river\tloan\t\nriver\twater\t\n",
        "river,\tloan\nriver,\twater\n",
        "\"river,\",loan\n\"\nriver\",water\n",
        "Week 3;;\n;;\nid;Sentence 1;SENTENCE 2\n1;river;loan\n2;river;water\n",
    ] {
        assert_eq!(score(file, &[]).stdout(), BY_HAND, "{file:?}");
    }
    let utf16 = "\u{feff}river\tloan\nriver\twater".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(score(utf16.collect::<Vec<_>>(), &[]).stdout(), BY_HAND);
}

#[test]
fn a_legacy_file_is_read_once_its_encoding_is_named() {
    let file = b"\x93river\x94\tloan\nriver\twater\n";
    score(file, &[]).fails("line 1").fails("--encoding");
    assert_eq!(score(file, &["--encoding", "windows-1252"]).stdout(), BY_HAND);
}

#[test]
fn a_text_without_words_gives_na_on_its_own_line() {
    let file = "?!\triver\nriver\triver\nriver\t\n\t😀\n";
    assert_eq!(score(file, &[]).notes("3 pairs").stdout(), "NA\n1.000000\nNA\nNA\n");
    assert_eq!(score(file, &["--json"]).stdout(), "null\n1.0\nnull\nnull\n");
}

#[test]
fn a_file_that_may_be_misread_gets_a_note() {
    score("id,text2\n1,river\n", &[]).notes("Line 1 is scored as a pair").notes("separated by ','");
    score("river\tloan\n\nriver\t?\n", &[]).notes("first on line 3").notes("1 blank row");
    score("", &[]).notes("no pairs");
}

#[test]
fn a_first_row_that_looks_like_any_header_gets_a_note_and_a_plain_pair_gets_none() {
    for file in [
        "source,target\nriver,loan\n",
        "s1,s2\nriver,loan\n",
        "old_title,new_title\nriver,loan\n",
        "englisch,deutsch\nthe river,a loan\n",
    ] {
        score(file, &[]).notes("Line 1 is scored as a pair");
    }
    for file in ["river\triver\nriver\tloan\n", "the river\tloan\nthe river\twater\n"] {
        assert_eq!(score(file, &[]).stderr, "");
    }
}

#[test]
fn a_row_past_the_limit_of_cells_is_refused() {
    let padded =
        |row: &str, delimiter: &str, cells: usize| row.to_owned() + &delimiter.repeat(cells - 2);
    assert_eq!(score(padded("river\tloan", "\t", 100_000), &[]).stdout(), "0.000000\n");
    for (row, delimiter) in [("river\tloan", "\t"), ("\"river\",loan", ","), ("text1,text2", ",")] {
        score(padded(row, delimiter, 100_001), &[]).fails("line 1").fails("limit of 100000 cells");
    }
}

#[test]
fn a_product_of_zero_is_not_blamed_on_missing_words() {
    let folder = Folder::new();
    folder.write("pairs.tsv", "river\t?!\nriver loan\twater\n");
    folder
        .run_toy(&["score", "pairs.tsv", "--method", "static", "--compose", "multiply"])
        .notes("1 pair, first on line 1: a text has no word")
        .notes("1 pair, first on line 2: the product of a text's vectors came to zero");
}

#[test]
fn a_bad_line_is_named_after_the_good_ones_are_printed() {
    for (line, cause) in [
        ("no tab here", "with a tab between them"),
        ("a\tb\tc", "3 cells"),
        ("[[bank]]\tbank", "one side only"),
    ] {
        let run = score(format!("river\tloan\nriver\twater\n{line}\n"), &[]);
        assert_eq!(run.fails("pairs.tsv, line 3: ").fails(cause).stdout, BY_HAND);
    }
}

#[test]
fn a_pair_scores_the_same_alone_in_any_batch_and_in_compare() {
    let [a, b] = ["He sat on the bank of the river", "The bank raised its interest rates"];
    let folder = Folder::new();
    let others: String = (0..300).map(|number| format!("bank {number}\tgoal\n")).collect();
    let batch = folder.pipe(&format!("{a}\t{b}\n{others}{a}\t{b}\n"), &["score", "-", "--json"]);
    let lines: Vec<_> = batch.stdout().lines().collect();
    assert_eq!((lines.len(), lines[0]), (302, lines[301]));
    folder.run(&["compare", a, b, "--json"]).prints(&format!("\"similarity\":{},", lines[0]));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let folder = Folder::new();
    // Far more output than a pipe holds.
    folder.write("pairs.tsv", "river\twater\n".repeat(100_000));
    for json in [&[][..], &["--json"]] {
        let args = [&["score", "pairs.tsv", "--model", TOY], json].concat();
        let mut child = folder.command(&args).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        assert!(first.unwrap().unwrap().starts_with("0."));
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

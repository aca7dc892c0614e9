use polyseme_readers::Kind::Pdf;

use crate::writers::{at, pdf, pdf_of, stream};
use crate::{fixture, read};

fn text(pages: &[impl AsRef<str>]) -> String {
    read(Pdf, pdf(pages)).unwrap()
}

#[test]
fn a_paragraph_runs_over_a_page_also_where_only_copying_is_forbidden() {
    let expected = "We fished from the bank of the river until the afternoon, and then we walked \
        to the\x0ctown, where the bank refused us a loan.";
    for name in ["paper.pdf", "no-copying.pdf"] {
        assert_eq!(read(Pdf, fixture(name)).unwrap(), expected);
    }
}

#[test]
fn running_heads_footers_and_page_numbers_are_left_out() {
    let heads =
        ["A History of Banks", "1. Rivers", "A History of Banks", "2. Money", "A History of Banks"];
    let bodies = ["One.", "Two.", "Three.", "Four.", "Five."];
    let page = |(number, (head, body))| {
        let footer = at(72, 50, &["Printed for the class", &format!("Page {number} of 5")]);
        at(72, 750, &[head]) + &footer + &at(72, 700, &[body])
    };
    let pages: Vec<_> = (1..).zip(heads.into_iter().zip(bodies)).map(page).collect();
    assert_eq!(text(&pages), "One.\n\x0cTwo.\n\x0cThree.\n\x0cFour.\n\x0cFive.");
}

#[test]
fn headings_notes_and_repeated_text_are_no_furniture() {
    let page = |number, note| {
        let heading = format!("BT /F 18 Tf 72 740 Td (Chapter {number}) Tj ET ");
        heading + &at(72, 700, &["The same words stand", "on every page."]) + &at(72, 60, &[note])
    };
    let expected = "Chapter 1\nThe same words stand on every page.\n1 A note.\n\x0c\
        Chapter 2\nThe same words stand on every page.\n2 Another.";
    assert_eq!(text(&[page(1, "1 A note."), page(2, "2 Another.")]), expected);
    assert_eq!(text(&[at(72, 750, &["Alone."]), at(72, 750, &["Alone."])]), "Alone.\n\x0cAlone.");
}

#[test]
fn a_table_of_contents_is_left_out() {
    let page = at(72, 400, &["1.1 Banks . . . . . . . 12", "Preface........iv", "Wait.... 12"]);
    assert_eq!(text(&[page]), "Wait.... 12");
}

#[test]
fn an_empty_page_keeps_its_number() {
    assert_eq!(
        text(&["", &at(72, 400, &["Two."]), "", &at(72, 400, &["Four."])]),
        "\x0cTwo.\n\x0c\x0cFour."
    );
}

#[test]
fn a_broken_word_is_mended_and_a_compound_keeps_its_hyphen() {
    for (first, second, expected) in [
        ("the govern-", "ment fell", "the government fell"),
        ("a sub\\002", "marine", "a submarine"),
        ("a well-", "known case", "a well-known case"),
        ("my mother-in-", "law", "my mother-in-law"),
        ("the Anglo-", "Saxon", "the Anglo-Saxon"),
        ("a co-op, a co-", "op", "a co-op, a co-op"),
        ("halfway or half-", "way", "halfway or halfway"),
        ("both pre-", "and post-war", "both pre- and post-war"),
        ("a dash -", "and more", "a dash - and more"),
    ] {
        assert_eq!(text(&[at(72, 400, &[first, second])]), expected);
    }
}

#[test]
fn a_word_is_mended_across_a_footnote_and_a_page() {
    let note = "BT /F 7 Tf 72 90 Td (A note.) Tj ET";
    let pages = [at(72, 300, &["It was the govern-"]) + note, at(72, 500, &["ment that fell."])];
    assert_eq!(text(&pages), "It was the government\nA note.\n\x0cthat fell.");
}

#[test]
fn two_columns_are_read_one_after_the_other_however_they_are_drawn() {
    let left = ["one a b c", "two a b c", "six a b c"];
    let right = ["ten a b c", "red a b c", "end a b c"];
    let row = |at_row: usize| {
        let y = 400 - 12 * at_row as u32;
        at(72, y, &[left[at_row]]) + &at(320, y, &[right[at_row]])
    };
    for page in [at(72, 400, &left) + &at(320, 400, &right), (0..3).map(row).collect()] {
        assert_eq!(text(&[page]), [left, right].concat().join(" "));
    }
}

#[test]
fn gaps_and_indents_start_paragraphs() {
    let page = at(72, 400, &["It runs on to", "the next line."])
        + &at(90, 376, &["An indent."])
        + &at(72, 340, &["After a gap."]);
    assert_eq!(text(&[page]), "It runs on to the next line.\nAn indent.\nAfter a gap.");
}

#[test]
fn glyphs_become_the_words_that_a_reader_sees() {
    for (drawing, expected) in [
        ("[(ri) 30 (ver) -300 (bank)] TJ", "river bank"),
        ("(\\001sh) Tj", "fish"),
        ("[(caf\\003) 600 (e)] TJ", "cafe\u{301}"),
        ("(bank) Tj /F 6 Tf 4 Ts (12) Tj", "bank 12"),
        ("(o) Tj /Span <</ActualText (ffi)>> BDC (?) Tj EMC (ce) Tj", "office"),
        ("/Artifact <</Type /Pagination>> BDC (Head) Tj EMC (text) Tj", "text"),
        ("/F 36 Tf (T) Tj /F 10 Tf 22 24 Td (he bank) Tj", "The bank"),
        ("(bold) Tj 0.3 0 Td (bold) Tj", "bold"),
        ("3 Tr (from OCR) Tj", "from OCR"),
        ("(upright) Tj 0.7 0.7 -0.7 0.7 200 200 Tm (DRAFT) Tj", "upright"),
        ("0 1 -1 0 300 300 Tm (turned) Tj 0 -12 Td (over) Tj", "turned over"),
    ] {
        assert_eq!(text(&[format!("BT /F 10 Tf 72 400 Td {drawing} ET")]), expected);
    }
}

#[test]
fn the_text_of_a_form_and_of_a_stream_in_base_85_is_read() {
    let form = stream("/Subtype/Form", at(72, 400, &["Within."]));
    let page = stream("/Filter/ASCII85Decode", "03B>bDZ~>");
    assert_eq!(read(Pdf, pdf_of(&[page], &form)).unwrap(), "Within.");
}

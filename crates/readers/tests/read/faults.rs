use polyseme_readers::Kind::{Docx, Epub, Html, Markdown, Pdf, Text};
use polyseme_readers::{Fault, MAX_FILE_BYTES};

use crate::writers::{at, bomb, deflated, docx, epub, pdf, pdf_of, stream, zip};
use crate::{fixture, read};

const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

#[test]
fn a_file_without_words_is_empty() {
    for kind in [Text, Markdown, Html, Docx, Pdf, Epub] {
        assert_eq!(read(kind, ""), Err(Fault::Empty));
    }
    assert_eq!(read(Html, "<script>app()</script>"), Err(Fault::Empty));
    assert_eq!(read(Docx, docx("<w:p/>")), Err(Fault::Empty));
    assert_eq!(read(Pdf, pdf(&[""])), Err(Fault::Empty));
}

#[test]
fn a_scan_is_told_even_if_its_pages_are_stamped() {
    assert_eq!(read(Pdf, fixture("scan.pdf")), Err(Fault::Scanned));
    let page = stream("", "/X Do ".to_owned() + &at(72, 20, &["Scanned at the library"]));
    let picture = stream("/Subtype/Image", "?");
    assert_eq!(read(Pdf, pdf_of(&[page.clone(), page], &picture)), Err(Fault::Scanned));
}

#[test]
fn glyphs_without_letters_are_not_taken_for_words() {
    let font = b"<</Subtype/Type0/Encoding/Identity-H/DescendantFonts[<</Subtype/CIDFontType2>>]>>";
    let page = stream("", "BT /X 10 Tf 72 400 Td <004100420043> Tj ET");
    assert_eq!(read(Pdf, pdf_of(&[page], font)), Err(Fault::UnknownLetters));
}

#[test]
fn pages_without_readable_text_are_named_and_the_rest_is_read() {
    let read = |pages: &[&str], extra: &[u8]| {
        let pages: Vec<_> = pages.iter().map(|page| stream("", page)).collect();
        let read = polyseme_readers::read(Pdf, pdf_of(&pages, extra), None).unwrap();
        (read.text.trim_start().to_owned(), read.unread().unwrap_or_default())
    };
    let (words, scan) = (&*at(72, 400, &["The bank."]), "/X Do");
    let picture = stream("/Subtype/Image", "?");
    let (text, unread) = read(&[scan, words, scan, scan, scan, scan, scan], &picture);
    assert_eq!(text, "The bank.");
    assert!(unread.starts_with("pages 1, 3–7 hold no readable text"), "{unread}");

    let font = b"<</Subtype/Type0/Encoding/Identity-H/DescendantFonts[<</Subtype/CIDFontType2>>]>>";
    let outlines = "0 0 m 1 1 2 2 3 3 c f ".repeat(500);
    for page in ["BT /X 10 Tf 72 400 Td <004100420043> Tj ET", &outlines] {
        let (text, unread) = read(&[words, page], font);
        assert_eq!(text, "The bank.");
        assert!(unread.starts_with("page 2 holds no readable text"), "{unread}");
    }
    // Nothing is lost with a blank page, or with a picture beside text.
    assert_eq!(read(&[&format!("{scan} {words}"), ""], &picture).1, "");
}

#[test]
fn a_password_and_drm_are_named() {
    assert_eq!(read(Pdf, fixture("password.pdf")), Err(Fault::Encrypted));
    let name = "EncryptedPackage".bytes().flat_map(|letter| [letter, 0]);
    let word: Vec<_> = OLD_OFFICE.iter().copied().chain(name).collect();
    assert_eq!(read(Docx, word), Err(Fault::Encrypted));
    let locks = r#"<e><enc:CipherReference URI="one.xhtml"/></e>"#;
    assert_eq!(read(Epub, epub(&[("META-INF/encryption.xml", locks)])), Err(Fault::Locked));
}

#[test]
fn a_misnamed_file_is_called_what_it_is() {
    assert_eq!(read(Text, fixture("paper.pdf")), Err(Fault::Misnamed(Pdf)));
    assert_eq!(read(Pdf, fixture("essay.docx")), Err(Fault::Misnamed(Docx)));
    assert_eq!(read(Docx, fixture("book.epub")), Err(Fault::Misnamed(Epub)));
    assert_eq!(read(Pdf, "<html>Please log in"), Err(Fault::NotAsNamed(Pdf)));
    assert_eq!(read(Text, b"\x89PNG\0\0"), Err(Fault::NotText));
    assert_eq!(read(Markdown, b"caf\xe9"), Err(Fault::NotUtf8));
    let open_document = zip(&[("content.xml", "")]);
    for (bytes, name) in [(OLD_OFFICE, ".doc"), (b"{\\rtf1 a}", "RTF"), (&open_document, "OpenDoc")]
    {
        assert!(matches!(read(Docx, bytes), Err(Fault::Unsupported(it)) if it.contains(name)));
    }
}

#[test]
fn damage_is_named_and_nothing_is_read_in_part() {
    let is_damaged = |kind, bytes: &[u8], how: &str| {
        let result = read(kind, bytes);
        assert!(matches!(&result, Err(Fault::Damaged(it)) if it.contains(how)), "{result:?}");
    };
    for (kind, name) in [(Pdf, "paper.pdf"), (Docx, "essay.docx"), (Epub, "book.epub")] {
        let whole = fixture(name);
        is_damaged(kind, &whole[..whole.len() * 3 / 4], "cut short");
    }
    is_damaged(Pdf, b"%PDF-1.4\nnothing\n%%EOF", "pages cannot be found");
    let pages =
        [stream("", at(72, 400, &["Fine."])), stream("/Filter/FlateDecode", b"x\x9c\xff\xff")];
    is_damaged(Pdf, &pdf_of(&pages, b"null"), "page 2");
    is_damaged(Docx, &zip(&[("word/document.xml", "<w:p><w:r><w:t>Cut")]), "document.xml");
    is_damaged(Epub, &epub(&[("one.xhtml", "One")]), "chapter two.xhtml");
}

#[test]
fn no_changed_byte_escapes_as_a_panic() {
    for (kind, name) in [(Pdf, "paper.pdf"), (Docx, "essay.docx"), (Epub, "book.epub")] {
        let whole = fixture(name);
        let refused = (0..whole.len()).step_by(3).filter(|&at| {
            let mut changed = whole.clone();
            changed[at] ^= 0x55;
            read(kind, changed).is_err()
        });
        assert!(refused.count() > 50);
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let zeros = vec![0; MAX_FILE_BYTES + 1];
    assert_eq!(polyseme_readers::read(Pdf, zeros, None), Err(Fault::TooLarge));
}

#[test]
fn a_part_that_expands_past_the_limit_is_refused() {
    let mut file = docx("");
    let entry = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    file[entry + 24..][..4].copy_from_slice(&300_000_000_u32.to_le_bytes());
    assert_eq!(read(Docx, file), Err(Fault::ExpandsTooFar));
}

#[test]
fn a_stream_that_expands_past_the_limit_is_refused_unless_it_is_a_picture() {
    let (bomb, page) = (bomb(), [stream("", at(72, 400, &["Fine."]))]);
    let twice = stream("/Filter[/FlateDecode/FlateDecode]", deflated(&bomb));
    assert_eq!(read(Pdf, pdf_of(&[twice], b"null")), Err(Fault::ExpandsTooFar));
    let objects = stream("/Type/ObjStm/Filter/FlateDecode", &bomb);
    assert_eq!(read(Pdf, pdf_of(&page, &objects)), Err(Fault::ExpandsTooFar));
    let picture = stream("/Subtype/Image/Filter/FlateDecode", &bomb);
    assert_eq!(read(Pdf, pdf_of(&page, &picture)).unwrap(), "Fine.");
}

#[test]
fn a_form_that_draws_itself_comes_to_an_end() {
    let page = [stream("", "/X Do")];
    let form = |text: &str| stream("/Subtype/Form", text.to_owned() + &"/X Do ".repeat(10));
    assert_eq!(read(Pdf, pdf_of(&page, &form(""))), Err(Fault::Empty));
    let words = at(72, 400, &[&"again ".repeat(100)]);
    assert_eq!(read(Pdf, pdf_of(&page, &form(&words))), Err(Fault::CrowdedPage));
}

#[test]
fn a_stream_of_objects_is_measured_however_it_is_wrapped() {
    assert_eq!(read(Pdf, fixture("encrypted-objects.pdf")).unwrap(), "A kite rose.");
    assert_eq!(read(Pdf, fixture("encrypted-bomb.pdf")), Err(Fault::ExpandsTooFar));
    // As a picture it escapes the check that follows the opening.
    let hexadecimal: String = deflated(&bomb()).iter().map(|byte| format!("{byte:02x}")).collect();
    let objects = stream("/Subtype/Image/N 1/First 4/Fil#74er[/AHx/Fl/Fl]", hexadecimal);
    let page = [stream("", at(72, 400, &["Fine."]))];
    assert_eq!(read(Pdf, pdf_of(&page, &objects)), Err(Fault::ExpandsTooFar));
}

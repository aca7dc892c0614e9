use polyseme_readers::Kind::{Docx, Epub};

use crate::writers::{docx, epub, zip};
use crate::{fixture, read};

#[test]
fn a_word_file_has_its_changes_accepted_and_no_field_codes() {
    let body = r#"<w:p><w:pPr><w:pStyle w:val="TOC1"/></w:pPr><w:r><w:t>Contents</w:t></w:r></w:p>
        <w:p><w:r><w:t>The ba</w:t></w:r><w:ins><w:r><w:t>nk</w:t><w:tab/></w:r></w:ins>
        <w:del><w:r><w:delText>deleted</w:delText></w:r></w:del>
        <w:moveFrom><w:r><w:t>moved</w:t></w:r></w:moveFrom>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>
        <w:r><w:instrText>HYPERLINK "x"</w:instrText></w:r>
        <w:r><w:t>is well</w:t><w:noBreakHyphen/><w:t>wa</w:t><w:softHyphen/><w:t>tered</w:t></w:r>
        <w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>1</w:t></w:r></w:p>
        <w:p/><w:p><w:r><w:t>Caf&#233; &amp; ﬁsh</w:t></w:r></w:p>"#;
    assert_eq!(read(Docx, docx(body)).unwrap(), "The bank is well-watered 1\nCafé & fish");
    assert_eq!(
        read(Docx, fixture("essay.docx")).unwrap(),
        "My holiday\nWe sat on the bank of the river."
    );
}

#[test]
fn a_text_box_is_read_once_and_after_its_paragraph() {
    let boxed = "<w:txbxContent><w:p><w:r><w:t>Box</w:t></w:r></w:p></w:txbxContent>";
    let body = format!(
        "<w:p><w:r><w:t>ba</w:t><mc:Choice>{boxed}</mc:Choice><mc:Fallback>{boxed}</mc:Fallback>\
         <w:t>nk</w:t></w:r></w:p>"
    );
    assert_eq!(read(Docx, docx(&body)).unwrap(), "bank\nBox");
}

#[test]
fn a_word_file_has_its_notes_but_not_its_headers() {
    let part = |text| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>");
    let file = zip(&[
        ("_rels/.rels", r#"<Relationship Type="x/officeDocument" Target="/word/document2.xml"/>"#),
        ("word/header1.xml", &part("Header")),
        ("word/footnotes.xml", &part("Note")),
        ("word/document2.xml", &part("Body")),
    ]);
    assert_eq!(read(Docx, file).unwrap(), "Body\nNote");
}

#[test]
fn a_book_follows_its_spine_even_if_its_fonts_are_encrypted() {
    let book = epub(&[
        ("META-INF/encryption.xml", r#"<e><CipherReference URI="OPS/font.otf"/></e>"#),
        ("OPS/nav.xhtml", "<p>Contents</p>"),
        ("one.xhtml", r#"<title/><script src="a.js"/>Last<span epub:type="pagebreak">7</span>"#),
        ("OPS/Text/chapter two.xhtml", "First"),
        ("OPS/unlisted.xhtml", "<p>Unlisted</p>"),
    ]);
    assert_eq!(read(Epub, book).unwrap(), "First\nLast");
}

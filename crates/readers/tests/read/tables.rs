use polyseme_readers::tables::{Delimited, Records, TableError, TextColumn, TextLines, sheets};
use polyseme_readers::{Fault, decode_unicode};

use crate::writers::zip;

const STYLES: &str = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd"/>
    <numFmt numFmtId="165" formatCode="[Red]0.0&quot; days&quot;"/></numFmts>
    <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="22"/><xf numFmtId="165"/></cellXfs>
    </styleSheet>"#;

const SHARED: &str = "<sst><si><r><t>R&amp;D </t></r><r><t>bank_x000D_\nloan</t></r>\
    <rPh><t>spoken</t></rPh></si></sst>";

/// Each sheet is its name, its other attributes, its kind and its rows.
fn workbook(settings: &str, sheets: &[(&str, &str, &str, &str)]) -> Vec<u8> {
    let link = |id: &str, kind: &str| {
        format!(r#"<Relationship Id="{id}" Type="x/{kind}" Target="/xl/{id}.xml"/>"#)
    };
    let (mut links, mut listed) =
        (link("s", "styles") + &link("t", "sharedStrings"), String::new());
    let mut parts =
        vec![("xl/s.xml".to_owned(), STYLES.into()), ("xl/t.xml".into(), SHARED.into())];
    for (name, attributes, kind, rows) in sheets {
        links += &link(name, kind);
        listed += &format!(r#"<sheet name="{name}" r:id="{name}" {attributes}/>"#);
        parts.push((format!("xl/{name}.xml"), format!("<sheetData>{rows}</sheetData>")));
    }
    parts.push(("xl/workbook.xml".into(), format!("<w><workbookPr {settings}/>{listed}</w>")));
    parts.push(("xl/_rels/workbook.xml.rels".into(), format!("<r>{links}</r>")));
    zip(&parts.iter().map(|(name, xml)| (&**name, &**xml)).collect::<Vec<_>>())
}

fn cells(settings: &str, row: &str) -> Result<Vec<String>, Fault> {
    let row = format!("<row>{row}</row>");
    Ok(sheets(&workbook(settings, &[("A", "", "worksheet", &row)]))?.remove(0).rows.remove(0).cells)
}

fn rows(lines: &str) -> String {
    let cell = |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let row = |line: &str| line.split(',').map(|it| cell(it.to_owned())).collect::<String>();
    lines.lines().map(|line| format!("<row>{}</row>", row(line))).collect()
}

fn texts(records: Records<TableError>) -> Vec<String> {
    records.rows.map(|record| record.unwrap().text).collect()
}

#[test]
fn a_cell_is_the_text_that_it_shows() {
    let row = r#"<c t="s"><v>0</v></c><c r="C1"><v>4.0999999999999996</v></c><c t="b"><v>1</v></c>
        <c t="str"><f>A1&amp;B1</f><v>007</v></c><c s="3"><v>2.5</v></c><c r="XFD1" s="1"/>"#;
    assert_eq!(cells("", row).unwrap(), ["R&D bank\nloan", "", "4.1", "true", "007", "2.5"]);
}

#[test]
fn dates_are_counted_from_the_workbooks_own_first_day() {
    let date = |settings, days| cells(settings, &format!(r#"<c s="1"><v>{days}</v></c>"#)).unwrap();
    assert_eq!(date("", "43895"), ["2020-03-05"]);
    assert_eq!(date(r#"date1904="false""#, "36585"), ["2000-02-29"]);
    assert_eq!(date(r#"date1904="true""#, "42433"), ["2020-03-05"]);
    assert_eq!(date(r#"date1904="1""#, "0.5"), ["12:00"]);
    assert_eq!(date("", "46022.384722222"), ["2025-12-31 09:14"]);
    assert_eq!(date("", "-1"), ["-1"]);
}

#[test]
fn hidden_sheets_and_charts_are_passed_over() {
    let one = rows("one");
    let file = workbook(
        "",
        &[
            ("Class", r#"state = 'hidden'"#, "worksheet", &one),
            ("Key", r#"state="veryHidden""#, "worksheet", &one),
            ("Chart", "", "chartsheet", ""),
            ("Answers", r#"state="visible""#, "worksheet", &one),
        ],
    );
    let names: Vec<_> = sheets(&file).unwrap().into_iter().map(|sheet| sheet.name).collect();
    assert_eq!(names, ["Answers"]);
}

#[test]
fn a_broken_or_swelling_workbook_is_refused() {
    assert_eq!(sheets(b"Dear class"), Err(Fault::NoWorkbook));
    for cell in [r#"<c t="s"><v>1</v></c>"#, r#"<c r="7"><v>1</v></c>"#, "<c><v>1</c>"] {
        assert_eq!(cells("", cell), Err(Fault::NoWorkbook), "{cell}");
    }
    let far = r#"<row><c r="XFD1"><v>1</v></c></row>"#.repeat(1000);
    assert_eq!(sheets(&workbook("", &[("A", "", "worksheet", &far)])), Err(Fault::ExpandsTooFar));
}

#[test]
fn a_sheet_keeps_its_cells_and_row_numbers_as_text() {
    let tsv = |rows| sheets(&workbook("", &[("A", "", "worksheet", rows)])).unwrap()[0].to_tsv();
    let file = rows("\"So\" she said,a\tb") + r#"<row r="4"><c t="s"><v>0</v></c></row>"#;
    let table = Delimited::new(TextLines::new(tsv(&file).unwrap())).unwrap();
    let read: Vec<_> = table.map(Result::unwrap).map(|it| (it.line, it.cells.join("|"))).collect();
    assert_eq!(read, [(1, "\"So\" she said|a b".into()), (4, "R&D bank loan|".into())]);
    assert_eq!(tsv(r#"<row r="4000000000"><c><v>1</v></c></row>"#), Err(Fault::ExpandsTooFar));
}

#[test]
fn every_sheet_with_the_text_column_is_read_and_the_others_are_named() {
    let [notes, spring, autumn] =
        ["a\nb\nc\nd\ne", "Essays\nid,Essay,mark\n1,one\n2,two", "essay\nthree"].map(rows);
    let sheet = |name, rows| (name, "", "worksheet", rows);
    let file = workbook(
        "",
        &[sheet("Notes", &*notes), sheet("Spring", &spring), sheet("Autumn", &autumn)],
    );
    let records = Records::of_workbook(sheets(&file).unwrap(), &TextColumn::default()).unwrap();
    assert_eq!(records.unread.as_deref(), Some("there is no column “Essay” in its sheet “Notes”"));
    assert_eq!(texts(records), ["one", "two", "three"]);
}

#[test]
fn a_title_is_no_header_and_nor_is_a_text_with_commas() {
    for (file, expected) in [
        ("Essays\nyear,essay\n1990,one\nyear,essay\n1991,two", &["one", "two"][..]),
        ("text\nMind, body, soul\nHello, world", &["Mind, body, soul", "Hello, world"]),
        ("sentence\nMind, body, soul\nHello, world", &["Mind, body, soul", "Hello, world"]),
        ("sentence\nHello, world\nGood morning, all", &["Hello, world", "Good morning, all"]),
    ] {
        for may_guess in [false, true] {
            let table = Delimited::new(TextLines::new(file.into())).unwrap();
            let wanted = TextColumn { may_guess, ..TextColumn::default() };
            assert_eq!(texts(Records::of_delimited(table, &wanted).unwrap()), expected, "{file}");
        }
    }
}

#[test]
fn a_title_is_not_taken_for_the_text_column_of_a_table_that_names_none() {
    for title in ["Essays", "Essays,", "Transcript\n"] {
        let lines = TextLines::new(format!("{title}\nyear,answer\n1990,one"));
        let records = Records::of_delimited(Delimited::new(lines).unwrap(), &TextColumn::default());
        assert!(records.err().unwrap().to_string().ends_with(r#"among "year", "answer""#));
    }
}

#[test]
fn utf_16_is_known_by_its_mark_and_nothing_else_is_guessed() {
    for file in [&b"\xff\xfea\0\xe9\0"[..], b"\xfe\xff\0a\0\xe9", b"\xef\xbb\xbfa\xc3\xa9"] {
        assert_eq!(decode_unicode(file.into()).unwrap(), "aé");
    }
    for file in [&b"a\xe9"[..], b"a\0b\0", b"\xff\xfea\0b"] {
        assert_eq!(decode_unicode(file.into()), Err(Fault::NotUtf8));
    }
}

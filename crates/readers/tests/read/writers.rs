//! Small documents, written on the spot.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn docx(body: &str) -> Vec<u8> {
    zip(&[("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>"))])
}

/// Its spine lists a table of contents, `Text/chapter two.xhtml` and `one.xhtml`.
pub fn epub(parts: &[(&str, &str)]) -> Vec<u8> {
    let container = r#"<container><rootfile full-path="OPS/book.opf"/></container>"#;
    let package = r#"<opf:package><opf:item id="nav" href="nav.xhtml" properties="nav"/>
        <opf:item id="1" href="../one.xhtml"/><opf:item id="2" href="Text/chapter%20two.xhtml"/>
        <opf:itemref idref="nav"/><opf:itemref idref="2"/><opf:itemref idref="1"/></opf:package>"#;
    zip(&[&[("META-INF/container.xml", container), ("OPS/book.opf", package)], parts].concat())
}

pub fn deflated(data: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(data).unwrap();
    encoder.finish().unwrap()
}

/// 300 MB of spaces: a block that does not refer to those before it, over and over.
pub fn bomb() -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&[b' '; 1_000_000]).unwrap();
    encoder.flush().unwrap();
    let (header, block) = encoder.get_ref().split_at(2);
    [header, &block.repeat(300)].concat()
}

pub fn stream(entries: &str, data: impl AsRef<[u8]>) -> Vec<u8> {
    let opening = format!("<<{entries}/Length {}>>\nstream\n", data.as_ref().len());
    [opening.as_bytes(), data.as_ref(), b"\nendstream"].concat()
}

pub fn pdf(pages: &[impl AsRef<str>]) -> Vec<u8> {
    let streams: Vec<_> = pages.iter().map(|page| stream("", page.as_ref())).collect();
    pdf_of(&streams, b"null")
}

/// The font F is Courier, whose codes 1 to 3 are `ﬁ`, a soft hyphen and an acute accent. `extra` is
/// both the font X and the form X.
pub fn pdf_of(contents: &[Vec<u8>], extra: &[u8]) -> Vec<u8> {
    let kids: String = (0..contents.len()).map(|at| format!("{} 0 R ", 5 + 2 * at)).collect();
    let mut objects: Vec<Vec<u8>> = vec![
        "<</Type/Catalog/Pages 2 0 R>>".into(),
        format!("<</Type/Pages/Kids[{kids}]/Count {}>>", contents.len()).into(),
        "<</Subtype/Type1/BaseFont/Courier/Encoding<</Differences[1/fi/uni00AD/acute]>>>>".into(),
        extra.into(),
    ];
    for content in contents {
        let page = "/Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]";
        let resources = "/Resources<</Font<</F 3 0 R/X 4 0 R>>/XObject<</X 4 0 R>>>>";
        let number = objects.len() + 2;
        objects.extend([
            format!("<<{page}{resources}/Contents {number} 0 R>>").into(),
            content.clone(),
        ]);
    }
    let (mut file, size) = (b"%PDF-1.4\n".to_vec(), objects.len() + 1);
    let mut index = format!("xref\n0 {size}\n0000000000 65535 f \n");
    for (number, object) in (1..).zip(objects) {
        index += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{number} 0 obj\n").as_bytes(), &object, b"\nendobj\n"].concat());
    }
    let trailer =
        format!("trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{}\n%%EOF\n", file.len());
    [file, index.into(), trailer.into()].concat()
}

/// Lines of 10-point type, 12 points apart, from a place measured from the bottom left.
pub fn at(x: u32, y: u32, lines: &[&str]) -> String {
    let shown: String = lines.iter().map(|line| format!("({line}) Tj T* ")).collect();
    format!("BT /F 10 Tf 12 TL {x} {y} Td {shown}ET ")
}

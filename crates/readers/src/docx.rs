//! The paragraphs of a Word file, with its changes accepted, and then its notes.
//!
//! Headers, footers and comments are parts of their own, which are not opened.

use quick_xml::events::{BytesStart, Event};

use crate::Fault;
use crate::archive::{Archive, attribute, characters, resolve};
use crate::prose::Prose;

const NOTES: [&str; 2] = ["word/footnotes.xml", "word/endnotes.xml"];

pub fn text(bytes: &[u8]) -> Result<String, Fault> {
    let mut archive = Archive::open(bytes)?;
    let mut parts = vec![main_part(&mut archive)?];
    parts.extend(NOTES.into_iter().filter(|name| archive.has(name)).map(String::from));
    let mut reader = Reader::default();
    for part in parts {
        archive.read_xml(&part, |event| reader.visit(event))?;
    }
    Ok(reader.prose.into_text())
}

/// Word on the web calls it document2.xml.
fn main_part(archive: &mut Archive) -> Result<String, Fault> {
    const RELATIONSHIPS: &str = "_rels/.rels";
    let mut named = Vec::new();
    if archive.has(RELATIONSHIPS) {
        named = archive.collect(RELATIONSHIPS, "Relationship", |tag| {
            attribute(tag, "Type")?
                .ends_with("/officeDocument")
                .then(|| attribute(tag, "Target"))?
        })?;
    }
    Ok(named.first().map_or("word/document.xml".into(), |target| resolve("", target)))
}

#[derive(Default)]
struct Reader {
    prose: Prose,
    /// How many open elements are, or are inside, one that is left out.
    skipped: usize,
    /// Text boxes that wait for the end of the paragraph in which they are anchored.
    boxes: Prose,
    paragraphs_open: usize,
    is_contents: bool,
    run: Run,
}

#[derive(Default)]
struct Run {
    is_hidden: bool,
    is_raised: bool,
    /// A field's code is in other elements than `t`.
    is_in_text: bool,
}

impl Reader {
    fn visit(&mut self, event: Event) {
        match event {
            Event::Start(_) if self.skipped > 0 => self.skipped += 1,
            Event::End(_) if self.skipped > 0 => self.skipped -= 1,
            Event::Start(tag) => self.start(&tag),
            Event::End(tag) if tag.local_name().as_ref() == b"p" => self.end_paragraph(),
            Event::End(_) => self.run.is_in_text = false,
            _ if self.run.is_in_text => self.push(&characters(&event)),
            _ => {}
        }
    }

    fn start(&mut self, tag: &BytesStart) {
        let value = || attribute(tag, "val").unwrap_or_default().to_ascii_lowercase();
        match tag.local_name().as_ref() {
            // A fallback repeats a text box, and a change holds the formatting that was replaced.
            b"del" | b"moveFrom" | b"Fallback" | b"rt" | b"rPrChange" | b"pPrChange" => {
                self.skipped = 1;
            }
            b"p" => self.paragraphs_open += 1,
            b"pStyle" => {
                let level = value().strip_prefix("toc").map(str::parse::<u8>);
                self.is_contents = matches!(level, Some(Ok(_)));
            }
            b"r" => self.run = Run::default(),
            b"vanish" => self.run.is_hidden = !matches!(&*value(), "0" | "false" | "off"),
            b"vertAlign" => self.run.is_raised = value() == "superscript",
            b"t" => self.run.is_in_text = true,
            b"tab" | b"ptab" | b"br" | b"cr" => self.push(" "),
            b"noBreakHyphen" => self.push("-"),
            _ => {}
        }
    }

    fn push(&mut self, text: &str) {
        let prose = if self.paragraphs_open > 1 { &mut self.boxes } else { &mut self.prose };
        match self.run {
            _ if self.is_contents || self.run.is_hidden => {}
            Run { is_raised: true, .. } => prose.push_raised(text),
            _ => prose.push(text),
        }
    }

    fn end_paragraph(&mut self) {
        (self.paragraphs_open, self.is_contents) = (self.paragraphs_open.saturating_sub(1), false);
        if self.paragraphs_open > 0 {
            return self.boxes.end_paragraph();
        }
        self.prose.end_paragraph();
        for paragraph in std::mem::take(&mut self.boxes).into_text().lines() {
            self.prose.push(paragraph);
            self.prose.end_paragraph();
        }
    }
}

//! The paragraphs of a web page, or of a chapter of an EPUB.

use encoding_rs::Encoding;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use memchr::memmem;

use crate::Fault;
use crate::decoding::decode;
use crate::prose::Prose;

/// Browsers too stop nesting here, which keeps the search for an end tag short.
const MAX_DEPTH: usize = 512;

const VOID: &str = "area base br col embed hr img input link meta param source track wbr";
const BLOCKS: &str = "address article aside blockquote body caption center dd details div dl dt \
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre \
    section summary table td th tr ul";
const NOT_PROSE: &str = "annotation audio button canvas del dialog iframe nav noscript object rp \
    rt script select style svg template textarea title video";
/// A header or a footer belongs to the nearest of these, or else to the site.
const SECTIONS: &str = "article aside blockquote figure main section";
/// Values of `role` and `epub:type`.
const FURNITURE_ROLES: &str = "banner contentinfo navigation search doc-noteref doc-pagebreak \
    doc-toc noteref pagebreak toc landmarks page-list";
/// Values of `class` and `id`, as pages without roles have them.
const FURNITURE_NAMES: &str = "breadcrumb breadcrumbs footer headerlink mw-editsection nav navbar \
    navfooter navheader navigation pageno pagenum pg-boilerplate toc toctree-wrapper";

pub fn text(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String, Fault> {
    let mut prose = Prose::default();
    append(bytes, encoding, &mut prose)?;
    Ok(prose.into_text())
}

pub fn append(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    prose: &mut Prose,
) -> Result<(), Fault> {
    let source = decode(bytes, declared_encoding(bytes).or(encoding))?;
    let mut after_break = false;
    walk(&source, |piece| match piece {
        Piece::Text { text, .. } if text.trim().is_empty() => prose.push(text),
        Piece::Text { text, within, .. } => {
            after_break = false;
            if within.iter().any(|open| open.name == b"pre") {
                push_preformatted(text, prose);
            } else if within.iter().any(|open| open.name == b"sup") {
                prose.push_raised(text);
            } else {
                prose.push(text);
            }
        }
        Piece::LineBreak if !after_break => {
            after_break = true;
            prose.push(" ");
        }
        Piece::LineBreak | Piece::BlockEdge => prose.end_paragraph(),
    });
    prose.end_paragraph();
    Ok(())
}

/// Each run of text that a reader would see, with its offset in `source`.
pub fn for_each_text(source: &str, mut visit: impl FnMut(usize, &str)) {
    walk(source, |piece| {
        if let Piece::Text { text, at, .. } = piece {
            visit(at, text);
        }
    });
}

fn push_preformatted(text: &str, prose: &mut Prose) {
    for (number, paragraph) in text.split("\n\n").enumerate() {
        if number > 0 {
            prose.end_paragraph();
        }
        prose.push(paragraph);
    }
}

/// What `<meta charset>`, its older form, or XML's declaration says.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = bytes[..bytes.len().min(2048)].to_ascii_lowercase();
    ["charset=", "encoding="].iter().find_map(|key| {
        let value = &head[memmem::find(&head, key.as_bytes())? + key.len()..];
        let label = value.split(|byte| b"\"' ;/>".contains(byte)).find(|it| !it.is_empty())?;
        Encoding::for_label(label).map(Encoding::output_encoding)
    })
}

enum Piece<'a> {
    Text { text: &'a str, at: usize, within: &'a [Open] },
    LineBreak,
    BlockEdge,
}

struct Open {
    name: Vec<u8>,
    is_hidden: bool,
}

fn walk(source: &str, mut visit: impl FnMut(Piece)) {
    let mut tokens = Tokenizer::new_with_emitter(source, DefaultEmitter::<usize>::new_with_span());
    let mut open: Vec<Open> = Vec::new();
    let is_hidden = |open: &[Open]| open.last().is_some_and(|element| element.is_hidden);
    while let Some(Ok(token)) = tokens.next() {
        match token {
            Token::StartTag(tag) => {
                while open.last().is_some_and(|last| is_ended_by(&last.name, &tag.name)) {
                    open.pop();
                }
                match &tag.name[..] {
                    _ if is_hidden(&open) => {}
                    b"br" => visit(Piece::LineBreak),
                    name if is_among(name, BLOCKS) => visit(Piece::BlockEdge),
                    _ => {}
                }
                // In XHTML, `<script/>` is whole.
                if tag.self_closing || is_among(&tag.name, VOID) {
                    continue;
                }
                if let Some(state) = html5gum::naive_next_state(&tag.name) {
                    tokens.set_state(state);
                }
                open.truncate(MAX_DEPTH);
                let is_hidden = is_hidden(&open) || is_furniture(&tag, &open);
                open.push(Open { name: tag.name.0, is_hidden });
            }
            Token::EndTag(tag) => {
                if let Some(at) = open.iter().rposition(|element| element.name == *tag.name) {
                    open.truncate(at);
                }
                if is_among(&tag.name, BLOCKS) && !is_hidden(&open) {
                    visit(Piece::BlockEdge);
                }
            }
            Token::String(run) if !is_hidden(&open) => {
                let text = &String::from_utf8_lossy(&run.value);
                visit(Piece::Text { text, at: run.span.start, within: &open });
            }
            _ => {}
        }
    }
}

/// Some elements need no end tag.
fn is_ended_by(open: &[u8], next: &[u8]) -> bool {
    match open {
        b"p" => is_among(next, BLOCKS),
        b"li" | b"tr" => next == open,
        b"dd" | b"dt" => is_among(next, "dd dt"),
        b"td" | b"th" => is_among(next, "td th tr"),
        b"rp" | b"rt" => is_among(next, "rp rt"),
        _ => false,
    }
}

fn is_furniture(tag: &StartTag<usize>, open: &[Open]) -> bool {
    if is_among(&tag.name, "html body") {
        return false;
    }
    let is_the_sites = || !open.iter().any(|element| is_among(&element.name, SECTIONS));
    is_among(&tag.name, NOT_PROSE)
        || (is_among(&tag.name, "header footer") && is_the_sites())
        || tag.attributes.iter().any(|(name, value)| {
            let has = |list| value.split(u8::is_ascii_whitespace).any(|it| is_among(it, list));
            match &name[..] {
                b"hidden" => value[..] != *b"until-found",
                b"aria-hidden" => has("true"),
                b"role" | b"epub:type" => has(FURNITURE_ROLES),
                // A section's id is made from its title, which may be "Navigation".
                b"id" if is_among(&tag.name, "section h1 h2 h3 h4 h5 h6") => false,
                b"class" | b"id" => has(FURNITURE_NAMES),
                b"style" => {
                    String::from_utf8_lossy(value).replace(' ', "").contains("display:none")
                }
                _ => false,
            }
        })
}

fn is_among(name: &[u8], list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|listed| listed == name)
}

//! The prose of Markdown, with each word on the line that it has in the file.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

use crate::html;
use crate::prose::{SOFT_HYPHEN, push_letters};

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_GFM)
    .union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS)
    .union(Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS);

pub fn text(source: &str) -> String {
    let mut lines = Lines { source, passed: 0, text: String::new() };
    // How many open elements are, or are inside, one that is not prose.
    let mut hidden = 0;
    for (event, span) in Parser::new_ext(source, EXTENSIONS).into_offset_iter() {
        match event {
            Event::Start(Tag::HtmlBlock) if hidden == 0 => {
                html::for_each_text(&source[span.clone()], |at, text| {
                    for (below, line) in text.split('\n').enumerate() {
                        lines.push_below(span.start + at, below, line);
                    }
                });
                hidden += 1;
            }
            Event::Start(tag) if hidden > 0 || !is_prose(&tag) => hidden += 1,
            Event::End(_) if hidden > 0 => hidden -= 1,
            _ if hidden > 0 => {}
            Event::Text(text) | Event::Code(text) => lines.push(span.start, &text),
            Event::Start(Tag::TableCell) => lines.separate(),
            Event::InlineHtml(tag) if tag.starts_with("<br") || tag.starts_with("<sup") => {
                lines.separate();
            }
            _ => {}
        }
    }
    lines.text
}

fn is_prose(tag: &Tag) -> bool {
    !matches!(
        tag,
        Tag::CodeBlock(_)
            | Tag::MetadataBlock(_)
            | Tag::Image { .. }
            | Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }
    )
}

/// Text that keeps step with the lines of its source.
struct Lines<'a> {
    source: &'a str,
    /// The offset in `source` up to which its line ends have been copied.
    passed: usize,
    text: String,
}

impl Lines<'_> {
    fn push(&mut self, at: usize, text: &str) {
        let between = self.source.as_bytes().get(self.passed..at).unwrap_or_default();
        self.text.extend(memchr::memchr_iter(b'\n', between).map(|_| '\n'));
        self.passed = self.passed.max(at);
        for character in text.chars().filter(|&character| character != SOFT_HYPHEN) {
            push_letters(&mut self.text, if character == '\n' { ' ' } else { character });
        }
    }

    /// The line of an HTML block's text that is `below` lines under its start.
    fn push_below(&mut self, start: usize, below: usize, text: &str) {
        let rest = &self.source.as_bytes()[self.passed..];
        let next_line = || memchr::memchr(b'\n', rest).map_or(start, |end| self.passed + end + 1);
        let at = if below == 0 { start } else { next_line() };
        self.separate();
        self.push(at, text.trim());
    }

    fn separate(&mut self) {
        if self.text.ends_with(|last: char| !last.is_whitespace()) {
            self.text.push(' ');
        }
    }
}

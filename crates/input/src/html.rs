//! The text of a document that holds HTML.
//!
//! Most such documents are prose with a stray tag or entity, where an HTML parser would swallow
//! everything after `x<y`. So only what is plainly a tag is removed.

use std::borrow::Cow;

use html_escape::decode_html_entities;

/// WikiExtractor escapes text that has escapes and tags of its own.
const ROUNDS: usize = 3;

/// `None` if there is nothing to remove or decode.
pub(crate) fn plain_text(document: &str) -> Option<String> {
    memchr::memchr2(b'<', b'&', document.as_bytes())?;
    let mut plain = None;
    for _ in 0..ROUNDS {
        let text: &str = plain.as_deref().unwrap_or(document);
        let decoded = decode_html_entities(&without_tags(text)).into_owned();
        if decoded == text {
            break;
        }
        plain = Some(decoded);
    }
    plain
}

fn without_tags(text: &str) -> Cow<'_, str> {
    let tags = || text.match_indices('<').filter_map(|(at, _)| Some((at, Tag::at(&text[at..])?)));
    if !tags().any(|(_, tag)| tag.is_sure) {
        return text.into();
    }
    let (mut plain, mut done, mut hidden_by) = (String::new(), 0, None);
    for (at, tag) in tags() {
        match hidden_by {
            Some(name) if !(tag.closes && tag.is_one_of(&[name])) => continue,
            Some(_) => hidden_by = None,
            None => {
                plain.push_str(&text[done..at]);
                plain.push(if tag.is_one_of(&["p", "br", "div", "li", "tr"]) { '\n' } else { ' ' });
                hidden_by =
                    Some(tag.name).filter(|_| !tag.closes && tag.is_one_of(&["script", "style"]));
            }
        }
        done = at + tag.length;
    }
    (plain + &text[done..]).into()
}

struct Tag<'a> {
    name: &'a str,
    length: usize,
    closes: bool,
    /// Unlike `<int>` or `<unk>`, which are tags only among others.
    is_sure: bool,
}

impl<'a> Tag<'a> {
    /// The tag that `text` starts with, from its `<`.
    fn at(text: &'a str) -> Option<Self> {
        let (inside, after) = text[1..].split_at(text[1..].find(['<', '>'])?);
        let (closes, body) = (inside.starts_with('/'), inside.trim_start_matches('/'));
        let is_in_name = |it: char| it.is_ascii_alphanumeric() || "!-:".contains(it);
        let (name, rest) = body.split_at(body.find(|it| !is_in_name(it)).unwrap_or(body.len()));
        let tag = Self { name, length: inside.len() + 2, closes, is_sure: false };

        let is_declaration = name.starts_with("!--") || tag.is_one_of(&["!doctype"]);
        let has_attribute = rest.starts_with(char::is_whitespace)
            && rest
                .split_once('=')
                .is_some_and(|(before, _)| before.split_whitespace().count() <= 2);
        let is_named = name.starts_with(|first: char| first.is_ascii_alphabetic());
        let is_tag =
            is_declaration || (is_named && (has_attribute || matches!(rest.trim(), "" | "/")));
        let is_sure =
            closes || is_declaration || !rest.is_empty() || tag.is_one_of(&["br", "p", "hr"]);
        (is_tag && after.starts_with('>')).then_some(Self { is_sure, ..tag })
    }

    fn is_one_of(&self, names: &[&str]) -> bool {
        names.iter().any(|name| name.eq_ignore_ascii_case(self.name))
    }
}

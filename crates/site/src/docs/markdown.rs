//! Markdown as HTML, with the headings' ids that GitHub gives, so that a link works in both.

use std::collections::HashSet;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd, html};

/// The text of the first heading, and the HTML. A link for which `relink` has no address keeps
/// only its text.
pub(super) fn render(
    source: &str,
    relink: impl Fn(&str) -> Option<String>,
) -> (Option<String>, String) {
    let extensions = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let mut events = relinked(Parser::new_ext(source, extensions), relink);
    let headings = name_headings(&mut events);
    let mut body = String::new();
    html::push_html(&mut body, events.into_iter());
    (headings.into_iter().next(), fit_for_site(body))
}

fn relinked<'a>(
    events: impl Iterator<Item = Event<'a>>,
    relink: impl Fn(&str) -> Option<String>,
) -> Vec<Event<'a>> {
    // For each link that is open, whether it is kept. An image may stand inside a link.
    let mut open = Vec::new();
    let rewrite = |mut event| {
        let is_kept = match &mut event {
            Event::Start(
                Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
            ) => {
                let is_email = *link_type == LinkType::Email;
                let is_kept =
                    is_email || relink(dest_url).map(|to| *dest_url = to.into()).is_some();
                open.push(is_kept);
                is_kept
            }
            Event::End(TagEnd::Link | TagEnd::Image) => open.pop() == Some(true),
            _ => true,
        };
        is_kept.then_some(event)
    };
    events.filter_map(rewrite).collect()
}

/// Gives each heading its id, and returns their texts.
fn name_headings(events: &mut [Event]) -> Vec<String> {
    let (mut headings, mut taken) = (Vec::new(), HashSet::new());
    for run in events.chunk_by_mut(|_, next| !matches!(next, Event::Start(Tag::Heading { .. }))) {
        let [Event::Start(Tag::Heading { id, .. }), rest @ ..] = run else { continue };
        let inside = rest.iter().take_while(|it| !matches!(it, Event::End(TagEnd::Heading(_))));
        let words = inside.filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(&**text),
            _ => None,
        });
        let heading: String = words.collect();
        let slug = slug(&heading);
        let mut names = [slug.clone()].into_iter().chain((1..).map(|n| format!("{slug}-{n}")));
        *id = names.find(|name| taken.insert(name.clone())).map(Into::into);
        headings.push(heading);
    }
    headings
}

fn slug(heading: &str) -> String {
    let is_dropped = |it: char| !it.is_alphanumeric() && !"-_ ".contains(it);
    heading.to_lowercase().replace(is_dropped, "").replace(' ', "-")
}

fn fit_for_site(mut body: String) -> String {
    // What scrolls sideways must be within the keyboard's reach.
    for tag in ["pre", "table"] {
        body = body.replace(&format!("<{tag}>"), &format!(r#"<{tag} tabindex="0">"#));
    }
    // The site's Content-Security-Policy allows no style inside a page.
    for side in ["left", "center", "right"] {
        let styled = format!(r#" style="text-align: {side}">"#);
        body = body.replace(&styled, &format!(r#" align="{side}">"#));
    }
    body
}

//! The site's `docs/`.

mod markdown;
mod places;

use crate::{Contents, Error, Files, text};

/// The site's docs, from `README.md`, `CHANGELOG.md` and the files under `docs/`, each by its path
/// in the repository. Markdown becomes a page, and hidden files are left out.
pub fn docs(sources: Files) -> Result<Files, Error> {
    let mut site = Files::new();
    for (path, contents) in sources {
        let Some(place) = places::in_site(&path) else { continue };
        for (place, contents) in published(&path, place, contents)? {
            if site.insert(place.clone(), contents).is_some() {
                return Err(Error::SamePlace { path, place });
            }
        }
    }
    Ok(site)
}

/// The files that one source becomes.
fn published(path: &str, place: String, contents: Contents) -> Result<Files, Error> {
    let texts = match path.rsplit('.').next() {
        Some("md") => {
            let page = page(path, &place, text(path, &contents)?);
            vec![(place, page)]
        }
        Some("html") => with_style_apart(place, text(path, &contents)?),
        _ => return Ok([(place, contents)].into()),
    };
    Ok(texts.into_iter().map(|(place, text)| (place, text.into_bytes().into())).collect())
}

fn page(path: &str, place: &str, source: &str) -> String {
    let (heading, body) = markdown::render(source, |link| places::relink(link, path, place));
    let title = heading.as_deref().unwrap_or(path).replace('&', "&amp;").replace('<', "&lt;");
    let [style, home, docs] =
        ["docs/docs.css", "index.html", "docs/index.html"].map(|to| places::relative(place, to));
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Polyseme">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Polyseme docs</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{style}">
<nav><a href="{home}">Polyseme</a> <a href="{docs}">Docs</a></nav>
<main>
{body}</main>
</html>
"#
    )
}

/// The site's Content-Security-Policy allows no style inside a page.
fn with_style_apart(place: String, page: &str) -> Vec<(String, String)> {
    let parts = page.split_once("<style>");
    let parts = parts.and_then(|(before, rest)| Some((before, rest.split_once("</style>")?)));
    let Some((before, (style, after))) = parts else { return vec![(place, page.into())] };
    let sheet = format!("{}css", place.trim_end_matches("html"));
    let link = format!(r#"<link rel="stylesheet" href="{}">"#, places::relative(&place, &sheet));
    vec![(place, [before, &link, after].concat()), (sheet, style.into())]
}

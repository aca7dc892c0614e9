//! The docs' pages. The command's tests cover `models/`, and the pages of the bundle.

use std::collections::BTreeMap;

use polyseme_site::{Error, docs};

fn site(sources: &[(&str, &'static str)]) -> Result<BTreeMap<String, String>, Error> {
    let sources = sources.iter().map(|&(path, text)| (path.into(), text.as_bytes().into()));
    let files = docs(sources.collect())?.into_iter();
    Ok(files.map(|(path, file)| (path, String::from_utf8(file.into()).unwrap())).collect())
}

fn assert_page_has(path: &str, source: &'static str, expected: &[&str]) {
    let page = site(&[(path, source)]).unwrap().into_values().next().unwrap();
    expected.iter().for_each(|part| assert!(page.contains(part), "no {part} in {page}"));
}

#[test]
fn markdown_becomes_pages_and_hidden_files_are_left_out() {
    let sources = [
        "README.md",
        "CHANGELOG.md",
        "docs/a.md",
        "docs/kit/README.md",
        "docs/chart.svg",
        "docs/.DS_Store",
        "docs/.cache/a.md",
    ];
    let site = site(&sources.map(|path| (path, "text"))).unwrap();
    let pages = ["a.html", "changelog.html", "chart.svg", "index.html", "kit/index.html"];
    assert!(site.keys().eq(&pages.map(|name| format!("docs/{name}"))), "{:?}", site.keys());
    assert_eq!(site["docs/chart.svg"], "text");
}

#[test]
fn links_lead_to_the_sites_pages_from_any_folder() {
    let source = "[a](docs/a.md#b) [c](./CHANGELOG.md) ![d](docs/d.png) [e](#e)";
    let links = [r#""a.html#b""#, r#""changelog.html""#, r#"src="d.png""#, r##""#e""##];
    assert_page_has("README.md", source, &links);

    let source = "[a](../../README.md#b) [c](../api/README.md) [d](https://example.org/d.md)";
    let links = ["../index.html#b", "../api/index.html", "https://example.org/d.md", "../docs.css"];
    let links = links.map(|link| format!(r#"href="{link}""#));
    assert_page_has("docs/kit/plan.md", source, &links.each_ref().map(String::as_str));
}

#[test]
fn a_link_to_what_the_site_does_not_hold_keeps_only_its_text() {
    let source = "See [`a`](../crates/a.rs), [b](../../docs/b.md) and [![c](c.png)](../LICENSE).";
    let text = r#"<p>See <code>a</code>, b and <img src="c.png" alt="c" />.</p>"#;
    assert_page_has("docs/a.md", source, &[text]);
}

#[test]
fn headings_have_githubs_ids_and_the_first_is_the_title() {
    let source = "# `<a>` & *B*\n## What’s new in 0.2?\n## Café, top_k\n## Uses\n### Uses";
    let title = "<title>&lt;a> &amp; B · Polyseme docs</title>";
    let ids = ["a--b", "whats-new-in-02", "café-top_k", "uses", "uses-1"];
    let ids = ids.map(|id| format!(r#" id="{id}">"#));
    assert_page_has("docs/a.md", source, &ids.each_ref().map(String::as_str));
    assert_page_has("docs/a.md", source, &[title]);
}

#[test]
fn tables_and_code_can_be_scrolled_by_keyboard_and_have_no_inline_style() {
    let source = "| a | b |\n| --- | ---: |\n| 1 | 2 |\n\n```\n<table>\n```";
    let table = [r#"<table tabindex="0">"#, r#"<td>1</td><td align="right">2</td>"#];
    assert_page_has("docs/a.md", source, &table);
    assert_page_has("docs/a.md", source, &[r#"<pre tabindex="0"><code>&lt;table&gt;"#]);
}

#[test]
fn the_style_of_a_page_moves_to_a_file_beside_it() {
    let site = site(&[("docs/kit/sheet.html", "<style>p {}</style><p>")]).unwrap();
    assert_eq!(site["docs/kit/sheet.html"], r#"<link rel="stylesheet" href="sheet.css"><p>"#);
    assert_eq!(site["docs/kit/sheet.css"], "p {}");
}

#[test]
fn two_sources_of_one_page_are_refused_and_so_is_one_that_is_not_text() {
    let error = site(&[("README.md", ""), ("docs/README.md", "")]).unwrap_err().to_string();
    assert!(error.contains("docs/README.md") && error.contains("docs/index.html"), "{error}");
    let error = docs([("docs/a.md".into(), vec![0xff].into())].into()).unwrap_err();
    assert_eq!(error.to_string(), "docs/a.md is not UTF-8");
}

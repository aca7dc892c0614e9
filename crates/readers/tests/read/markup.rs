use polyseme_readers::Kind::{Html, Markdown, Text};

use crate::read;

#[test]
fn plain_text_has_lf_whatever_it_was_saved_with() {
    assert_eq!(read(Text, "\u{feff}a\r\nb\rc\n").unwrap(), "a\nb\nc\n");
    assert_eq!(read(Text, b"\xff\xfec\0a\0f\0\xe9\0").unwrap(), "café");
}

#[test]
fn markdown_loses_its_syntax_and_keeps_its_line_numbers() {
    let source = "---\ntitle: Hidden\n---\n# Rivers {#id}\n\nThe **ba**nk, [a link](http://x.test)\n\
        ![a picture](p.png) and <http://y.test> `code`[^1]\n\n```\nhidden\n```\n\
        | left | right |\n| --- | --- |\n\n- [x] ~~done~~ ﬁ&amp;x\n\n[^1]: A note.";
    let text = read(Markdown, source).unwrap();
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty());
    let lines: Vec<_> = lines.map(|(number, line)| (number, line.trim())).collect();
    let expected = [
        (4, "Rivers"),
        (6, "The bank, a link"),
        (7, "and  code"),
        (12, "left right"),
        (15, "done fi&x"),
        (17, "A note."),
    ];
    assert_eq!(lines, expected);
}

#[test]
fn html_in_markdown_is_read_on_its_own_lines() {
    let source =
        "<div\n class=x>one\ntwo<script>hidden</script>\n<!-- hidden\n-->three</div>\n\nfour";
    let text = read(Markdown, source).unwrap();
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    assert_eq!(lines, ["", "one", "two", "", "three", "", "four"]);
}

#[test]
fn a_web_page_loses_all_that_is_not_its_prose() {
    let page = r#"<!doctype html><title>Site</title><style>p { color: red }</style>
        <script>document.write("<p>script</p>")</script><header>Banner</header>
        <nav><ul><li>Home<li>About</nav><div class="x navbar"><div>Menu</div>More</div>
        <article><header><h1>Rivers</h1></header><p hidden>Secret<p style="display: none">Secret
        <p>A <b>ba</b>nk of <del>mud</del> ﬁne sand<sup>2</sup> by the wa&shy;ter &amp; x &lt; y.
        </article><footer>Legal</footer>"#;
    assert_eq!(read(Html, page).unwrap(), "Rivers\nA bank of fine sand 2 by the water & x < y.");
}

#[test]
fn blocks_cells_and_double_breaks_end_paragraphs() {
    let page =
        "one<br>line<br>\n<br>two<table><tr><td>three<td>four</table><pre>fi\nve\n\nsix</pre>";
    assert_eq!(read(Html, page).unwrap(), "one line\ntwo\nthree\nfour\nfi ve\nsix");
}

#[test]
fn a_web_page_is_in_the_encoding_that_it_declares() {
    let page = b"<meta http-equiv=Content-Type content='text/html; charset=windows-1252'>caf\xe9";
    assert_eq!(read(Html, page).unwrap(), "café");
}

#[test]
fn deep_nesting_is_read() {
    assert_eq!(read(Html, "<span>".repeat(20_000) + "bank").unwrap(), "bank");
}

use polyseme_core::{Error, Options};
use polyseme_meanings::Engine;
use polyseme_uses::{Concordance, Document, GroupedBy, Layout, Passage, Search, Uses, limits};

use crate::{in_order, searched, sorted};

fn uses(word: &str, documents: &[Document]) -> Uses {
    polyseme_uses::uses(&Engine::toy(), word, documents, true, &Options::default()).unwrap()
}

fn laid_out(layout: Layout, text: &str) -> Document {
    let mut document = Document::new("text", text);
    document.layout = layout;
    document
}

fn passage(text: &str) -> Passage {
    let study = searched(vec![Document::new("text", text)]);
    study.passage(&in_order(&sorted(&study, &[]))[0].id).unwrap()
}

#[test]
fn a_word_is_found_however_it_is_written_and_nowhere_else() {
    let text = "BANK, the Bank’s _bank_ [[bank]] embankment banker ban-\nk";
    let found = uses("Bank", &[Document::new("text", text)]);
    let forms: Vec<&str> = in_order(&found).iter().map(|line| &*line.form).collect();
    assert_eq!(forms, ["BANK", "Bank’s", "bank", "bank", "ban-k"]);
    assert_eq!((&*found.word, found.words, found.by), ("bank", 8, GroupedBy::Vectors));
}

#[test]
fn a_word_in_pieces_needs_its_hyphen_and_a_phrase_is_refused() {
    let documents = [Document::new("text", "a river-bank, the river bank, a River‐Bank")];
    assert_eq!(in_order(&uses("river-bank", &documents)).len(), 2);
    let phrase =
        polyseme_uses::uses(&Engine::toy(), "river bank", &documents, false, &Options::default());
    assert_eq!(phrase, Err(Error::NotOneWord(2).into()));
}

#[test]
fn a_word_that_does_not_occur_has_no_groups() {
    assert!(uses("loan", &[Document::new("text", "the bank")]).groups.is_empty());
    assert!(uses("loan", &[]).groups.is_empty());
}

#[test]
fn each_layout_numbers_its_uses_in_its_own_way() {
    let text = "bank\r\n\r\nthe\u{c}bank\nbank";
    let places = |layout, line| {
        let mut document = laid_out(layout, text);
        document.line = line;
        let found = uses("bank", &[document]);
        in_order(&found).iter().map(|it| (it.line, it.page)).collect::<Vec<_>>()
    };
    assert_eq!(places(Layout::Text, None), [1, 3, 4].map(|line| (Some(line), None)));
    assert_eq!(places(Layout::Paragraphs, Some(10)), [10, 12, 13].map(|line| (Some(line), None)));
    assert_eq!(places(Layout::Row, Some(7)), [(Some(7), None); 3]);
    assert_eq!(places(Layout::Pages, None), [1, 2, 2].map(|page| (None, Some(page))));
}

#[test]
fn lines_and_words_are_counted_across_the_blocks_of_a_long_text() {
    let text = format!("{}bank", "the river water\n".repeat(20_000));
    let found = uses("bank", &[Document::new("text", text)]);
    let line = in_order(&found)[0];
    assert_eq!((found.words, line.line), (60_001, Some(20_001)));
    assert!(line.position > 0.999);
}

#[test]
fn a_wrapped_paragraph_is_whole_and_a_line_that_stands_alone_is_not_joined() {
    let wrapped = passage(
        "A goal.\n\nIt was late. We sat by the\r\nbank until the\nwater rose. Then we left.\n\nA loan.",
    );
    assert_eq!(wrapped.before, "It was late. We sat by the ");
    assert_eq!(wrapped.after, " until the water rose. Then we left.");
    assert_eq!(wrapped.marked, "We sat by the [[bank]] until the water rose.");
    for listed in ["A loan.\nThe bank rose.\nA goal.", "a loan\nThe bank rose\na goal"] {
        let Passage { before, after, .. } = passage(listed);
        assert_eq!((&*before, after.trim_end_matches('.')), ("The ", " rose"));
    }
    assert_eq!(passage("[[river]] bank").marked, "((river)) [[bank]]");
}

#[test]
fn a_huge_paragraph_is_cut_at_words() {
    let side = "café ".repeat(10_000);
    let Passage { before, after, .. } = passage(&format!("{side}bank {side}"));
    assert!(before.starts_with("café") && after.ends_with("café") && before.len() < 5_000);
}

#[test]
fn a_tally_is_by_file_or_by_a_column() {
    let row = |file: &str, year: &str, text: &str| {
        let mut row = Document::new(file, text);
        row.columns.insert("year".into(), year.into());
        row
    };
    let rows =
        [row("a", "1990", "bank the the the"), row("a", "1991", "the"), row("b", "1990", "bank")];
    let study = searched(rows.into());
    let (concordance, uses) = (study.concordance().unwrap(), sorted(&study, &[]));
    let tally = |column| -> Vec<_> {
        let rows = concordance.tally(&uses, column).unwrap().into_iter();
        rows.map(|row| (row.name, row.words, row.counts[0], row.rates[0])).collect()
    };
    assert_eq!(tally(None), [("a".into(), 5, 1, 2_000.0), ("b".into(), 1, 1, 10_000.0)]);
    assert_eq!(tally(Some("year")), [("1990".into(), 5, 2, 4_000.0), ("1991".into(), 1, 0, 0.0)]);
    assert!(concordance.tally(&uses, Some("month")).unwrap_err().to_string().contains("month"));
}

#[test]
fn too_many_uses_are_refused_before_any_is_read() {
    let model = Engine::toy();
    let search = Search::new(&model, "bank", true, &Options::default()).unwrap();
    let found = search.find(&model, &Document::new("text", "bank\n\n".repeat(limits::USES + 5)));
    let refused = Concordance::new(search).add(found);
    assert!(refused.is_err_and(|error| error.is_over_limit_of("uses")));
}

#[test]
fn what_was_not_read_is_named_and_counts_for_nothing() {
    let mut paper = laid_out(Layout::Pages, "The bank");
    paper.unread = Some("page 2".into());
    let study = searched(vec![Document::unread("scan", "it is scanned"), paper]);
    let uses = sorted(&study, &[]);
    let unread: Vec<_> = uses.unread.iter().map(|it| (&*it.file, &*it.cause)).collect();
    assert_eq!(unread, [("scan", "it is scanned"), ("text", "page 2")]);
    assert_eq!(study.concordance().unwrap().tally(&uses, None).unwrap().len(), 1);
    assert_eq!(study.passage(&in_order(&uses)[0].id).unwrap().before, "The ");
}

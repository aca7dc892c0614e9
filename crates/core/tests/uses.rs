//! Finding uses, numbering them, counting them and saving them. The English model's tests judge
//! the groups themselves.

use polyseme_core::uses::{
    Concordance, Correction, Document, GroupedBy, Layout, Passage, Placed, Search, Stage, Study,
    Use, Uses, Work, WorkError,
};
use polyseme_core::{Error, Model, Options, limits};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn uses(word: &str, documents: &[Document]) -> Uses {
    Model::toy().uses(word, documents, true, &Options::default()).unwrap()
}

fn in_order(uses: &Uses) -> Vec<&Use> {
    let mut lines: Vec<&Use> = uses.groups.iter().flat_map(|group| &group.uses).collect();
    lines.sort_by_key(|line| line.index);
    lines
}

fn laid_out(layout: Layout, text: &str) -> Document {
    let mut document = Document::new("text", text);
    document.layout = layout;
    document
}

fn searched(documents: Vec<Document>) -> Study {
    let (model, mut study) = (Model::toy(), Study::default());
    study.add(&model, documents).unwrap();
    study.search(Search::new(&model, "bank", true, &Options::default()).unwrap());
    while study.advance(&model).unwrap().stage != Stage::Done {}
    study
}

fn sorted(study: &Study, corrections: &[Correction]) -> Uses {
    study.concordance().unwrap().sort(&Model::toy(), corrections).unwrap()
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
    let phrase = Model::toy().uses("river bank", &documents, false, &Options::default());
    assert_eq!(phrase, Err(Error::NotOneWord(2)));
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
fn corrections_outlive_other_files_and_are_replayed_in_order() {
    let kept = Document::new("kept", "the river bank water.\nthe bank loan fund.");
    let mut study = searched(vec![Document::new("other", "a bank"), kept.clone()]);
    let ids: Vec<String> = in_order(&sorted(&study, &[])).iter().map(|it| it.id.clone()).collect();
    let corrections = [
        Correction::New { lines: vec![ids[0].clone(), ids[1].clone()], label: "shore".into() },
        Correction::New { lines: vec![ids[2].clone()], label: "money".into() },
        Correction::Rename { group: "own:0".into(), label: " edge ".into() },
        Correction::Merge { from: "own:1".into(), into: "own:0".into() },
        Correction::Move { lines: vec![ids[2].clone()], to: "doubtful".into() },
    ];
    study.remove("other");
    study = searched(study.documents().to_vec());
    let groups = |count: usize| -> Vec<(String, usize)> {
        let groups = sorted(&study, &corrections[..count]).groups.into_iter();
        let by_reader = |it: &&Use| it.placed == Placed::Reader;
        groups.map(|it| (it.label, it.uses.iter().filter(by_reader).count())).collect()
    };
    assert_eq!(groups(2), [("shore".into(), 1), ("money".into(), 1)]);
    assert_eq!(groups(4), [("edge".into(), 2)]);
    assert_eq!(groups(5), [("edge".into(), 1), ("doubtful".into(), 1)]);
}

#[test]
fn too_many_uses_are_refused_before_any_is_read() {
    let model = Model::toy();
    let search = Search::new(&model, "bank", true, &Options::default()).unwrap();
    let found = search.find(&model, &Document::new("text", "bank\n\n".repeat(limits::USES + 5)));
    let refused = Concordance::new(search).add(found);
    assert!(matches!(refused, Err(Error::OverLimit { what: "uses", .. })));
}

#[test]
fn saved_work_of_version_1_opens_whole() {
    let file = include_bytes!("fixtures/version-1.uses.json");
    let work = Work::from_bytes(file).unwrap();
    assert_eq!(work.to_bytes(), file.trim_ascii_end());
    let study = searched(work.documents.to_vec());
    let uses = sorted(&study, work.corrections_of(&work.word));
    let own = uses.groups.iter().find(|group| group.label == "shore").unwrap();
    assert_eq!((own.uses[0].placed, own.uses[0].line), (Placed::Reader, Some(2)));
}

#[test]
fn a_file_that_is_not_saved_work_is_named_for_what_it_is() {
    let file = String::from_utf8(Work::new(&Model::toy(), vec![]).to_bytes()).unwrap();
    let open = |text: &str| Work::from_bytes(text.as_bytes()).map(|work| work.is_of(&Model::toy()));
    assert_eq!(open(&format!("\u{feff}{file}\r\n")), Ok(true));
    assert_eq!(open(&file.replace(":1,", ":2,")), Err(WorkError::TooNew(2)));
    assert!(matches!(open(&file[..file.len() - 9]), Err(WorkError::Damaged(_))));
    for other in ["", "a,b", "[1]", r#"{"format": "other", "version": 1}"#] {
        assert_eq!(open(other), Err(WorkError::NotWork));
    }
}

fn correction() -> impl Strategy<Value = (u8, usize, usize)> {
    (0..4u8, 0..40usize, 0..40usize)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_use_is_in_exactly_one_group_whatever_the_text_and_the_corrections(
        text in "( bank | river | loan |goal|é|😀|\n|\n\n|\\. |\\[\\[|\\]\\]|\u{c}){0,80}",
        steps in prop::collection::vec(correction(), 0..8),
    ) {
        // The same file twice, too.
        let study = searched(vec![Document::new("text", &text); 2]);
        let mut corrections = Vec::new();
        for (kind, a, b) in steps {
            let uses = sorted(&study, &corrections);
            let group = |at: usize| uses.groups.get(at % 4).map_or("gone".into(), |it| it.id.clone());
            let lines = in_order(&uses).get(a).map(|it| it.id.clone()).into_iter().collect();
            corrections.push(match kind {
                0 => Correction::Move { lines, to: group(b) },
                1 => Correction::New { lines, label: String::new() },
                2 => Correction::Merge { from: group(a), into: group(b) },
                _ => Correction::Rename { group: group(a), label: "name".into() },
            });
        }
        let uses = sorted(&study, &corrections);
        let lines = in_order(&uses);
        prop_assert!(lines.iter().map(|it| it.index).eq(0..2 * text.matches("bank").count()));
        for line in lines {
            prop_assert!((0.0..=1.0).contains(&line.probability));
            prop_assert_eq!(study.passage(&line.id).unwrap().form, "bank");
        }
    }
}

use polyseme_uses::{Change, Correction, Document, Placed, Study, Use, Uses};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{in_order, placed, searched, sorted};

const ESSAY: &str = "\
We fished from the bank of the river until the water rose.
The bank raised its interest rates on loans.
The bank lowered its interest rates on loans.
A bank of cloud hid the bank where the otter lives.";

fn correction(study: &Study, change: Change) -> Correction {
    study.concordance().unwrap().correction(change).unwrap()
}

fn new(group: &str, label: &str, lines: &[&Use]) -> Change {
    let lines = lines.iter().map(|line| line.id.clone()).collect();
    Change::New { lines, group: group.into(), label: label.into() }
}

/// Puts one line of an essay in a group, and then sorts other texts in its place.
fn after_edit(essay: &str, line: usize, edited: &[(&str, &str)]) -> Uses {
    let study = searched(vec![Document::new("essay", essay)]);
    let made = correction(&study, new("own:0", "mine", &[in_order(&sorted(&study, &[]))[line]]));
    let edited = edited.iter().map(|(name, text)| Document::new(*name, *text));
    sorted(&searched(edited.collect()), &[made])
}

#[test]
fn a_correction_outlives_a_change_of_any_one_letter_of_its_text() {
    let words = ESSAY.match_indices("bank").flat_map(|(at, _)| at - 1..at + 5);
    let words: Vec<usize> = words.collect();
    for at in (0..ESSAY.len()).filter(|at| !words.contains(at) && &ESSAY[*at..=*at] != "\n") {
        let edited = [&ESSAY[..at], "x", &ESSAY[at + 1..]].concat();
        for line in 0..5 {
            let uses = after_edit(ESSAY, line, &[("essay", &edited)]);
            assert_eq!(in_order(&uses)[line].placed, Placed::Reader, "{line} in {edited}");
        }
    }
}

#[test]
fn a_correction_outlives_new_paragraphs_new_wrapping_and_a_new_file_name() {
    let edited = format!("A new bank.\n\n{}", ESSAY.replace("river until", "river,\nuntil"));
    let edited = edited.replacen("rose.\n", "rose. Then we left.\n\n", 1);
    let expected =
        "mine: We fished from the bank of the river, until the water rose. Then we left.";
    assert_eq!(placed(&after_edit(ESSAY, 0, &[("draft 2", &edited)])), [expected]);
}

#[test]
fn of_lines_that_read_the_same_the_corrected_one_is_found() {
    let refrain = "Down by the bank.\n".repeat(3);
    for name in ["essay", "renamed"] {
        let uses = after_edit(&refrain, 1, &[(name, &format!("A title.\n{refrain}"))]);
        let own = in_order(&uses).into_iter().filter(|it| it.placed == Placed::Reader);
        assert_eq!(own.map(|it| it.line).collect::<Vec<_>>(), [Some(3)]);
    }
}

#[test]
fn a_deleted_line_is_named_and_no_look_alike_takes_its_correction() {
    let raised = "The bank raised its interest rates on loans.";
    let uses = after_edit(ESSAY, 1, &[("essay", &ESSAY.replace(raised, ""))]);
    assert!(placed(&uses).is_empty() && uses.applied.is_empty());
    assert_eq!(uses.unplaced[0].what, format!("“{raised}” in essay"));
}

#[test]
fn a_correction_without_anchors_goes_by_its_ids() {
    let study = searched(vec![Document::new("essay", ESSAY)]);
    let mut made = correction(&study, new("own:0", "mine", &in_order(&sorted(&study, &[]))[..1]));
    made.anchors.clear();
    assert_eq!(placed(&sorted(&study, &[made])).len(), 1);
}

#[test]
fn corrections_outlive_other_files_and_are_replayed_in_order() {
    let kept = Document::new("kept", "the river bank water.\nthe bank loan fund.");
    let study = searched(vec![Document::new("other", "a bank"), kept.clone()]);
    let uses = sorted(&study, &[]);
    let lines = in_order(&uses);
    let changes = [
        new("own:0", "shore", &lines[..2]),
        new("own:1", "money", &lines[2..]),
        Change::Rename { group: "own:0".into(), label: " edge ".into() },
        Change::Merge { from: "own:1".into(), into: "own:0".into() },
        Change::Move { lines: vec![lines[2].id.clone()], to: "doubtful".into() },
    ];
    let corrections = changes.map(|change| correction(&study, change));
    let study = searched(vec![kept]);
    let groups = |count: usize| -> Vec<(String, usize)> {
        let groups = sorted(&study, &corrections[..count]).groups.into_iter();
        let by_reader = |it: &&Use| it.placed == Placed::Reader;
        groups.map(|it| (it.label, it.uses.iter().filter(by_reader).count())).collect()
    };
    assert_eq!(groups(2), [("shore".into(), 1), ("money".into(), 1)]);
    assert_eq!(groups(4), [("edge".into(), 2)]);
    assert_eq!(groups(5), [("edge".into(), 1), ("doubtful".into(), 1)]);
    assert_eq!(sorted(&study, &corrections).unplaced[0].what, "“a bank” in other");
}

fn step() -> impl Strategy<Value = (u8, usize, usize)> {
    (0..4u8, 0..40usize, 0..40usize)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_use_is_in_exactly_one_group_whatever_the_text_and_the_corrections(
        text in "( bank | river | loan |goal|é|😀|\n|\n\n|\\. |\\[\\[|\\]\\]|\u{c}){0,80}",
        steps in prop::collection::vec(step(), 0..8),
    ) {
        // The same file twice, too.
        let study = searched(vec![Document::new("text", &text); 2]);
        let mut corrections = Vec::new();
        for (kind, a, b) in steps {
            let uses = sorted(&study, &corrections);
            let group = |at: usize| uses.groups.get(at % 4).map_or("gone".into(), |it| it.id.clone());
            let lines = in_order(&uses).get(a).map(|it| it.id.clone()).into_iter().collect();
            let change = match kind {
                0 => Change::Move { lines, to: group(b) },
                1 => Change::New { lines, group: format!("own:{b}"), label: String::new() },
                2 => Change::Merge { from: group(a), into: group(b) },
                _ => Change::Rename { group: group(a), label: "name".into() },
            };
            corrections.push(correction(&study, change));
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

//! How the English model sorts a word's uses, and follows a reader's corrections.

use polyseme_core::Options;
use polyseme_english::{DICTIONARY, MODEL};
use polyseme_meanings::{Dictionary, Engine};
use polyseme_uses::{
    Change, Concordance, Correction, Document, Group, GroupedBy, Placed, Search, Survey, Uses,
};

const RIVERS: &str = "\
We dragged the canoe up the muddy bank of the river and lit a fire.
Willows lean over the stream from both banks, and herons wade in the shallow water.
The flood washed away the sandy bank where the creek joins the lake.
Reeds and rushes grow along the bank of the river, close to the water.";

const LOANS: &str = "\
The bank refused the loan because his income was too low to pay the mortgage.
Several banks raised the interest that they pay on savings and deposits.
She opened an account at the bank and paid in her wages every month.
The bank lent the firm money and charged high interest on the debt.";

const BLOOD: &str = "\
The hospital keeps a blood bank so that surgeons can give a transfusion to any patient.
Donors give blood and plasma to the blood bank, and nurses carry it to the patients.
The blood bank of the clinic ran short of plasma for transfusions after the surgery.";

fn english() -> Engine {
    let mut model = Engine::from_bytes(MODEL).unwrap();
    model.add_dictionary(Dictionary::from_bytes(DICTIONARY).unwrap()).unwrap();
    model
}

fn documents() -> [Document; 2] {
    [Document::new("rivers", RIVERS), Document::new("loans", LOANS)]
}

fn files(group: &Group) -> Vec<&str> {
    group.uses.iter().map(|line| &*line.file).collect()
}

fn forms(model: &Engine, word: &str, text: &str) -> Vec<String> {
    let uses =
        polyseme_uses::uses(model, word, &[Document::new("", text)], false, &Options::default())
            .unwrap();
    let mut forms: Vec<String> = uses.forms.into_iter().map(|it| it.form).collect();
    forms.sort();
    forms
}

#[test]
fn homonyms_part_by_their_meanings_and_each_group_has_its_own_neighbours() {
    let uses =
        polyseme_uses::uses(&english(), "bank", &documents(), false, &Options::default()).unwrap();
    assert_eq!((uses.by, uses.groups.len()), (GroupedBy::Meanings, 2));
    for (key, file, neighbour) in
        [("bank%1:17:01::", "rivers", "river"), ("bank%1:14:00::", "loans", "interest")]
    {
        let group = uses.groups.iter().find(|group| group.keys[0] == key).unwrap();
        assert_eq!(files(group), [file; 4]);
        assert!(group.neighbours.contains(&neighbour.into()), "{:?}", group.neighbours);
    }
    assert!(!uses.unused.is_empty());
}

#[test]
fn without_a_dictionary_they_part_by_their_vectors() {
    let model = Engine::from_bytes(MODEL).unwrap();
    let uses =
        polyseme_uses::uses(&model, "bank", &documents(), false, &Options::default()).unwrap();
    let mut groups: Vec<_> = uses.groups.iter().map(files).collect();
    groups.sort();
    assert_eq!((uses.by, groups), (GroupedBy::Vectors, vec![vec!["loans"; 4], vec!["rivers"; 4]]));
    assert!(uses.groups.iter().all(|group| group.label.contains(&group.neighbours[0])));
}

#[test]
fn other_forms_are_those_of_the_word_that_the_reader_means() {
    let model = english();
    let text = "mouse mice see saw seen saws seed star stars stared starred zorblat zorblats";
    assert_eq!(forms(&model, "mouse", text), ["mice", "mouse"]);
    assert_eq!(forms(&model, "see", text), ["saw", "see", "seen"]);
    assert_eq!(forms(&model, "saw", text), ["saw", "saws"]);
    assert_eq!(forms(&model, "stars", text), ["star", "starred", "stars"]);
    assert_eq!(forms(&model, "zorblat", text), ["zorblat", "zorblats"]);
}

#[test]
fn a_document_lends_its_meaning_to_a_line_without_a_clue() {
    let model = english();
    let belief_in_rivers = |others: &str| {
        let document = Document::new("", format!("They came to the bank.\n{}", others.repeat(5)));
        let search = Search::new(&model, "bank", false, &Options::default()).unwrap();
        let uses = sorted(&model, search, &[document], &[]);
        let group = uses.groups.iter().find(|it| it.uses.iter().any(|line| line.index == 0));
        group.unwrap().keys.first().is_some_and(|key| key == "bank%1:17:01::")
    };
    assert!(belief_in_rivers(&format!("{RIVERS}\n")) && !belief_in_rivers(&format!("{LOANS}\n")));
}

fn searched(model: &Engine, search: Search, documents: &[Document]) -> Concordance {
    let mut concordance = Concordance::new(search);
    for document in documents {
        concordance.add(concordance.search().find(model, document)).unwrap();
    }
    concordance.read(model, usize::MAX).unwrap();
    concordance
}

fn sorted(model: &Engine, search: Search, documents: &[Document], changes: &[Change]) -> Uses {
    let concordance = searched(model, search, documents);
    let corrections = changes.iter().map(|change| concordance.correction(change.clone()).unwrap());
    concordance.sort(model, &corrections.collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_correction_acts_on_every_search_that_has_its_line() {
    let model = english();
    let text = "Her feet were cold.\nHe hurt his foot.\nShe saw the sea.\nWe see it.";
    let texts = [Document::new("text", text)];
    let search = |word: &str, exact| {
        searched(&model, Search::new(&model, word, exact, &Options::default()).unwrap(), &texts)
    };
    let start = |(word, form): (&str, &str)| -> Correction {
        let concordance = search(word, false);
        let groups = concordance.sort(&model, &[]).unwrap().groups.into_iter();
        let lines = groups.flat_map(|it| it.uses).filter(|it| it.form == form).map(|it| it.id);
        let (group, label) = (format!("own:{word}"), form.into());
        concordance.correction(Change::New { lines: lines.collect(), group, label }).unwrap()
    };
    let corrections = [("foot", "feet"), ("see", "saw")].map(start);
    for (word, exact, expected) in [
        ("foot", false, &["feet"][..]),
        ("feet", false, &["feet"]),
        ("feet", true, &["feet"]),
        ("foot", true, &[]),
        ("saw", false, &["saw"]),
        ("sea", false, &[]),
    ] {
        let uses = search(word, exact).sort(&model, &corrections).unwrap();
        let own: Vec<&str> =
            uses.groups.iter().filter(|it| it.corrected).map(|it| &*it.name).collect();
        assert_eq!((&own[..], uses.applied.len()), (expected, expected.len()), "{word}");
        assert!(uses.unplaced.is_empty(), "{word}");
    }
}

#[test]
fn a_meaning_is_known_by_any_of_its_senses_and_one_that_is_gone_is_reported() {
    let model = english();
    let search = Search::new(&model, "bank", false, &Options::default()).unwrap();
    let before = sorted(&model, search.clone(), &documents(), &[]);
    let with_other_sense =
        |it: &Group| Some((it.id.clone(), it.keys.iter().find(|key| **key != it.id)?.clone()));
    let (id, sense) = before.groups.iter().find_map(with_other_sense).unwrap();
    let rename =
        |group: &str, label: &str| Change::Rename { group: group.into(), label: label.into() };
    let after =
        sorted(&model, search, &documents(), &[rename(&sense, "mine"), rename("gone", "lost")]);
    assert_eq!(after.groups.iter().find(|group| group.id == id).unwrap().name, "mine");
    assert_eq!((after.applied, &*after.unplaced[0].what), (vec![0], "the name “lost”"));
}

#[test]
fn a_new_group_from_one_line_draws_its_like_and_no_others() {
    let model = english();
    let [rivers, loans] = documents();
    let documents = [Document::new("blood", BLOOD), rivers, loans];
    let search = Search::new(&model, "bank", false, &Options::default()).unwrap();
    let before = sorted(&model, search.clone(), &documents, &[]);
    let first = before.groups.iter().flat_map(|it| &it.uses).find(|line| line.index == 0).unwrap();

    let new =
        Change::New { lines: vec![first.id.clone()], group: "own:0".into(), label: "store".into() };
    let after = sorted(&model, search, &documents, &[new]);
    let own = after.groups.iter().find(|group| group.id == "own:0").unwrap();
    let placed: Vec<Placed> = own.uses.iter().map(|line| line.placed).collect();
    assert_eq!(placed, [Placed::Reader, Placed::Followed, Placed::Followed]);
    assert_eq!(files(own), ["blood"; 3]);
}

#[test]
fn a_line_moved_against_the_model_draws_those_that_share_its_phrase() {
    let model = english();
    let [rivers, loans] = documents();
    let phrase = "He chairs the savings bank in our town.\nMy aunt distrusts the savings bank.";
    let documents = [Document::new("phrase", phrase), rivers, loans];
    let search = Search::new(&model, "bank", false, &Options::default()).unwrap();
    let before = sorted(&model, search.clone(), &documents, &[]);
    let home = |uses: &Uses, line| {
        uses.groups.iter().find(|it| it.uses.iter().any(|it| it.index == line)).unwrap().clone()
    };
    let (money, slopes) = (home(&before, 0), home(&before, 2));
    assert_eq!(home(&before, 1).id, money.id);

    let moved = Change::Move { lines: vec![money.uses[0].id.clone()], to: slopes.id.clone() };
    let after = sorted(&model, search, &documents, &[moved]);
    assert_ne!(home(&after, 1).id, money.id);
    assert_eq!(files(&home(&after, 6)), ["loans"; 4]);
}

#[test]
fn the_survey_finds_the_ambiguous_word_in_whatever_order_it_meets_the_texts() {
    let model = english();
    let ambiguous = |documents: &mut dyn Iterator<Item = Document>| {
        let mut all = Survey::default();
        for document in documents {
            let mut one = Survey::default();
            one.add(&model, &document);
            all.merge(one);
        }
        let words = all.candidates(&model);
        words.iter().filter_map(|word| all.judge(&model, word)).collect::<Vec<_>>()
    };
    let found = ambiguous(&mut documents().into_iter());
    assert_eq!(found.iter().map(|it| (&*it.word, it.count)).collect::<Vec<_>>(), [("bank", 8)]);
    assert_eq!(ambiguous(&mut documents().into_iter().rev()), found);
    assert!(ambiguous(&mut documents().into_iter().take(1)).is_empty());
}

//! How the English model sorts a word's uses, and follows a reader's corrections.

use polyseme_core::uses::{
    Concordance, Correction, Document, Group, GroupedBy, Placed, Search, Survey, Uses,
};
use polyseme_core::{Dictionary, Model, Options};
use polyseme_english::{DICTIONARY, MODEL};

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

fn english() -> Model {
    let mut model = Model::from_bytes(MODEL).unwrap();
    model.add_dictionary(Dictionary::from_bytes(DICTIONARY).unwrap()).unwrap();
    model
}

fn documents() -> [Document; 2] {
    [Document::new("rivers", RIVERS), Document::new("loans", LOANS)]
}

fn files(group: &Group) -> Vec<&str> {
    group.uses.iter().map(|line| &*line.file).collect()
}

fn forms(model: &Model, word: &str, text: &str) -> Vec<String> {
    let uses = model.uses(word, &[Document::new("", text)], false, &Options::default()).unwrap();
    let mut forms: Vec<String> = uses.forms.into_iter().map(|it| it.form).collect();
    forms.sort();
    forms
}

#[test]
fn homonyms_part_by_their_meanings_and_each_group_has_its_own_neighbours() {
    let uses = english().uses("bank", &documents(), false, &Options::default()).unwrap();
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
    let model = Model::from_bytes(MODEL).unwrap();
    let uses = model.uses("bank", &documents(), false, &Options::default()).unwrap();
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

fn sorted(model: &Model, search: Search, documents: &[Document], steps: &[Correction]) -> Uses {
    let mut concordance = Concordance::new(search);
    for document in documents {
        concordance.add(concordance.search().find(model, document)).unwrap();
    }
    concordance.read(model, usize::MAX).unwrap();
    concordance.sort(model, steps).unwrap()
}

#[test]
fn a_new_group_from_one_line_draws_its_like_and_no_others() {
    let model = english();
    let [rivers, loans] = documents();
    let documents = [Document::new("blood", BLOOD), rivers, loans];
    let search = Search::new(&model, "bank", false, &Options::default()).unwrap();
    let before = sorted(&model, search.clone(), &documents, &[]);
    let first = before.groups.iter().flat_map(|it| &it.uses).find(|line| line.index == 0).unwrap();

    let new = Correction::New { lines: vec![first.id.clone()], label: "store".into() };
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

    let moved = Correction::Move { lines: vec![money.uses[0].id.clone()], to: slopes.id.clone() };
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

use polyseme_meanings::Engine;
use polyseme_uses::{Work, WorkError};

use crate::{placed, searched, sorted};

const VERSION_1: &str = include_str!("../fixtures/version-1.uses.json");
const VERSION_2: &str = include_str!("../fixtures/version-2.uses.json");

fn open(file: &str) -> Work<'static> {
    Work::from_bytes(&Engine::toy(), file.as_bytes()).unwrap()
}

#[test]
fn saved_work_of_each_version_opens_whole() {
    for file in [VERSION_1, VERSION_2] {
        let work = open(file);
        assert_eq!(String::from_utf8(work.to_bytes()).unwrap(), VERSION_2.trim_end());
        let uses = sorted(&searched(work.documents.to_vec()), &work.corrections);
        assert_eq!((&uses.applied[..], &uses.unplaced[..]), (&[0, 1, 2, 3, 4][..], &[][..]));
        let [river, loan, fund] = &placed(&uses)[..] else { panic!("{uses:?}") };
        assert_eq!(river, "shore: The river bank.");
        assert_eq!(
            loan.strip_suffix("A loan from the bank."),
            fund.strip_suffix("The fund of the bank.")
        );
    }
}

#[test]
fn migrated_work_outlives_an_edit() {
    let mut work = open(VERSION_1);
    work.documents.to_mut()[0].text = "The rivers bank.".into();
    let uses = sorted(&searched(work.documents.to_vec()), &work.corrections);
    assert_eq!(placed(&uses)[0], "shore: The rivers bank.");
}

#[test]
fn a_correction_that_version_1_had_lost_is_reported() {
    let work = open(&VERSION_1.replace("The river bank.", "Another bank."));
    let uses = sorted(&searched(work.documents.to_vec()), &work.corrections);
    assert_eq!((uses.unplaced.len(), uses.unplaced[0].correction), (1, 0));
}

#[test]
fn a_file_that_is_not_saved_work_is_named_for_what_it_is() {
    let file = String::from_utf8(Work::new(&Engine::toy(), vec![]).to_bytes()).unwrap();
    let open = |text: &str| {
        Work::from_bytes(&Engine::toy(), text.as_bytes()).map(|work| work.is_of(&Engine::toy()))
    };
    assert_eq!(open(&format!("\u{feff}{file}\r\n")), Ok(true));
    assert_eq!(open(&file.replace(":2,", ":3,")), Err(WorkError::TooNew(3)));
    assert!(matches!(open(&file[..file.len() - 9]), Err(WorkError::Damaged(_))));
    for other in ["", "a,b", "[1]", r#"{"format": "other", "version": 1}"#] {
        assert_eq!(open(other), Err(WorkError::NotWork));
    }
}

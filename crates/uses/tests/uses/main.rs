//! Finding uses, numbering them, counting them, correcting them and saving them. The English
//! model's tests judge the groups themselves.

mod correcting;
mod finding;
mod saving;

use polyseme_core::Options;
use polyseme_meanings::Engine;
use polyseme_uses::{Correction, Document, Placed, Search, Stage, Study, Use, Uses};

fn in_order(uses: &Uses) -> Vec<&Use> {
    let mut lines: Vec<&Use> = uses.groups.iter().flat_map(|group| &group.uses).collect();
    lines.sort_by_key(|line| line.index);
    lines
}

fn searched(documents: Vec<Document>) -> Study {
    let (model, mut study) = (Engine::toy(), Study::default());
    study.add(&model, documents).unwrap();
    study.search(Search::new(&model, "bank", false, &Options::default()).unwrap());
    while study.advance(&model).unwrap().stage != Stage::Done {}
    study
}

fn sorted(study: &Study, corrections: &[Correction]) -> Uses {
    study.concordance().unwrap().sort(&Engine::toy(), corrections).unwrap()
}

/// The lines that the reader placed, in the order of the texts, each with its group's name.
fn placed(uses: &Uses) -> Vec<String> {
    let described = |line: &Use| {
        let group = uses.groups.iter().find(|group| group.uses.contains(line)).unwrap();
        format!("{}: {}{}{}", group.name, line.left, line.form, line.right)
    };
    in_order(uses).into_iter().filter(|it| it.placed == Placed::Reader).map(described).collect()
}

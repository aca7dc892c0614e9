//! Prints the TypeScript types of the structs that cross into JavaScript, for `npm run types`.

use std::collections::BTreeMap;

use polyseme_core::statistics::Agreement;
use polyseme_core::{Options, Position, SenseMap, Topic, Trace, WordSenses};
use polyseme_meanings::{Comparison, Info, Picks};
use polyseme_uses::csv::Listed;
use polyseme_uses::{
    Change, Correction, Document, Passage, Progress, StudyFile, SurveyProgress, Tally, Uses,
};
use ts_rs::{Config, TS, TypeVisitor};

fn main() {
    // What the questions take and return. The types inside these are found from them.
    let mut found = Declarations::default();
    <(Options, Comparison, WordSenses, SenseMap, Position)>::visit_generics(&mut found);
    <(Topic, Trace, Agreement, Info)>::visit_generics(&mut found);
    <(Document, Uses, Change, Correction, Tally, Passage, Picks, Listed)>::visit_generics(
        &mut found,
    );
    <(Progress, StudyFile, SurveyProgress)>::visit_generics(&mut found);
    for declaration in found.0.values() {
        println!("{declaration}\n");
    }
}

/// By name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // The bindings give a count as a number, however wide it is in Rust.
        let config = Config::new().with_large_int("number");
        let is_ours = T::output_path().is_some();
        if is_ours && !self.0.contains_key(&T::ident(&config)) {
            let declaration = T::docs().unwrap_or_default() + "export " + &T::decl(&config);
            self.0.insert(T::ident(&config), declaration);
            T::visit_dependencies(self);
        }
    }
}

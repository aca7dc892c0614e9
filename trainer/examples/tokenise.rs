//! Reads and tokenises files on all cores, and prints the number of words: the least that any
//! search must do, and the baseline of `bench/uses`.

use std::error::Error;
use std::ops::ControlFlow::Continue;

use polyseme_core::Model;
use polyseme_input::{Corpus, Options};
use polyseme_uses::Document;
use polyseme_uses::parallel::Step;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let (model, mut words) = (Model::from_bytes(polyseme_english::MODEL)?, 0);
    let count = |documents: &[Document]| -> usize {
        documents.iter().map(|document| model.parts().tokenise(&document.text).len()).sum()
    };
    let add = |step| {
        if let Step::Part(more) = step {
            words += more;
        }
        Ok(())
    };
    let texts = Corpus::open(&paths, Options::default())?.texts();
    polyseme_uses::parallel::in_order(texts, count, add, || Continue(()))?;
    println!("{words}");
    Ok(())
}

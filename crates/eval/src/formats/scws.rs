//! Stanford Contextual Word Similarity (Huang, Socher, Manning and Ng, 2012).

use polyseme_input::Error;

use super::{Source, marked, untagged};
use crate::{Pair, Part};

pub fn is_first_line(line: &str) -> bool {
    line.split('\t').nth(5).is_some_and(|context| context.contains("<b>"))
}

/// Each line: id, word, tag, word, tag, context, context, mean rating, ten ratings.
pub fn read(source: Source) -> Result<Part, Error> {
    let mut pairs = Vec::new();
    for line in source.all_lines()?.iter().filter(|line| !line.is_blank()) {
        let [_, _, _, _, _, a, b, mean] = source.fields(line)?;
        let mark = |context| {
            let (text, targets) = untagged(context, "b");
            match &targets[..] {
                [target] => Ok(marked(&text, target.clone())),
                _ => Err(source.invalid(line.number, "expected one <b> word </b> in each context")),
            }
        };
        let ratings = vec![source.rating(line.number, mean)?];
        pairs.push(Pair { line: line.number, texts: [mark(a)?, mark(b)?], ratings });
    }
    source.part("all", pairs)
}

//! CoSimLex (Armendariz and others, 2020): two words, rated in each of two contexts.

use polyseme_input::{Error, Problem, Row, TableReader};

use super::{Source, marked, untagged};
use crate::{Pair, Part};

/// The columns of each context and its rating.
pub fn columns(header: &Row) -> Option<[(usize, usize); 2]> {
    let both = |context, rating| header.column(context).zip(header.column(rating));
    Some([both("context1", "sim1")?, both("context2", "sim2")?])
}

/// Each row gives two pairs, one for each context.
pub fn read(source: Source) -> Result<Part, Error> {
    let mut table = TableReader::new(source.lines()?)?;
    let problem = || Problem::Invalid("expected columns context1, context2, sim1 and sim2".into());
    let columns = table.header(columns)?.ok_or_else(|| problem().in_file(source.path))?;
    let mut pairs = Vec::new();
    for row in table {
        let row = row?;
        for (context, rating) in columns {
            let (text, targets) = untagged(row.cell(context), "strong");
            let targets: [_; 2] = targets.try_into().map_err(|_| {
                source.invalid(row.line, "expected two <strong>words</strong> in each context")
            })?;
            let texts = targets.map(|target| marked(&text, target));
            let ratings = vec![source.rating(row.line, row.cell(rating))?];
            pairs.push(Pair { line: row.line, texts, ratings });
        }
    }
    source.part("all", pairs)
}

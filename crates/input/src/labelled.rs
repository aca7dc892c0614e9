//! Pairs of texts that are labelled with the right verdict.

use std::path::Path;

use crate::{Encoding, Error, Lines, Problem, Row, TableReader, excerpt};

/// Two texts with a word marked, and what the verdict on them should be.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct LabelledPair {
    /// Where it is in the file.
    pub line: u64,
    /// Each marks its word as `[[bank]]`.
    pub texts: [String; 2],
    /// The right verdict.
    pub label: Label,
}

/// How two uses of a word stand to each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// They have one meaning.
    Same,
    /// Their meanings are clear, and close.
    Related,
    /// Their meanings differ.
    Different,
    /// Which of the two texts leave their meaning open.
    NoClue([bool; 2]),
}

impl Label {
    fn parse(cell: &str) -> Option<Self> {
        Some(match &*cell.to_lowercase() {
            "same" => Self::Same,
            "related" => Self::Related,
            "different" => Self::Different,
            "no-clue-a" => Self::NoClue([true, false]),
            "no-clue-b" => Self::NoClue([false, true]),
            "no-clue-both" => Self::NoClue([true, true]),
            _ => return None,
        })
    }
}

impl LabelledPair {
    /// From a table with the columns `a`, `b` and `label`.
    pub fn read(path: &Path, encoding: Option<Encoding>) -> Result<Vec<Self>, Error> {
        let (table, [a, b, label]) = open(path, encoding)?;
        let pair = |row: Row| {
            let label = Label::parse(row.cell(label)).ok_or_else(|| {
                let known = "same, related, different, no-clue-a, no-clue-b or no-clue-both";
                let problem = format!("{} is no label: write {known}", excerpt(row.cell(label)));
                Problem::Invalid(problem).at(path, row.line)
            })?;
            Ok(Self { line: row.line, texts: [a, b].map(|at| row.cell(at).into()), label })
        };
        table.map(|row| row.and_then(pair)).collect()
    }

    /// Whether most of a file's first rows have a label. A pipe is not looked at, as that would
    /// use it up.
    pub fn are_in(path: &Path, encoding: Option<Encoding>) -> bool {
        let look = || {
            let (mut table, [.., label]) = open(path, encoding)?;
            let rows = table.sample()?;
            let labels = rows.iter().filter_map(|row| Label::parse(row.cell(label)));
            Ok::<_, Error>(2 * labels.count() > rows.len())
        };
        path.is_file() && look().unwrap_or(false)
    }
}

/// The rows below any header, and the columns of the two texts and the label.
fn open(path: &Path, encoding: Option<Encoding>) -> Result<(TableReader, [usize; 3]), Error> {
    let mut table = TableReader::new(Lines::open(path, encoding)?)?;
    let named = |row: &Row| {
        let [a, b] = row.pair_columns().or_else(|| Some([row.column("a")?, row.column("b")?]))?;
        Some([a, b, row.column("label")?])
    };
    let columns = table.header(named)?.unwrap_or([0, 1, 2]);
    Ok((table, columns))
}

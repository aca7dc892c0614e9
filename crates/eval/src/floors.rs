//! Recorded scores that a model must not fall under.

use std::fmt;
use std::path::Path;

use polyseme_input::{Error, Lines, Problem, TableReader};

use crate::Report;

/// A lowest score for each of some sets. As a file, it is a table with columns `set` and `floor`.
#[derive(Debug, Clone, PartialEq)]
pub struct Floors(Vec<(String, f64)>);

impl Floors {
    /// Floors that are `slack` points under the scores in `reports`.
    pub fn under(reports: &[Report], slack: f64) -> Self {
        let floor =
            |report: &Report| Some((report.total.name.clone(), report.total.score? - slack));
        Self(reports.iter().filter_map(floor).collect())
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let invalid = |problem: &str| Problem::Invalid(problem.into());
        let mut table = TableReader::new(Lines::open(path, None)?)?;
        let (set, floor) = table
            .header(|row| row.column("set").zip(row.column("floor")))?
            .ok_or_else(|| invalid("expected the columns set and floor").in_file(path))?;
        let mut floors = Vec::new();
        for row in table {
            let row = row?;
            let value = crate::formats::number(row.cell(floor))
                .ok_or_else(|| invalid("the floor is no number").at(path, row.line))?;
            floors.push((row.cell(set).into(), value));
        }
        if floors.is_empty() {
            return Err(invalid("it has no floors").in_file(path));
        }
        Ok(Self(floors))
    }

    /// A sentence for each floor that is not reached. A set that was not scored reaches none.
    pub fn shortfalls(&self, reports: &[Report]) -> Vec<String> {
        let shortfall = |(name, floor): &(String, f64)| {
            let report = reports.iter().find(|report| report.total.name == *name);
            match report.and_then(|report| report.total.score) {
                Some(score) if score >= *floor => None,
                Some(score) => Some(format!("{name} is {score:.2}, under its floor of {floor}")),
                None => Some(format!("{name} has a floor but no score")),
            }
        };
        self.0.iter().filter_map(shortfall).collect()
    }
}

impl fmt::Display for Floors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "set\tfloor")?;
        self.0.iter().try_for_each(|(name, floor)| writeln!(formatter, "{name}\t{floor:.2}"))
    }
}

//! Tells which set a file holds.

use std::path::Path;

use polyseme_input::{Encoding, Error, Problem, Table};
use walkdir::WalkDir;

use crate::formats::{Source, cosimlex, men, own, phrases, scws, sts, wic};
use crate::{Metric, Part, Role, Set};

/// Reads the published sets anywhere in a folder, or the one set in a file.
///
/// A file that is no published set is read as the user's own rated pairs.
pub fn find(path: &Path, encoding: Option<Encoding>) -> Result<Vec<Set>, Error> {
    if !path.is_dir() {
        return Ok(vec![named_file(Source { path, encoding })?]);
    }
    let mut sets: Vec<Set> = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        let entry = entry.map_err(|error| Problem::Io(error.into()).in_file(path))?;
        let source = Source { path: entry.path(), encoding };
        if !entry.file_type().is_file() || source.name().starts_with('.') {
            continue;
        }
        let Some(set) = published(source)? else { continue };
        let is_sibling = |other: &&mut Set| other.parts[0].path.parent() == source.path.parent();
        match sets.last_mut().filter(is_sibling) {
            // Only STS has a file for each part. WordSim-353 has the same pairs twice.
            Some(last) if last.name == set.name => {
                if sts::subset(&source.name()).is_some() {
                    last.parts.extend(set.parts);
                }
            }
            _ => sets.push(set),
        }
    }
    if sets.is_empty() {
        let problem = "no published evaluation set is here; for your own pairs, name the file";
        return Err(Problem::Invalid(problem.into()).in_file(path));
    }
    sets.sort_by_key(|set| set.role);
    Ok(sets)
}

fn named_file(source: Source) -> Result<Set, Error> {
    let name = source.name();
    if let Some(set) = published(source)? {
        Ok(set)
    } else if name.starts_with(men::LEMMAS) {
        Ok(ranked(&name, Role::Tuning, vec![men::read(source)?]))
    } else if name.starts_with("STS.gs.") || wic::COMPANIONS.contains(&&*name) {
        let problem = "this is one part of a published set: name its folder";
        Err(Problem::Invalid(problem.into()).in_file(source.path))
    } else {
        Ok(ranked(&name, Role::Own, vec![own::read(source)?]))
    }
}

fn published(source: Source) -> Result<Option<Set>, Error> {
    let name = source.name();
    let wic = |name: &str, role| {
        let metric = Metric::Accuracy { training: wic::read_training(source)? };
        Ok::<_, Error>(Set { name: name.into(), role, metric, parts: vec![wic::read(source)?] })
    };
    Ok(Some(match &*name {
        "dev.data.txt" => wic("wic", Role::Tuning)?,
        "test.data.txt" if wic::gold(source).exists() => wic("wic-test", Role::Report)?,
        men::FULL => ranked("men", Role::Tuning, vec![men::read(source)?]),
        _ if sts::subset(&name).is_some() => {
            let (year, role) = sts::year(source.path);
            ranked(&year, role, vec![sts::read(source)?])
        }
        _ => match by_header(source) {
            Some(Kind::Scws) => ranked("scws", Role::Report, vec![scws::read(source)?]),
            Some(Kind::Phrases) => ranked("ml2010", Role::Report, phrases::read(source)?),
            Some(Kind::CoSimLex) => ranked("cosimlex", Role::Tuning, vec![cosimlex::read(source)?]),
            Some(Kind::WordSim) => ranked("wordsim353", Role::Report, vec![own::read(source)?]),
            None => return Ok(None),
        },
    }))
}

/// The sets whose file names say too little.
enum Kind {
    Scws,
    Phrases,
    CoSimLex,
    WordSim,
}

/// A file that cannot be read as a table is none of them; nor is a pipe, as a look uses it up.
fn by_header(source: Source) -> Option<Kind> {
    let mut lines = source.path.is_file().then(|| source.lines())?.ok()?;
    if scws::is_first_line(&lines.peek_filled().ok()??.text) {
        return Some(Kind::Scws);
    }
    let is_combined = source.name().starts_with("combined.");
    let kind = Table::new(lines).ok()?.header(|row| {
        if phrases::is_header(row) {
            Some(Kind::Phrases)
        } else if cosimlex::columns(row).is_some() {
            Some(Kind::CoSimLex)
        } else {
            (is_combined && row.column("human (mean)").is_some()).then_some(Kind::WordSim)
        }
    });
    kind.ok()?
}

fn ranked(name: &str, role: Role, parts: Vec<Part>) -> Set {
    Set { name: name.into(), role, metric: Metric::Spearman, parts }
}

//! Tells which set a file holds.

use std::path::{Path, PathBuf};

use polyseme_input::{Encoding, Error, LabelledPair, Problem, TableReader};
use walkdir::WalkDir;

use crate::formats::{Source, cosimlex, men, own, phrases, scws, sts, sts_benchmark, tagged, wic};
use crate::task::Cases;
use crate::{Metric, Part, Role, Set, Task};

/// Reads the published sets anywhere in a folder, or the one set in a file.
///
/// A file that is no published set is read as the user's own rated pairs, labelled pairs or
/// sense-tagged text.
pub fn find_tasks(path: &Path, encoding: Option<Encoding>) -> Result<Vec<Task>, Error> {
    if !path.is_dir() {
        let source = Source { path, encoding };
        let name = source.name();
        let (name, role) = known_of_meanings(&name).unwrap_or((&name, Role::Own));
        return Ok(vec![match of_meanings(source)? {
            Some(cases) => Task { name: name.into(), role, cases },
            None => named_file(source)?.into(),
        }]);
    }
    let files = files_in(path)?;
    let mut tasks: Vec<_> = rated_among(&files, encoding)?.into_iter().map(Task::from).collect();
    for source in files.iter().map(|path| Source { path, encoding }) {
        if let Some((name, role)) = known_of_meanings(&source.name()) {
            tasks.extend(of_meanings(source)?.map(|cases| Task { name: name.into(), role, cases }));
        }
    }
    tasks.sort_by_key(|task| task.role);
    let problem = "no published evaluation set is here; for your own pairs, name the file";
    if tasks.is_empty() { Err(Problem::Invalid(problem.into()).in_file(path)) } else { Ok(tasks) }
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry = entry.map_err(|error| Problem::Io(error.into()).in_file(folder))?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn rated_among(files: &[PathBuf], encoding: Option<Encoding>) -> Result<Vec<Set>, Error> {
    let mut sets: Vec<Set> = Vec::new();
    for source in files.iter().map(|path| Source { path, encoding }) {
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
    Ok(sets)
}

fn known_of_meanings(file_name: &str) -> Option<(&'static str, Role)> {
    const KNOWN: [(&str, Role); 4] = [
        ("senseval2", Role::Tuning),
        ("senseval3", Role::Report),
        ("everyday-calibration", Role::Tuning),
        ("everyday-report", Role::Report),
    ];
    KNOWN.into_iter().find(|(name, _)| file_name.split('.').next() == Some(name))
}

/// `None` if the file holds neither tagged text nor labelled pairs.
fn of_meanings(source: Source) -> Result<Option<Cases>, Error> {
    let Source { path, encoding } = source;
    Ok(if source.name().to_lowercase().contains(".jsonl") {
        Some(Cases::Tagged(path.into(), tagged::read(source)?))
    } else if LabelledPair::are_in(path, encoding) {
        Some(Cases::Labelled(path.into(), LabelledPair::read(path, encoding)?))
    } else {
        None
    })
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
            Some(Kind::StsBenchmark) => {
                let (name, role) = sts_benchmark::name_and_role(&name);
                ranked(name, role, vec![sts_benchmark::read(source)?])
            }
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
    StsBenchmark,
    Phrases,
    CoSimLex,
    WordSim,
}

/// A file that cannot be read as a table is none of them; nor is a pipe, as a look uses it up.
fn by_header(source: Source) -> Option<Kind> {
    let mut lines = source.path.is_file().then(|| source.lines())?.ok()?;
    let first = &lines.peek_filled().ok()??.text;
    if scws::is_first_line(first) {
        return Some(Kind::Scws);
    }
    if sts_benchmark::is_first_line(first) {
        return Some(Kind::StsBenchmark);
    }
    let is_combined = source.name().starts_with("combined.");
    let kind = TableReader::new(lines).ok()?.header(|row| {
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

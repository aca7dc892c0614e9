//! SemEval's semantic textual similarity (Agirre and others, 2012 to 2016).

use std::path::Path;

use polyseme_input::Error;

use super::{Source, unmarked};
use crate::{Pair, Part, Role};

/// The files do not name their year, but each year has a subset that no other has.
const YEARS: [(&str, &str, Role); 5] = [
    ("STS.input.surprise.SMTnews.txt", "sts2012", Role::Tuning),
    ("STS.input.FNWN.txt", "sts2013", Role::Report),
    ("STS.input.deft-forum.txt", "sts2014", Role::Tuning),
    ("STS.input.belief.txt", "sts2015", Role::Report),
    ("STS2016.input.plagiarism.txt", "sts2016", Role::Report),
];

/// `headlines` for `STS.input.headlines.txt`.
pub fn subset(file_name: &str) -> Option<&str> {
    Some(file_name.strip_prefix("STS")?.strip_suffix(".txt")?.split_once(".input.")?.1)
}

/// The name and role of the set that `path` belongs to.
pub fn year(path: &Path) -> (String, Role) {
    match YEARS.iter().find(|(subset, ..)| path.with_file_name(subset).exists()) {
        Some(&(_, name, role)) => (name.into(), role),
        None => {
            let folder = path.parent().and_then(Path::file_name);
            (folder.map_or("sts".into(), |name| name.to_string_lossy().into()), Role::Own)
        }
    }
}

/// Two sentences on each line. The `.gs.` file has their rating, or a blank if they have none.
pub fn read(source: Source) -> Result<Part, Error> {
    let name = source.name();
    let gold = source.path.with_file_name(name.replacen(".input.", ".gs.", 1));
    let mut pairs = Vec::new();
    for (line, rating) in source.aligned_with(&gold)? {
        if !rating.is_blank() {
            let ratings = vec![Source { path: &gold, ..source }.rating(line.number, &rating.text)?];
            let texts = source.fields(&line)?.map(unmarked);
            pairs.push(Pair { line: line.number, texts, ratings });
        }
    }
    source.part(subset(&name).unwrap_or(&name), pairs)
}

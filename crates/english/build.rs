//! Joins the everyday dictionary's files, and embeds the definitions if they have been made. Those
//! are WordNet's text, and are not committed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let models = Path::new("../../models");
    // The folder, since cargo would rebuild every time for a file that is missing.
    println!("cargo::rerun-if-changed={}", models.display());
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for name in ["english.definitions", "english-lite.definitions"] {
        fs::write(out.join(name), fs::read(models.join(name)).unwrap_or_default())?;
    }
    let mut everyday = Vec::new();
    for folder in ["everyday/words", "everyday/phrases"] {
        let files = fs::read_dir(models.join(folder))?.map(|entry| Ok(entry?.path()));
        for file in files.collect::<io::Result<BTreeSet<_>>>()? {
            if file.extension().is_some_and(|extension| extension == "tsv") {
                everyday.extend(fs::read(file)?);
            }
        }
    }
    fs::write(out.join("everyday.tsv"), everyday)
}

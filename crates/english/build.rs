//! Embeds the definitions if they have been made. They are WordNet's text, and are not committed.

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
    Ok(())
}

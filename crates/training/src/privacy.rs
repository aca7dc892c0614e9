//! A work folder holds words of the corpus, so it is kept from other users and from git.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// What training puts in a work folder, as git's patterns.
const OWN_FILES: [&str; 6] = [
    ".polyseme-*",
    "full.polyseme",
    "full.excerpts",
    "corpus-????????????????",
    "*-????????????????.safetensors",
    "*-????????????????.partial",
];
const IGNORED: &str = ".gitignore";

/// Closes a work folder to other users, and has git ignore it. If it holds other things too, those
/// stay as they are: each checkpoint is [`private`] by itself.
pub(crate) fn shield(folder: &Path) -> io::Result<()> {
    let mut is_all_ours = true;
    for entry in fs::read_dir(folder)? {
        is_all_ours &= is_ours(&entry?.file_name().to_string_lossy());
    }
    let ignored = fs::read_to_string(folder.join(IGNORED)).unwrap_or_default();
    let patterns = match is_all_ours {
        true => vec!["*".into()],
        false => OWN_FILES.map(|name| format!("/{name}")).to_vec(),
    };
    let is_listed = |pattern: &str| ignored.lines().any(|line| line == "*" || line == pattern);
    let mut file = File::options().create(true).append(true).open(folder.join(IGNORED))?;
    if !ignored.is_empty() && !ignored.ends_with('\n') {
        writeln!(file)?;
    }
    for pattern in patterns.iter().filter(|pattern| !is_listed(pattern)) {
        writeln!(file, "{pattern}")?;
    }
    if is_all_ours {
        private(folder);
    }
    Ok(())
}

fn is_ours(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default();
    let is_key = |key: &str| key.len() == 16 && key.bytes().all(|it| it.is_ascii_hexdigit());
    name.starts_with(".polyseme-")
        || OWN_FILES.contains(&name)
        || stem.rsplit_once('-').is_some_and(|(_, key)| is_key(key))
}

/// Takes away the rights of all but the owner, on a file system that has such rights.
#[cfg_attr(not(unix), expect(unused_variables))]
pub(crate) fn private(path: &Path) {
    #[cfg(unix)]
    if let Ok(metadata) = fs::metadata(path) {
        use std::os::unix::fs::PermissionsExt;
        let mode = metadata.permissions().mode() & !0o077;
        let _ = fs::set_permissions(path, fs::Permissions::from_mode(mode));
    }
}

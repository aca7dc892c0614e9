//! Replacing a file so that a kill or a full disk leaves the old one whole, and nothing else.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;

use tempfile::NamedTempFile;

use super::folder_of;

const PREFIX: &str = ".polyseme-";
const SUFFIX: &str = ".draft";

/// Shows that a draft can be made beside `target`, and removes any that killed runs left there.
pub(super) fn prepare(target: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder_of(target)).into_iter().flatten().flatten() {
        if is_abandoned(&entry).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
    draft_beside(target).map(drop)
}

/// The slow part goes to a nameless file, which vanishes with the process. Only its copy, which is
/// soon renamed, can be left behind.
pub(super) fn write(
    target: &Path,
    fill: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let mut nameless = tempfile::tempfile_in(folder_of(target))?;
    fill(&nameless)?;
    nameless.rewind()?;
    let mut draft = draft_beside(target)?;
    io::copy(&mut nameless, draft.as_file_mut())?;
    draft.as_file().sync_all().map(|()| draft)
}

/// Created as any file is: the usual temporary file is private, and a web server could not read it.
fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    let draft = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder_of(target), |path| File::create_new(path))?;
    // Where locks are unsupported, no draft is ever taken for abandoned.
    let _ = draft.as_file().lock();
    if let Ok(old) = fs::metadata(target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

/// A run locks its draft before the first byte goes in.
fn is_abandoned(entry: &fs::DirEntry) -> io::Result<bool> {
    let name = entry.file_name().to_string_lossy().into_owned();
    let is_draft = name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    Ok(is_draft && entry.metadata()?.len() > 0 && File::open(entry.path())?.try_lock().is_ok())
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn neither_a_kill_nor_a_full_disk_leaves_more_than_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let (path, files) =
            (folder.path().join("model"), || fs::read_dir(&folder).unwrap().count());
        fs::write(&path, "old").unwrap();

        let result = write(&path, |mut file| {
            file.write_all(&[0; 100_000])?;
            assert!(cfg!(windows) || files() == 1);
            Err(io::ErrorKind::StorageFull.into())
        });

        assert_eq!(result.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!((fs::read(&path).unwrap(), files()), (b"old".into(), 1));
    }

    #[test]
    fn a_killed_runs_draft_is_removed_and_a_live_one_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("model");
        let [abandoned, other] =
            [".polyseme-AbC123.draft", ".polyseme-backup"].map(|name| folder.path().join(name));
        let mut live = draft_beside(&target).unwrap();
        live.write_all(b"half").unwrap();
        for path in [&abandoned, &other] {
            fs::write(path, "half").unwrap();
        }

        prepare(&target).unwrap();

        assert_eq!([&abandoned, &other, live.path()].map(Path::exists), [false, true, true]);
    }
}

//! Where a dictionary, its definitions or a composer is looked for, unless its file is named.

use std::path::{Path, PathBuf};

/// A place to try.
#[derive(Debug)]
pub enum Place {
    /// A file that may be of an earlier training. It is then passed over, with a warning.
    Beside(PathBuf),
    /// One of [`polyseme_english::file`], by its name and contents, which is known to fit.
    BuiltIn(String, &'static [u8]),
}

/// The places of the file with some `suffix`, in order. Its owner, a model or a dictionary, has
/// this `checksum`, and a `path` if it came from a file.
pub fn places(
    suffix: &str,
    checksum: u64,
    path: Option<&Path>,
) -> impl Iterator<Item = Place> + use<> {
    let beside = path.map(|path| path.with_extension(suffix)).filter(|path| path.exists());
    let name = polyseme_english::stem(checksum).map(|stem| format!("{stem}.{suffix}"));
    let built_in =
        name.and_then(|name| polyseme_english::file(&name).map(|it| Place::BuiltIn(name, it)));
    beside.map(Place::Beside).into_iter().chain(built_in)
}

//! The web bundle and the docs' sources, which the command carries.

use include_dir::{Dir, include_dir};
use polyseme_site::Files;

/// `npm run bundle` refreshes it.
static BUNDLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../www/bundle/site");
static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../docs");

/// The bundle's file whose path starts so: many names end in a hash.
pub fn bundled(start: &str) -> Option<&'static [u8]> {
    let mut files = BUNDLE.dirs().flat_map(Dir::files);
    let is_it = |path: &std::path::Path| path.to_string_lossy().starts_with(start);
    files.find(|file| is_it(file.path())).map(|file| file.contents())
}

pub fn bundle() -> Files {
    files_in(&BUNDLE, "")
}

/// By their paths in the repository.
pub fn docs() -> Files {
    let mut files = files_in(&DOCS, "docs/");
    files.insert("README.md".into(), include_bytes!("../../../../README.md").into());
    files.insert("CHANGELOG.md".into(), include_bytes!("../../../../CHANGELOG.md").into());
    files
}

fn files_in(root: &'static Dir, prefix: &str) -> Files {
    let (mut files, mut folders) = (Files::new(), vec![root]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            files.insert(format!("{prefix}{}", file.path().display()), file.contents().into());
        }
    }
    files
}

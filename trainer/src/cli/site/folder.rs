//! Writing a site into a folder, which may hold an earlier one and other files too.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use polyseme_site::pages::FRONT_PAGE;
use polyseme_site::{Edition, Files, LISTING_PATH, Listing, MODEL_PATH};

use crate::cli::files::{Draft, Kind, Overwrite, contains, create_folder, is_same_file};

const FRONT: Kind = Kind {
    name: "from a Polyseme site",
    starts_so: |start| contains(start, r#"<meta name="polyseme-model""#),
};
/// It names all of its site's scripts.
const SERVICE_WORKER: &str = "polyseme-offline.js";

pub fn write(site: &Files, folder: &Path, overwrite: Overwrite, inputs: &[PathBuf]) -> Result<()> {
    // The other files carry no mark of their own: they are ours if the folder is.
    let is_ours = folder.join(MODEL_PATH).exists();
    let other = Kind { starts_so: if is_ours { |_| true } else { |_| false }, ..FRONT };
    let kind = |name| if name == FRONT_PAGE { FRONT } else { other };
    let is_there = |name, contents| fs::read(folder.join(name)).is_ok_and(|old| old == contents);
    let files = site.iter().map(|(name, contents)| (name.as_str(), &**contents));
    let mut files: Vec<_> = files.filter(|&(name, new)| !is_there(name, new)).collect();
    for &(name, _) in &files {
        overwrite.check(&folder.join(name), kind(name), inputs.iter().map(PathBuf::as_path))?;
    }
    let earlier = earlier_files(folder);

    // The model first, as it marks the folder as ours; last, what refers to the rest.
    files.sort_by_key(|&(name, _)| (name != MODEL_PATH, !name.contains('/'), name == LISTING_PATH));
    let mut destinations = Vec::new();
    for &(name, _) in &files {
        let path = folder.join(name);
        create_folder(path.parent().unwrap_or(folder))?;
        destinations.push(overwrite.claim(&path, kind(name), None)?);
    }
    let drafts = destinations.iter().zip(files).map(|(destination, (_, contents))| {
        destination.draft(|file| file.write_all(contents)).map(Draft::closed)
    });
    let drafts = drafts.collect::<Result<Vec<_>>>()?;
    drafts.into_iter().try_for_each(|draft| draft.put_in_place())?;

    for name in earlier.iter().filter(|&name| !site.contains_key(name)) {
        let path = folder.join(name);
        if !inputs.iter().any(|input| is_same_file(input, &path)) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}

/// The models and scripts that earlier runs wrote, by their paths in the site.
fn earlier_files(folder: &Path) -> Vec<String> {
    let read = |name: &str| fs::read(folder.join(name)).ok();
    let within = |subfolder: &'static str| {
        let entries = fs::read_dir(folder.join(subfolder)).into_iter().flatten().flatten();
        entries.map(move |entry| (subfolder, entry.file_name().to_string_lossy().into_owned()))
    };
    let listing = read(LISTING_PATH).unwrap_or_default();
    let listing: Listing = serde_json::from_slice(&listing).unwrap_or_default();
    let scripts = read(SERVICE_WORKER).unwrap_or_default();
    // One that has been replaced by hand may be the only copy.
    let is_plain_copy = |name: &str| {
        let edition = listing.files.get(name).and_then(|it| read(&format!("models/{}", it.name)));
        edition.is_some() && edition == read(&format!("models/{name}"))
    };
    let models =
        within("models").filter(|(_, name)| Edition::is_named(name) || is_plain_copy(name));
    let assets = within("assets").filter(|(_, name)| contains(&scripts, &format!("assets/{name}")));
    models.chain(assets).map(|(subfolder, name)| format!("{subfolder}/{name}")).collect()
}

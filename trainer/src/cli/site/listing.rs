//! `models/extras.json`, from which a page learns what the site has and where.

use std::collections::BTreeMap;
use std::path::Path;

use polyseme_core::parts::Example;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

pub const PATH: &str = "models/extras.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Listing {
    pub composers: Vec<String>,
    pub clusters: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub examples: Option<Vec<Example>>,
    /// By plain name, within `models/`.
    pub files: BTreeMap<String, Edition>,
    /// By a model's plain name: it and its dictionary in pieces, with the head first.
    pub pieces: BTreeMap<String, Vec<Edition>>,
}

/// A copy that is named by its content, so that no cache can hold an old one under that name.
#[derive(Serialize, Deserialize)]
pub struct Edition {
    pub name: String,
    bytes: usize,
}

impl Edition {
    pub fn new(plain_name: &str, contents: &[u8]) -> Self {
        let (stem, extension) = plain_name.rsplit_once('.').unwrap_or_default();
        let name = format!("{stem}.{:016x}.{extension}", xxh3_64(contents));
        Self { name, bytes: contents.len() }
    }

    /// Whether a file in `models/` has such a name.
    pub fn is_named(name: &str) -> bool {
        let is_hash = |it: &str| it.len() == 16 && it.bytes().all(|it| it.is_ascii_hexdigit());
        let parts: Vec<&str> = name.split('.').collect();
        matches!(parts[..], ["default" | "lite" | "clusters" | "sample", .., hash, _] if is_hash(hash))
    }
}

impl Listing {
    /// That of the site in `folder`. An empty one if there is none.
    pub fn in_folder(folder: &Path) -> Self {
        let file = std::fs::read(folder.join(PATH)).unwrap_or_default();
        serde_json::from_slice(&file).unwrap_or_default()
    }
}

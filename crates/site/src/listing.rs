//! `models/extras.json`, from which a page learns what the site has and where.

use std::collections::BTreeMap;

use polyseme_core::parts::Example;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// Where a site has its [`Listing`].
pub const LISTING_PATH: &str = "models/extras.json";

/// What a site has in `models/`. Names are within that folder.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Listing {
    /// The default model's trained composers.
    pub composers: Vec<String>,
    /// Whether there is a model named `clusters`.
    pub clusters: bool,
    /// In place of the default model's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub examples: Option<Vec<Example>>,
    /// By plain name.
    pub files: BTreeMap<String, Edition>,
    /// By a model's plain name: it and its dictionary in pieces, with the head first.
    pub pieces: BTreeMap<String, Vec<Edition>>,
    /// The file that has the sample of Uses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sample: Option<String>,
}

/// A copy that is named by its content, so that no cache can hold an old one under that name.
#[derive(Serialize, Deserialize)]
pub struct Edition {
    /// The plain name, with a hash before its extension.
    pub name: String,
    bytes: usize,
}

impl Edition {
    pub(crate) fn new(plain_name: &str, contents: &[u8]) -> Self {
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

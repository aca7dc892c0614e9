//! The one writer of a site. It takes files as bytes and gives files as bytes, so `polyseme site`
//! calls it natively, and `npm run build` through wasm.
//!
//! A site is the web bundle, with the files of [`Models::publish`] and of [`docs`] beside it.

mod docs;
mod listing;
mod models;
pub mod pages;

use std::borrow::Cow;
use std::collections::BTreeMap;

pub use docs::docs;
pub use listing::{Edition, LISTING_PATH, Listing};
pub use models::{MODEL_PATH, ModelFiles, Models};

/// A file's bytes. Those that a program has built in are not copied.
pub type Contents = Cow<'static, [u8]>;

/// Files by their paths, with `/` between folders.
pub type Files = BTreeMap<String, Contents>;

/// Why a site cannot be written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A model, or a file that goes with it, is unsound.
    #[error(transparent)]
    Load(#[from] polyseme_core::LoadError),
    /// The web bundle is without this file, or a page of it without this slot.
    #[error("the web bundle lacks {0}")]
    BundleLacks(String),
    /// The page at this path is not text.
    #[error("{0} is not UTF-8")]
    NotText(String),
    /// Two of the docs would have one path in the site.
    #[error("{path} and another file would both be {place}: rename one")]
    SamePlace {
        /// The later of the two, in the repository.
        path: String,
        /// Their path in the site.
        place: String,
    },
    /// A list could not be written as JSON.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

fn text<'a>(path: &str, contents: &'a [u8]) -> Result<&'a str, Error> {
    str::from_utf8(contents).map_err(|_| Error::NotText(path.into()))
}

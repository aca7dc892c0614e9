//! The built web bundle, filled in for a model.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use polyseme_core::Architecture;
use serde_json::json;

/// `npm run bundle` refreshes it.
static BUNDLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../www/bundle/site");

pub const FRONT_PAGE: &str = "index.html";
/// Where the pages and `polyseme.js` look for their model.
pub const MODEL_PATH: &str = "models/default.polyseme";
const LITE_PATH: &str = "models/lite.polyseme";
const CLUSTERS_PATH: &str = "models/clusters.polyseme";
const EXTRAS_PATH: &str = "models/extras.json";
const SINGLE_FILE_TEMPLATE: &str = "single-file.tpl";

type Contents = Cow<'static, [u8]>;

/// Files by their path in the site, with `/` between folders.
pub struct Site(BTreeMap<String, Contents>);

/// A model's file, and its trained composers' files.
pub struct Files {
    pub model: Contents,
    pub composers: Vec<(Architecture, Vec<u8>)>,
}

impl Site {
    /// The whole site with its lesson, around an English model.
    pub fn english(files: Files) -> Self {
        let mut site = Self::bundle();
        site.0.insert(LITE_PATH.into(), polyseme_english::LITE.into());
        site.0.insert(CLUSTERS_PATH.into(), polyseme_english::CLUSTERS.into());
        site.with(files)
    }

    /// The site without the English lesson, which opens on the model's own examples.
    pub fn around(files: Files) -> Result<Self> {
        let tag = |model| format!(r#"<meta name="polyseme-model" content="{model}">"#);
        let page = fill(template(FRONT_PAGE)?, &tag(""), &tag(MODEL_PATH))?;
        let mut site = Self::bundle();
        site.0.insert(FRONT_PAGE.into(), page.into_bytes().into());
        Ok(site.with(files))
    }

    /// One page that holds the scripts, the wasm module, the model and its composers.
    pub fn single_file(files: &Files) -> Result<Self> {
        let bundle = Self::bundle();
        let wasm = bundle.files().find(|(name, _)| name.ends_with(".wasm"));
        let (_, wasm) = wasm.context("the web bundle has no wasm module")?;
        let page = fill(template(SINGLE_FILE_TEMPLATE)?, "@POLYSEME_STATE@", "")?;
        let page = fill(&page, "@POLYSEME_WASM@", &BASE64_STANDARD.encode(wasm))?;
        let mut page = fill(&page, "@POLYSEME_MODEL@", &BASE64_STANDARD.encode(&files.model))?;
        for (kind, file) in &files.composers {
            let slot = format!(r#"<script id="polyseme-{}" type="text/plain">"#, kind.name());
            page = fill(&page, &slot, &format!("{slot}{}", BASE64_STANDARD.encode(file)))?;
        }
        Ok(Self([(FRONT_PAGE.into(), page.into_bytes().into())].into()))
    }

    /// Adds the files, and a list of the optional ones, so that a page offers only what is there.
    fn with(mut self, Files { model, composers }: Files) -> Self {
        let kinds: Vec<_> = composers.iter().map(|(kind, _)| kind.name()).collect();
        let extras = json!({ "composers": kinds, "clusters": self.0.contains_key(CLUSTERS_PATH) });
        self.0.insert(EXTRAS_PATH.into(), extras.to_string().into_bytes().into());
        self.0.insert(MODEL_PATH.into(), model);
        for (kind, file) in composers {
            self.0.insert(format!("models/default.{}.composer", kind.name()), file.into());
        }
        self
    }

    pub fn files(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, contents)| (name.as_str(), &**contents))
    }

    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(|contents| &**contents)
    }

    fn bundle() -> Self {
        let (mut files, mut folders) = (BTreeMap::new(), vec![&BUNDLE]);
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                files.insert(file.path().to_string_lossy().into(), file.contents().into());
            }
        }
        Self(files)
    }
}

fn template(name: &str) -> Result<&'static str> {
    let text = BUNDLE.get_file(name).and_then(|file| file.contents_utf8());
    text.with_context(|| format!("the web bundle has no {name}"))
}

fn fill(template: &str, marker: &str, value: &str) -> Result<String> {
    let sides = template.split_once(marker);
    let (before, after) = sides.with_context(|| format!("the web bundle lacks {marker}"))?;
    Ok([before, value, after].concat())
}

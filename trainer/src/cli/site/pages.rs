//! The built web bundle, filled in for a model.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use polyseme_core::Architecture;
use polyseme_core::parts::Example;
use polyseme_meanings::pieces::{self, Expected};
use rayon::prelude::*;

use super::listing::{self, Edition, Listing};

/// `npm run bundle` refreshes it.
static BUNDLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../www/bundle/site");

pub const FRONT_PAGE: &str = "index.html";
/// Where the pages and `polyseme.js` look for their model.
pub const MODEL_PATH: &str = "models/default.polyseme";
const CREDITS_PATH: &str = "models/credits.txt";
const SINGLE_FILE_TEMPLATE: &str = "single-file.tpl";

type Contents = Cow<'static, [u8]>;

/// Files by their path in the site, with `/` between folders.
pub struct Site(BTreeMap<String, Contents>);

/// What is published of one model.
pub struct Files {
    pub model: Contents,
    pub dictionary: Option<Contents>,
    pub definitions: Option<Contents>,
    pub composers: Vec<(Architecture, Vec<u8>)>,
    /// In place of the model's own.
    pub examples: Option<Vec<Example>>,
    /// Its sources and its dictionary's, and their terms.
    pub credits: String,
}

/// The bundle's file whose path starts so: many names end in a hash.
pub fn bundled(start: &str) -> Option<&'static [u8]> {
    let mut files = BUNDLE.dirs().flat_map(Dir::files);
    let is_it = |path: &std::path::Path| path.to_string_lossy().starts_with(start);
    files.find(|file| is_it(file.path())).map(|file| file.contents())
}

impl Files {
    /// As they are published.
    fn pieces(&self) -> Result<Vec<Vec<u8>>> {
        let (dictionary, definitions) = (self.dictionary.as_deref(), self.definitions.as_deref());
        let opening = self.examples.iter().flatten().next();
        // Readers of another model will ask about its own corpus's subjects.
        let english = [polyseme_english::MODEL, polyseme_english::LITE, polyseme_english::CLUSTERS];
        let sample = if english.contains(&&*self.model) { polyseme_english::EVERYDAY } else { "" };
        let pieces =
            pieces::cut(&self.model, dictionary, definitions, Expected { opening, sample })?;
        Ok(pieces.par_iter().map(|piece| pieces::pack(piece)).collect())
    }

    /// Each file, by what follows the model's name in its own.
    fn by_suffix(self) -> impl Iterator<Item = (String, Contents)> {
        let own = [
            ("polyseme", Some(self.model)),
            ("dictionary", self.dictionary),
            ("definitions", self.definitions),
        ];
        let own = own.into_iter().filter_map(|(suffix, file)| Some((suffix.into(), file?)));
        let composers = self.composers.into_iter();
        own.chain(composers.map(|(kind, file)| (format!("{}.composer", kind.name()), file.into())))
    }
}

impl Site {
    /// The whole site with its lesson, around an English model. `others` are `lite` and `clusters`.
    pub fn english(files: Files, others: Vec<(&str, Files)>) -> Result<Self> {
        let mut site = Self::bundle();
        if files.examples.is_some() || files.model != polyseme_english::MODEL {
            site.0.insert(
                FRONT_PAGE.into(),
                without_opening(template(FRONT_PAGE)?)?.into_bytes().into(),
            );
        }
        site.with(files, others)
    }

    /// The site without the English lesson, which opens on the model's own examples.
    pub fn around(files: Files) -> Result<Self> {
        let tag = |model| format!(r#"<meta name="polyseme-model" content="{model}">"#);
        let page = fill(&without_opening(template(FRONT_PAGE)?)?, &tag(""), &tag(MODEL_PATH))?;
        let mut site = Self::bundle();
        site.0.insert(FRONT_PAGE.into(), page.into_bytes().into());
        site.with(files, Vec::new())
    }

    /// One page that holds the scripts, the wasm module, the model and all that goes with it.
    pub fn single_file(files: &Files) -> Result<Self> {
        let bundle = Self::bundle();
        let wasm = bundle.files().find(|(name, _)| name.starts_with("assets/polyseme_bg-"));
        let (_, wasm) = wasm.context("the web bundle has no wasm module")?;
        let page = fill(template(SINGLE_FILE_TEMPLATE)?, "@POLYSEME_STATE@", "")?;
        let page = fill(&page, "@POLYSEME_WASM@", &BASE64_STANDARD.encode(wasm))?;
        let mut page = fill(&page, "@POLYSEME_MODEL@", &BASE64_STANDARD.encode(&files.model))?;
        let base64 = |file: &[u8]| BASE64_STANDARD.encode(file);
        let slots = [
            ("dictionary", files.dictionary.as_deref().map(base64)),
            ("definitions", files.definitions.as_deref().map(base64)),
            ("examples", files.examples.as_ref().map(serde_json::to_string).transpose()?),
        ];
        let composers =
            files.composers.iter().map(|(kind, file)| (kind.name(), Some(base64(file))));
        for (name, content) in slots.into_iter().chain(composers) {
            let Some(content) = content else { continue };
            let slot = format!(r#"<script id="polyseme-{name}" type="text/plain">"#);
            // An example's `<` could close the slot.
            page = fill(&page, &slot, &format!("{slot}{}", content.replace('<', r"\u003c")))?;
        }
        Ok(Self([(FRONT_PAGE.into(), page.into_bytes().into())].into()))
    }

    /// Each file goes under a name made from its content, which pages find in the list, and under
    /// its plain name, for links and other sites. Each model also goes in pieces.
    fn with(mut self, files: Files, others: Vec<(&str, Files)>) -> Result<Self> {
        let mut listing = Listing {
            composers: files.composers.iter().map(|(kind, _)| kind.name().into()).collect(),
            clusters: others.iter().any(|&(name, _)| name == "clusters"),
            examples: files.examples.clone(),
            ..Listing::default()
        };
        let mut credits = Vec::new();
        for (model, files) in [("default", files)].into_iter().chain(others) {
            credits.push(format!("{model}.polyseme: {}", files.credits));
            for (number, piece) in files.pieces()?.into_iter().enumerate() {
                let edition = Edition::new(&format!("{model}.{number}.piece"), &piece);
                self.0.insert(format!("models/{}", edition.name), piece.into());
                listing.pieces.entry(format!("{model}.polyseme")).or_default().push(edition);
            }
            for (suffix, contents) in files.by_suffix() {
                let plain = format!("{model}.{suffix}");
                let edition = Edition::new(&plain, &contents);
                self.0.insert(format!("models/{}", edition.name), contents.clone());
                self.0.insert(format!("models/{plain}"), contents);
                listing.files.insert(plain, edition);
            }
        }
        self.0.insert(CREDITS_PATH.into(), credits.join("\n").into_bytes().into());
        self.0.insert(listing::PATH.into(), serde_json::to_vec(&listing)?.into());
        Ok(self)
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

/// The first screen's result is computed in advance, for the English model's first example.
fn without_opening(page: &str) -> Result<String> {
    const SLOT: &str = r#"id="opening">"#;
    let parts =
        page.split_once(SLOT).and_then(|(before, rest)| Some((before, &rest[rest.find('<')?..])));
    let (before, after) = parts.with_context(|| format!("the web bundle lacks {SLOT}"))?;
    Ok([before, SLOT, "null", after].concat())
}

fn fill(template: &str, marker: &str, value: &str) -> Result<String> {
    let sides = template.split_once(marker);
    let (before, after) = sides.with_context(|| format!("the web bundle lacks {marker}"))?;
    Ok([before, value, after].concat())
}

//! The web bundle's pages, filled in for a model.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use polyseme_core::parts::Example;

use crate::{Error, Files, MODEL_PATH, ModelFiles, text};

/// The path of a site's first page.
pub const FRONT_PAGE: &str = "index.html";
const SINGLE_FILE_TEMPLATE: &str = "single-file.tpl";
const WASM: &str = "assets/polyseme_bg-";

/// Takes out the first screen's result, which is computed in advance for the English model's first
/// example.
pub fn drop_opening(bundle: &mut Files) -> Result<(), Error> {
    const SLOT: &str = r#"id="opening">"#;
    let (before, rest) = split(page(bundle, FRONT_PAGE)?, SLOT)?;
    let (_, after) = split(rest, "<")?;
    let page = [before, SLOT, "null<", after].concat();
    bundle.insert(FRONT_PAGE.into(), page.into_bytes().into());
    Ok(())
}

/// Tells the front page that its model is not the English one, so it shows no lesson.
pub fn drop_lesson(bundle: &mut Files) -> Result<(), Error> {
    let tag = |model| format!(r#"<meta name="polyseme-model" content="{model}">"#);
    let page = fill(page(bundle, FRONT_PAGE)?, &tag(""), &tag(MODEL_PATH))?;
    bundle.insert(FRONT_PAGE.into(), page.into_bytes().into());
    Ok(())
}

/// A site of one page, which holds the scripts, the wasm module, the model and all that goes with
/// it. `examples` are in place of the model's own.
pub fn single_file(
    bundle: &Files,
    files: &ModelFiles,
    examples: Option<&[Example]>,
) -> Result<Files, Error> {
    let base64 = |file: &[u8]| BASE64_STANDARD.encode(file);
    let wasm = bundle.iter().find(|(path, _)| path.starts_with(WASM));
    let (_, wasm) = wasm.ok_or_else(|| Error::BundleLacks("its wasm module".into()))?;
    let page = fill(page(bundle, SINGLE_FILE_TEMPLATE)?, "@POLYSEME_STATE@", "")?;
    let page = fill(&page, "@POLYSEME_WASM@", &base64(wasm))?;
    let mut page = fill(&page, "@POLYSEME_MODEL@", &base64(&files.model))?;
    let slots = [
        ("dictionary", files.dictionary.as_deref().map(base64)),
        ("definitions", files.definitions.as_deref().map(base64)),
        ("examples", examples.map(serde_json::to_string).transpose()?),
    ];
    let composers = files.composers.iter().map(|(kind, file)| (kind.name(), Some(base64(file))));
    for (name, content) in slots.into_iter().chain(composers) {
        let Some(content) = content else { continue };
        let slot = format!(r#"<script id="polyseme-{name}" type="text/plain">"#);
        // An example's `<` could close the slot.
        page = fill(&page, &slot, &format!("{slot}{}", content.replace('<', r"\u003c")))?;
    }
    Ok([(FRONT_PAGE.into(), page.into_bytes().into())].into())
}

fn page<'a>(bundle: &'a Files, path: &str) -> Result<&'a str, Error> {
    text(path, bundle.get(path).ok_or_else(|| Error::BundleLacks(path.into()))?)
}

fn split<'a>(page: &'a str, marker: &str) -> Result<(&'a str, &'a str), Error> {
    page.split_once(marker).ok_or_else(|| Error::BundleLacks(marker.into()))
}

fn fill(page: &str, marker: &str, value: &str) -> Result<String, Error> {
    let (before, after) = split(page, marker)?;
    Ok([before, value, after].concat())
}

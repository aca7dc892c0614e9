//! The writers of a site and of definitions, for the build in Node. No reader downloads this module.
//!
//! Files come and go as a `Map` from a path to a `Uint8Array`.

use js_sys::{Array, Function, Map, Uint8Array};
use polyseme_meanings::{Definitions, Dictionary};
use polyseme_site::{Contents, Files, ModelFiles, Models};
use wasm_bindgen::prelude::*;

/// The site's `models/`. A model's files are named by their suffixes. `typed` is text with the words
/// that readers type, and `sample` is that of Uses.
#[wasm_bindgen]
pub fn models(
    model: &Map,
    lite: &Map,
    clusters: &Map,
    typed: &str,
    sample: Option<Vec<u8>>,
) -> Result<Map, JsError> {
    let open = |files| {
        ModelFiles::from_suffixes(from_js(files))
            .ok_or_else(|| JsError::new("a model's .polyseme file is missing"))
    };
    let (default, lite, clusters) = (open(model)?, Some(open(lite)?), Some(open(clusters)?));
    let sample = sample.map(Into::into);
    Ok(to_js(Models { default, lite, clusters, examples: None, typed, sample }.publish()?))
}

/// The site's `docs/`, from their sources by their paths in the repository.
#[wasm_bindgen]
pub fn docs(sources: &Map) -> Result<Map, JsError> {
    Ok(to_js(polyseme_site::docs(from_js(sources))?))
}

/// A dictionary's `.definitions` file. `texts_of` takes a sense's key and its row, and gives its
/// definition and then any examples.
#[wasm_bindgen]
pub fn definitions(dictionary: Vec<u8>, texts_of: &Function) -> Result<Vec<u8>, JsValue> {
    let dictionary = Dictionary::from_bytes(dictionary).map_err(JsError::from)?;
    let mut concepts: Vec<Vec<String>> = Vec::new();
    for (row, key) in dictionary.parts().lexicon.keys().into_iter().enumerate() {
        let texts = Array::from(&texts_of.call2(&JsValue::NULL, &key.into(), &row.into())?);
        concepts.push(texts.iter().map(String::try_from).collect::<Result<_, _>>()?);
    }
    let concepts = concepts.iter().map(|texts| texts.iter().map(String::as_str));
    Ok(Definitions::file(&dictionary, concepts))
}

fn from_js(map: &Map) -> Files {
    let mut files = Files::new();
    map.for_each(&mut |contents, path| {
        files.extend(path.as_string().zip(Some(Uint8Array::new(&contents).to_vec().into())));
    });
    files
}

fn to_js(files: Files) -> Map {
    let add = |map: Map, (path, contents): (String, Contents)| {
        map.set(&path.into(), &Uint8Array::from(&*contents))
    };
    files.into_iter().fold(Map::new(), add)
}

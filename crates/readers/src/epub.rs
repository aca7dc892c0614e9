//! The paragraphs of an EPUB, in the order of its spine.

use std::collections::{HashMap, HashSet};

use crate::archive::{Archive, attribute, resolve};
use crate::prose::Prose;
use crate::{Fault, html};

pub const CONTAINER: &str = "META-INF/container.xml";
const ENCRYPTION: &str = "META-INF/encryption.xml";

pub fn text(bytes: &[u8]) -> Result<String, Fault> {
    let mut archive = Archive::open(bytes)?;
    let chapters = chapters(&mut archive)?;
    // Fonts are often encrypted in a book that is not.
    let encrypted = encrypted(&mut archive)?;
    if chapters.iter().any(|chapter| encrypted.contains(chapter)) {
        return Err(Fault::Locked);
    }
    let mut prose = Prose::default();
    for chapter in chapters {
        html::append(&archive.bytes(&chapter)?, None, &mut prose)
            .map_err(|_| Fault::damaged(format!("its chapter {chapter:?} is not text")))?;
    }
    Ok(prose.into_text())
}

/// The parts that the spine lists, without the table of contents and the pictures.
fn chapters(archive: &mut Archive) -> Result<Vec<String>, Fault> {
    let packages = archive.collect(CONTAINER, "rootfile", |tag| attribute(tag, "full-path"))?;
    let package = resolve("", packages.first().ok_or(Fault::damaged("it names no contents"))?);
    let items = archive.collect(&package, "item", |tag| {
        let properties = attribute(tag, "properties").unwrap_or_default();
        let is_prose = !properties.split_whitespace().any(|property| property == "nav")
            && !attribute(tag, "media-type").is_some_and(|media| media.starts_with("image/"));
        is_prose.then_some((attribute(tag, "id")?, resolve(&package, &attribute(tag, "href")?)))
    })?;
    let mut items: HashMap<_, _> = items.into_iter().collect();
    let spine = archive.collect(&package, "itemref", |tag| attribute(tag, "idref"))?;
    Ok(spine.iter().filter_map(|id| items.remove(id)).collect())
}

fn encrypted(archive: &mut Archive) -> Result<HashSet<String>, Fault> {
    if !archive.has(ENCRYPTION) {
        return Ok(HashSet::new());
    }
    let links = archive.collect(ENCRYPTION, "CipherReference", |tag| attribute(tag, "URI"))?;
    Ok(links.iter().map(|link| resolve("", link)).collect())
}

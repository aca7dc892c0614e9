//! The zipped XML in which Word, Excel and EPUB keep their contents.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use percent_encoding::percent_decode_str;
use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::Fault;
use crate::budget::Budget;
use crate::decoding::decode_unicode;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    budget: Budget,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let zip = ZipArchive::new(Cursor::new(bytes));
        let zip = zip.map_err(|_| Fault::damaged("it is cut short, or its index is broken"))?;
        Ok(Self { zip, budget: Budget::new() })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.zip.file_names()
    }

    pub fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    /// What its parts expand to, by its own list.
    pub fn stated_size(&mut self) -> u64 {
        let count = self.zip.len();
        let size = |at| self.zip.by_index_raw(at).map_or(0, |part| part.size());
        (0..count).map(size).fold(0, u64::saturating_add)
    }

    pub fn bytes(&mut self, name: &str) -> Result<Vec<u8>, Fault> {
        let part = self.zip.by_name(name).map_err(|error| match error {
            ZipError::FileNotFound => Fault::damaged(format!("it lacks its part {name:?}")),
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Fault::Encrypted,
            _ => broken(name),
        })?;
        // The stated size refuses at once, and the horizon holds if it is untrue.
        if part.size() >= self.budget.horizon() {
            return Err(Fault::ExpandsTooFar);
        }
        let mut bytes = Vec::with_capacity(part.size() as usize);
        part.take(self.budget.horizon()).read_to_end(&mut bytes).map_err(|_| broken(name))?;
        self.budget.spend(bytes.len())?;
        Ok(bytes)
    }

    /// Visits a part's XML, in which an empty element starts and ends. No entity is ever defined.
    pub fn read_xml(&mut self, name: &str, mut visit: impl FnMut(Event)) -> Result<(), Fault> {
        let source = decode_unicode(self.bytes(name)?).map_err(|_| broken(name))?;
        let mut reader = Reader::from_str(&source);
        reader.config_mut().expand_empty_elements = true;
        let mut depth = 0_usize;
        loop {
            let event = reader.read_event().map_err(|_| broken(name))?;
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth = depth.saturating_sub(1),
                Event::Eof if depth == 0 => return Ok(()),
                Event::Eof => return Err(broken(name)),
                _ => {}
            }
            visit(event);
        }
    }

    /// What `pick` makes of each of a part's elements called `element`.
    pub fn collect<T>(
        &mut self,
        name: &str,
        element: &str,
        pick: impl Fn(&BytesStart) -> Option<T>,
    ) -> Result<Vec<T>, Fault> {
        let mut picked = Vec::new();
        self.read_xml(name, |event| match event {
            Event::Start(tag) if tag.local_name().as_ref() == element.as_bytes() => {
                picked.extend(pick(&tag));
            }
            _ => {}
        })?;
        Ok(picked)
    }
}

fn broken(name: &str) -> Fault {
    Fault::damaged(format!("its part {name:?} is broken"))
}

/// What text, CDATA or an entity stands for.
pub fn characters<'a>(event: &'a Event) -> Cow<'a, str> {
    match event {
        Event::Text(text) => String::from_utf8_lossy(text),
        Event::CData(text) => String::from_utf8_lossy(text),
        Event::GeneralRef(entity) => match entity.resolve_char_ref() {
            Ok(Some(character)) => character.to_string().into(),
            _ => resolve_xml_entity(&String::from_utf8_lossy(entity)).unwrap_or("").into(),
        },
        _ => "".into(),
    }
}

/// An attribute's value, whatever its prefix.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut all = attributes.with_checks(false).flatten();
    let found = all.find(|it| it.key.local_name().as_ref() == name.as_bytes())?;
    found.unescape_value().ok().map(String::from)
}

/// The name of the part to which a link in the part `from` leads.
pub fn resolve(from: &str, link: &str) -> String {
    let link = percent_decode_str(link.split('#').next().unwrap_or(link)).decode_utf8_lossy();
    let mut path: Vec<_> = if link.starts_with('/') { vec![] } else { from.split('/').collect() };
    path.pop();
    for step in link.split('/') {
        match step {
            "" | "." => {}
            ".." => path.truncate(path.len().saturating_sub(1)),
            _ => path.push(step),
        }
    }
    path.join("/")
}

//! Corrections as JSON. They are read through one plain struct, because serde's own reading of a
//! tagged and flattened enum would add kilobytes to every page's download.

use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::{Anchor, Change, Correction};

/// The fields of every kind.
#[derive(Deserialize)]
struct Written {
    kind: String,
    lines: Option<Vec<String>>,
    to: Option<String>,
    group: Option<String>,
    label: Option<String>,
    from: Option<String>,
    into: Option<String>,
    word: Option<String>,
    anchors: Option<Vec<Anchor>>,
}

impl<'de> Deserialize<'de> for Correction {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Written::deserialize(json)?.correction().map_err(D::Error::custom)
    }
}

impl Written {
    #[cold]
    fn correction(self) -> Result<Correction, &'static str> {
        let Self { kind, lines, to, group, label, from, into, word, anchors } = self;
        let change = || match &*kind {
            "move" => Some(Change::Move { lines: lines?, to: to? }),
            "new" => {
                Some(Change::New { lines: lines?, group: group.unwrap_or_default(), label: label? })
            }
            "merge" => Some(Change::Merge { from: from?, into: into? }),
            "rename" => Some(Change::Rename { group: group?, label: label? }),
            _ => None,
        };
        let change = change().ok_or("a correction lacks a field, or is of no known kind")?;
        Ok(Correction {
            change,
            word: word.unwrap_or_default(),
            anchors: anchors.unwrap_or_default(),
        })
    }
}

/// Those of saved work: one list or, in version 1, a list under each word.
pub(crate) fn corrections<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Correction>, D::Error> {
    json.deserialize_any(Lists)
}

struct Lists;

impl<'de> Visitor<'de> for Lists {
    type Value = Vec<Correction>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of corrections")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut lists: A) -> Result<Self::Value, A::Error> {
        let mut all = Vec::new();
        while let Some((word, list)) = lists.next_entry::<String, Vec<Correction>>()? {
            for correction in list {
                all.push(Correction { word: word.clone(), ..correction });
            }
        }
        Ok(all)
    }
}

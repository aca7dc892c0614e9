//! A wordnet in the Global WordNet Association's XML format, WN-LMF.

use std::collections::HashMap;

use polyseme_input::{Error, Lines, Problem, excerpt};
use polyseme_meanings::PartOfSpeech;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::senses::{IrregularForm, Link, Sense, Sources, Synset};

type Fault = Box<dyn std::error::Error>;

/// What has been read so far. Ids are resolved at the end, as they may point forward.
#[derive(Default)]
struct Wordnet {
    lemma: Option<(String, PartOfSpeech)>,
    senses_of_lemma: u8,
    /// Each with its synset's id, and where it ends in the file.
    senses: Vec<(Sense, String, u64)>,
    synsets: Vec<Synset>,
    /// The id of the sense or synset that is open.
    open: String,
    /// From a synset's id to its place, and from a sense's to its synset's id.
    places: HashMap<String, usize>,
    synset_of: HashMap<String, String>,
    links: Vec<(String, Link, String)>,
    examples: Vec<(String, String)>,
    depth: usize,
}

pub(super) fn read(lines: Lines, sources: &mut Sources) -> Result<(), Error> {
    let (path, mut first_line, mut xml) = (lines.path().to_owned(), None, String::new());
    for line in lines {
        let line = line?;
        first_line.get_or_insert(line.number);
        xml.extend([&line.text, "\n"]);
    }
    let at = |byte: u64, problem: String| {
        let breaks = xml.bytes().take(byte as usize).filter(|&it| it == b'\n').count();
        Problem::Invalid(problem).at(&path, first_line.unwrap_or(1) + breaks as u64)
    };

    let (mut reader, mut wordnet) = (Reader::from_str(&xml), Wordnet::default());
    reader.config_mut().expand_empty_elements = true;
    wordnet.parse(&mut reader, sources).map_err(|fault| {
        at(reader.buffer_position().saturating_sub(1), format!("this is not sound WN-LMF: {fault}"))
    })?;
    wordnet.resolve(sources).map_err(|(byte, id)| {
        at(byte, format!("this sense is of the synset {}, which the file lacks", excerpt(&id)))
    })
}

impl Wordnet {
    fn parse(&mut self, reader: &mut Reader<&[u8]>, sources: &mut Sources) -> Result<(), Fault> {
        loop {
            match reader.read_event()? {
                Event::Start(element) => self.element(&element, reader, sources)?,
                Event::End(_) => self.depth = self.depth.saturating_sub(1),
                Event::Eof if self.depth > 0 => return Err("the file is cut short".into()),
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }

    fn element(
        &mut self,
        element: &BytesStart,
        reader: &mut Reader<&[u8]>,
        sources: &mut Sources,
    ) -> Result<(), Fault> {
        let optional = |name: &str| -> Result<Option<String>, Fault> {
            let Some(attribute) = element.try_get_attribute(name)? else { return Ok(None) };
            Ok(Some(attribute.unescape_value()?.into_owned()).filter(|value| !value.is_empty()))
        };
        let required = |name: &str| -> Result<String, Fault> {
            Ok(optional(name)?.ok_or_else(|| format!("the attribute {name} is missing"))?)
        };
        if let name @ (b"Definition" | b"Example" | b"Count") = element.name().as_ref() {
            return self.text(name, unescape(&reader.read_text(element.name())?)?.trim());
        }
        self.depth += 1;
        match element.name().as_ref() {
            b"Lexicon" => {
                sources.languages.extend(optional("language")?);
                let credit = [optional("label")?, optional("citation")?, optional("license")?];
                sources.credits.push(credit.into_iter().flatten().collect::<Vec<_>>().join("; "));
            }
            b"Lemma" => {
                let part_of_speech = part_of_speech(optional("partOfSpeech")?);
                (self.lemma, self.senses_of_lemma) =
                    (Some((required("writtenForm")?, part_of_speech)), 0);
            }
            b"Form" => {
                let (lemma, part_of_speech) = self.lemma.clone().ok_or("a form has no lemma")?;
                sources.forms.push(IrregularForm {
                    form: required("writtenForm")?,
                    lemma,
                    part_of_speech,
                });
            }
            b"Sense" => {
                let (lemma, _) = self.lemma.clone().ok_or("a sense has no lemma")?;
                let synset = required("synset")?;
                self.open = required("id")?;
                self.senses_of_lemma = self.senses_of_lemma.saturating_add(1);
                let rank = optional("n")?.and_then(|n| n.parse().ok()).filter(|&rank| rank > 0);
                let key = optional("dc:identifier")?.unwrap_or_else(|| self.open.clone());
                let rank = rank.unwrap_or(self.senses_of_lemma);
                self.synset_of.insert(self.open.clone(), synset.clone());
                let sense = Sense { key, lemma, synset: 0, rank, count: 0 };
                self.senses.push((sense, synset, reader.buffer_position()));
            }
            b"Synset" => {
                self.open = required("id")?;
                self.places.insert(self.open.clone(), self.synsets.len());
                self.synsets.push(Synset {
                    part_of_speech: part_of_speech(optional("partOfSpeech")?),
                    supersense: optional("lexfile")?.or(optional("dc:subject")?),
                    definition: String::new(),
                    examples: Vec::new(),
                    links: Vec::new(),
                    is_from_glossary: false,
                });
            }
            b"SenseRelation" | b"SynsetRelation" => {
                self.links.push((
                    self.open.clone(),
                    link(&required("relType")?),
                    required("target")?,
                ));
            }
            _ => {}
        }
        Ok(())
    }

    fn text(&mut self, element: &[u8], text: &str) -> Result<(), Fault> {
        match (element, self.senses.last_mut(), self.synsets.last_mut()) {
            (b"Count", Some((sense, ..)), _) => {
                let count: u32 =
                    text.parse().map_err(|_| format!("{} is no count", excerpt(text)))?;
                sense.count += u64::from(count);
            }
            (b"Definition", _, Some(it)) if it.definition.is_empty() => it.definition = text.into(),
            (b"Example", ..) => self.examples.push((self.open.clone(), text.into())),
            _ => {}
        }
        Ok(())
    }

    /// Fails with the place and the id of a missing synset. A link may lead out of the file.
    fn resolve(mut self, sources: &mut Sources) -> Result<(), (u64, String)> {
        let first = sources.synsets.len();
        let place = |id: &String| self.places.get(self.synset_of.get(id).unwrap_or(id)).copied();
        for (from, link, to) in &self.links {
            if let Some((from, to)) = place(from).zip(place(to)).filter(|(from, to)| from != to) {
                self.synsets[from].links.push((*link, first + to));
            }
        }
        for (id, example) in self.examples {
            if let Some(synset) = place(&id) {
                self.synsets[synset].examples.push(example);
            }
        }
        for (sense, id, byte) in self.senses {
            let synset = first + place(&id).ok_or((byte, id))?;
            sources.senses.push(Sense { synset, ..sense });
        }
        for mut synset in self.synsets {
            synset.links.sort_unstable_by_key(|&(link, to)| (to, link));
            synset.links.dedup_by_key(|&mut (_, to)| to);
            sources.synsets.push(synset);
        }
        Ok(())
    }
}

fn part_of_speech(code: Option<String>) -> PartOfSpeech {
    match code.as_deref() {
        Some("n") => PartOfSpeech::Noun,
        Some("v") => PartOfSpeech::Verb,
        Some("a" | "s") => PartOfSpeech::Adjective,
        Some("r") => PartOfSpeech::Adverb,
        _ => PartOfSpeech::Other,
    }
}

fn link(relation: &str) -> Link {
    match relation {
        "hypernym" | "instance_hypernym" => Link::Hypernym,
        "similar" => Link::Similar,
        "exemplifies" => Link::Usage,
        _ => Link::Other,
    }
}

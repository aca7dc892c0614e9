//! A teacher's glossary: a word, its definition and any examples in each row.

use polyseme_input::{Error, Lines, Problem, Row, TableReader, excerpt};
use polyseme_meanings::PartOfSpeech;

use super::senses::{Sense, Sources, Synset};

const WORD: [&str; 7] = ["word", "words", "term", "terms", "lemma", "headword", "concept"];
const DEFINITION: [&str; 6] =
    ["definition", "definitions", "meaning", "gloss", "description", "explanation"];
const PART_OF_SPEECH: [&str; 3] = ["part of speech", "pos", "word class"];
const BETWEEN_EXAMPLES: [char; 2] = ['|', '\n'];

struct Columns {
    word: usize,
    definition: usize,
    part_of_speech: Option<usize>,
    /// `None` for all that follow the definition.
    examples: Option<Vec<usize>>,
}

impl Columns {
    const WITHOUT_HEADER: Self =
        Self { word: 0, definition: 1, part_of_speech: None, examples: None };

    fn named_by(header: &Row) -> Option<Self> {
        let column = |names: &[&str]| names.iter().find_map(|name| header.column(name));
        let is_example = |&at: &usize| header.cell(at).to_lowercase().contains("example");
        Some(Self {
            word: column(&WORD)?,
            definition: column(&DEFINITION)?,
            part_of_speech: column(&PART_OF_SPEECH),
            examples: Some((0..header.cells.len()).filter(is_example).collect()),
        })
    }

    fn synset(&self, row: &Row) -> Result<Synset, String> {
        let (word, definition) = (row.cell(self.word), row.cell(self.definition));
        if !word.contains(char::is_alphanumeric) {
            return Err("this row has no word".into());
        }
        if !definition.contains(char::is_alphanumeric) {
            let shape = "a glossary's columns are word, definition and examples";
            return Err(format!("{} has no definition; {shape}", excerpt(word)));
        }
        if self.examples.is_none() && part_of_speech(definition).is_ok() {
            let header = "word, part of speech, definition, examples";
            return Err(format!(
                "{definition:?} is no definition; name the columns, as in {header:?}"
            ));
        }
        let following = || (self.definition + 1..row.cells.len()).collect();
        let cells = self.examples.clone().unwrap_or_else(following).into_iter();
        let examples = cells.flat_map(|at| row.cell(at).split(BETWEEN_EXAMPLES)).map(str::trim);
        Ok(Synset {
            part_of_speech: part_of_speech(self.part_of_speech.map_or("", |at| row.cell(at)))?,
            supersense: None,
            definition: definition.into(),
            examples: examples.filter(|it| !it.is_empty()).map(without_marks).collect(),
            links: Vec::new(),
            is_from_glossary: true,
        })
    }
}

fn without_marks(example: &str) -> String {
    example.replace("[[", "").replace("]]", "")
}

fn part_of_speech(name: &str) -> Result<PartOfSpeech, String> {
    Ok(match &*name.trim_matches(['.', '(', ')']).to_lowercase() {
        "noun" | "n" => PartOfSpeech::Noun,
        "verb" | "v" => PartOfSpeech::Verb,
        "adjective" | "adj" | "a" => PartOfSpeech::Adjective,
        "adverb" | "adv" | "r" => PartOfSpeech::Adverb,
        "" | "other" | "preposition" | "pronoun" | "conjunction" | "determiner"
        | "interjection" => PartOfSpeech::Other,
        _ => {
            let known = "noun, verb, adjective, adverb or other";
            return Err(format!("{} is no part of speech: write {known}", excerpt(name)));
        }
    })
}

pub(super) fn read(lines: Lines, sources: &mut Sources) -> Result<(), Error> {
    let path = lines.path().to_owned();
    let mut table = TableReader::new(lines)?;
    let columns = table.header(Columns::named_by)?.unwrap_or(Columns::WITHOUT_HEADER);
    for row in table {
        let row = row?;
        let invalid = |problem| Problem::Invalid(problem).at(&path, row.line);
        let (word, synset) = (row.cell(columns.word), columns.synset(&row).map_err(invalid)?);
        let rows = sources.rows_of.entry(word.into()).or_default();
        let too_many = || invalid(format!("{} has over {} rows", excerpt(word), u8::MAX));
        *rows = rows.checked_add(1).ok_or_else(too_many)?;
        sources.senses.push(Sense {
            key: format!("{word}%glossary:{rows}"),
            lemma: word.into(),
            synset: sources.synsets.len(),
            // A glossary's order says nothing of which meaning is commoner.
            rank: 1,
            count: 0,
        });
        sources.synsets.push(synset);
    }
    Ok(())
}

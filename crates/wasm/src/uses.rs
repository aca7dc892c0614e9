//! A word's uses in the reader's texts.

use js_sys::{Array, JSON, Object, Uint8Array};
use polyseme_uses::{
    Correction, Document, Search, Stage, Tally, Uses, Work, WorkError, csv, limits,
};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::convert::{self, Fields, choice, flag, list, string, string_within, text, to_js, whole};
use crate::{Answer, Failure, Model};

#[wasm_bindgen]
impl Model {
    /// Every use of a word in some documents, by meaning.
    pub fn uses(&self, word: &JsValue, documents: &JsValue, options: JsValue) -> Answer {
        let mut study = Study::new();
        let search = search(self, word, options)?;
        study.add(self, documents)?;
        study.core.search(search);
        while study.core.advance(&self.engine)?.stage != Stage::Done {}
        to_js(&study.core.concordance()?.sort(&self.engine, &[])?)
    }
}

/// The reader's texts, which stay on this side.
#[wasm_bindgen]
#[derive(Default)]
pub struct Study {
    core: polyseme_uses::Study,
    /// What is counted and saved as CSV.
    last: Option<Uses>,
}

#[wasm_bindgen]
impl Study {
    /// Without texts.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds documents.
    pub fn add(&mut self, model: &Model, documents: &JsValue) -> Result<(), Failure> {
        self.core.add(&model.engine, list("documents", documents, document)?)?;
        self.last = None;
        Ok(())
    }

    /// Drops the documents of one name.
    pub fn remove(&mut self, name: &JsValue) -> Result<(), Failure> {
        self.core.remove(&string("name", name)?);
        self.last = None;
        Ok(())
    }

    /// The documents by name.
    pub fn files(&self) -> Answer {
        to_js(&self.core.files())
    }

    /// Whether two names have the same documents.
    #[wasm_bindgen(js_name = areCopies)]
    pub fn are_copies(&self, one: &str, other: &str) -> bool {
        self.core.are_copies(one, other)
    }

    /// Starts a search.
    pub fn search(
        &mut self,
        model: &Model,
        word: &JsValue,
        options: JsValue,
    ) -> Result<(), Failure> {
        self.core.search(search(model, word, options)?);
        self.last = None;
        Ok(())
    }

    /// Takes the search one step further.
    pub fn advance(&mut self, model: &Model) -> Answer {
        to_js(&self.core.advance(&model.engine)?)
    }

    /// The lines in their groups.
    pub fn uses(&mut self, model: &Model, corrections: &JsValue) -> Answer {
        let corrections: Vec<Correction> = from_json("corrections", corrections)?;
        to_js(self.last.insert(self.core.concordance()?.sort(&model.engine, &corrections)?))
    }

    /// A change to the lines, as the JSON in which it is kept.
    pub fn correction(&self, change: &JsValue) -> Result<Vec<u8>, Failure> {
        let Correction { change, .. } = from_json("change", change)?;
        let correction = self.core.concordance()?.correction(change)?;
        serde_json::to_vec(&correction).map_err(|error| Failure::new("internal", error))
    }

    /// Those groups by file, or by a column.
    pub fn tally(&self, column: Option<String>) -> Answer {
        to_js(&self.core.concordance()?.tally(self.sorted()?, column.as_deref())?)
    }

    /// The rows of CSV for the lines that are on show.
    #[wasm_bindgen(js_name = linesAsCsv)]
    pub fn lines_as_csv(&self, listed: &JsValue) -> Answer {
        to_js(&csv::lines(self.sorted()?, &list("groups", listed, group)?))
    }

    /// The same for their counts.
    #[wasm_bindgen(js_name = countsAsCsv)]
    pub fn counts_as_csv(tallies: &JsValue, listed: &JsValue, by: &str) -> Answer {
        let tallies = list("tallies", tallies, tally)?;
        to_js(&csv::counts(&tallies, &list("groups", listed, group)?, by))
    }

    fn sorted(&self) -> Result<&Uses, Failure> {
        self.last.as_ref().ok_or(Failure::new("bad-option", "nothing is sorted yet"))
    }

    /// A line's paragraph.
    pub fn passage(&self, line: &JsValue) -> Answer {
        to_js(&self.core.passage(&string("line", line)?)?)
    }

    /// Takes the survey of ambiguous words one step further.
    pub fn survey(&mut self, model: &Model) -> Answer {
        to_js(&self.core.survey(&model.engine))
    }

    /// The file of saved work.
    pub fn save(
        &self,
        model: &Model,
        word: &JsValue,
        exact: bool,
        corrections: &JsValue,
    ) -> Result<Vec<u8>, Failure> {
        let mut work = Work::new(&model.engine, self.core.documents());
        (work.word, work.exact) = (string("word", word)?, exact);
        work.corrections = from_json("corrections", corrections)?;
        Ok(work.to_bytes())
    }

    /// Such a file in this release's form, and whether it was done with this model.
    pub fn open(model: &Model, file: &JsValue) -> Result<Array, Failure> {
        let work = Work::from_bytes(&model.engine, &convert::bytes(file)?)?;
        Ok(Array::of2(&Uint8Array::from(&*work.to_bytes()), &work.is_of(&model.engine).into()))
    }
}

impl From<WorkError> for Failure {
    fn from(error: WorkError) -> Self {
        Self::new(error.code(), error)
    }
}

fn search(model: &Model, word: &JsValue, options: JsValue) -> Result<Search, Failure> {
    let fields = Fields::new(options)?;
    let exact = fields.get("exact", flag)?.unwrap_or(false);
    Ok(Search::new(&model.engine, &text(word)?, exact, &fields.options()?)?)
}

fn document(place: &str, value: &JsValue) -> Result<Document, Failure> {
    let read = || {
        let incomplete = || Failure::new("bad-option", "a document must have a name and a text");
        let fields = Fields::new(value.clone()).map_err(|_| incomplete())?;
        let text = fields.get("text", |name, it| string_within(name, it, limits::STUDY_BYTES))?;
        let (name, text) = fields.get("name", string)?.zip(text).ok_or_else(incomplete)?;
        let mut document = Document::new(name, text);
        document.layout = fields.get("layout", choice)?.unwrap_or_default();
        document.line = fields.get("line", whole)?;
        document.unread = fields.get("unread", string)?;
        for [column, cell] in fields.get("columns", columns)?.unwrap_or_default() {
            document.columns.insert(column, cell);
        }
        Ok(document)
    };
    read().map_err(|failure: Failure| failure.at(place))
}

fn group(_: &str, value: &JsValue) -> Result<csv::Listed, Failure> {
    let fields = Fields::new(value.clone())?;
    let text = |name| Ok::<_, Failure>(fields.get(name, string)?.unwrap_or_default());
    let lines = fields.get("lines", |name, it| list(name, it, string))?.unwrap_or_default();
    Ok(csv::Listed { id: text("id")?, name: text("name")?, definition: text("definition")?, lines })
}

fn tally(_: &str, value: &JsValue) -> Result<Tally, Failure> {
    let fields = Fields::new(value.clone())?;
    let counts = fields.get("counts", |name, it| list(name, it, convert::count))?;
    let (name, words) = (fields.get("name", string)?, fields.get("words", whole)?);
    Ok(Tally::new(name.unwrap_or_default(), words.unwrap_or(0), counts.unwrap_or_default()))
}

fn columns(name: &str, value: &JsValue) -> Result<Vec<[String; 2]>, Failure> {
    list(name, &Object::entries(value.unchecked_ref()), convert::pair)
}

/// By way of JSON, whose reader is in the module already for saved work.
fn from_json<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T, Failure> {
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string()).unwrap_or_default();
    serde_json::from_slice(json.as_bytes())
        .map_err(|error| Failure::new("bad-option", error).at(name))
}

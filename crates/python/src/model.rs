//! A loaded model. It never changes, so threads share it without a lock.

use std::collections::BTreeMap;

use numpy::ndarray::{Array1, Array2, aview1};
use numpy::{IntoPyArray, PyArray1, PyArray2};
use polyseme_core::{Network, Options, check_limit, limits, statistics};
use polyseme_meanings::{Definitions, Dictionary, Engine, Error, Lack};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Serialize;

use crate::arguments::{self, Value, cell, count, list, number, pair, strings, text};
use crate::failure::{Failure, Result};
use crate::files::File;
use crate::threads::on_all_cores;

pub(crate) type Given<'py> = Bound<'py, PyDict>;
type Rows<'py, T> = Bound<'py, PyArray2<T>>;

pub(crate) fn json(answer: &impl Serialize) -> Result<String> {
    serde_json::to_string(answer).map_err(|error| Failure::new("crashed", error))
}

#[pyclass(frozen, module = "polyseme._native")]
pub(crate) struct Core(pub(crate) Engine);

impl Core {
    /// Options that this model serves, so that a fault of theirs is never blamed on a text.
    pub(crate) fn options(&self, given: &Given) -> Result<Options> {
        let options = arguments::options(given)?;
        self.0.settings(&options)?;
        Ok(options)
    }

    /// Asks one question, while other Python threads run.
    fn ask<T: Send>(
        &self,
        given: &Given,
        question: impl FnOnce(&Engine, &Options) -> Result<T, Error> + Send,
    ) -> Result<T> {
        let options = self.options(given)?;
        Ok(given.py().detach(|| question(&self.0, &options))?)
    }
}

#[pymethods]
impl Core {
    /// Opens a model with its side files, which are keyed by their suffixes.
    #[new]
    fn new(model: File, mut beside: BTreeMap<String, File>) -> Result<Self> {
        let mut model = Engine::from_bytes(model.open()?)?;
        if let Some(file) = beside.remove("dictionary") {
            let add = || Ok(model.add_dictionary(Dictionary::from_bytes(file.open()?)?)?);
            about("the dictionary (dictionary=\"none\" does without)", add)?;
        }
        if let Some(file) = beside.remove("definitions") {
            let add =
                || Ok(model.add_definitions(Definitions::from_bytes(file.open()?.as_ref())?)?);
            about("the definitions", add)?;
        }
        for file in beside.into_values() {
            let add = || Ok(model.add_composer(Network::from_bytes(file.open()?.as_ref())?)?);
            about("the composer", add)?;
        }
        Ok(Self(model))
    }

    #[staticmethod]
    fn toy() -> Self {
        Self(Engine::toy())
    }

    /// `lstm` for the file of an LSTM.
    #[staticmethod]
    fn composer_kind(file: &[u8]) -> Result<String> {
        Ok(Network::from_bytes(file)?.kind().to_string())
    }

    fn similarity(&self, a: &Value, b: &Value, options: &Given) -> Result<Option<f64>> {
        let (a, b) = (text(a)?, text(b)?);
        self.ask(options, |model, options| model.similarity(&a, &b, options))
    }

    fn compare(&self, a: &Value, b: &Value, options: &Given) -> Result<String> {
        let (a, b) = (text(a)?, text(b)?);
        json(&self.ask(options, |model, options| model.compare(&a, &b, options))?)
    }

    fn verdict(&self, a: &Value, b: &Value, options: &Given) -> Result<String> {
        let (a, b) = (text(a)?, text(b)?);
        json(&self.ask(options, |model, options| model.verdict(&a, &b, options))?)
    }

    fn meanings(&self, source: &Value, options: &Given) -> Result<String> {
        let source = text(source)?;
        json(&self.ask(options, |model, options| model.meanings(&source, options))?)
    }

    fn analyse(&self, source: &Value, options: &Given) -> Result<String> {
        let source = text(source)?;
        json(&self.ask(options, |model, options| model.analyse(&source, options))?)
    }

    fn neighbours(&self, source: &Value, limit: &Value, options: &Given) -> Result<String> {
        let (source, limit) = (text(source)?, count("limit", limit)?);
        json(&self.ask(options, |model, options| model.neighbours(&source, options, limit))?)
    }

    fn trace(
        &self,
        source: &Value,
        from: &Value,
        limit: &Value,
        options: &Given,
    ) -> Result<String> {
        let (source, from, limit) = (text(source)?, count("from_", from)?, count("limit", limit)?);
        json(&self.ask(options, |model, options| model.trace(&source, options, from, limit))?)
    }

    fn locate(&self, source: &Value, options: &Given) -> Result<String> {
        let source = text(source)?;
        json(&self.ask(options, |model, options| model.locate(&source, options, &mut None))?)
    }

    fn method(&self, options: &Given) -> Result<String> {
        Ok(self.0.method(&arguments::options(options)?).to_string())
    }

    fn pick(&self, source: &Value, word: &str, options: &Given) -> Result<String> {
        let source = text(source)?;
        json(&self.ask(options, |model, options| model.pick((&source, word), options))?)
    }

    fn picks(
        &self,
        texts: [String; 2],
        words: [String; 2],
        may_change: bool,
        options: &Given,
    ) -> Result<String> {
        let picks = [0, 1].map(|side| (&*texts[side], &*words[side]));
        json(&self.ask(options, |model, options| model.picks(picks, may_change, options))?)
    }

    fn senses(&self, word: &Value, limit: &Value) -> Result<String> {
        json(&self.0.model().senses(&text(word)?, count("limit", limit)?)?)
    }

    fn map(&self, word: &Value) -> Result<String> {
        json(&self.0.model().map(&text(word)?)?)
    }

    fn topics(&self, relevance: &Value, limit: &Value) -> Result<String> {
        json(
            &self
                .0
                .model()
                .topics(number(&"relevance", relevance)? as f32, count("limit", limit)?)?,
        )
    }

    fn info(&self) -> Result<String> {
        json(&self.0.info())
    }

    fn dictionary_keys(&self) -> Result<String> {
        json(&self.0.dictionary_parts()?.lexicon.keys())
    }

    fn embed<'py>(
        &self,
        source: &Value<'py>,
        options: &Given,
    ) -> Result<Option<Bound<'py, PyArray1<f32>>>> {
        let (py, source) = (source.py(), text(source)?);
        let vector = self.ask(options, |model, options| model.embed(&source, options))?;
        Ok(vector.map(|vector| vector.into_pyarray(py)))
    }

    /// A text without words gets a row of NaN.
    fn embed_all<'py>(&self, texts: &Value<'py>, options: &Given) -> Result<Rows<'py, f32>> {
        let (py, texts, options) = (texts.py(), strings("texts", texts)?, self.options(options)?);
        let rows = on_all_cores(py, |work| {
            let vectors = work.map("texts", &texts, |text| self.0.embed(text, &options))?;
            let mut rows = Array2::from_elem((texts.len(), self.0.parts().words.dim()), f32::NAN);
            for (mut row, vector) in rows.outer_iter_mut().zip(vectors) {
                vector.inspect(|vector| row.assign(&aview1(vector)));
            }
            Ok(rows)
        })?;
        Ok(rows.into_pyarray(py))
    }

    fn similarities<'py>(
        &self,
        pairs: &Value<'py>,
        options: &Given,
    ) -> Result<Bound<'py, PyArray1<f64>>> {
        let (py, pairs, options) =
            (pairs.py(), list("pairs", pairs, pair)?, self.options(options)?);
        let each =
            |[a, b]: &[String; 2]| Ok(self.0.similarity(a, b, &options)?.unwrap_or(f64::NAN));
        Ok(on_all_cores(py, |work| work.map("pairs", &pairs, each))?.into_pyarray(py))
    }

    fn matrix<'py>(&self, texts: &Value<'py>, options: &Given) -> Result<Rows<'py, f64>> {
        let (py, texts, options) = (texts.py(), strings("texts", texts)?, self.options(options)?);
        let found = check_limit(texts.len(), limits::TEXTS, "texts")?;
        let rows: Vec<Vec<_>> = on_all_cores(py, |work| {
            let points = work.map("texts", &texts, |text| self.0.point(text, &options))?;
            work.map("texts", &points, |a| points.iter().map(|b| Ok(a.similarity(b)?)).collect())
        })?;
        let cell = |(a, b): (usize, usize)| rows[a][b].unwrap_or(f64::NAN);
        Ok(Array2::from_shape_fn((found, found), cell).into_pyarray(py))
    }

    fn vocabulary(&self) -> Vec<&str> {
        self.0.parts().vocabulary.iter().map(|(word, _)| word).collect()
    }

    fn word_vectors<'py>(&self, py: Python<'py>) -> Rows<'py, f32> {
        let words = &self.0.parts().words;
        stack(words.rows(), words.dim(), |word| words.row(word)).into_pyarray(py)
    }

    /// A row for each topic, or for each of the word's clusters. `None` for an unknown word.
    fn sense_vectors<'py>(&self, word: &Value<'py>) -> Result<Option<Rows<'py, f32>>> {
        let (parts, spelling) = (self.0.parts(), self.0.model().senses(&text(word)?, 0)?.word);
        let Some(id) = parts.vocabulary.id(&spelling) else { return Ok(None) };
        let (vector, senses) = (parts.words.row(id), parts.senses.row(id));
        let count = parts.topics.as_ref().map_or(senses.len().max(1), |topics| topics.count());
        let in_sense = |sense| match senses.clone().find(|cell| cell.id == sense) {
            Some(cell) => parts.sense_vector(&vector, cell),
            None => vector.clone(),
        };
        Ok(Some(stack(count, vector.len(), in_sense).into_pyarray(word.py())))
    }
}

fn about(file: &str, add: impl FnOnce() -> Result<()>) -> Result<()> {
    add().map_err(|failure| failure.at(format_args!("cannot use {file}")))
}

fn stack(count: usize, dim: usize, row_of: impl Fn(usize) -> Array1<f32>) -> Array2<f32> {
    let mut rows = Array2::zeros((count, dim));
    rows.outer_iter_mut().enumerate().for_each(|(index, mut row)| row.assign(&row_of(index)));
    rows
}

/// A comparison's `lack`, in words.
#[pyfunction]
pub(crate) fn explain(lack: String) -> Result<String> {
    let lack: Lack =
        serde_json::from_value(lack.into()).map_err(|it| Failure::new("bad-option", it))?;
    Ok(lack.to_string())
}

#[pyfunction]
pub(crate) fn spearman(x: &Value, y: &Value) -> Result<Option<f64>> {
    let (x, y) = (list("x", x, number)?, list("y", y, number)?);
    if x.len() != y.len() {
        let message = format!("x and y must be equally long, not {} and {}", x.len(), y.len());
        return Err(Failure::new("bad-option", message));
    }
    Ok(statistics::spearman(&x, &y))
}

#[pyfunction]
pub(crate) fn agreement(matrix: &Value, labels: &Value) -> Result<String> {
    let matrix = list("matrix", matrix, |name, row| list(name, row, cell))?;
    json(&statistics::agreement(&matrix, &strings("labels", labels)?)?)
}

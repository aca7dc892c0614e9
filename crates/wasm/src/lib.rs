//! Thin bindings over the engine and its uses. `www/src/types.ts` documents and types every method.

mod convert;
mod download;
mod pieces;
mod uses;

use std::cell::RefCell;

use js_sys::Function;
use polyseme_core::{DEFAULT_RELEVANCE, Network, SenseMap, statistics};
use polyseme_meanings::{Definitions, Dictionary, Engine};
use wasm_bindgen::prelude::*;
use web_sys::Response;

pub use convert::Failure;
use convert::{Fields, cell, count, flag, list, number, pair, string, text, to_js};

type Answer = Result<JsValue, Failure>;

const DEFAULT_LIMIT: usize = 10;
const DEFAULT_DRAWS: usize = 200;

/// A seed from the system's randomness, for a reader who asks for a fresh one.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, Failure> {
    getrandom::u32().map_err(|error| Failure::new("unsupported", error))
}

/// A loaded model.
#[wasm_bindgen]
pub struct Model {
    engine: Engine,
    /// `locate` runs on every keystroke, while the word and so its map stay the same.
    last_map: RefCell<Option<SenseMap>>,
}

impl From<Engine> for Model {
    fn from(engine: Engine) -> Self {
        Self { engine, last_map: RefCell::default() }
    }
}

#[wasm_bindgen]
impl Model {
    /// Opens a model file.
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(file: Vec<u8>) -> Result<Model, Failure> {
        Ok(Engine::from_bytes(file)?.into())
    }

    /// Downloads a model file and opens it.
    #[wasm_bindgen(js_name = fromResponse)]
    pub async fn from_response(
        response: Response,
        on_progress: Option<Function>,
    ) -> Result<Model, JsValue> {
        Ok(Self::from_bytes(download::body(&response, on_progress.as_ref()).await?)?)
    }

    /// The lesson's three-topic model.
    pub fn toy() -> Model {
        Engine::toy().into()
    }

    /// Adds a trained composer from its file.
    #[wasm_bindgen(js_name = addComposer)]
    pub fn add_composer(&mut self, file: &JsValue) -> Result<(), Failure> {
        Ok(self.engine.add_composer(Network::from_bytes(&convert::bytes(file)?)?)?)
    }

    /// Adds a dictionary from its file.
    #[wasm_bindgen(js_name = addDictionary)]
    pub fn add_dictionary(&mut self, file: &JsValue) -> Result<(), Failure> {
        Ok(self.engine.add_dictionary(Dictionary::from_bytes(convert::bytes(file)?)?)?)
    }

    /// Adds the dictionary's definitions from their file.
    #[wasm_bindgen(js_name = addDefinitions)]
    pub fn add_definitions(&mut self, file: &JsValue) -> Result<(), Failure> {
        Ok(self.engine.add_definitions(Definitions::from_bytes(&convert::bytes(file)?)?)?)
    }

    /// A sense's key for each line of the definitions.
    #[wasm_bindgen(js_name = dictionaryKeys)]
    pub fn dictionary_keys(&self) -> Answer {
        to_js(&self.engine.dictionary_parts()?.lexicon.keys())
    }

    /// The dictionary's words that a word could be a form of.
    pub fn headwords(&self, word: &JsValue) -> Answer {
        to_js(&self.engine.headwords(&text(word)?)?)
    }

    /// The word that a text marks, or else the one that is named.
    pub fn pick(&self, source: &JsValue, word: &JsValue, options: JsValue) -> Answer {
        let (source, word) = (text(source)?, string("word", word)?);
        to_js(&self.engine.pick((&source, &word), &convert::options(options)?)?)
    }

    /// The same in two texts, or a word that they share.
    pub fn picks(
        &self,
        texts: &JsValue,
        words: &JsValue,
        may_change: &JsValue,
        options: JsValue,
    ) -> Answer {
        let ([a, b], [word_a, word_b]) = (pair("texts", texts)?, pair("words", words)?);
        let (may_change, options) = (flag("mayChange", may_change)?, convert::options(options)?);
        to_js(&self.engine.picks([(&a, &word_a), (&b, &word_b)], may_change, &options)?)
    }

    /// The meanings of a word, or of the one that a text marks.
    pub fn meanings(&self, source: &JsValue, options: JsValue) -> Answer {
        to_js(&self.engine.meanings(&text(source)?, &convert::options(options)?)?)
    }

    /// Whether a marked word has one meaning in two texts.
    pub fn verdict(&self, a: &JsValue, b: &JsValue, options: JsValue) -> Answer {
        to_js(&self.engine.verdict(&text(a)?, &text(b)?, &convert::options(options)?)?)
    }

    /// The cosine of two texts or marked words.
    pub fn similarity(&self, a: &JsValue, b: &JsValue, options: JsValue) -> Answer {
        to_js(&self.engine.similarity(&text(a)?, &text(b)?, &convert::options(options)?)?)
    }

    /// The vector of a text or marked word.
    pub fn embed(&self, source: &JsValue, options: JsValue) -> Answer {
        let vector = self.engine.embed(&text(source)?, &convert::options(options)?)?;
        Ok(vector.map_or(JsValue::NULL, |vector| js_sys::Float32Array::from(&vector[..]).into()))
    }

    /// A text's tokens and topics.
    pub fn analyse(&self, source: &JsValue, options: JsValue) -> Answer {
        to_js(&self.engine.analyse(&text(source)?, &convert::options(options)?)?)
    }

    /// A similarity with everything that explains it.
    pub fn compare(&self, a: &JsValue, b: &JsValue, options: JsValue) -> Answer {
        to_js(&self.engine.compare(&text(a)?, &text(b)?, &convert::options(options)?)?)
    }

    /// The similarity of each text to each.
    pub fn matrix(&self, texts: &JsValue, options: JsValue) -> Answer {
        let texts = list("texts", texts, string)?;
        to_js(&self.engine.matrix(&texts, &convert::options(options)?)?)
    }

    /// The similarity of each pair.
    pub fn similarities(&self, pairs: &JsValue, options: JsValue) -> Answer {
        let options = convert::options(options)?;
        // A fault of the options is no pair's.
        self.engine.settings(&options)?;
        to_js(&list("pairs", pairs, |name, texts| {
            let [a, b] = pair(name, texts)?;
            self.engine.similarity(&a, &b, &options).map_err(|error| Failure::from(error).at(name))
        })?)
    }

    /// A word's topics and their neighbours.
    pub fn senses(&self, word: &JsValue, options: JsValue) -> Answer {
        let limit = Fields::new(options)?.get("limit", count)?.unwrap_or(DEFAULT_LIMIT);
        to_js(&self.engine.model().senses(&text(word)?, limit)?)
    }

    /// The words nearest to a text or marked word.
    pub fn neighbours(&self, source: &JsValue, options: JsValue) -> Answer {
        let fields = Fields::new(options)?;
        let limit = fields.get("limit", count)?.unwrap_or(DEFAULT_LIMIT);
        to_js(&self.engine.neighbours(&text(source)?, &fields.options()?, limit)?)
    }

    /// A word's senses on a plane.
    pub fn map(&self, word: &JsValue) -> Answer {
        to_js(self.last_map.borrow_mut().insert(self.engine.model().map(&text(word)?)?))
    }

    /// Where a text's marked word lies on its own map.
    pub fn locate(&self, source: &JsValue, options: JsValue) -> Answer {
        let (source, options) = (text(source)?, convert::options(options)?);
        to_js(&self.engine.locate(&source, &options, &mut self.last_map.borrow_mut())?)
    }

    /// Every topic with its words.
    pub fn topics(&self, options: JsValue) -> Answer {
        let fields = Fields::new(options)?;
        let relevance = fields.get("relevance", number)?.map_or(DEFAULT_RELEVANCE, |it| it as f32);
        to_js(
            &self
                .engine
                .model()
                .topics(relevance, fields.get("limit", count)?.unwrap_or(DEFAULT_LIMIT))?,
        )
    }

    /// The sampler's draws on a text.
    pub fn trace(&self, source: &JsValue, options: JsValue) -> Answer {
        let fields = Fields::new(options)?;
        let from = fields.get("from", count)?.unwrap_or(0);
        let limit = fields.get("limit", count)?.unwrap_or(DEFAULT_DRAWS);
        to_js(&self.engine.trace(&text(source)?, &fields.options()?, from, limit)?)
    }

    /// Rank correlation.
    pub fn spearman(&self, x: &JsValue, y: &JsValue) -> Answer {
        let (x, y) = (list("x", x, number)?, list("y", y, number)?);
        if x.len() != y.len() {
            let message = format!("x and y must be equally long, not {} and {}", x.len(), y.len());
            return Err(Failure::new("bad-option", message));
        }
        to_js(&statistics::spearman(&x, &y))
    }

    /// How far a matrix of similarities agrees with labels.
    pub fn agreement(&self, matrix: &JsValue, labels: &JsValue) -> Answer {
        let matrix = list("matrix", matrix, |name, row| list(name, row, cell))?;
        to_js(&statistics::agreement(&matrix, &list("labels", labels, string)?)?)
    }

    /// Describes the model.
    pub fn info(&self) -> Answer {
        to_js(&self.engine.info())
    }
}

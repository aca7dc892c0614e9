//! The stages in order.

use std::collections::BTreeSet;
use std::path::Path;

use ndarray::{Array2, Axis};
use polyseme_core::dictionary::{DictionaryParts, Header, Scorer, tune};
use polyseme_core::parts::Matrix;
use polyseme_core::{Definitions, Dictionary, Model};
use polyseme_quantise::Extent;
use serde::Serialize;

use crate::descent::Descent;
use crate::lexicon::Selection;
use crate::network::{Shape, Tables, Weights};
use crate::source::Synset;
use crate::uses::{Collector, Use};
use crate::words::Words;
use crate::{
    Error, Excluded, LabelledPair, Sources, TaggedText, calibrate, forms, lexicon, vectors,
};

/// With fewer uses than these there is no training at all, or no network.
const LEAST_USES: usize = 2_000;
const LEAST_USES_FOR_A_NETWORK: usize = 20_000;
const SHAPE: Shape = Shape { width: 48, rows: 500, units: 192 };
/// Up to this many concepts keep full precision.
const MOST_UNQUANTISED: usize = 500;
/// The share of the contested concepts that get a second layer of codes.
const REFINED_SHARE: f32 = 0.5;
const MOST_EXAMPLES: usize = 2;

/// How to train.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Settings {
    /// Passes over the uses.
    pub epochs: usize,
    /// Seeds the first weights and the order of the uses.
    pub seed: u64,
    /// Whether a word's topics count as evidence.
    pub topics: bool,
    /// Whether a network reads the words next to it.
    pub network: bool,
    /// Sources to credit, beside those that a wordnet names itself.
    pub credits: Vec<String>,
    /// The terms on which the sources are offered.
    pub licence: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { epochs: 4, seed: 1, topics: true, network: true, credits: Vec::new(), licence: None }
    }
}

/// All that a dictionary is trained from. Only the sources are needed.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Training {
    /// Wordnets and glossaries.
    pub sources: Sources,
    /// Text to learn from, beside the sources' examples.
    pub tagged: Vec<TaggedText>,
    /// Sentences not to learn from.
    pub excluded: Excluded,
    /// Pairs to calibrate the verdict on.
    pub pairs: Vec<LabelledPair>,
    /// How to train.
    pub settings: Settings,
}

/// What training has just begun or finished.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    /// Making a vector for each meaning.
    Vectors,
    /// Reading the examples and the tagged text.
    Uses,
    /// A pass over the uses is finished.
    Epoch {
        /// How many are.
        done: usize,
        /// How many there will be.
        of: usize,
        /// The mean cross-entropy of this one.
        loss: f32,
    },
    /// Fitting the verdict to the pairs.
    Calibration,
}

/// What was trained.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    /// The words that can be looked up.
    pub lemmas: usize,
    /// Their synsets and glossary rows.
    pub meanings: usize,
    /// The uses of ambiguous words that the scorer learnt from; none if they were too few.
    pub uses: usize,
    /// Whether they were enough for a network.
    pub network: bool,
    /// The pairs that the verdict is calibrated on.
    pub pairs: usize,
    /// The glossaries' terms of several words, which are left out.
    pub phrases: Vec<String>,
    /// The glossaries' terms in whose definition and examples the model knows no word.
    pub opaque: Vec<String>,
}

/// The two files.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Trained {
    /// `NAME.dictionary`
    pub dictionary: Vec<u8>,
    /// `NAME.definitions`
    pub definitions: Vec<u8>,
    /// What is in them.
    pub summary: Summary,
}

impl Training {
    /// Trains a dictionary, and adds it to the model. A run that finds its own `checkpoint` goes on
    /// from the last epoch that it finished.
    pub fn run(
        mut self,
        model: &mut Model,
        checkpoint: Option<&Path>,
        report: &dyn Fn(Step),
    ) -> Result<Trained, Error> {
        report(Step::Vectors);
        let words = Words::new(model);
        let vectors = vectors::vectors(&words, &mut self.sources, &self.excluded);
        let (mut parts, synsets) = self.untrained(&words, &vectors)?;
        let (phrases, opaque) = self.useless_terms(&words);

        report(Step::Uses);
        let mut uses = self.uses(&words, &parts, &synsets)?;
        if uses.len() < LEAST_USES {
            uses.clear();
        }
        let network = self.settings.network && uses.len() >= LEAST_USES_FOR_A_NETWORK;
        if !uses.is_empty() {
            parts.scorer = self.scorer(&words, &parts, &uses, network, checkpoint, report)?;
        }

        model.add_dictionary(Dictionary::from_bytes(parts.to_bytes()?)?)?;
        let cases = calibrate::cases(model, &self.pairs)?;
        if !cases.is_empty() {
            report(Step::Calibration);
            parts.header.calibration = calibrate::fit(&cases);
        }

        let file = parts.to_bytes()?;
        let dictionary = Dictionary::from_bytes(file.clone())?;
        let definitions = Definitions::file(&dictionary, synsets.iter().map(|it| texts(it)));
        model.add_dictionary(dictionary)?;
        model.add_definitions(Definitions::from_bytes(&definitions)?)?;
        let (lemmas, meanings) = (parts.lexicon.headwords(), parts.lexicon.concepts());
        let summary = Summary {
            lemmas,
            meanings,
            uses: uses.len(),
            network,
            pairs: cases.len(),
            phrases,
            opaque,
        };
        Ok(Trained { dictionary: file, definitions, summary })
    }

    /// A dictionary whose scorer has its first weights, and the synset of each of its concepts.
    pub(crate) fn untrained(
        &self,
        words: &Words,
        vectors: &Array2<f32>,
    ) -> Result<(DictionaryParts, Vec<&Synset>), Error> {
        let mut header = Header::default();
        header.model = words.model.checksum();
        header.credits = [&self.sources.credits[..], &self.settings.credits].concat();
        header.licence = self.settings.licence.clone();
        header.endings = forms::endings(&self.sources.languages);
        header.ignores_topics = !self.settings.topics;

        let Selection { lexicon, synsets, contested } =
            lexicon::select(words, &self.sources, &header.endings, vectors)?;
        let vectors = quantised(vectors.select(Axis(0), &synsets), contested)?;
        let scorer = Scorer::new(Weights::untrained(words.dim()), None)?;
        let synsets = synsets.into_iter().map(|synset| &self.sources.synsets[synset]).collect();
        Ok((DictionaryParts { header, lexicon, vectors, scorer }, synsets))
    }

    pub(crate) fn uses(
        &self,
        words: &Words,
        dictionary: &DictionaryParts,
        synsets: &[&Synset],
    ) -> Result<Vec<Use>, Error> {
        let collector = Collector { words, dictionary, synsets, excluded: &self.excluded };
        let mut uses = collector.of_tagged(&self.tagged, self.settings.seed);
        if uses.is_empty() && !self.tagged.is_empty() {
            return Err(Error::ForeignTags);
        }
        // By themselves, a glossary's examples would only confirm the vectors that they made.
        if self.sources.has_wordnet() {
            uses.extend(collector.of_examples());
        }
        Ok(uses)
    }

    pub(crate) fn scorer(
        &self,
        words: &Words,
        parts: &DictionaryParts,
        uses: &[Use],
        network: bool,
        checkpoint: Option<&Path>,
        report: &dyn Fn(Step),
    ) -> Result<Scorer, Error> {
        let mut concepts = Array2::zeros((parts.vectors.rows(), words.dim()));
        for (concept, mut row) in concepts.rows_mut().into_iter().enumerate() {
            row.assign(&parts.vector(concept));
        }
        let tables = Tables { words: words.directions.view(), concepts: concepts.view() };
        let shape = Shape {
            width: tune("n.width", SHAPE.width as f32) as usize,
            rows: tune("n.rows", SHAPE.rows as f32) as usize,
            units: tune("n.units", SHAPE.units as f32) as usize,
        };
        let descent =
            Descent { uses, tables, shape: network.then_some(shape), settings: &self.settings };
        let weights = descent.run(checkpoint, report)?;
        Ok(Scorer::new(weights.usual, weights.layers.as_ref())?)
    }

    /// The glossaries' phrases, and the terms of which nothing is understood.
    fn useless_terms(&self, words: &Words) -> (Vec<String>, Vec<String>) {
        let (mut phrases, mut opaque) = (BTreeSet::new(), BTreeSet::new());
        for sense in &self.sources.senses {
            let synset = &self.sources.synsets[sense.synset];
            let is_understood =
                |text: &str| words.cut(text).iter().any(|(_, it)| words.id(it).is_some());
            if synset.is_from_glossary && words.headword(&sense.lemma).is_none() {
                phrases.insert(sense.lemma.clone());
            } else if synset.is_from_glossary && !texts(synset).into_iter().any(is_understood) {
                opaque.insert(sense.lemma.clone());
            }
        }
        (Vec::from_iter(phrases), Vec::from_iter(opaque))
    }
}

/// The definition, and the first examples.
fn texts(synset: &Synset) -> Vec<&str> {
    let examples = synset.examples.iter().take(MOST_EXAMPLES);
    [&synset.definition].into_iter().chain(examples).map(String::as_str).collect()
}

fn quantised(vectors: Array2<f32>, contested: usize) -> Result<Matrix, Error> {
    let (rows, dim) = vectors.dim();
    if rows <= MOST_UNQUANTISED || tune("q.full", 0.0) > 0.0 {
        return Ok(Matrix::Full(vectors));
    }
    let layer = |rows: usize, width, share: f32| Extent {
        rows: rows.max(1),
        codes_per_row: ((dim as f32 * share) as usize).div_ceil(width),
        width,
    };
    let refined = (contested as f32 * tune("q.refined", REFINED_SHARE)) as usize;
    let plan =
        [layer(rows, 16, 1.0), layer(contested, 8, tune("q.strong", 0.2)), layer(refined, 16, 1.0)];
    Ok(Matrix::Quantised(polyseme_quantise::encode(vectors, &plan)?))
}

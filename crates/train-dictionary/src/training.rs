//! The stages in order.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use ndarray::{Array2, Axis};
use polyseme_meanings::scorer::QueryScorer;
use polyseme_meanings::{Definitions, Dictionary, DictionaryParts, Engine, Header};
use polyseme_training::checkpoint::WorkFolder;
use polyseme_training::{Progress, Stage};
use serde::Serialize;

use crate::cloze::{Cloze, PlainText};
use crate::compress::compress;
use crate::descent::Descent;
use crate::lexicon::Selection;
use crate::network::{Shape, Tables, Weights};
use crate::source::Synset;
use crate::uses::{Collector, Use};
use crate::words::Words;
use crate::{
    Error, Excluded, LabelledPair, Settings, Sources, TaggedText, calibrate, forms, lexicon,
    vectors,
};

/// A network needs this many times the uses that the linear weights do.
const NETWORK_NEED: usize = 10;
const SHAPE: Shape = Shape { width: 48, rows: 500, units: 224 };
const MOST_EXAMPLES: usize = 2;

/// All that a dictionary is trained from. Only the sources are needed.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Training {
    /// Wordnets and glossaries.
    pub sources: Sources,
    /// Text to learn from, beside the sources' examples.
    pub tagged: Vec<TaggedText>,
    /// Plain text, from which the network learns what to expect between words.
    pub text: PlainText,
    /// Sentences not to learn from.
    pub excluded: Excluded,
    /// Pairs to calibrate the verdict on.
    pub pairs: Vec<LabelledPair>,
    /// How to train.
    pub settings: Settings,
    /// Where checkpoints are kept, so that an interrupted run resumes.
    pub work_dir: Option<PathBuf>,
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
    /// Trains a dictionary, and adds it to the model.
    pub fn run(mut self, engine: &mut Engine, progress: &dyn Progress) -> Result<Trained, Error> {
        progress.begin(Stage::Meanings, 0, None);
        let words = Words::new(engine.model());
        let vectors = vectors::vectors(&words, &mut self.sources, &self.excluded);
        let (mut parts, synsets) = self.untrained(&words, vectors)?;
        let (phrases, opaque) = self.useless_terms(&words);
        progress.end();

        progress.begin(Stage::Uses, 0, None);
        let uses = self.uses(&words, &parts, &synsets)?;
        progress.end();
        let network =
            self.settings.network && uses.len() >= self.settings.least_uses * NETWORK_NEED;
        if !uses.is_empty() {
            parts.scorer = Arc::new(self.scorer(&words, &parts, &uses, network, progress)?);
        }

        engine.add_dictionary(Dictionary::from_bytes(parts.to_bytes()?)?)?;
        let cases = calibrate::cases(engine, &self.pairs)?;
        if !cases.is_empty() {
            parts.header.calibration = calibrate::fit(&cases);
        }

        let file = parts.to_bytes()?;
        let dictionary = Dictionary::from_bytes(file.clone())?;
        let definitions = Definitions::file(&dictionary, synsets.iter().map(|it| texts(it)));
        engine.add_dictionary(dictionary)?;
        engine.add_definitions(Definitions::from_bytes(&definitions)?)?;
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
    fn untrained(
        &self,
        words: &Words,
        vectors: Array2<f32>,
    ) -> Result<(DictionaryParts, Vec<&Synset>), Error> {
        let mut header = Header::default();
        header.model = words.model.checksum();
        header.credits = [&self.sources.credits[..], &self.settings.credits].concat();
        header.licence = self.settings.licence.clone();
        header.endings = forms::endings(&self.sources.languages);
        header.ignores_topics = !self.settings.topics;

        let Selection { lexicon, synsets, contested } =
            lexicon::select(words, &self.sources, &header.endings, &vectors)?;
        let vectors = compress(vectors.select(Axis(0), &synsets), contested)?;
        let scorer = Arc::new(QueryScorer::new(Weights::untrained(words.dim()), None)?);
        let synsets = synsets.into_iter().map(|synset| &self.sources.synsets[synset]).collect();
        Ok((DictionaryParts { header, lexicon, vectors, scorer }, synsets))
    }

    /// None if they are too few to learn from.
    fn uses(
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
        Ok(if uses.len() < self.settings.least_uses { Vec::new() } else { uses })
    }

    fn scorer(
        &self,
        words: &Words,
        parts: &DictionaryParts,
        uses: &[Use],
        network: bool,
        progress: &dyn Progress,
    ) -> Result<QueryScorer, Error> {
        let concepts =
            vectors::rows(parts.vectors.concepts(), words.dim(), |it| parts.vectors.get(it));
        let work = self.work_dir.as_deref().map(WorkFolder::open).transpose()?;
        let descent = Descent {
            tables: Tables { words: words.directions.view(), concepts: &concepts.into_shared() },
            shape: network.then_some(SHAPE),
            settings: &self.settings,
            work: work.as_ref(),
            progress,
        };
        let cloze = network.then(|| Cloze::new(words, parts, &self.text, self.settings.seed));
        let weights = descent.run(cloze.flatten().as_ref(), uses)?;
        Ok(QueryScorer::new(weights.usual, weights.layers.as_ref())?)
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

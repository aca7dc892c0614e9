//! The stages in order.

use std::collections::BTreeMap;
use std::path::PathBuf;

use polyseme_core::parts::{Example, Matrix, Metadata, Parts};
use polyseme_core::{Model, limits};

use crate::assemble::{assemble, topic_table};
use crate::checkpoint::WorkFolder;
use crate::clusters::{self, Clustering};
use crate::corpus::{Corpus, Documents, Source};
use crate::embedding::Vectors;
use crate::error::{Error, Result};
use crate::progress::{Progress, Stage};
use crate::report::{Snippets, Summary, most_distinct};
use crate::run::Run;
use crate::senses::SenseTable;
use crate::settings::{Pairs, Plan, Senses, Settings, VectorPlan, within};
use crate::{lda, shrink};

const MIN_SIZE: u64 = 20_000;

/// A model to train.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Training {
    /// Where the checkpoints go.
    pub work_dir: PathBuf,
    /// How to train.
    pub settings: Settings,
    /// The most bytes that the model file may have.
    pub size: u64,
    /// What to call the model.
    pub name: String,
    /// The corpus's sources.
    pub credits: Vec<String>,
    /// The terms on which the model is offered.
    pub licence: Option<String>,
    /// Names for topics, by number. The others are named by their words.
    pub labels: BTreeMap<usize, String>,
    /// Pairs of texts for a page to open with.
    pub examples: Vec<Example>,
    /// Whether to put sentences of the corpus in the model, as its examples.
    pub quote: bool,
}

/// The result of training.
#[derive(Debug)]
#[non_exhaustive]
pub struct Trained {
    /// The contents of the model file.
    pub file: Vec<u8>,
    /// That file, loaded.
    pub model: Model,
    /// How well it came out.
    pub summary: Summary,
}

impl Training {
    /// A model of at most 10 MB, with every setting chosen from the corpus.
    pub fn new(work_dir: impl Into<PathBuf>) -> Self {
        Self {
            work_dir: work_dir.into(),
            settings: Settings::default(),
            size: 10_000_000,
            name: String::new(),
            credits: Vec::new(),
            licence: None,
            labels: BTreeMap::new(),
            examples: Vec::new(),
            quote: false,
        }
    }

    /// Finds the faults that show without a corpus. [`run`](Self::run) starts with this.
    pub fn check(&self) -> Result<(), Error> {
        self.settings.check()?;
        within("size", Some(self.size), MIN_SIZE..=limits::MODEL_BYTES)
    }

    /// Trains, starting from whatever checkpoints apply.
    pub fn run<D>(&self, source: Source<D>, progress: &dyn Progress) -> Result<Trained, Error>
    where
        D: Iterator<Item = Result<String, Error>> + Send,
    {
        let Source { mut documents, fingerprint } = source;
        self.run_on(Source { documents: &mut documents, fingerprint }, progress)
    }

    /// Not generic, so that it is compiled at this crate's optimisation and not at its caller's.
    fn run_on(&self, source: Source<Documents>, progress: &dyn Progress) -> Result<Trained> {
        self.check()?;
        self.settings.warnings().for_each(|warning| progress.warn(&warning));
        let work = WorkFolder::open(&self.work_dir)?;
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.settings.threads.unwrap_or(0))
            .build()
            .map_err(|error| Error::Threads(error.to_string()))?;
        let threads = pool.current_num_threads();
        let run = Run { work: &work, progress, seed: self.settings.seed, threads };
        pool.install(|| {
            let corpus = Corpus::prepare(&run, &self.settings, source)?;
            corpus.warnings(&self.settings).for_each(|warning| progress.warn(&warning));
            let parts = self.learn(&run, &corpus)?;
            self.finish(&run, &corpus, parts)
        })
    }

    fn learn(&self, run: &Run, corpus: &Corpus) -> Result<Parts> {
        let plan = self.settings.plan(corpus.contents.words);
        let metadata = self.metadata(corpus, &plan)?;
        shrink::check_size(self.size, corpus, &plan, &metadata)?;
        let labels = match (&plan.topics, &plan.clusters) {
            (Some(topics), _) => Some(lda::fit(run, corpus, topics)?),
            (_, Some(clusters)) => {
                let clustering = Clustering { run, corpus, plan: clusters, vectors: &plan.vectors };
                Some(clustering.label(|| single_vectors(run, corpus, &plan.vectors))?)
            }
            _ => None,
        };
        let senses = match &labels {
            Some(labels) => SenseTable::new(labels, plan.vectors.min_sense_count)?,
            None => SenseTable::default(),
        };
        let source = labels.as_ref().map_or(corpus.digest, |labels| labels.key);
        let vectors = Vectors::learn(run, corpus, &senses, source, &plan.vectors)?;

        run.progress.begin(Stage::Shaping, 0, None);
        let mut parts = Parts { metadata, ..assemble(corpus, &senses.senses, &vectors)? };
        match (&labels, &plan.topics) {
            (Some(labels), Some(plan)) => parts.topics = Some(topic_table(labels, plan.beta)?),
            (Some(labels), None) => clusters::complete(&mut parts, corpus, labels)?,
            (None, _) => {}
        }
        run.progress.end();
        Ok(parts)
    }

    fn finish(&self, run: &Run, corpus: &Corpus, mut parts: Parts) -> Result<Trained> {
        run.progress.begin(Stage::Calibrating, 0, None);
        let full = Model::from_bytes(parts.to_bytes()?)?;
        let polysemes = most_distinct(&parts);
        let snippets = Snippets::new(&full, &corpus.contents.excerpts);
        parts.metadata.scales = snippets.scales(run.seed)?;
        if self.quote {
            parts.metadata.examples = snippets.examples(&polysemes)?;
        }
        drop(snippets);
        drop(full);
        run.progress.end();

        run.progress.begin(Stage::Quantising, 0, None);
        let excerpts = &corpus.contents.excerpts;
        let file = match shrink::to_size(&parts, self.size, excerpts) {
            // The size was checked without the examples that are quoted from the corpus.
            Err(Error::Quantise(_)) if self.quote => {
                parts.metadata.examples.clear();
                shrink::to_size(&parts, self.size, excerpts)
            }
            file => file,
        }?;
        // Only now, so that a run that fails leaves the vectors of the last one that did not.
        shrink::keep(run.work, &self.work_dir, parts.to_bytes()?, excerpts)?;
        let model = Model::from_bytes(file.clone())?;
        let summary = Summary::new(&model, corpus, polysemes);
        run.progress.end();
        Ok(Trained { file, model, summary })
    }

    fn metadata(&self, corpus: &Corpus, plan: &Plan) -> Result<Metadata> {
        let topics = plan.topics.as_ref().map_or(0, |plan| plan.topics);
        if let Some((&topic, _)) = self.labels.range(topics..).next() {
            return Err(Error::NoSuchTopic { topic, topics });
        }
        let label = |topic| self.labels.get(&topic).cloned().unwrap_or_default();
        let labelled = if self.labels.is_empty() { 0 } else { topics };

        let mut training = match serde_json::to_value(plan) {
            Ok(serde_json::Value::Object(settings)) => settings,
            _ => serde_json::Map::new(),
        };
        training.insert("minCount".into(), corpus.contents.min_count.into());
        if self.settings.senses == Senses::None {
            training.retain(|name, _| name != "pairs" && name != "minSenseCount");
        }
        Ok(Metadata {
            name: self.name.clone(),
            training,
            corpus_words: corpus.contents.words,
            credits: self.credits.clone(),
            licence: self.licence.clone(),
            labels: (0..labelled).map(label).collect(),
            examples: self.examples.clone(),
            examples_were_asked_for: self.quote || !self.examples.is_empty(),
            tokeniser: self.settings.tokeniser(),
            ..Metadata::default()
        })
    }
}

/// The words of the same run with `--senses none`, whose checkpoint they share.
fn single_vectors(run: &Run, corpus: &Corpus, plan: &VectorPlan) -> Result<Matrix> {
    let plan = VectorPlan { senses: Senses::None, pairs: Pairs::default(), ..plan.clone() };
    let vectors = Vectors::learn(run, corpus, &SenseTable::default(), corpus.digest, &plan)?;
    Ok(assemble(corpus, &[], &vectors)?.words)
}

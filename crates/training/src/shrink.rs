//! From a model at full precision to a file of some size, with scales that describe that file.

use std::fs;
use std::path::Path;

use ndarray::Array2;
use polyseme_core::Model;
use polyseme_core::parts::{Clusters, Matrix, Metadata, Parts, TopicTable, Vocabulary, WordCounts};
use polyseme_quantise::quantise;

use crate::checkpoint::WorkFolder;
use crate::corpus::Corpus;
use crate::error::Result;
use crate::quotations::may_quote;
use crate::report::Snippets;
use crate::settings::Plan;

/// The file in the work folder that holds the last model trained there, unquantised.
pub const FULL_PRECISION: &str = "full.polyseme";
/// Beside it, its checksum and the passages that scales are measured on.
const EXCERPTS: &str = "full.excerpts";

/// A size that leaves room for fewer words is refused.
const LEAST_WORDS: usize = 100;

/// The file of `model` in at most `size` bytes.
///
/// Quantising moves similarities, so the model's scales are measured again on the passages in the
/// work folder that trained it. Without those they are left out. So are quotations that nobody
/// asked for.
pub fn shrink(model: &Model, size: u64, work_dir: Option<&Path>) -> Result<Vec<u8>> {
    let saved = work_dir.and_then(|folder| fs::read(folder.join(EXCERPTS)).ok());
    let saved = saved.and_then(|json| serde_json::from_slice::<(u64, Vec<String>)>(&json).ok());
    let excerpts = saved.filter(|(checksum, _)| *checksum == model.checksum());
    let mut parts = model.parts().clone();
    if may_quote(model) && !parts.metadata.examples_were_asked_for {
        parts.metadata.examples.clear();
    }
    to_size(&parts, size, &excerpts.unwrap_or_default().1)
}

pub(crate) fn to_size(parts: &Parts, size: u64, excerpts: &[String]) -> Result<Vec<u8>> {
    let mut parts = parts.clone();
    parts.metadata.scales = (!excerpts.is_empty()).then(Snippets::longest_scales);
    let mut small = quantise(&parts, size)?;
    let seed = parts.metadata.training.get("seed").and_then(|seed| seed.as_u64()).unwrap_or(0);
    let model = Model::from_bytes(small.to_bytes()?)?;
    small.metadata.scales = Snippets::new(&model, excerpts).scales(seed)?;
    Ok(small.to_bytes()?)
}

/// Leaves in the work folder what [`shrink`] starts from.
pub(crate) fn keep(
    work: &WorkFolder,
    folder: &Path,
    full: Vec<u8>,
    excerpts: &[String],
) -> Result<()> {
    work.publish(&folder.join(FULL_PRECISION), |draft| fs::write(draft, &full))?;
    let saved = (Model::from_bytes(full)?.checksum(), excerpts);
    work.publish(&folder.join(EXCERPTS), |draft| fs::write(draft, serde_json::to_vec(&saved)?))
}

/// Fails before training if the commonest words alone, with the model's fixed parts, are too large.
pub(crate) fn check_size(
    size: u64,
    corpus: &Corpus,
    plan: &Plan,
    metadata: &Metadata,
) -> Result<()> {
    let commonest = corpus.vocabulary().iter().take(LEAST_WORDS);
    let vocabulary = Vocabulary::new(commonest.map(|word| (&*word.text, word.count)))?;
    let (words, zeros) =
        (vocabulary.len(), |rows| Matrix::Full(Array2::zeros((rows, plan.vectors.dim))));
    let none = WordCounts::new(vec![[]; words])?;
    let topics =
        plan.topics.as_ref().map(|it| TopicTable::new(none.clone(), vec![1; it.topics], it.beta));
    let least = Parts {
        metadata: Metadata { scales: Some(Snippets::longest_scales()), ..metadata.clone() },
        vocabulary,
        words: zeros(words),
        senses: none,
        offsets: zeros(0),
        topics: topics.transpose()?,
        clusters: plan
            .clusters
            .as_ref()
            .map(|_| Clusters::new(vec![(0.0, false); words], zeros(0))),
    };
    let fits = quantise(&least, size)?.vocabulary.len() == words;
    if fits { Ok(()) } else { Err(polyseme_quantise::Error::TooSmall(size).into()) }
}

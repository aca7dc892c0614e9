//! Why training can fail.

use std::io;
use std::path::{Path, PathBuf};

/// A failure of training, with its cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting is outside its range.
    #[error("--{name} must be {expected}, not {value}")]
    Setting {
        /// The setting's flag, without its dashes.
        name: &'static str,
        /// The values that it takes.
        expected: String,
        /// The value that it was given.
        value: String,
    },
    /// A setting would have no effect beside the others.
    #[error("--{name} applies only to {needs}")]
    Inapplicable {
        /// The setting's flag, without its dashes.
        name: &'static str,
        /// The choices that it belongs with.
        needs: &'static str,
    },
    /// The source of documents failed.
    #[error(transparent)]
    Source(Box<dyn std::error::Error + Send + Sync>),
    /// No document has a word in it.
    #[error("the corpus is empty: it has no words")]
    EmptyCorpus,
    /// The corpus has words, but too few to learn from.
    #[error(
        "the corpus is too small: it has {words} words, and training needs at least {needed} \
         (useful vectors take 100000 or more)"
    )]
    SmallCorpus {
        /// Words in the corpus.
        words: u64,
        /// The fewest that can be trained on.
        needed: u64,
    },
    /// The corpus is nearly all digits.
    #[error(
        "the corpus is numbers, not words: if they are a tokeniser's ids, decode them to text; if \
         they are a table's wrong column, name the right one with --text-column"
    )]
    OnlyNumbers,
    /// Too few words are frequent enough to get senses.
    #[error(
        "only {words} different words occur {min_count} times or more and are not stop words: \
         add text, lower --min-count or shorten --stop-words"
    )]
    SmallVocabulary {
        /// Distinct words that would get senses.
        words: usize,
        /// The least count of a word in the vocabulary.
        min_count: u64,
    },
    /// One word is more frequent than the topic table can count.
    #[error("\"{0}\" occurs over two billion times: add it to --stop-words, or use --max-words")]
    FrequentWord(String),
    /// A label is for a topic that the model will not have.
    #[error("--labels names topic {topic}, but the model has {topics} topics, numbered from 0")]
    NoSuchTopic {
        /// The label's topic.
        topic: usize,
        /// The number of topics.
        topics: usize,
    },
    /// Gradient descent overshot.
    #[error("the vectors grew without bound: lower --learning-rate, which is {0}")]
    Diverged(f32),
    /// A checkpoint is not as it was written.
    #[error("the checkpoint {} is damaged: delete it and run the command again", .0.display())]
    DamagedCheckpoint(PathBuf),
    /// A file could not be read or written.
    #[error("cannot use {}: {cause}", path.display())]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What the system reported.
        cause: io::Error,
    },
    /// The system refused memory.
    #[error("out of memory ({0}): lower --vocabulary, --dim or --threads")]
    Memory(io::Error),
    /// The system refused threads.
    #[error("cannot start threads ({0}): lower --threads")]
    Threads(String),
    /// What was learnt does not make a model, as when it is too large for the file format.
    #[error(transparent)]
    Model(#[from] polyseme_core::LoadError),
    /// The model failed on a text of its own corpus.
    #[error(transparent)]
    Inference(#[from] polyseme_core::Error),
    /// The model does not fit the size.
    #[error(transparent)]
    Quantise(#[from] polyseme_quantise::Error),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Names the file in an I/O error.
pub(crate) trait At<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T, E: Into<io::Error>> At<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|cause| Error::File { path: path.to_owned(), cause: cause.into() })
    }
}

//! The uses of a word, in files and in texts that Python holds.

use std::ops::ControlFlow;
use std::path::PathBuf;

use polyseme_core::check_limit;
use polyseme_input::{Corpus, Options, Pending};
use polyseme_uses::parallel::{self, Error, Outcome, Step, Text};
use polyseme_uses::{Document, Search, limits};
use pyo3::prelude::*;

use crate::arguments::{Value, string};
use crate::failure::{Failure, Result};
use crate::model::{Core, Given, json};

/// Some documents as JSON, or some paths.
#[derive(FromPyObject)]
enum Source {
    Documents(String),
    Paths(Vec<PathBuf>),
}

/// The sources, the column that holds a table's text, and the files' encoding.
#[derive(FromPyObject)]
pub(crate) struct Texts(Vec<Source>, Option<String>, Option<String>);

type Stream = Box<dyn Iterator<Item = Text<Pending>> + Send>;
type Watch<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// JSON, and what the user should know about the files that were left out of it.
type Noted = (String, Vec<String>);

impl Texts {
    fn open(self, notes: &mut Vec<String>) -> Result<Stream> {
        let Self(sources, text_column, encoding) = self;
        let encoding = encoding.map(|name| name.parse()).transpose().map_err(bad_option)?;
        let options = Options { format: None, text_column, encoding };
        let open = |source| -> Result<Stream> {
            match source {
                Source::Documents(list) => {
                    let list: Vec<Document> = serde_json::from_str(&list).map_err(bad_option)?;
                    Ok(Box::new(list.into_iter().map(|document| Ok(document.into()))))
                }
                Source::Paths(paths) => {
                    let corpus = Corpus::open(&paths, options.clone())?;
                    notes.extend(corpus.skipped_summary());
                    Ok(Box::new(corpus.texts()))
                }
            }
        };
        let streams: Vec<_> = sources.into_iter().map(open).collect::<Result<_>>()?;
        Ok(Box::new(streams.into_iter().flatten()))
    }

    /// Lets other Python threads run, and hears Ctrl-C. As in the command, a file that cannot be
    /// read is an error only if no other can be.
    fn read(
        self,
        py: Python<'_>,
        work: impl FnOnce(
            Stream,
            Watch,
        ) -> Result<(Result<String>, Outcome<polyseme_input::Error>), Error>
        + Send,
    ) -> Result<Noted> {
        py.detach(|| {
            let (mut notes, mut signals) = (Vec::new(), Ok(()));
            let done = work(self.open(&mut notes)?, &mut || {
                signals = Python::attach(|py| py.check_signals());
                if signals.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            signals?;
            let (answer, Outcome { texts, mut unread, .. }) = done?;
            if texts == 0 && !unread.is_empty() {
                return Err(unread.remove(0).into());
            }
            notes.extend(unread.iter().map(|error| format!("not read: {error}")));
            Ok((answer?, notes))
        })
    }
}

fn bad_option(cause: impl std::fmt::Display) -> Failure {
    Failure::new("bad-option", cause)
}

#[pyfunction]
pub(crate) fn find_uses(
    core: &Core,
    word: &Value,
    texts: Texts,
    exact: bool,
    options: &Given,
) -> Result<Noted> {
    let model = &core.0;
    let search = Search::new(model, &string("word", word)?, exact, &core.options(options)?)?;
    texts.read(word.py(), |texts, watch| {
        let (concordance, outcome) = parallel::search(model, search, texts, |_| watch())?;
        Ok((json(&concordance.sort(model, &[])?), outcome))
    })
}

/// The documents themselves, for a widget.
#[pyfunction]
pub(crate) fn read_documents(py: Python<'_>, texts: Texts) -> Result<Noted> {
    texts.read(py, |texts, watch| {
        let (mut documents, mut found, mut kept) = (Vec::new(), 0, (0, 0));
        let keep = |step: Step<Vec<Document>>| {
            match step {
                Step::Part(batch) => {
                    found += batch.iter().map(|document| document.text.len()).sum::<usize>();
                    documents.extend(batch);
                }
                Step::Keep => kept = (documents.len(), found),
                Step::Discard => {
                    documents.truncate(kept.0);
                    found = kept.1;
                }
            }
            check_limit(found, limits::STUDY_BYTES, "bytes of text")?;
            Ok(())
        };
        let outcome = parallel::in_order(texts, <[_]>::to_vec, keep, watch)?;
        Ok((json(&documents), outcome))
    })
}

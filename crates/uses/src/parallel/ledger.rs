//! A file counts whole or not at all, though it is worked on in parts.

use polyseme_meanings::Error;

use super::{Fault, Source, Text};
use crate::Document;

/// What became of the texts.
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome<F> {
    /// How many were read.
    pub texts: usize,
    /// The files that were not read, and those with unread pages, each with its cause.
    pub unread: Vec<F>,
}

/// What becomes of the texts, in their order. A long file comes in many parts, and a fault in its
/// last voids them all.
#[derive(Debug)]
pub enum Step<T> {
    /// What was made of some documents.
    Part(T),
    /// The parts since the last verdict count.
    Keep,
    /// They are all of one file, and do not.
    Discard,
}

/// What was made of some documents.
struct Part<T> {
    made: T,
    texts: usize,
    /// The name of their file, if they are of one that may go on in the next batch.
    file: Option<String>,
}

/// A batch, after the work on it.
pub(crate) struct Worked<T, F> {
    parts: Vec<Part<T>>,
    unread_pages: Vec<F>,
    /// What ended it, and what was made of the document that stands for that file.
    fault: Option<(F, T)>,
}

impl<T, F: Fault> Worked<T, F> {
    pub(crate) fn of<S: Source<Fault = F>>(
        batch: Vec<Text<S>>,
        work: impl Fn(&[Document]) -> T,
    ) -> Self {
        let (mut documents, mut fault) = (Vec::new(), None);
        for text in batch {
            match text.and_then(S::open) {
                Ok(document) => documents.push(document),
                Err(error) => fault = Some(error),
            }
        }
        let file = documents.last().map(|last| last.name.clone());
        let before_last = documents.iter().rposition(|it| Some(&it.name) != file.as_ref());
        let (earlier, last) = documents.split_at(before_last.map_or(0, |at| at + 1));
        let part = |(documents, file): (&[Document], _)| {
            let texts = documents.iter().filter(|it| !it.is_unread()).count();
            (!documents.is_empty()).then(|| Part { made: work(documents), texts, file })
        };
        let pages = |document: &Document| {
            let cause = document.unread.as_ref().filter(|_| !document.is_unread())?;
            Some(F::of_pages(&document.name, cause))
        };
        Self {
            parts: [(earlier, None), (last, file)].into_iter().filter_map(part).collect(),
            unread_pages: documents.iter().filter_map(pages).collect(),
            fault: fault.map(|error| {
                let made = work(&[error.stand_in()]);
                (error, made)
            }),
        }
    }
}

type Take<'a, T> = &'a mut dyn FnMut(Step<T>) -> Result<(), Error>;

/// Hands on the parts, with a verdict between one file and the next.
pub(crate) struct Ledger<'a, T, F> {
    take: Take<'a, T>,
    outcome: Outcome<F>,
    /// The file whose parts await their verdict, and how many texts they have.
    open: (Option<String>, usize),
}

impl<'a, T, F: Fault> Ledger<'a, T, F> {
    pub(crate) fn new(take: Take<'a, T>) -> Self {
        Self { take, outcome: Outcome { texts: 0, unread: Vec::new() }, open: (None, 0) }
    }

    pub(crate) fn close(mut self) -> Result<Outcome<F>, Error> {
        self.keep()?;
        Ok(self.outcome)
    }

    pub(crate) fn enter(&mut self, batch: Worked<T, F>) -> Result<(), Error> {
        for Part { made, texts, file } in batch.parts {
            if file != self.open.0 {
                self.keep()?;
            }
            self.open = (file, self.open.1 + texts);
            (self.take)(Step::Part(made))?;
        }
        self.outcome.unread.extend(batch.unread_pages);
        let Some((error, stand_in)) = batch.fault else { return Ok(()) };
        if self.open.0 == Some(error.stand_in().name) {
            self.open = (None, 0);
            (self.take)(Step::Discard)?;
        }
        self.outcome.unread.push(error);
        (self.take)(Step::Part(stand_in))?;
        self.keep()
    }

    fn keep(&mut self) -> Result<(), Error> {
        self.outcome.texts += std::mem::take(&mut self.open).1;
        (self.take)(Step::Keep)
    }
}

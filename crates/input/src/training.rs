//! A corpus as one stream of documents to train on.

use std::iter;

use crate::bytes::Counter;
use crate::corpus::Source;
use crate::records::Reader;
use crate::{Corpus, Error, Format, Problem, formatted, html, opening};

impl Corpus {
    /// The documents that are not blank. The first error ends them.
    ///
    /// A PDF, a workbook or the like that cannot be read is
    /// [set aside](TrainingTexts::take_unread), and is an error only if nothing else can be.
    pub fn documents(&self) -> TrainingTexts {
        let (corpus, counter) = (self.clone(), Counter::default());
        let (unread, has_text) = (Vec::new(), false);
        TrainingTexts { corpus, opened: 0, reader: None, counter, with_html: 0, unread, has_text }
    }
}

/// The documents of a [`Corpus`], with their paragraphs on separate lines.
pub struct TrainingTexts {
    corpus: Corpus,
    opened: usize,
    reader: Option<Reader>,
    counter: Counter,
    with_html: u64,
    unread: Vec<Error>,
    has_text: bool,
}

impl TrainingTexts {
    /// Bytes taken from the files so far, out of [`Corpus::total_bytes`].
    pub fn bytes_read(&self) -> u64 {
        self.counter.get()
    }

    /// How many documents so far had HTML tags or entities, which were removed or decoded.
    pub fn with_html(&self) -> u64 {
        self.with_html
    }

    /// The documents that have been set aside since the last call, each with its cause.
    pub fn take_unread(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.unread)
    }

    fn next_document(&mut self) -> Result<Option<String>, Error> {
        loop {
            let mut text = self.reader.as_mut().and_then(Iterator::next).transpose()?;
            // What is left of HTML in Markdown or a document is quoted as code.
            let is_parsed = (self.corpus.sources[..self.opened].last())
                .is_some_and(|it| it.kind.is_some() || it.format == Some(Format::Markdown));
            if let Some(plain) = text.as_deref().filter(|_| !is_parsed).and_then(html::plain_text) {
                (text, self.with_html) = (Some(plain), self.with_html + 1);
            }
            match text {
                Some(text) if text.trim_start().is_empty() => {}
                Some(text) => {
                    self.has_text = true;
                    return Ok(Some(text));
                }
                None if self.opened < self.corpus.sources.len() => self.open_next()?,
                None => {
                    self.reader = None;
                    let has_failed = !std::mem::replace(&mut self.has_text, true);
                    return self.unread.pop_if(|_| has_failed).map_or(Ok(None), Err);
                }
            }
        }
    }

    fn open_next(&mut self) -> Result<(), Error> {
        let Corpus { sources, plain, options, .. } = &self.corpus;
        let Source { path, format, kind, .. } = &sources[self.opened];
        (self.reader, self.opened) = (None, self.opened + 1);
        let whole: Option<Result<(_, Reader), _>> = match kind {
            Some(kind) => Some(
                formatted::read(path, *kind, options.encoding, &self.counter)
                    .map(|read| (read.unread(), Box::new(iter::once(Ok(read.text))) as _)),
            ),
            None if *format == Some(Format::Workbook) => Some(
                formatted::workbook(path, &options.column(false), &self.counter)
                    .map(|read| (read.unread, Box::new(read.rows.map(|row| Ok(row?.text))) as _)),
            ),
            None if options.format.is_some() => None,
            None => formatted::misnamed(path, &self.counter).map(Err),
        };
        match whole {
            Some(Ok((unread, reader))) => {
                self.unread.extend(unread.map(|it| Problem::Invalid(it).in_file(path)));
                self.reader = Some(reader);
            }
            Some(Err(error)) => self.unread.push(error),
            None => {
                self.reader = Some(opening::open(path, *format, *plain, options, &self.counter)?);
            }
        }
        Ok(())
    }
}

impl Iterator for TrainingTexts {
    type Item = Result<String, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let document = self.next_document();
        if document.is_err() {
            (self.reader, self.opened, self.has_text) = (None, self.corpus.sources.len(), true);
        }
        document.transpose()
    }
}

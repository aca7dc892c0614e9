//! Where the lines of a table come from: a stream of any length, or a text that is held whole.

use std::collections::VecDeque;

use super::fault::{TableError, TableFault};

/// A line without its ending.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// What it holds.
    pub text: String,
}

impl Line {
    /// Whether it holds only white space.
    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

/// Lines that can be looked at before they are used up.
pub trait LineSource {
    /// Why a line, or the table, cannot be read.
    type Error;

    /// The line that comes after `skipped` more lines.
    fn peek(&mut self, skipped: usize) -> Result<Option<&Line>, Self::Error>;

    /// Uses up lines that have been peeked at.
    fn pass(&mut self, lines: usize);

    /// Places a fault in this source.
    fn error(&self, fault: TableFault, line: Option<u64>) -> Self::Error;
}

/// The lines of a text, ended by LF, CRLF or CR.
pub struct TextLines {
    text: String,
    /// The bytes that have been cut into lines.
    done: usize,
    passed: usize,
    ahead: VecDeque<Line>,
}

impl TextLines {
    /// Passes over a byte-order mark.
    pub fn new(text: String) -> Self {
        let done = text.len() - text.trim_start_matches('\u{feff}').len();
        Self { text, done, passed: 0, ahead: VecDeque::new() }
    }
}

impl LineSource for TextLines {
    type Error = TableError;

    fn peek(&mut self, skipped: usize) -> Result<Option<&Line>, TableError> {
        while self.ahead.len() <= skipped && self.done < self.text.len() {
            let rest = &self.text[self.done..];
            let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            self.done += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
            let number = (self.passed + self.ahead.len() + 1) as u64;
            self.ahead.push_back(Line { number, text: rest[..length].into() });
        }
        Ok(self.ahead.get(skipped))
    }

    fn pass(&mut self, lines: usize) {
        self.passed += self.ahead.drain(..lines.min(self.ahead.len())).count();
    }

    fn error(&self, fault: TableFault, line: Option<u64>) -> TableError {
        TableError { fault, line }
    }
}

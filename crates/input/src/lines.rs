//! Bytes to numbered lines of text.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use polyseme_readers::tables::{Delimited, Line, LineSource, TableFault};

use crate::bytes::{self, Bytes, Counter};
use crate::format::named_format;
use crate::{Encoding, Error, Format, MAX_LINE_BYTES, Problem, formatted};

/// The lines of a file, ended by LF, CRLF or CR.
pub struct Lines {
    path: PathBuf,
    reader: BufReader<Bytes>,
    ahead: VecDeque<Line>,
    lines_read: u64,
    after_return: bool,
}

impl Lines {
    /// Opens a file, or standard input for [`STDIN`](crate::STDIN).
    ///
    /// The text is in `encoding`, or else UTF-8. A byte-order mark overrules both.
    /// A workbook gives the rows of its longest sheet, with tabs between the cells.
    pub fn open(path: &Path, encoding: Option<Encoding>) -> Result<Self, Error> {
        if named_format(path) == Some(Format::Workbook) {
            return Ok(Self::of_utf8(path, Box::new(Cursor::new(formatted::longest_sheet(path)?))));
        }
        Self::counted(path, encoding, &Counter::default())
    }

    pub(crate) fn counted(
        path: &Path,
        encoding: Option<Encoding>,
        counter: &Counter,
    ) -> Result<Self, Error> {
        let bytes = bytes::open(path, counter).map_err(|error| Problem::Io(error).in_file(path))?;
        let text = DecodeReaderBytesBuilder::new()
            .encoding(encoding.map(|encoding| encoding.0))
            .bom_override(true)
            .strip_bom(true)
            .utf8_passthru(true)
            .build(bytes);
        Ok(Self::of_utf8(path, Box::new(text)))
    }

    fn of_utf8(path: &Path, text: Bytes) -> Self {
        Self {
            path: path.into(),
            reader: BufReader::with_capacity(1 << 16, text),
            ahead: VecDeque::new(),
            lines_read: 0,
            after_return: false,
        }
    }

    /// The path that was opened.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The line that comes after `skipped` more lines, without using any up.
    pub fn peek(&mut self, skipped: usize) -> Result<Option<&Line>, Error> {
        while self.ahead.len() <= skipped {
            let Some(line) = self.read()? else { break };
            self.ahead.push_back(line);
        }
        Ok(self.ahead.get(skipped))
    }

    /// Drops blank lines, and shows the first other one without using it up.
    pub fn peek_filled(&mut self) -> Result<Option<&Line>, Error> {
        while self.peek(0)?.is_some_and(Line::is_blank) {
            self.ahead.pop_front();
        }
        self.peek(0)
    }

    fn read(&mut self) -> Result<Option<Line>, Error> {
        let number = self.lines_read + 1;
        let text = self.read_text().map_err(|problem| problem.at(&self.path, number))?;
        self.lines_read += u64::from(text.is_some());
        Ok(text.map(|text| Line { number, text }))
    }

    fn read_text(&mut self) -> Result<Option<String>, Problem> {
        if std::mem::take(&mut self.after_return) && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() && line.is_empty() {
                return Ok(None);
            }
            let length = memchr::memchr3(b'\n', b'\r', 0, buffer).unwrap_or(buffer.len());
            if line.len() + length > MAX_LINE_BYTES {
                return Err(Problem::TooLong);
            }
            line.extend_from_slice(&buffer[..length]);
            match buffer.get(length) {
                Some(0) => {
                    self.reader.consume(length);
                    return Err(self.binary(line));
                }
                Some(&ending) => {
                    self.after_return = ending == b'\r';
                    self.reader.consume(length + 1);
                    break;
                }
                None if length == 0 => break,
                None => self.reader.consume(length),
            }
        }
        String::from_utf8(line).map(Some).map_err(|_| Problem::NotUtf8)
    }

    /// A tar archive starts with a file's name and zeros, and says what it is only further on.
    fn binary(&mut self, mut start: Vec<u8>) -> Problem {
        let _ = self.reader.by_ref().take(512).read_to_end(&mut start);
        match start.get(257..262) {
            Some(b"ustar") => Problem::Invalid("this is a tar archive; unpack it first".into()),
            _ => Problem::Binary,
        }
    }
}

/// The rows of a CSV or TSV file as it streams, or of a workbook's longest sheet.
pub type TableReader = Delimited<Lines>;

impl LineSource for Lines {
    type Error = Error;

    fn peek(&mut self, skipped: usize) -> Result<Option<&Line>, Error> {
        Self::peek(self, skipped)
    }

    fn pass(&mut self, lines: usize) {
        self.ahead.drain(..lines.min(self.ahead.len()));
    }

    fn error(&self, fault: TableFault, line: Option<u64>) -> Error {
        Error { path: self.path.clone(), line, problem: fault.into() }
    }
}

impl Iterator for Lines {
    type Item = Result<Line, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.ahead.pop_front().map(Ok).or_else(|| self.read().transpose())
    }
}
